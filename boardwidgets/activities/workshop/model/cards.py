"""What can be put on a square, and what the rules become when it is."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from boardwidgets.catalogue import numbered_layout
from boardwidgets.engine.board import Board
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.engine.square_rules import SquareRule
from boardwidgets.language import _

SNAKE = "snake"
LADDER = "ladder"
_MOST_ENDS = 6  # that are tried for a new snake or ladder


class Card(NamedTuple):
    id: str
    title: str
    rule: SquareRule | None = None
    seat: int | None = None  # whose head start it is


def jump_cards() -> list[Card]:
    return [Card(SNAKE, _("Snake")), Card(LADDER, _("Ladder"))]


def rule_cards(rules: NumberedRace) -> list[Card]:
    awaited = max(scores_to_wait_for(rules), default=6)
    usual = [
        SquareRule("miss a turn"),
        SquareRule("roll again"),
        SquareRule("back", 3),
        SquareRule("forward", 2),
        SquareRule("swap"),
        SquareRule("wait for", awaited),
    ]
    return [Card(rule.kind, rule.title, rule) for rule in usual]


def flag_card(seat: int) -> Card:
    return Card(f"flag {seat}", _("Player %(number)s's start", number=seat + 1), seat=seat)


def scores_to_wait_for(rules: NumberedRace) -> list[int]:
    """Return the scores that everybody can throw, and move by."""
    return sorted(set.intersection(*(set(die.scores) for die in rules.dice)) - {0})


def other_amounts(rules: NumberedRace, rule: SquareRule) -> tuple[int | None, int | None]:
    """Return the next number down and the next up that a card could say, where there is one."""
    allowed = scores_to_wait_for(rules) if rule.kind == "wait for" else range(1, rules.last)
    less = max((each for each in allowed if each < rule.amount), default=None)
    more = min((each for each in allowed if each > rule.amount), default=None)
    return less, more


def likely_ends(rules: NumberedRace, start: int, is_ladder: bool) -> Iterator[int]:
    """Yield squares where a new snake or ladder could end, from the one that would look best."""
    layout = numbered_layout(rules)
    cell = layout.cell(start)
    x, y = cell.centre
    ideal_y = y + (-1.4 if is_ladder else 1.4) * cell.height
    taken = {*rules.jumps, *rules.jumps.values(), *rules.squares, rules.home}

    def awkwardness(square: int) -> tuple[bool, float]:
        end_x, end_y = layout.cell(square).centre
        return square in taken, abs(end_x - x) + abs(end_y - ideal_y)

    ends = range(start + 1, rules.last + 1) if is_ladder else range(1, start)
    yield from sorted(ends, key=awkwardness)[:_MOST_ENDS]


def redrawn(
    board: Board, jumps: Mapping[int, int] | None = None, labels: Mapping[int, str] | None = None
) -> Board:
    return Board(
        board.jumps if jumps is None else jumps,
        size=board.size,
        columns=board.columns,
        zigzag=board.zigzag,
        labels=board.labels if labels is None else labels,
    )
