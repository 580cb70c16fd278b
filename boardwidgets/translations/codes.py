"""Checks a language's code that a person has given."""

from boardwidgets.errors import RulesError
from boardwidgets.language import _
from boardwidgets.translations.languages import languages

_LONGEST_SHOWN = 40


def check_code(given: object) -> str:
    """Return the code, if we have that language."""
    if isinstance(given, str) and given in languages():
        return given
    known = ", ".join(f"{code!r} ({each.name})" for code, each in languages().items())
    unknown = _("There is no language %(code)s.", code=repr(given)[:_LONGEST_SHOWN])
    raise RulesError(" ".join([unknown, _("Choose from %(names)s.", names=known)]))
