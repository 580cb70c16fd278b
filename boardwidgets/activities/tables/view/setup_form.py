"""Where the games' host chooses what everybody will play."""

from dataclasses import replace

import ipywidgets as ipw

from boardwidgets.activities.play.view.game_choice import GameChoice
from boardwidgets.activities.tables.model.games_host import GamesHost
from boardwidgets.activities.tables.view.games_view import GamesView
from boardwidgets.activities.tournament.model.entries import Entries
from boardwidgets.activities.tournament.view.entry_form import CLOCK_OPTIONS, format_choices
from boardwidgets.catalogue import GAMES, rules_or_classic
from boardwidgets.ui.parts import button, choice, group, open_button, styled, words


class GamesSetup(ipw.Box):
    def __init__(self, owner: GamesView, host: GamesHost) -> None:
        boards = host.room.boards.get(host.room.state.lesson, {}).values()
        self._host = host
        rules = rules_or_classic(next(iter(boards), None))
        usual = Entries({})
        self._games = GameChoice(rules, GAMES, lambda: None, without=CLOCK_OPTIONS)
        self._format = format_choices(rules)
        for name, control in self._format.items():
            control.value = getattr(usual, name)
        *tournament, time_limit = self._format.values()
        self._teams = choice("Teams", {str(count): count for count in range(2, 7)})
        super().__init__(
            [
                self._games.buttons,
                group(
                    "bw-section", self._games.house_rules, time_limit, self._games.opener(owner.act)
                ),
                group(
                    "bw-section bw-names",
                    words("bw-title", "A tournament, for everybody who is here"),
                    *tournament,
                    button("Deal the tables", owner.request(self._deal), "bw-primary"),
                    open_button("Open a saved tournament", owner.request(host.open_tournament)),
                    words("bw-title", "Or one big game, in which each team votes on its move"),
                    self._teams,
                    button("Start a team game", owner.request(self._play), "bw-primary"),
                ),
            ]
        )
        styled(self, "bw-setup")

    def _deal(self) -> None:
        if self._host.tab == "Set up":  # a second tap finds another tab showing
            chosen = {name: control.value for name, control in self._format.items()}
            self._host.begin_tournament(Entries({}, **chosen), self._games.rules())

    def _play(self) -> None:
        rules = replace(self._games.rules(), minutes=self._format["minutes"].value or None)
        self._host.begin_team_game(rules, self._teams.value)
