"""Choosing a game, its players and its house rules, with no code."""

from collections.abc import Sequence
from html import escape

from boardwidgets.activities.play.model import recent_names
from boardwidgets.activities.play.model.own_seat import seat_pupil
from boardwidgets.activities.play.view.board_shell import BoardShell
from boardwidgets.activities.play.view.game_choice import GameChoice
from boardwidgets.activities.play.view.seats import Seats
from boardwidgets.catalogue import GAMES, rules_or_classic
from boardwidgets.engine.players import Player
from boardwidgets.match import USUAL_PLAYERS, Match
from boardwidgets.saving.game_files import is_game, read_game
from boardwidgets.ui.parts import Screen, button, group, open_button, status, styled, words


class SetupScreen(Screen):
    def __init__(self, owner: BoardShell, last: Match) -> None:
        self._owner = owner
        self._games = GameChoice(last.rules, GAMES, owner.act(self._suit_seats))
        players: Sequence[Player] = last.players
        pupil = owner.page.host.own_player(owner.slot.name)
        # On the site the list is the whole browser's, and would pass on a child's name.
        self._remembers = not owner.page.host.is_one_pupils
        remembered, playing = recent_names.remembered(owner.device) if self._remembers else ([], 0)
        usual = Match(rules_or_classic(None), USUAL_PLAYERS)
        seat_pupil(usual, pupil)
        if playing and players == usual.players:
            players = remembered[:playing]
        self._seats = Seats(players, remembered, pupil.token if pupil else None)
        self._message = status("bw-warning")
        self._start = button("Start", owner.act(self._begin), "bw-primary")
        exits = [self._start, open_button("Open a saved game", owner.act(self._open))]
        if owner.match:
            exits.append(button("Back to the game", owner.act(owner.go_back)))
        hint = words("bw-hint", "To play the computer, choose a bot in place of an animal.")
        super().__init__(
            [
                self._games.buttons,
                group("bw-section", words("bw-title", "Players"), self._seats, hint),
                self._games.house_rules,
                self._message,
                group("bw-exits", *exits),
                self._games.opener(owner.act),
            ]
        )
        styled(self, "bw-setup")
        self._suit_seats()

    def say(self, text: str) -> None:
        self._message.value = escape(text)

    def focus_next(self) -> None:
        self._owner.bridge.move_focus(self._start)

    def _open(self, content: bytes) -> None:
        if is_game(content):
            self._games.fill(read_game(content).rules)
            self._suit_seats()
        else:
            self._owner.open_file(content)

    def _suit_seats(self) -> None:
        chosen = self._games.game.rules
        most = chosen.most_players
        left_out = self._seats.suit(chosen)
        self.say(
            f"{chosen.title} has room for {most}, so only the first {most} will play."
            if left_out
            else ""
        )

    def _begin(self) -> None:
        match = self._owner.new_match(self._games.rules(), self._seats.players())
        if self._remembers:
            recent_names.remember(self._owner.device, self._seats.everybody(), len(match.players))
        self._owner.start(match)
