"""`reveal` and `printables`."""

from typing import Any

from boardwidgets.activities.kit.model import worksheets
from boardwidgets.activities.kit.model.extras import (
    Printables,
    Reveal,
)
from boardwidgets.activities.kit.model.questions import (
    checked_text,
)
from boardwidgets.errors import NeedsYesError
from boardwidgets.language import _
from boardwidgets.translations.languages import language_names
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.page import current_page
from boardwidgets.ui.panel import Actions
from boardwidgets.ui.panel_view import PanelView
from boardwidgets.ui.shell import shells_on


def reveal(label: str, result: object, *, key: str | None = None) -> PanelView[Reveal]:
    """Return a button that shows a result, so that running a lesson gives nothing away.

    Args:
        label: The button's words.
        result: A board, chart or table of ours, or anything else as text.
        key: A name for it, so that it can be reworded and stay open.

    Example:
        bw.reveal("Show the mean", bw.analyse(bw.SnakesAndLadders()))
    """
    model = Reveal(checked_text(label), result, key)
    return PanelView(model, __package__, "reveal.html", {"toggle": model.toggle})


def printables(*sheets: worksheets.Printable) -> PanelView[Printables]:
    """Return a print button for each sheet, and one that clears the page for the next class.

    Args:
        sheets: Names of worksheets or boards; or boards, or rules.

    Example:
        bw.printables("six", "classic")
    """
    model = Printables(sheets)
    page = current_page()

    def others() -> list[ActivityView[Any]]:
        """Return the other activities on this page, in the same browser."""
        views = [each for each in shells_on(page) if isinstance(each, ActivityView)]
        browsers = {each.bridge.browser for each in views if each.model is model}
        return [
            each for each in views if each.model is not model and each.bridge.browser in browsers
        ]

    def clear_page() -> None:
        for view in others():
            view.act(view.model.start_again)()
        model.message = _("The page is ready for the next class.")

    def ask_to_clear() -> None:
        question = _("Wipe every prediction, result and answer on this page?")
        raise NeedsYesError(question, _("Yes, wipe it all"), clear_page)

    actions: Actions = {
        "choose": model.choose,
        "choose_language": model.choose_language,
        "print": model.print,
        "ask_to_clear": ask_to_clear,
    }
    return PanelView(
        model,
        __package__,
        "printables.html",
        actions,
        papers=worksheets.PAPERS,
        languages=language_names(),
        others=others,
    )
