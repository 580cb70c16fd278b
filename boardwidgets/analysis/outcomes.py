"""Every way that one turn can go on a question board, found by playing it out under the rules."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from boardwidgets import checks
from boardwidgets.engine import events
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.state import State
from boardwidgets.errors import RulesError


class TurnOutcome(NamedTuple):
    score: int
    end: int
    chance: Fraction
    jumps: tuple[int, ...]  # the starts of those that were taken
    questions: int


def checked_share(rules: Rules, right: object) -> Fraction | None:
    """Return the share of answers that are right, which a game needs just if it has a deck."""
    if right is None and rules.deck:
        raise RulesError(
            "This game asks questions, so its length depends on how many are answered right.",
            in_code="Give analyse or simulate that share, such as right=0.7.",
        )
    if right is not None and not rules.deck:
        raise RulesError("This game has no deck, so nothing can be right. Add a deck to its rules.")
    return None if right is None else Fraction(str(checks.number("right", right, 0, 1)))


def outcomes(rules: NumberedRace, square: int, right: Fraction) -> list[TurnOutcome]:
    def follow(state: State, so_far: TurnOutcome) -> Iterator[TurnOutcome]:
        if not state.asking:
            yield so_far._replace(end=state.positions[0][0])
            return
        for is_right, chance in ((True, right), (False, 1 - right)):
            if chance:
                log: list[events.Event] = []
                after = rules.after_answer(state, is_right, log)
                taken = (each.start for each in log if isinstance(each, events.Jumped))
                yield from follow(
                    after,
                    so_far._replace(
                        chance=so_far.chance * chance,
                        jumps=(*so_far.jumps, *taken),
                        questions=so_far.questions + 1,
                    ),
                )

    start = rules.start(1, 0, ((square,) * rules.tokens,))
    return [
        outcome
        for score, chance in rules.die.chances.items()
        for outcome in follow(
            rules.after_throw(start, score), TurnOutcome(score, square, chance, (), 0)
        )
    ]
