"""Puts things on squares, and moves and removes them. A drag does what two taps can do."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from boardwidgets import checks
from boardwidgets.activities.workshop.model import cards
from boardwidgets.activities.workshop.model.cards import LADDER, Card
from boardwidgets.activities.workshop.model.seat_editor import SeatEditor
from boardwidgets.activities.workshop.model.tester import GameTester
from boardwidgets.engine.board import LONGEST_LABEL
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.engine.square_rules import SquareRule
from boardwidgets.errors import RulesError
from boardwidgets.language import _, gettext_noop

# Each is said of a ladder, and of a snake.
_MADE = (
    gettext_noop("Now there is a ladder from %(start)s to %(end)s."),
    gettext_noop("Now there is a snake from %(start)s to %(end)s."),
)
_DROPPED = (
    gettext_noop("Now there is a ladder from %(start)s to %(end)s. You can drag either end."),
    gettext_noop("Now there is a snake from %(start)s to %(end)s. You can drag either end."),
)
_GONE = (
    gettext_noop("The ladder from %(start)s to %(end)s is gone."),
    gettext_noop("The snake from %(start)s to %(end)s is gone."),
)
_HELD = (
    # Translators: "You have" means that it is selected.
    gettext_noop("You have the ladder from %(start)s to %(end)s. Name it, or tap a new end."),
    gettext_noop("You have the snake from %(start)s to %(end)s. Name it, or tap a new end."),
)


class BoardEditor:
    def __init__(self, workshop: GameTester, seats: SeatEditor) -> None:
        self._workshop = workshop
        self._seats = seats
        self.picks = 0  # so that each has a fresh box for its name
        self.let_go()

    def let_go(self) -> None:
        self.picked: int | None = None
        self.held: Card | None = None
        self._moving_start = False

    @property
    def cards(self) -> list[Card]:
        has_rules = self._workshop.draft.can_have("squares")
        return cards.jump_cards() + (cards.rule_cards(self._rules) if has_rules else [])

    @property
    def has_jump(self) -> bool:
        return self.picked in self._rules.board.jumps

    @property
    def picked_rule(self) -> SquareRule | None:
        return self._rules.squares.get(self.picked or 0)

    @property
    def other_amounts(self) -> tuple[int | None, int | None]:
        rule = self.picked_rule
        return cards.other_amounts(self._rules, rule) if rule and rule.amount else (None, None)

    @property
    def picked_name(self) -> str:
        return self._rules.board.labels.get(self.picked or 0, "")

    def hold(self, card_id: str) -> None:
        """Take a card for the next square that is tapped, or put it back."""
        card = self._card(card_id)
        was_held = card == self.held
        self.let_go()
        if card and not was_held:
            self.held = card
            # Translators: card is such as "Miss a turn".
            self._say(_("%(card)s: tap the square where it goes.", card=card.title))
            self._workshop.move_focus("squares")

    def drop(self, card_id: str, square: int) -> None:
        card = self._card(card_id)
        if not (card and self._is_square(square)):
            return
        if card.seat is not None:
            self._seats.start_on(card.seat, square)
        elif card.rule:
            self._put_rule(card.rule, square)
        else:
            self._add_jump(square, card.id == LADDER)

    def tap(self, square: int) -> None:
        if not self._is_square(square):
            return
        picked = self.picked
        if self.held:
            self.drop(self.held.id, square)
        elif picked is None:
            self._pick(square)
            self._say(self._invitation(square))
        elif square == picked:
            self.let_go()
            self._say(_("Nothing changed."))
        elif self._moving_start:
            self._move_start(picked, square)
        elif rule := self.picked_rule:
            self._put_rule(rule, square, leaving=picked)
        else:
            self._join(picked, square)

    def drag(self, start: int, end: int) -> None:
        """Move whatever is on a square. From an empty one, draw a snake or a ladder."""
        if not (self._is_square(start) and self._is_square(end)):
            return
        rules = self._rules
        if start == end:
            self.tap(start)
        elif start in rules.board.jumps:
            self._move_start(start, end)
        elif rule := rules.squares.get(start):
            self._put_rule(rule, end, leaving=start)
        elif (seat := self._seats.starting_on(start)) is not None:
            self._seats.start_on(seat, end)
        else:
            self._join(self._jump_to(start) or start, end)

    def drag_off(self, square: int) -> None:
        """Remove whatever has been dragged off the board."""
        if not self._is_square(square):
            return
        rules = self._rules
        if square in rules.board.jumps or square in rules.squares:
            self._remove(square)
        elif (seat := self._seats.starting_on(square)) is not None:
            self._seats.start_on(seat, 0)
        elif start := self._jump_to(square):
            self._remove(start)

    def name_square(self, name: str) -> None:
        if (square := self.picked) is None:
            return
        board = self._rules.board
        labels = {at: text for at, text in board.labels.items() if at != square}
        number = self._rules.numeral(square)
        news = _("Square %(square)s is now nameless.", square=number)
        if name := name.strip():
            labels[square] = checks.short_text(_("A square's name"), name, LONGEST_LABEL)
            # Translators: the square has been given this name.
            news = _("Square %(square)s is now %(name)s.", square=number, name=name)
        self._change(news, board=cards.redrawn(board, labels=labels))
        self._workshop.move_focus("squares")

    def set_amount(self, amount: int) -> None:
        square = self.picked
        if square and (rule := self.picked_rule) and amount in self.other_amounts:
            try:
                self._put_rule(replace(rule, amount=amount), square)
            finally:
                self.picked = square

    def move_start(self) -> None:
        if self.has_jump:
            self._moving_start = True
            self._say(_("Tap the square where it should start."))
            self._workshop.move_focus("squares")

    def remove(self) -> None:
        if self.picked:
            self._remove(self.picked)
            self._workshop.move_focus("squares")

    @property
    def _rules(self) -> NumberedRace:
        return self._workshop.draft.rules

    def _say(self, words: str) -> None:
        self._workshop.message = words

    def _is_square(self, square: int) -> bool:
        return 1 <= square <= self._rules.last

    def _card(self, card_id: str) -> Card | None:
        return next((it for it in [*self.cards, *self._seats.flags] if it.id == card_id), None)

    def _pick(self, square: int) -> None:
        self.picked = square
        self.picks += 1

    def _jump_to(self, square: int) -> int | None:
        return next((start for start, end in self._rules.jumps.items() if end == square), None)

    def _about(self, sentences: tuple[str, str], start: int, end: int) -> str:
        of_a_ladder, of_a_snake = sentences
        ends = {"start": self._rules.numeral(start), "end": self._rules.numeral(end)}
        return _(of_a_ladder if end > start else of_a_snake, **ends)

    def _invitation(self, square: int) -> str:
        rules = self._rules
        number = rules.numeral(square)
        if square == rules.home:
            return _(
                "Square %(square)s is the finish. You can name it, or tap it again to let go.",
                square=number,
            )
        if end := rules.board.jumps.get(square):
            return self._about(_HELD, square, end)
        if rule := rules.squares.get(square):
            return _("You have the card %(card)s. Tap a square to move it there.", card=rule.title)
        if self._jump_to(square):
            return _(
                "A jump ends on %(square)s. Name this square, or tap another to join them.",
                square=number,
            )
        return _(
            "From %(square)s to where? Up is a ladder, and down a snake. Or name it.", square=number
        )

    def _put_rule(self, rule: SquareRule, square: int, leaving: int | None = None) -> None:
        others = {at: each for at, each in self._rules.squares.items() if at != leaving}
        number = self._rules.numeral(square)
        news = _("Square %(square)s now has the card %(card)s.", square=number, card=rule.title)
        if rule.amount and not self.picked_rule and leaving is None:
            news = _(
                "Square %(square)s now has the card %(card)s. Tap it to change the number.",
                square=number,
                card=rule.title,
            )
        self._change(news, squares={**others, square: rule})

    def _add_jump(self, start: int, is_ladder: bool) -> None:
        self._check_start(start)
        number = self._rules.numeral(start)
        refusals = []
        for end in cards.likely_ends(self._rules, start, is_ladder):
            try:
                return self._join(start, end, _DROPPED)
            except RulesError as refusal:
                refusals.append(refusal)
        if refusals:
            raise refusals[0]
        raise RulesError(
            _("From square %(square)s there is nowhere to go that way.", square=number)
        )

    def _join(self, start: int, end: int, sentences: tuple[str, str] = _MADE) -> None:
        self._check_start(start)
        jumps = {**self._rules.board.jumps, start: end}
        self._change_jumps(jumps, self._about(sentences, start, end))

    def _move_start(self, old: int, new: int) -> None:
        self._check_start(new)
        jumps = dict(self._rules.board.jumps)
        if new in jumps:
            raise RulesError(
                _(
                    "Something starts on %(square)s already. Choose another square.",
                    square=self._rules.numeral(new),
                )
            )
        jumps[new] = jumps.pop(old)
        self._change_jumps(jumps, self._about(_MADE, new, jumps[new]))

    def _remove(self, square: int) -> None:
        jumps = dict(self._rules.board.jumps)
        squares = dict(self._rules.squares)
        if end := jumps.pop(square, None):
            self._change_jumps(jumps, self._about(_GONE, square, end))
        elif squares.pop(square, None):
            number = self._rules.numeral(square)
            self._change(_("The card on %(square)s is gone.", square=number), squares=squares)

    def _check_start(self, square: int) -> None:
        if square == self._rules.home:
            self.let_go()
            number = self._rules.numeral(square)
            raise RulesError(
                _("Square %(square)s is the finish, so nothing can start there.", square=number)
            )

    def _change_jumps(self, jumps: Mapping[int, int], news: str) -> None:
        self.let_go()
        self._change(news, board=cards.redrawn(self._rules.board, jumps))

    def _change(self, news: str, **options: Any) -> None:
        self.let_go()
        self._workshop.draft.change(**options)
        self._say(news)
