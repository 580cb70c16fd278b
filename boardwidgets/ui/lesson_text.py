"""Shows the words of the lesson that a page has open. What is stored is always their English."""

from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

from boardwidgets.content.wording import Wording
from boardwidgets.language import ENGLISH, current_language
from boardwidgets.ui.page import Page, current_page, on_page


def current_wording() -> Wording:
    """A host that builds screens says which lesson they are from. In JupyterLab, none does."""
    page = current_page()
    if page.wording is None:
        name = Path(unquote(page.host.notebook)).name
        # A kernel starts in its notebook's directory.
        page.wording = Wording.of(Path(name).absolute()) if name else Wording()
    return page.wording


def with_wording(wording: Wording) -> AbstractContextManager[Page]:
    """Show the words of a lesson that is not the page's own, as for printing it."""
    return on_page(replace(current_page(), language=current_language(), wording=wording))


def lesson_text(english: str) -> str:
    """Return what a lesson's author wrote, in the page's language if it has been translated."""
    return english if current_language() is ENGLISH else current_wording()(english)
