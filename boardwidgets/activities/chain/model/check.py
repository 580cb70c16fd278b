"""The verdict on one matrix, in words that name the mistake and do not give the row away."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import isfinite

import numpy as np

from boardwidgets.activities.chain.model.mistakes import TOLERANCE, Comparison, Mistake, Reason
from boardwidgets.activities.chain.model.reading import read_matrix
from boardwidgets.analysis.exact import analyse
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.errors import RefusalError, RulesError
from boardwidgets.language import ENGLISH, _, gettext_noop, in_language, ngettext
from boardwidgets.phrases import in_figures, listed
from boardwidgets.saving.encoding import unusual_options
from boardwidgets.ui.activity import Activity
from boardwidgets.ui.classroom import Prompt, Reply

_MOST_ENTRIES_TOLD = 7
_HINTS = {
    Reason.NOT_A_NUMBER: gettext_noop(
        "It holds nan or inf, which is not a probability. Was a row of zeros divided by its total?"
    ),
    Reason.NEGATIVE: gettext_noop("It holds a negative number, which no probability is."),
    Reason.TRANSPOSED: gettext_noop(
        "The matrix looks transposed. Here the row is the square that you leave, "
        "and the column is the square that you reach."
    ),
    Reason.FINISH: gettext_noop(
        "This is the finish. Once a token is here, where is it one turn later, and how surely?"
    ),
    Reason.WHOLE_NUMBERS: gettext_noop(
        "The array holds only whole numbers, so a fraction is stored as 0. Make it with np.zeros."
    ),
    Reason.EMPTY: gettext_noop("It is empty. Where does each roll take a token from here?"),
    Reason.NOT_PROBABILITIES: gettext_noop(
        "The proportions are right, but it adds up to %(total)s. What should a row add up to?"
    ),
    Reason.ROUNDED: gettext_noop(
        "It is close, but rounded, and the errors would build up. Let Python divide, as in 1 / 7."
    ),
    Reason.OVERWRITTEN: gettext_noop(
        "It adds up to %(total)s, not 1. Can two rolls end on the same square? "
        "With = the second replaces the first."
    ),
    Reason.SCORE_OF_ZERO: gettext_noop(
        "It lets the token stay here, which no roll does. Does your range start at 0?"
    ),
    Reason.SNAKE: gettext_noop(
        "It leaves a token on %(square)s, a snake's head. The slide is part of the same turn."
    ),
    Reason.LADDER: gettext_noop(
        "It leaves a token on %(square)s, a ladder's foot. The climb is part of the same turn."
    ),
    Reason.OVERSHOOT: gettext_noop(
        "From here, a roll can overshoot the finish. What do this game's rules do with that roll?"
    ),
    Reason.TOTAL: gettext_noop(
        "It adds up to %(total)s, not 1. Is every roll counted, and each just once?"
    ),
    Reason.WRONG_END: gettext_noop(
        "A roll can land on %(square)s. Look again at where the token goes from there."
    ),
    Reason.OUT_OF_REACH: gettext_noop("No turn that begins here can end on %(square)s."),
    Reason.WRONG_CHANCES: gettext_noop(
        "It adds up to 1, but is shared out wrongly. How many rolls lead to each square?"
    ),
}


@dataclass
class NoWork:
    """The pupil's work is their code, which is kept with its cell."""


class MatrixCheck(Activity[NoWork]):
    kind = "matrix-check"

    def __init__(self, matrix: object, rules: NumberedRace) -> None:
        if rules.deck or rules.short_game or rules.has_own_rules:
            raise RulesError(
                "A matrix can be checked for a board, a die and a way to finish, "
                "but not with a deck, a short game, head starts or rules on squares."
            )
        super().__init__([unusual_options(rules)])
        self.rules = rules
        self.mistakes: list[Mistake] = []
        self.refusal = ""  # why it is not a matrix for this board at all
        self._at = 0
        truth = analyse(rules).matrix
        try:
            given = read_matrix(matrix, rules, list(truth))
        except RefusalError as refusal:
            self.refusal = str(refusal)
        else:
            self._squares = given.squares
            self._comparison = Comparison(given, truth, rules)
            self.mistakes = self._comparison.mistakes()

    def blank(self) -> NoWork:
        return NoWork()

    @property
    def is_finished(self) -> bool:
        return not (self.refusal or self.mistakes)

    @property
    def holds_back(self) -> bool:
        return False

    @property
    def mistake(self) -> Mistake | None:
        """The one that is being shown."""
        return self.mistakes[self._at] if self.mistakes else None

    def show_next(self) -> None:
        self._at = (self._at + 1) % max(1, len(self.mistakes))

    @property
    def heading(self) -> str:
        if not (mistake := self.mistake):
            return _("This cannot be checked yet.") if self.refusal else _("Every row is right.")
        row = self._squares.index(mistake.square)
        if row == mistake.square:
            return _("Row %(row)s is wrong.", row=row)
        return _("Row %(row)s, for square %(square)s, is wrong.", row=row, square=mistake.square)

    @property
    def hint(self) -> str:
        if mistake := self.mistake:
            total = _in_figures(sum(self._comparison.given[mistake.square].tolist()))
            return _(_HINTS[mistake.reason], total=total, square=mistake.other)
        if self.refusal or not (traps := self._comparison.traps()):
            return self.refusal
        return _(
            "No token rests on %(squares)s, but your matrix would keep one there for ever. "
            "Set those rows to 0 before you solve for the mean.",
            squares=listed(traps, "or", most=4),
        )

    @property
    def own_row(self) -> str:
        """What the pupil's row says, unless that is nothing, or too much to read."""
        if not (mistake := self.mistake):
            return ""
        row = self._comparison.given[mistake.square]
        entries = [
            # Translators: an entry of a matrix, as in "1/6 to 14": the probability of moving to
            # that square.
            _("%(chance)s to %(square)s", chance=_in_figures(float(row[end])), square=end)
            for end in np.flatnonzero(row).tolist()
        ]
        if not 0 < len(entries) <= _MOST_ENTRIES_TOLD:
            return ""
        return _("Your row gives %(entries)s.", entries=listed(entries))

    @property
    def tally(self) -> str:
        count = len(self.mistakes)
        return ngettext("%(num)s row is wrong.", "%(num)s rows are wrong.", count)

    def replies(self) -> Iterator[Reply]:
        """A wrong matrix may be the lesson's own, and in a live class any is, so neither counts."""
        if self.is_finished and not self.device.classroom:
            with in_language(ENGLISH):  # as it is stored
                last = in_figures(self.rules.last)
                words = _("The transition matrix for %(count)s squares", count=last)
            yield Reply(Prompt("matrix", "written", words), gettext_noop("Every row is right"))


def _in_figures(number: float) -> str:
    """Return a simple fraction where there is one, as that is what the pupil will have typed."""
    if isfinite(number) and abs(number) < 1000:
        fraction = Fraction(number).limit_denominator(256)
        if abs(fraction - number) < TOLERANCE and fraction.denominator not in (50, 100, 200, 250):
            return str(fraction)
    return f"{number:.7g}"
