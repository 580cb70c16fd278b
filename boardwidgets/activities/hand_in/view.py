"""The card on which a pupil makes a file for the teacher."""

from html import escape

from boardwidgets.activities.hand_in.model import HandingIn
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.buttons import Buttons, Key
from boardwidgets.ui.parts import entry, form, group, on_change, styled, words


def hand_in(lesson: str, title: str, has_counting: bool) -> "HandingView":
    return HandingView(HandingIn(lesson, title, has_counting))


class HandingView(ActivityView[HandingIn]):
    def __init__(self, model: HandingIn) -> None:
        super().__init__(model)
        self._name, self._contents = entry("Your name"), words("bw-ask")
        on_change(self._name, self.act(lambda: model.write_name(self._name.value)))
        choose = self.act(lambda at: model.choose(model.nicknames[at]))
        self._nicknames = styled(Buttons(choose), "bw-groups")
        naming = form("", self._name, self.button("Download my work", model.download, "bw-primary"))
        clear = group("bw-exits", self.button("Clear it for the next pupil", model.ask_to_clear))
        parts = self._contents, self._nicknames, naming, self.message, clear
        self.lay_out(group("bw-lab bw-card", *parts))

    def load(self) -> None:
        self._name.value = self.model.work.name

    def draw(self) -> None:
        self._contents.value = escape(self.model.contents)
        self._nicknames.items = [
            Key(value=at, label=name, text=name) for at, name in enumerate(self.model.nicknames)
        ]
