"""A good move, and a reason that is true of it."""

from collections.abc import Iterator
from typing import NamedTuple

from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.engine.players import Bot
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.state import State
from boardwidgets.language import _, gettext_noop
from boardwidgets.strategy import bots
from boardwidgets.strategy.moves import PossibleMove, possible_moves

REASONS = {
    "home": gettext_noop("It reaches home."),
    "capture": gettext_noop("It captures a rival, who must start again."),
    "ladder": gettext_noop("It climbs a ladder."),
    "ladder question": gettext_noop("It reaches a ladder, and a right answer will climb it."),
    "snake question": gettext_noop("It reaches a snake, and a right answer will escape it."),
    "enter": gettext_noop("It brings a token out."),
    "escape to shelter": gettext_noop("It escapes from a rival, to where nobody can capture it."),
    "escape": gettext_noop("It gets away from a rival who could hit it."),
    "shelter": gettext_noop("It takes shelter where nobody can capture it."),
    "dodge": gettext_noop("Your other token would slide down a snake."),
    "keep clear": gettext_noop(
        "No rival can hit it there with one roll, and another move would be riskier."
    ),
    "stay sheltered": gettext_noop("It lets another token stay safe where it is."),
    "all slide": gettext_noop("Every move slides down a snake this time."),
    "slide": gettext_noop("It slides down a snake, and your other token keeps its place."),
    "bounce": gettext_noop("It bounces back from the end, and your other token keeps its place."),
    "lead": gettext_noop("Of the tokens that can move, it is the nearest to home."),
    "only": gettext_noop("It is the only one that can move, and it is worth moving."),
    "decline": gettext_noop("Any move would risk a hit, or leave a harder throw to finish with."),
    "catch up": gettext_noop("It helps this token catch up with your others."),
    "bigger capture": gettext_noop("It captures too, and the rival loses more squares."),
    "safer": gettext_noop("A rival is less likely to hit it there."),
    "less to lose": gettext_noop("Both moves risk a hit, but this token has less to lose."),
    "in the open": gettext_noop("It hurries a token that is in the open. The other one was safe."),
    "no one reason": gettext_noop("There is no one reason, but it leaves a better chance to win."),
}
# These may be true of a move, but they do not say why it beats another.
_NO_PRAISE = {"all slide", "slide", "bounce", "only", "lead", "catch up"}


class Advice(NamedTuple):
    token: int | None  # None is advice to decline
    reason: str


def advise(rules: Rules, state: State, bot: Bot) -> Advice:
    moves = possible_moves(rules, state)
    token = bots.choice(rules, state, bot)
    if token is None:
        return Advice(None, _(REASONS["decline"]))
    move = moves.pop(state.choices.index(token))
    return Advice(token, _(REASONS[next(_truths(rules, move, moves))]))


def why_better(rules: Rules, state: State, better: int, played: int) -> str:
    """Return the id of a reason that is true of one token's move, and not of another's."""
    move = PossibleMove(rules, state, better)
    other = PossibleMove(rules, state, played)
    return next(_advantages(rules, move, other), "no one reason")


def _advantages(rules: Rules, move: PossibleMove, other: PossibleMove) -> Iterator[str]:
    if move.captured_progress > other.captured_progress > 0:
        yield "bigger capture"
    no_advantage = _NO_PRAISE.union(_truths(rules, other, [move]))
    yield from (each for each in _truths(rules, move, [other]) if each not in no_advantage)
    if move.danger < other.danger:
        yield "safer"
    if move.danger and other.danger and move.end < other.end:
        yield "less to lose"
    if rules.is_safe(other.start) and not rules.is_safe(move.start):
        yield "in the open"


def _truths(rules: Rules, move: PossibleMove, others: list[PossibleMove]) -> Iterator[str]:
    """Yield what can truly be said for a move, the most telling first."""
    if move.reaches_home:
        yield "home"
    if move.captures:
        yield "capture"
    if rules.deck and isinstance(rules, NumberedRace) and move.end in rules.jumps:
        yield "ladder question" if rules.jumps[move.end] > move.end else "snake question"
    if _jump(rules, move) < 0:  # none of the usual praise is true of a setback
        yield "all slide" if all(_jump(rules, other) < 0 for other in others) else "slide"
    if _jump(rules, move) > 0:
        yield "ladder"
    if move.end <= move.start:
        yield "bounce"
    if move.enters:
        yield "enter"
    if move.escapes:
        yield "escape to shelter" if move.safe else "escape"
    if move.shelters:
        yield "shelter"
    if _jump(rules, move) == 0 and any(_jump(rules, other) < 0 for other in others):
        yield "dodge"
    if not move.danger and any(other.danger for other in others):
        yield "keep clear"
    if any(other.start and rules.is_safe(other.start) and not other.safe for other in others):
        yield "stay sheltered"
    if not others:
        yield "only"
    yield "lead" if all(move.start > other.start for other in others) else "catch up"


def _jump(rules: Rules, move: PossibleMove) -> int:
    """Return the squares gained by ladders, less those lost to snakes."""
    if not isinstance(rules, NumberedRace):
        return 0
    return move.end - (rules.landing(move.start, move.roll) or move.end)
