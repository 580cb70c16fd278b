"""Choosing a game, its players and its house rules, with no code."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape

import ipywidgets as ipw

from boardwidgets.games.players import Player
from boardwidgets.games.rules import Rules
from boardwidgets.matches.match import USUAL_PLAYERS, Match
from boardwidgets.widgets import class_list
from boardwidgets.widgets.bridge import Bridge
from boardwidgets.widgets.house_rules import QUESTIONS, HouseRules
from boardwidgets.widgets.parts import button, group, show, styled, words
from boardwidgets.widgets.seats import Seats
from boardwidgets.widgets.timers import Action


class SetupScreen(ipw.Box):
    def __init__(
        self,
        rules: Rules,
        players: Sequence[Player],
        bridge: Bridge,
        start: Callable[[Match], None],
        go_back: Action | None,
    ) -> None:
        self._bridge = bridge
        self._forms = {
            game: HouseRules(rules if type(rules) is game else game()) for game in QUESTIONS
        }
        remembered, playing = class_list.from_text(bridge.shared.get(class_list.NAME))
        if playing and tuple(player.name for player in players) == USUAL_PLAYERS:
            players = remembered[:playing]
        self._seats = Seats(players, remembered)
        self._message = words("bw-message bw-warning")
        games = (
            button(game.title, partial(bridge.guarded(self._choose), game), f"bw-pick-{game.kind}")
            for game in QUESTIONS
        )
        exits = [
            button("Start", bridge.guarded(lambda: start(self._match())), "bw-start bw-primary"),
            button("Open a saved game", None, "bw-open"),
        ]
        if go_back:
            exits.append(button("Back to the game", bridge.guarded(go_back)))
        super().__init__(
            [
                group("bw-games", *games),
                group(
                    "bw-section",
                    words("bw-title", "Players"),
                    self._seats,
                    words("bw-hint", "To play the computer, choose a bot in place of an animal."),
                ),
                group("bw-section", words("bw-title", "House rules"), *self._forms.values()),
                self._message,
                group("bw-exits", *exits),
            ]
        )
        styled(self, "bw-setup")
        self._choose(type(rules))

    def say(self, text: str) -> None:
        self._message.value = escape(text)

    def _choose(self, chosen: type[Rules]) -> None:
        self._game = chosen
        left_out = self._seats.suit(chosen)
        most = chosen.most_players
        self.say(
            f"{chosen.title} has room for {most}, so only the first {most} will play." * left_out
        )
        for game, form in self._forms.items():
            show(form, game is chosen)
            self._bridge.mark(
                {f".bw-pick-{game.kind}": {"aria-pressed": str(game is chosen).lower()}}
            )

    def _match(self) -> Match:
        match = Match(self._forms[self._game].rules(), self._seats.players())
        self._bridge.share(
            class_list.NAME, class_list.to_text(self._seats.everybody(), len(match.players))
        )
        return match
