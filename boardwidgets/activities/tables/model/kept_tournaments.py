"""A class's tournaments, as its book keeps them from one meeting to the next."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date

from boardwidgets.activities.tables.model.unfinished import UnfinishedGame
from boardwidgets.activities.tournament.model import document
from boardwidgets.activities.tournament.model.contest import Contest
from boardwidgets.engine.board import Board
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RefusalError, StepError
from boardwidgets.files import work
from boardwidgets.games.snakes.rules import SnakesAndLadders
from boardwidgets.language import ngettext
from boardwidgets.room.room import Room

MOST_TOURNAMENTS = 50  # for one class
_KIND = "league"  # knockouts too


@dataclass
class TournamentWork:
    tournament: str  # a saved one, with pupils' ids in place of their names
    without_device: set[str] = field(default_factory=set)
    predictions: dict[str, int] = field(default_factory=dict)  # of the winner's turns
    is_revealed: bool = False  # the exact curve is
    unfinished: dict[int, UnfinishedGame] = field(default_factory=dict)  # by table
    # The digest of its game, if that is from the gallery, which alone keeps the game's words.
    gallery_game: str = ""


@dataclass
class KeptTournament:
    class_id: str
    contest: Contest
    work: TournamentWork
    id: str = field(default_factory=lambda: secrets.token_hex(6))
    kept_at: float = 0

    @property
    def last_played(self) -> date:
        return date.fromtimestamp(self.kept_at)

    def lose_words(self) -> None:
        """Go on with the bare board of a game that has left the gallery."""
        self.contest.change_game(_without_words(self.contest.rules), "")
        self.work.gallery_game = ""
        self.work.unfinished = {}


class KeptTournaments:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._store = room.book.leagues
        self._listed: list[KeptTournament] = []
        self._listed_edition: object = None

    def read(self) -> Iterator[KeptTournament]:
        """Yield the class's tournaments, latest first. One that is damaged is passed over."""
        class_id = self._room.state.class_id
        for id_, text, kept_at in self._store.of_class(class_id):
            try:
                kept_work = work.from_text(text, _KIND, TournamentWork)
                contest = document.from_text(kept_work.tournament, by_code=False)
                kept = KeptTournament(class_id, contest, kept_work, id_, kept_at)
                self._find_words(kept)
            except RefusalError:
                continue
            yield kept

    def listing(self) -> list[KeptTournament]:
        """Return them for showing. They are read again only when one has changed."""
        edition = self._room.state.class_id, self._store.edition(), self._room.gallery.entries()
        if edition != self._listed_edition:
            self._listed_edition = edition
            self._listed = list(self.read())
        return self._listed

    def is_latest(self, kept: KeptTournament) -> bool:
        return self._store.last_kept_at(kept.class_id) == kept.kept_at

    def check_space(self) -> None:
        if self._store.count(self._room.state.class_id) >= MOST_TOURNAMENTS:
            raise StepError(
                ngettext(
                    "%(num)s tournament is kept already. Erase one first.",
                    "%(num)s tournaments are kept already. Erase one first.",
                    MOST_TOURNAMENTS,
                )
            )

    def write(self, kept: KeptTournament) -> None:
        contest = kept.contest
        if kept.work.gallery_game:
            contest = replace(contest, rules=_without_words(contest.rules), game_name="")
        kept.work.tournament = document.to_text(contest)
        kept.kept_at = self._store.keep(kept.id, kept.class_id, work.to_text(_KIND, kept.work))

    def erase(self, id_: str) -> None:
        self._store.erase(id_, self._room.state.class_id)

    def _find_words(self, kept: KeptTournament) -> None:
        gallery = self._room.gallery
        if not kept.work.gallery_game:
            return
        if entry := gallery.to_go_on(kept.work.gallery_game):
            game = gallery.game(entry)
            kept.contest.change_game(game.rules, game.title)
        else:
            kept.lose_words()


def _without_words(rules: Rules) -> Rules:
    if not isinstance(rules, SnakesAndLadders):
        return rules
    old = rules.board
    board = Board(old.jumps, size=old.size, columns=old.columns, zigzag=old.zigzag)
    return replace(rules, board=board, deck=None, every_turn=False)
