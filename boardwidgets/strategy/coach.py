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
    "forward question": gettext_noop("It reaches a square where a right answer sends it forward."),
    "back question": gettext_noop("It reaches a square where a wrong answer sends it back."),
    "sent forward": gettext_noop("It lands on a square that sends it further on."),
    "sent back": gettext_noop("It is sent back, and your other token keeps its place."),
    "roll again": gettext_noop("It earns another roll."),
    "miss a turn": gettext_noop("It costs you a turn, and your other token keeps its place."),
    "wait for": gettext_noop("It will have to wait there, and your other token keeps its place."),
    "dodge rule": gettext_noop("Your other token would stop on a square that holds you back."),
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
    if isinstance(rules, NumberedRace) and (by_rule := _by_a_squares_rule(rules, move)):
        yield by_rule
    if rules.deck and isinstance(rules, NumberedRace) and move.end in rules.jumps:
        yield "ladder question" if rules.jumps[move.end] > move.end else "snake question"
    if _jump(rules, move) < 0:  # none of the usual praise is true of a setback
        yield "all slide" if all(_slides(rules, other) for other in others) else "slide"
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
    if _jump(rules, move) == 0 and any(_slides(rules, other) for other in others):
        yield "dodge"
    if isinstance(rules, NumberedRace) and any(
        _by_a_squares_rule(rules, other) in ("sent back", "miss a turn", "wait for")
        for other in others
    ):
        yield "dodge rule"
    if not move.danger and any(other.danger for other in others):
        yield "keep clear"
    if any(other.start and rules.is_safe(other.start) and not other.safe for other in others):
        yield "stay sheltered"
    if not others:
        yield "only"
    yield "lead" if all(move.start > other.start for other in others) else "catch up"


def _by_a_squares_rule(rules: NumberedRace, move: PossibleMove) -> str | None:
    """Return the reason that tells what pupils' own rules do to a move, if they do anything."""
    rule = rules.squares.get(move.end)
    if rule and move.end not in rules.all_jumps:
        return rule.kind
    if rule and rules.deck:  # a move is judged before any answer, and so before any jump
        return f"{rule.kind} question"
    return _sent(rules, move)


def _sent(rules: NumberedRace, move: PossibleMove) -> str | None:
    landing = rules.counted_to(move.start, move.roll) or move.end
    if rules.deck or not any(start in rules.squares for start, _end in rules.jumps_from(landing)):
        return None
    return "sent forward" if move.end > landing else "sent back"


def _slides(rules: Rules, move: PossibleMove) -> bool:
    return isinstance(rules, NumberedRace) and _jump(rules, move) < 0 and not _sent(rules, move)


def _jump(rules: Rules, move: PossibleMove) -> int:
    """Return the squares gained by ladders, less those lost to snakes."""
    if not isinstance(rules, NumberedRace):
        return 0
    return move.end - (rules.landing(move.start, move.roll) or move.end)
