"""What a grown-up can change in count-on play."""

from dataclasses import dataclass, replace
from typing import Any

from boardwidgets import checks
from boardwidgets.activities.counting.model.count_on import CountOn
from boardwidgets.activities.counting.model.game import COMPANIES
from boardwidgets.activities.counting.model.roster import SEATS
from boardwidgets.activities.counting.model.stages import STAGES, rules_for
from boardwidgets.engine.players import ANIMALS, Player, token_name
from boardwidgets.games.snakes.rules import SnakesAndLadders
from boardwidgets.language import _, gettext, gettext_noop

SWITCHES = {
    "landing": gettext_noop("Harder: ask for the landing square"),
    "how_far": gettext_noop("Snakes and ladders ask how far"),
    "sums": gettext_noop("Show each move as a sum"),
    "dots": gettext_noop("Dots on the die, not numerals"),
}
_ROLES = {
    "computer": gettext_noop("The computer"),
    "class": gettext_noop("The class"),
    "teacher": gettext_noop("The teacher"),
}


@dataclass
class Position:
    """A position that is being set up. Its squares are text, as they may be half typed."""

    squares: list[str]
    first: int
    next_roll: int | None = None


class GameSettings:
    def __init__(self, model: CountOn) -> None:
        self._model = model
        self._boards = [(stage.title, rules_for(name)) for name, stage in STAGES.items()]
        if all(rules != model.work.rules for _title, rules in self._boards):
            self._boards.append((gettext_noop("This lesson's board"), model.work.rules))
        self._draft: Position | None = None
        self._drafted_for: tuple[Player, ...] = ()

    @property
    def boards(self) -> list[tuple[str, SnakesAndLadders]]:
        return [(gettext(title), rules) for title, rules in self._boards]

    @property
    def companies(self) -> dict[str, str]:
        return {name: gettext(each.title) for name, each in COMPANIES.items()}

    @property
    def animals(self) -> dict[str, str]:
        return {animal: token_name(animal) for animal in ANIMALS}

    @property
    def player_names(self) -> dict[int, str]:
        return {seat: each.shown_name for seat, each in enumerate(self._model.match.players)}

    @property
    def rolls(self) -> dict[int | str, str]:
        return {
            "": _("Any"),
            **{score: str(score) for score in self._model.work.rules.die_of(0).scores},
        }

    @property
    def switches(self) -> list[tuple[str, str, bool]]:
        """Each option, its words, and whether it is on."""
        game = self._model.work
        are_on = vars(game.choices) | {"sums": game.shows_sums}
        return [(option, gettext(words), are_on[option]) for option, words in SWITCHES.items()]

    @property
    def position(self) -> Position:
        """What has been typed, which outlasts any other setting but a change of players."""
        if self._draft and self._drafted_for == self._model.match.players:
            return self._draft
        return self._on_the_board()

    def seat_name(self, seat: int) -> str:
        role = self._model.work.role(seat)
        if role == "child":
            return _("Second child") if seat else _("First child")
        return gettext(_ROLES[role])

    def forget_position(self) -> None:
        self._draft = None

    def choose_board(self, place: int) -> None:
        if place in range(len(self._boards)):
            self._model.start(self._boards[place][1])

    def choose_players(self, players: str) -> None:
        self._model.choose(replace(self._model.work.choices, players=players))

    def choose_animal(self, seat: int, animal: str) -> None:
        if seat not in SEATS or animal not in ANIMALS:
            return
        model = self._model
        animals = list(model.work.choices.animals)
        for at, player in enumerate(model.match.players):
            if not model.own_pictures[at]:  # it may have given way to a child's own picture
                animals[at] = str(player.token)
        animals[seat] = animal
        if animals[0] == animals[1]:
            animals = list(reversed(model.work.choices.animals))
        model.choose(replace(model.work.choices, animals=animals))

    def choose_child(self, seat: int, nickname: str) -> None:
        roster = self._model.roster
        if seat in SEATS:
            roster.seat(seat, nickname if nickname in roster.nicknames else None)

    def switch(self, option: str, is_on: bool) -> None:
        if option in SWITCHES:
            change: dict[str, Any] = {option: is_on}
            self._model.choose(replace(self._model.work.choices, **change))

    def type_square(self, seat: int, typed: str) -> None:
        squares = self._begin_draft().squares
        if seat in range(len(squares)):
            squares[seat] = typed[:10]

    def choose_first(self, seat: int) -> None:
        if seat in range(len(self._model.match.players)):
            self._begin_draft().first = seat

    def choose_next_roll(self, chosen: str) -> None:
        scores = {str(score): score for score in self._model.work.rules.die_of(0).scores}
        self._begin_draft().next_roll = scores.get(chosen)

    def set_up(self) -> None:
        position = self.position
        rules = self._model.work.rules
        squares = [
            checks.whole_number(
                _("%(name)s's square", name=player.shown_name),
                int(typed) if typed.isdecimal() else typed or 0,
                0,
                rules.home - 1,
            )
            for player, typed in zip(self._model.match.players, position.squares, strict=True)
        ]
        self._model.start(rules, squares, position.first, position.next_roll)

    def go_back(self) -> None:
        if self.position == self._on_the_board():
            self._model.close_settings()
        else:
            self.set_up()

    def _on_the_board(self) -> Position:
        game = self._model.work
        return Position([str(0 if game.won else at) for (at,) in game.positions], game.player)

    def _begin_draft(self) -> Position:
        self._draft = self.position
        self._drafted_for = self._model.match.players
        return self._draft
