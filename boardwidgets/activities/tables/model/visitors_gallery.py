"""A room's gallery, as the workshop meets it on a pupil's page or on the teacher's."""

from boardwidgets.activities.tables.model.visit import Visit
from boardwidgets.mark_book.gallery import digest_of
from boardwidgets.saving.game_files import MadeGame
from boardwidgets.ui.classroom import Standing


class VisitorsGallery:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._gallery = visit.room.gallery
        self.is_club = visit.room.is_club
        self.is_leader = visit.runs_games
        self._maker = None if self.is_leader else visit.pupil

    @property
    def may_open_table(self) -> bool:
        return self._visit.may_open

    def standing(self, game: MadeGame) -> Standing | None:
        entry = self._gallery.sent_by(self._maker, game)
        return entry.standing if entry else None

    def has_another_edition(self, game: MadeGame) -> bool:
        return bool(self._gallery.editions(self._maker, game.title, "let_in"))

    def send(self, game: MadeGame) -> None:
        if self.is_leader or self._visit.games.players.is_member(self._visit.pupil):
            self._gallery.send(self._maker, game)

    def open_table(self, game: MadeGame) -> None:
        self._visit.games.settled(self._visit.open_gallery_table, digest_of(game))
