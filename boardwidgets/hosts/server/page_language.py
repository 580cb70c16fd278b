"""What a request says about its language, and reading a catalogue without holding up the room."""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache

from tornado.web import RequestHandler

from boardwidgets.language import ENGLISH, Language
from boardwidgets.translations.languages import best_code, languages, open_language

# The start page has no mark book open, so the browser remembers the teacher's language for it.
TEACHERS_COOKIE = "boardwidgets-teachers-language"
_LONGEST_HEADER = 500
_reader = ThreadPoolExecutor(1)


def browsers_code(handler: RequestHandler) -> str:
    """Browsers list their languages with the most wanted first."""
    wanted = handler.request.headers.get("Accept-Language", "")[:_LONGEST_HEADER].split(",")
    return best_code(each.partition(";")[0] for each in wanted)


def tapped_code(handler: RequestHandler) -> str:
    """Return the language whose button led to this page, or a blank."""
    code = handler.get_query_argument("language", "")
    return code if code in languages() else ""


def code_in_cookie(handler: RequestHandler, name: str) -> str:
    code = handler.get_cookie(name, "")
    return code if code in languages() else ""


async def opened(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    reading = _begin_reading(code)
    return reading.result() if reading.done() else await asyncio.wrap_future(reading)


@cache
def _begin_reading(code: str) -> Future[Language]:
    """In a thread, because a new or changed file needs Babel, whose work cannot be sliced."""
    return _reader.submit(open_language, code)
