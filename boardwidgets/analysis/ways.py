"""Every way that one throw can go for one token, found by asking the rules.

A token's *place* is its square, with a flag added if it is to miss a turn, or if it is free to
leave a square where tokens wait. Under most rules a place is just a square.
"""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from boardwidgets import checks
from boardwidgets.engine import events
from boardwidgets.engine.dice import AnyDie
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.square_rules import Kind
from boardwidgets.engine.state import State
from boardwidgets.errors import RulesError

FREE = 1 << 16
MISSING = 1 << 17


def square_of(place: int) -> int:
    return place % FREE


def places_in(state: State) -> tuple[int, ...]:
    """Return the place of each player's first token."""
    return tuple(
        tokens[0] + FREE * (seat in state.free) + MISSING * (seat in state.missing)
        for seat, tokens in enumerate(state.positions)
    )


def first_place(rules: NumberedRace, seat: int) -> int:
    return places_in(rules.start(seat + 1 if rules.seats is None else rules.seats))[seat]


def is_end(rules: NumberedRace, place: int) -> bool:
    return square_of(place) == rules.home or rules.far_enough(square_of(place))


def swapped(rules: NumberedRace, mover: int, rival: int) -> tuple[int, int]:
    """Return the places of two players, once they have changed squares."""
    taken = square_of(rival)
    return taken + FREE * (taken in rules.waits), mover + (rival & MISSING)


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


class Ways(NamedTuple):
    """The ways from one place, as lists of one length. A missed turn has one, with no score."""

    scores: Sequence[int | None]
    chances: Sequence[Fraction]
    decimals: Sequence[float]  # the same chances
    ends: Sequence[int]
    thens: Sequence[Kind | None]  # "roll again" or "swap", if that is still to happen
    jumps: Sequence[tuple[int, ...]] = ()  # with a deck, the starts of those that were taken
    questions: Sequence[int] = ()


class _Answered(NamedTuple):
    score: int
    chance: Fraction
    state: State
    log: tuple[events.Event, ...]


class Thrower:
    """One die under some rules."""

    def __init__(self, rules: NumberedRace, die: AnyDie, right: Fraction | None = None) -> None:
        self.rules = rules
        self.die = die
        self._right = right
        self._chances = list(die.chances.values())
        self._decimals = [float(chance) for chance in self._chances]

    def ways_from(self, place: int) -> Ways:
        if place & MISSING:
            return Ways([None], [Fraction(1)], [1.0], [place - MISSING], [None])
        if self._right is not None:
            return self._with_questions(place, self._right)
        rules = self.rules
        scores = self.die.scores
        square = square_of(place)
        is_free = bool(place & FREE)
        outcomes = [rules.outcome(square, score, is_free) for score in scores]
        arrivals = [self._arrival(*each) if each.then else each for each in outcomes]
        ends = [end for end, _then in arrivals]
        if is_free:  # which it stays until it has moved
            landings = (rules.landing(square, score, is_free) for score in scores)
            ends = [place if at is None else end for at, end in zip(landings, ends, strict=True)]
        return Ways(scores, self._chances, self._decimals, ends, [then for _end, then in arrivals])

    def _arrival(self, place: int, rule: Kind | None) -> tuple[int, Kind | None]:
        if is_end(self.rules, place):
            return place, None
        if rule == "miss a turn":
            return place + MISSING, None
        return place, rule if rule in ("roll again", "swap") else None

    def _with_questions(self, place: int, right: Fraction) -> Ways:
        found = list(self._played_out(place, right))
        arrivals = []
        for each in found:
            acted = [event.rule.kind for event in each.log if type(event) is events.LandedOnRule]
            (end,) = places_in(each.state)
            arrivals.append(self._arrival(end, acted[-1] if acted else None))
        return Ways(
            [each.score for each in found],
            [each.chance for each in found],
            [float(each.chance) for each in found],
            [end for end, _then in arrivals],
            [then for _end, then in arrivals],
            [tuple(at.start for at in each.log if type(at) is events.Jumped) for each in found],
            [sum(type(event) is events.Judged for event in each.log) for each in found],
        )

    def _played_out(self, place: int, right: Fraction) -> Iterator[_Answered]:
        """Yield each way that a throw and its questions can go, in a game for one player."""
        rules = self.rules

        def follow(so_far: _Answered) -> Iterator[_Answered]:
            if not so_far.state.asking:
                yield so_far
                return
            for is_right, chance in ((True, right), (False, 1 - right)):
                if chance:
                    log = list(so_far.log)
                    state = rules.after_answer(so_far.state, is_right, log)
                    yield from follow(
                        _Answered(so_far.score, so_far.chance * chance, state, (*log,))
                    )

        tokens = (square_of(place),) * rules.tokens
        start = State((tokens,), 0, free=(0,) if place & FREE else ())
        for score, chance in zip(self.die.scores, self._chances, strict=True):
            log: list[events.Event] = []
            state = rules.after_throw(start, score, log)
            yield from follow(_Answered(score, chance, state, (*log,)))


class Reach:
    """Everywhere that the tokens of some throwers can get to, and their ways on from there.

    `places` has the `live` ones first, and then those that end the game.
    """

    def __init__(
        self, throwers: Sequence[Thrower], starts: Iterable[int], with_swaps: bool = False
    ) -> None:
        self._throwers = throwers
        self.ways: list[dict[int, Ways]] = [{} for _thrower in throwers]
        self._seen = set[int]()
        self._explore(set(starts))
        while with_swaps and (new := self._swapped_to() - self._seen):
            self._explore(new)
        live = self.ways[0].keys()
        self.live = len(live)
        self.places = sorted(live) + sorted(self._seen - live)
        self.index = {place: index for index, place in enumerate(self.places)}

    @property
    def swap_squares(self) -> list[int]:
        found = {
            end
            for by_place in self.ways
            for ways in by_place.values()
            for end, then in zip(ways.ends, ways.thens, strict=True)
            if then == "swap"
        }
        return sorted(found)

    def _explore(self, waiting: set[int]) -> None:
        self._seen |= waiting
        while waiting:
            place = waiting.pop()
            if not is_end(self._throwers[0].rules, place):
                for thrower, found in zip(self._throwers, self.ways, strict=True):
                    found[place] = thrower.ways_from(place)
                    new = set(found[place].ends) - self._seen
                    self._seen |= new
                    waiting |= new

    def _swapped_to(self) -> set[int]:
        rules = self._throwers[0].rules
        return {
            place
            for square in self.swap_squares
            for rival in self.ways[0]
            if rules.swap_partner((square, square_of(rival)), 0) is not None
            for place in swapped(rules, square, rival)
        }
