"""Choosing a game, its players and its house rules, with no code."""

from collections.abc import Sequence

from boardwidgets.activities.play.model import recent_names
from boardwidgets.activities.play.model.game_choice import GameChoice
from boardwidgets.activities.play.model.own_seat import seat_pupil
from boardwidgets.activities.play.model.seats import Seats
from boardwidgets.activities.play.view.board_shell import BoardShell
from boardwidgets.activities.play.view.screen import PACKAGE, FormScreen
from boardwidgets.catalogue import GAMES, rules_or_classic
from boardwidgets.engine.players import Player
from boardwidgets.match import USUAL_PLAYERS, Match
from boardwidgets.saving.game_files import MadeGame, is_game


class SetupScreen(FormScreen):
    def __init__(self, owner: BoardShell, last: Match) -> None:
        self._owner = owner
        self._choice = GameChoice(last.rules, GAMES)
        if title := owner.settings.title_of(last.rules):
            self._choice.fill_from(MadeGame(title, last.rules))
        # On the site the list is the whole browser's, and would pass on a child's name.
        self._remembers = not owner.page.host.is_one_pupils
        self._seats = self._seats_after(last)
        exits = {"start": self._start, "go_back": owner.go_back}
        super().__init__(
            owner,
            PACKAGE,
            "setup.html",
            self._choice.actions() | self._seats.actions() | exits,
            {"open_game": self._choice.open_game, "open_saved": self._open_saved},
        )

    def values(self) -> dict[str, object]:
        return {"choice": self._choice, "seats": self._seats, "has_game": bool(self._owner.match)}

    def _seats_after(self, last: Match) -> Seats:
        owner = self._owner
        players: Sequence[Player] = last.players
        pupil = owner.page.host.own_player(owner.slot.name)
        remembered, playing = recent_names.remembered(owner.device) if self._remembers else ([], 0)
        usual = Match(rules_or_classic(None), USUAL_PLAYERS)
        seat_pupil(usual, pupil)
        if playing and players == usual.players:
            players = remembered[:playing]
        return Seats(players, remembered, pupil.token if pupil else None)

    def _open_saved(self, content: bytes) -> None:
        if is_game(content):
            self._choice.open_game(content)
        else:
            self._owner.open_file(content)

    def _start(self) -> None:
        allowed = self._choice.player_counts
        match = self._owner.new_match(self._choice.rules(), self._seats.players(allowed))
        if self._remembers:
            everybody = self._seats.everybody(allowed)
            recent_names.remember(self._owner.device, everybody, len(match.players))
        if made := self._choice.made:
            self._owner.choose_settings(game_title=made.title, game_id=made.id)
        self._owner.start(match)
