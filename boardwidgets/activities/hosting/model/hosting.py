"""The ways to host one made game: by its room's gallery, or with no room, a club or typed codes."""

from collections.abc import Callable
from dataclasses import dataclass

from boardwidgets.saving.game_files import MadeGame
from boardwidgets.ui.activity import Activity
from boardwidgets.ui.classroom import GalleryLink


@dataclass
class HostingWork:
    is_by_codes: bool = False


class GameHosting(Activity[HostingWork]):
    kind = "host-this-game"

    def __init__(self, game: MadeGame, gallery: GalleryLink | None) -> None:
        super().__init__([])
        self.game = game
        self.gallery = gallery

    def blank(self) -> HostingWork:
        return HostingWork()

    @property
    def holds_back(self) -> bool:
        return False

    def actions(self) -> dict[str, Callable[..., object]]:
        own: list[Callable[..., object]] = [self.send, self.open_table, self.use_codes]
        return {each.__name__: each for each in own}

    def send(self) -> None:
        if self.gallery:
            self.gallery.send(self.game)

    def open_table(self) -> None:
        if self.gallery:
            self.gallery.open_table(self.game)

    def use_codes(self, is_by_codes: bool) -> None:
        self.work.is_by_codes = is_by_codes and not self.gallery
