"""What a request says about its language, and reading a catalogue without holding up the room."""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from pathlib import Path

from tornado.web import RequestHandler

from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.content.wording import TRANSLATIONS
from boardwidgets.language import ENGLISH, Language
from boardwidgets.translations.catalogues import open_catalogue
from boardwidgets.translations.languages import best_code, languages, open_language

# The start page has no mark book open, so the browser remembers the teacher's language for it.
TEACHERS_COOKIE = "boardwidgets-teachers-language"
_LONGEST_HEADER = 500
_reader = ThreadPoolExecutor(1)
_lessons_reader = ThreadPoolExecutor(1)  # apart, so that no page waits behind it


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


async def opened(code: str, lessons: Path) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    reading = begin_reading(code, lessons)
    return reading.result() if reading.done() else await asyncio.wrap_future(reading)


@cache
def begin_reading(code: str, lessons: Path) -> Future[Language]:
    """Read catalogues in a thread, because Babel's work cannot be cut into slices.

    The lessons' follow, a file at a time, while the first pupil is still typing their name.
    """
    reading = _reader.submit(open_language, code)
    for folder in dict.fromkeys([lessons, SHIPPED]):
        for file in folder.glob(f"*/*/{TRANSLATIONS}/{code}.po"):
            _lessons_reader.submit(open_catalogue, file)
    return reading
