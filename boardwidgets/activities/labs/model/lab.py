"""What every lab has: a drawer for its lesser controls, and replies for a live class."""

from abc import abstractmethod
from collections.abc import Iterable

from boardwidgets.language import ENGLISH, in_language
from boardwidgets.ui.activity import Activity, W
from boardwidgets.ui.classroom import Reply


class Lab(Activity[W]):
    drawers: tuple[str, ...] = ("more",)
    drawer = ""  # the one that is open

    @abstractmethod
    def replies_to_store(self) -> Iterable[Reply]: ...

    def replies(self) -> list[Reply]:
        with in_language(ENGLISH):  # as a mark book must not depend on each pupil's language
            return list(self.replies_to_store())

    def toggle_drawer(self, name: str) -> None:
        self.drawer = name if name in self.drawers and name != self.drawer else ""
        if self.drawer:
            self.move_focus("drawer")

    def start_again(self) -> None:
        super().start_again()
        self.drawer = ""
