"""`number_path_class`."""

from boardwidgets.activities.counting import view as counting
from boardwidgets.activities.number_path.model.browser_class import BrowserClass
from boardwidgets.drawing.animals import all_symbols
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.form import Form
from boardwidgets.ui.panel import Panel
from boardwidgets.ui.parts import group, styled

# Where `_path_class.html` and the parts that it uses are.
PACKAGES = __package__, counting.__name__


def number_path_class() -> "BrowserClassView":
    """Return the teacher's page for the number path, for the nicknames in this browser.

    Example:
        bw.number_path_class()
    """
    return BrowserClassView(BrowserClass())


class BrowserClassView(ActivityView[BrowserClass]):
    def __init__(self, model: BrowserClass) -> None:
        super().__init__(model)
        actions = {each.__name__: each for each in (*model.page.actions(), model.download_records)}
        self._form = Form(self, PACKAGES, "browser_class.html", actions)
        pictures = styled(Panel({}, all_symbols()), "bw-unseen")
        self.lay_out(group("bw-records-page", pictures, styled(self._form, "bw-records")))

    def draw(self) -> None:
        self._form.draw()
