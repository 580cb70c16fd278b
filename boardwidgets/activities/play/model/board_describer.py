"""The board in words, for a player who cannot see it: what lies ahead, and any square."""

from collections.abc import Iterator

from boardwidgets import narration
from boardwidgets.drawing.layout import Layout
from boardwidgets.engine import events
from boardwidgets.engine.events import Event
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.engine.state import State
from boardwidgets.match import Match
from boardwidgets.phrases import counted, listed

_MOST_SCORES = 13


class BoardDescriber:
    """It walks along one player's own way round the board."""

    def __init__(self, match: Match, layout: Layout, own_seat: int | None = None) -> None:
        self._match = match
        self._rules = match.rules
        self._layout = layout
        self._own_seat = own_seat
        self.at: int | None = None  # the position that is being looked at

    @property
    def seat(self) -> int:
        return self._match.turn if self._own_seat is None else self._own_seat

    def ahead(self) -> str:
        """Return what each throw would do, or once there has been one, what each move would."""
        match = self._match
        rules = self._rules
        now = self._match.record.now.state
        if match.over:
            return match.message
        if now.choices and now.turn == self.seat:
            return f"With this {now.score}: {'; or '.join(self._moves(now, now.score))}."
        state = now if now.turn == self.seat else State(now.positions, self.seat, now.places)
        state = state._replace(asking=None, roll_off=None)
        where = listed(narration.whereabouts(rules, at) for at in state.positions[self.seat])
        scores = rules.die.scores[:_MOST_SCORES]
        told = (f"A {n}: {'; or '.join(self._moves(state, n)) or 'no move'}." for n in scores)
        return " ".join([f"{match.players[self.seat].name}: {where}.", *told])

    def step(self, way: int) -> str:
        start = self._leader if self.at is None else self.at + way
        self.at = min(max(start, self._rules.origin), self._rules.last)
        return self._describe(self.at)

    def leap(self) -> str:
        """Go on to the next square with anything on it, and from the end to the start."""
        rules = self._rules
        after = self._leader if self.at is None else self.at
        way = [*range(after + 1, rules.last + 1), *range(rules.origin, after + 1)]
        self.at = next(at for at in way if at == rules.home or any(self._things(at)))
        return self._describe(self.at)

    @property
    def _leader(self) -> int:
        tokens = self._match.positions[self.seat]
        return max((at for at in tokens if at != self._rules.home), default=self._rules.home)

    def _describe(self, position: int) -> str:
        rules = self._rules
        if isinstance(rules, NumberedRace) and position:
            place = f"Square {rules.label(position)}"
        else:
            place = narration.whereabouts(rules, position).capitalize()
        return " ".join([f"{place}.", *self._things(position)])

    def _things(self, position: int) -> Iterator[str]:
        match = self._match
        rules = self._rules
        passing = self._layout.passing
        if isinstance(rules, NumberedRace) and (end := rules.jumps.get(position)):
            yield f"A {narration.describe_jump(rules, position, end)}."
        if (
            not isinstance(rules, NumberedRace)
            and 0 < position < rules.home
            and rules.is_safe(position)
        ):
            yield "It is safe."
        here = passing(self.seat, 0, position)
        for seat, tokens in enumerate(match.positions):
            if count := sum(passing(seat, 0, at) == here for at in tokens):
                yield f"{match.players[seat].name} has {counted(count, 'token')} here."

    def _moves(self, state: State, score: int) -> Iterator[str]:
        rules = self._rules
        for token in rules.movable(state, score):
            log: list[Event] = []
            start = state.positions[state.turn][token]
            rules.after_move(state, token, score, log)
            told = ", ".join(filter(None, map(self._foretold, log)))
            yield (
                f"the token {narration.whereabouts(rules, start)} {told}"
                if rules.tokens > 1
                else told
            )

    def _foretold(self, event: Event) -> str:
        rules = self._rules
        match event:
            case events.Moved(kind="enter"):
                return "comes out"
            case events.Moved(path=[*_, end]) if (
                not isinstance(rules, NumberedRace) and end != rules.home
            ):
                safe = ", where it is safe" if rules.is_safe(end) else ""
                return f"stops {narration.whereabouts(rules, end)}{safe}"
            case events.Moved(path=[*_, end]):
                return "gets home" if end == rules.home else f"lands on {rules.label(end)}"
            case events.Jumped(start=start, end=end):
                return f"{'up a ladder' if end > start else 'down a snake'} to {rules.label(end)}"
            case events.Asked(stake="ladder" | "snake" as stake):
                return f"with a question for a {stake}"
            case events.Captured(player):
                return f"and captures {self._match.players[player].name}"
        return ""
