"""How many play, and what each of them throws and starts on."""

from collections.abc import Sequence

from boardwidgets.activities.workshop.model.cards import Card, flag_card
from boardwidgets.activities.workshop.model.challenges import mean_score
from boardwidgets.activities.workshop.model.tester import GameTester
from boardwidgets.engine.dice import AnyDie, Die, Spinner
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.engine.options import Pick, options_of
from boardwidgets.errors import RulesError
from boardwidgets.language import _, gettext, ngettext
from boardwidgets.rule_book import describe_die

SPINNER = "spinner"
SCORES = range(10)  # that the page offers for a sector
MOST_SECTORS = 12  # that it lets a spinner grow to
_EVERYONE = -1


class SeatEditor:
    def __init__(self, workshop: GameTester) -> None:
        self._workshop = workshop
        self._chosen = _EVERYONE

    @property
    def can_differ(self) -> bool:
        return self._workshop.draft.can_have("head_start") and self._workshop.players > 1

    @property
    def seat(self) -> int | None:
        """The one that is being changed, or None for everyone."""
        if not self.can_differ:
            return None
        if 0 <= self._chosen < self._workshop.players:
            return self._chosen
        return 0 if len(set(self._rules.dice)) > 1 else None

    @property
    def flags(self) -> list[Card]:
        return [flag_card(seat) for seat in self._seats] if self.can_differ else []

    @property
    def die(self) -> AnyDie:
        return self._rules.die_of(self.seat or 0)

    @property
    def sectors(self) -> Sequence[int]:
        return self.die.sectors if isinstance(self.die, Spinner) else ()

    @property
    def mean_score(self) -> str:
        return f"{float(mean_score(self.die)):.4g}"

    @property
    def dice_titles(self) -> dict[str, str]:
        """The dice to choose from. One that only code can make has no id."""
        own = {"": _("As set in the lesson")} if self.die_id == "" else {}
        usual = {title: gettext(title) for title in self._usual_dice}
        return own | usual | {SPINNER: _("Our own spinner")}

    @property
    def die_id(self) -> str:
        if self.sectors:
            return SPINNER
        return next((title for title, die in self._usual_dice.items() if die == self.die), "")

    def starting_on(self, square: int) -> int | None:
        seats = self._seats if self._rules.head_start else ()
        return next((seat for seat in seats if self._rules.start_of(seat) == square), None)

    def choose_players(self, players: int) -> None:
        if not 1 <= players <= type(self._rules).most_players:
            return
        rules = self._rules
        if rules.seats:
            kept = range(min(players, rules.seats))
            new = players - len(kept)
            dice = [*map(rules.die_of, kept), *[rules.die_of(0)] * new]
            self._seat(dice, [*map(rules.start_of, kept), *[0] * new])
        self._workshop.work.players = players
        self._workshop.message = ngettext(
            "Now there is %(num)s player.", "Now there are %(num)s players.", players
        )

    def choose_seat(self, seat: int) -> None:
        """Choosing everyone gives them all the die that is showing."""
        if seat == _EVERYONE and len(set(self._rules.dice)) > 1:
            self._give(self.die, None)
        self._chosen = seat

    def choose_die(self, die_id: str) -> None:
        if die_id in self._usual_dice:
            self._give(self._usual_dice[die_id], self.seat)
        elif die_id == SPINNER and not self.sectors:
            scores = self.die.scores if len(self.die.scores) <= MOST_SECTORS else Die(6).scores
            self._give(Spinner(scores), self.seat)

    def add_sector(self, score: int) -> None:
        if len(self.sectors) >= MOST_SECTORS:
            raise RulesError(_("The spinner is full. Tap one of its numbers to take it off."))
        if self.sectors and score in SCORES:
            self._give(Spinner(sorted([*self.sectors, score])), self.seat)

    def remove_sector(self, score: int) -> None:
        sectors = list(self.sectors)
        if len(sectors) == 1:
            raise RulesError(_("A spinner needs a number. Add another before you take this off."))
        if score in sectors:
            sectors.remove(score)
            self._give(Spinner(sectors), self.seat)

    def start_on(self, seat: int, square: int) -> None:
        if not (self.can_differ and seat in self._seats and 0 <= square <= self._rules.last):
            return
        rules = self._rules
        starts = [square if each == seat else rules.start_of(each) for each in self._seats]
        self._seat([rules.die_of(each) for each in self._seats], starts)
        number = seat + 1
        self._workshop.message = (
            _(
                "Player %(number)s starts on %(square)s.",
                number=number,
                square=rules.numeral(square),
            )
            if square
            else _("Player %(number)s has no head start.", number=number)
        )

    @property
    def _rules(self) -> NumberedRace:
        return self._workshop.draft.rules

    @property
    def _seats(self) -> range:
        return range(self._workshop.players)

    @property
    def _usual_dice(self) -> dict[str, AnyDie]:
        option = options_of(type(self._rules))["die"]
        assert isinstance(option, Pick)
        return {title: die for title, die in option.answers.items() if isinstance(die, AnyDie)}

    def _give(self, die: AnyDie, seat: int | None) -> None:
        rules = self._rules
        if seat is None:
            self._workshop.draft.change(die=die)
            # Translators: die is such as "a die numbered 1 to 6".
            self._workshop.message = _("Everyone has %(die)s.", die=describe_die(die))
            return
        dice = [die if each == seat else rules.die_of(each) for each in self._seats]
        self._seat(dice, [rules.start_of(each) for each in self._seats])
        self._chosen = seat
        self._workshop.message = _(
            "Player %(number)s has %(die)s.", number=seat + 1, die=describe_die(die)
        )

    def _seat(self, dice: Sequence[AnyDie], starts: Sequence[int]) -> None:
        """Where the seats are all alike, the game is for any number of players."""
        self._workshop.draft.change(
            die=tuple(dice) if len(set(dice)) > 1 else dice[0],
            head_start=tuple(starts) if any(starts) else None,
        )
        self._workshop.work.players = len(dice)
