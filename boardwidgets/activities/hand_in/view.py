"""The card on which a pupil makes a file for the teacher."""

from html import escape

from boardwidgets.activities.hand_in.model import HandInForm
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.page import current_page
from boardwidgets.ui.parts import entry, form, group, on_change, show, status, words

_AT_RISK = "This browser will not promise to keep your work. Download it before you leave."


def hand_in(lesson: str, title: str, has_counting: bool) -> "HandInView":
    pupil_id = current_page().host.pupil_id
    return HandInView(HandInForm(lesson, title, has_counting, pupil_id))


class HandInView(ActivityView[HandInForm]):
    def __init__(self, model: HandInForm) -> None:
        super().__init__(model)
        self._contents = words("bw-ask")
        self._at_risk = status("bw-warning")
        self._name = entry("Your name")
        on_change(self._name, self.act(lambda: model.write_name(self._name.value)))
        download = self.button("Download my work", model.download, "bw-primary")
        self._handing = form("", self._name, download)
        self._erase = self.button("Erase me from this device", model.ask_to_erase)
        clear = self.button("Start this lesson again", model.ask_to_clear)
        self._wiping = group("bw-exits", clear, self._erase)
        parts = self._contents, self._at_risk, self._handing, self.message, self._wiping
        self.lay_out(group("bw-lab bw-card", *parts))

    def load(self) -> None:
        self._name.value = self.model.work.name

    def draw(self) -> None:
        model = self.model
        self._contents.value = escape(model.contents) if self.bridge.browser is not None else ""
        is_at_risk = model.has_records and self.device.may_erase
        self._at_risk.value = _AT_RISK if is_at_risk else ""
        show(self._at_risk, is_at_risk)
        show(self._handing, model.can_hand_in)
        show(self._name, model.needs_name)
        show(self._wiping, model.pupil is not None)
        show(self._erase, model.can_erase)

    def keep(self) -> None:
        """Leave no entry behind for a pupil who has typed nothing, or has been erased."""
        self.work_store.write(self.model.to_text() if self.model.work.name else None)
