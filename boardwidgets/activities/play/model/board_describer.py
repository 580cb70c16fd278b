"""The board in words, for a player who cannot see it: what lies ahead, and any square."""

from collections.abc import Iterator

from boardwidgets import narration
from boardwidgets.drawing.holds import holds_on
from boardwidgets.drawing.layout import Layout
from boardwidgets.engine import events
from boardwidgets.engine.events import Event
from boardwidgets.engine.numbered import NumberedRace, as_race
from boardwidgets.engine.state import State
from boardwidgets.language import _, ngettext
from boardwidgets.match import Match
from boardwidgets.phrases import listed
from boardwidgets.rule_book import describe_rule

_MOST_SCORES = 13


def describe_board(match: Match) -> str:
    """Return where every token is, who is held up, and which squares have rules."""
    said = [narration.describe_positions(match.record)]
    for seat in range(len(match.players)):
        said += _holds(match, seat)
    race = as_race(match.rules)
    if race and race.squares:
        rules = (
            # Translators: as in "Miss a turn on 14".
            _("%(rule)s on %(square)s", rule=rule.title, square=race.numeral(square))
            for square, rule in race.squares.items()
        )
        said.append(_("Squares with rules: %(rules)s.", rules=listed(rules, most=40)))
    return " ".join(said)


def describe_square(rules: NumberedRace, square: int) -> str:
    """Return a square's name, with its snake, ladder or rule and whoever starts there."""
    return " ".join([narration.describe_square(rules, square), *_own_rules(rules, square)])


def _own_rules(rules: NumberedRace, square: int) -> Iterator[str]:
    if square in rules.squares:
        yield describe_rule(rules, square)
    for number, start in enumerate(rules.head_start or (), 1):
        if start and start == square:
            yield _("Player %(number)s starts here.", number=number)


def _holds(match: Match, seat: int) -> Iterator[str]:
    name = match.players[seat].shown_name
    holds = holds_on(match.rules, match.record.now.state)
    for rule in dict.fromkeys(rule for (player, _token), rule in holds.items() if player == seat):
        if rule.kind == "wait for":
            yield _("%(name)s is waiting for a roll of %(score)s.", name=name, score=rule.amount)
        else:
            yield _("%(name)s will miss a turn.", name=name)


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
            # Translators: score is the throw just made. moves is some sentences on what it allows.
            return _("With this %(score)s: %(moves)s", score=now.score, moves=moves)
        state = State(now.positions, self.seat, now.places, free=now.free)
        if now.turn == self.seat:
            state = now._replace(asking=None, roll_off=None)
        where = listed(narration.whereabouts(rules, at) for at in state.positions[self.seat])
        scores = rules.die_of(self.seat).scores[:_MOST_SCORES]
        name = match.players[self.seat].shown_name
        told = (
            # Translators: as in "A 4: It lands on 12." It says what that throw would do.
            _("A %(score)s: %(moves)s", score=score, moves=self._moves(state, score))
            for score in scores
        )
        # Translators: where is such as "on 14" or "at the start".
        opening = _("%(name)s: %(where)s.", name=name, where=where)
        return " ".join([opening, *_holds(match, self.seat), *told])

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
            # Translators: where is such as "on 14", "in base" or "3 squares from home".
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
        if isinstance(rules, NumberedRace):
            yield from _own_rules(rules, position)
        elif 0 < position < rules.home and rules.is_safe(position):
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
                # Translators: where is such as "on 14", "in base" or "3 squares from home".
                told.append(_("The token %(where)s can move.", where=where))
            told += filter(None, map(self._foretold, log))
        return " ".join(told) or _("No move.")

    def _foretold(self, event: Event) -> str:
        rules = self._rules
        match event:
            case events.Moved(kind="enter"):
                # Translators: this and the sentences after it say what a token would do.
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
            case events.Asked(stake="forward" | "back"):
                return _("There is a question for this square's rule.")
            case events.LandedOnRule(rule=rule):
                return _("That square says: %(rule)s.", rule=rule.title)
            case events.Swapped(rival=rival, end=end):
                name = self._match.players[rival].shown_name
                return _(
                    "It swaps with %(name)s, on %(square)s.", name=name, square=rules.label(end)
                )
            case events.NobodyAhead():
                return _("Nobody is ahead.")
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
        # Translators: where is such as "on 14" or "3 squares from home".
        return _("It stops %(where)s.", where=where)
