"""The board in words, for a player who cannot see it: what lies ahead, and any square."""

from collections.abc import Iterator

from boardwidgets import narration
from boardwidgets.drawing.layout import Layout
from boardwidgets.engine import events
from boardwidgets.engine.events import Event
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.engine.state import State
from boardwidgets.language import _, ngettext
from boardwidgets.match import Match
from boardwidgets.phrases import listed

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
            moves = self._moves(now, now.score)
            return _("With this %(score)s: %(moves)s", score=now.score, moves=moves)
        state = now if now.turn == self.seat else State(now.positions, self.seat, now.places)
        state = state._replace(asking=None, roll_off=None)
        where = listed(narration.whereabouts(rules, at) for at in state.positions[self.seat])
        scores = rules.die.scores[:_MOST_SCORES]
        name = match.players[self.seat].shown_name
        told = (
            _("A %(score)s: %(moves)s", score=score, moves=self._moves(state, score))
            for score in scores
        )
        return " ".join([_("%(name)s: %(where)s.", name=name, where=where), *told])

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
            place = _("Square %(square)s.", square=rules.label(position))
        else:
            place = _("This is %(where)s.", where=narration.whereabouts(rules, position))
        return " ".join([place, *self._things(position)])

    def _things(self, position: int) -> Iterator[str]:
        match = self._match
        rules = self._rules
        passing = self._layout.passing
        if isinstance(rules, NumberedRace) and (end := rules.jumps.get(position)):
            ends = {"start": rules.numeral(position), "end": rules.numeral(end)}
            if end > position:
                yield _("A ladder from %(start)s to %(end)s.", **ends)
            else:
                yield _("A snake from %(start)s to %(end)s.", **ends)
        if (
            not isinstance(rules, NumberedRace)
            and 0 < position < rules.home
            and rules.is_safe(position)
        ):
            yield _("It is safe.")
        here = passing(self.seat, 0, position)
        for seat, tokens in enumerate(match.positions):
            if count := sum(passing(seat, 0, at) == here for at in tokens):
                yield ngettext(
                    "%(name)s has %(num)s token here.",
                    "%(name)s has %(num)s tokens here.",
                    count,
                    name=match.players[seat].shown_name,
                )

    def _moves(self, state: State, score: int) -> str:
        rules = self._rules
        told = []
        for token in rules.movable(state, score):
            log: list[Event] = []
            rules.after_move(state, token, score, log)
            if rules.tokens > 1:
                where = narration.whereabouts(rules, state.positions[state.turn][token])
                told.append(_("The token %(where)s can move.", where=where))
            told += filter(None, map(self._foretold, log))
        return " ".join(told) or _("No move.")

    def _foretold(self, event: Event) -> str:
        rules = self._rules
        match event:
            case events.Moved(kind="enter"):
                return _("It comes out.")
            case events.Moved(path=[*_earlier, end]):
                return self._landing(end)
            case events.Jumped(start=start, end=end) if end > start:
                return _("It goes up a ladder to %(square)s.", square=rules.label(end))
            case events.Jumped(end=end):
                return _("It goes down a snake to %(square)s.", square=rules.label(end))
            case events.Asked(stake="ladder"):
                return _("There is a question for a ladder.")
            case events.Asked(stake="snake"):
                return _("There is a question for a snake.")
            case events.Captured(player):
                return _("It captures %(name)s.", name=self._match.players[player].shown_name)
        return ""

    def _landing(self, position: int) -> str:
        rules = self._rules
        if position == rules.home:
            return _("It gets home.")
        if isinstance(rules, NumberedRace):
            return _("It lands on %(square)s.", square=rules.label(position))
        where = narration.whereabouts(rules, position)
        if rules.is_safe(position):
            return _("It stops %(where)s, where it is safe.", where=where)
        return _("It stops %(where)s.", where=where)
