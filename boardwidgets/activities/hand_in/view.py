"""The card on which a pupil makes a file for the teacher."""

from boardwidgets.activities.hand_in.model import HandInForm
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.form import Form
from boardwidgets.ui.page import current_page
from boardwidgets.ui.panel import Actions
from boardwidgets.ui.parts import group


def hand_in(lesson: str, title: str, has_counting: bool, homework: str = "") -> "HandInView":
    pupil_id = current_page().host.pupil_id
    return HandInView(HandInForm(lesson, title, has_counting, pupil_id, homework))


class HandInView(ActivityView[HandInForm]):
    def __init__(self, model: HandInForm) -> None:
        actions: Actions = {
            "write_name": model.write_name,
            "download": model.download,
            "share": model.share,
            "clear": model.ask_to_clear,
            "erase": model.ask_to_erase,
        }
        super().__init__(model)
        self._form = Form(self, __package__, "hand_in.html", actions)
        self.lay_out(group("bw-layout", self._form))

    def draw(self) -> None:
        self._form.draw(has_heard_browser=self.bridge.browser is not None)

    def keep(self) -> None:
        """Leave no entry behind for a pupil who has typed nothing, or has been erased."""
        self.work_store.write(self.model.to_text() if self.model.work.name else None)
