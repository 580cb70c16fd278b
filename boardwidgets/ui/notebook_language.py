"""Lets a notebook choose the language of its widgets."""

from typing import overload

from boardwidgets.language import current_language, set_usual_language
from boardwidgets.translations.codes import check_code
from boardwidgets.translations.languages import open_language
from boardwidgets.ui.page import current_page, is_on_kernels_page


@overload
def language() -> str: ...
@overload
def language(code: str, *, own_digits: bool = False) -> None: ...
def language(code: str | None = None, *, own_digits: bool = False) -> str | None:
    """Set the language of the widgets that are made from now on.

    In a class, the app or the website, each pupil keeps the language that they have chosen.

    Args:
        code: Such as "hi", "es", "ar" or "en". With none, the present one is returned.
        own_digits: Whether boards are numbered in that language's digits, and not in 0 to 9.

    Example:
        bw.language("hi")
    """
    if code is None:
        return current_language().code
    check_code(code)
    if is_on_kernels_page() and not current_page().host.choose_language:
        current_page().language = open_language(code)
        current_page().own_digits.for_page = own_digits
        set_usual_language(open_language(code))
    return None
