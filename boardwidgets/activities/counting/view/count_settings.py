"""The grown-up's controls for count-on play."""

from collections.abc import Sequence
from functools import partial

import ipywidgets as ipw

from boardwidgets import checks
from boardwidgets.activities.counting.model.count_on import CountOn
from boardwidgets.activities.counting.model.game import COMPANIES, Choices, CountingGame
from boardwidgets.activities.counting.model.stages import STAGES, rules_for
from boardwidgets.engine.players import ANIMALS
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.marks import mark
from boardwidgets.ui.parts import choice, form, group, on_change, show, styled

_SEATS = {
    "child": ("First child", "Second child"),
    **{role: (f"The {role}",) * 2 for role in ("computer", "class", "teacher")},
}
_SWITCHES = {
    "landing": "Harder: ask for the landing square",
    "how_far": "Snakes and ladders ask how far",
    "sums": "Show each move as a sum",
    "dots": "Dots on the die, not numerals",
}


class CountSettings:
    def __init__(self, owner: ActivityView[CountOn]) -> None:
        self._start = owner.model.start
        self._choose = owner.model.choose
        given = owner.model.work.rules
        self._boards = {stage.title: rules_for(name) for name, stage in STAGES.items()}
        if given not in self._boards.values():
            self._boards["This lesson's board"] = given
        self._stages = [
            owner.button(title, partial(self._start, rules))
            for title, rules in self._boards.items()
        ]
        self._players = choice("Players", {each.title: name for name, each in COMPANIES.items()})
        animals = {animal.title(): animal for animal in ANIMALS}
        self._animals = [choice("", animals) for _ in range(2)]
        self._switches = {
            option: ipw.Checkbox(description=words, indent=False)
            for option, words in _SWITCHES.items()
        }
        for control in (self._players, *self._animals, *self._switches.values()):
            on_change(control, owner.act(self._changed))
        self._squares = [styled(ipw.IntText(continuous_update=True), "bw-inline") for _ in range(2)]
        self._first = choice("Whose turn", {})
        self._next_roll = choice("Next roll", {})
        self._drawn_for: object = None
        placing = owner.button("Set it up", self.set_up)
        self.parts = [
            group(
                "bw-form",
                group("bw-steps bw-stages", *self._stages),
                group("bw-settings", self._players, *self._animals),
            ),
            group("bw-switches", *self._switches.values()),
            form(
                "bw-card bw-position",
                *self._squares,
                self._first,
                self._next_roll,
                placing,
            ),
        ]

    def draw(self, game: CountingGame, own_pictures: Sequence[str | None]) -> None:
        self._game = game
        choices = game.choices
        players = game.match.players
        self._players.value = choices.players
        for option, switch in self._switches.items():
            switch.value = game.shows_sums if option == "sums" else getattr(choices, option)
        for seat, animal in enumerate(choices.animals):
            playing = seat < len(players)
            is_offered = playing and not own_pictures[seat]
            self._animals[seat].value = players[seat].token if is_offered else animal
            self._animals[seat].description = _SEATS[game.role(seat)][seat] if playing else ""
            self._squares[seat].description = f"{players[seat].name} on" if playing else ""
            show(self._animals[seat], is_offered)
            show(self._squares[seat], playing)
        self._animals_drawn = tuple(box.value for box in self._animals)
        if self._drawn_for != players:
            self._draw_position(game)
        for stage, rules in zip(self._stages, self._boards.values(), strict=True):
            mark(stage, aria_pressed=rules == game.rules)

    def forget_position(self) -> None:
        self._drawn_for = None

    @property
    def has_new_position(self) -> bool:
        return self._position != self._as_drawn

    @property
    def _position(self) -> list[object]:
        return [control.value for control in (*self._squares, self._first, self._next_roll)]

    def _draw_position(self, game: CountingGame) -> None:
        self._drawn_for = players = game.match.players
        for box, (square,) in zip(self._squares, game.positions, strict=False):
            box.value = 0 if game.won else square
        self._first.options = {player.name: seat for seat, player in enumerate(players)}
        scores = {str(score): score for score in game.rules.die.scores}
        self._next_roll.options = {"Any": -1} | scores
        self._first.index = game.player
        self._next_roll.index = 0
        self._as_drawn = self._position

    def _changed(self) -> None:
        before = self._game.choices
        first, second = (box.value for box in self._animals)
        ticks = {option: switch.value for option, switch in self._switches.items()}
        if ticks["sums"] == self._game.shows_sums:
            ticks["sums"] = before.sums
        if (first, second) == self._animals_drawn:
            animals = before.animals
        else:
            animals = before.animals[::-1] if first == second else (first, second)
        self._choose(Choices(self._players.value, animals, **ticks))

    def set_up(self) -> None:
        rules = self._game.rules
        roll = self._next_roll.value
        squares = [
            checks.whole_number(f"{player.name}'s square", box.value, 0, rules.home - 1)
            for player, box in zip(self._game.match.players, self._squares, strict=False)
        ]
        self._start(rules, squares, self._first.value, None if roll < 0 else roll)
