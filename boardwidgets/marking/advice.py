"""What a pupil is told for each of the marker's reasons. None of it gives an answer away."""

from boardwidgets.errors import RulesError
from boardwidgets.language import _, gettext, gettext_noop
from boardwidgets.marking.quantities import LONGEST_ANSWER
from boardwidgets.marking.results import Mark, Reason, Verdict

_ADVICE = {
    Reason.EMPTY: gettext_noop("Type your answer first."),
    Reason.TOO_LONG: gettext_noop("That is too long. The limit is %(most)s letters."),
    Reason.UNREADABLE: gettext_noop("I cannot read that. Type it again."),
    Reason.NOT_A_NUMBER: gettext_noop(
        "That is not a number that I can read. Type just the number."
    ),
    Reason.UNCLEAR_COMMA: gettext_noop(
        "That comma could mean two things. Use a point for a decimal."
    ),
    # Translators: said of 1.000 or 1,500, which differ from one country to another.
    Reason.UNCLEAR_THOUSANDS: gettext_noop(
        "That could be read in two ways. Write thousands with no point or comma."
    ),
    Reason.INCOMPLETE: gettext_noop("Add the word that goes with your number."),
    Reason.OTHER_WORDS: gettext_noop("I am not sure of your words. Type just the number."),
    Reason.OTHER_CLOCK: gettext_noop("Look again at how the time should be written."),
    Reason.NEEDS_ZEROS: gettext_noop("Write every digit, with any zeros in front."),
    Reason.TOO_ROUGH: gettext_noop("You are close. Give one more decimal place."),
    Reason.NOT_EXACT: gettext_noop("Give your answer without rounding it."),
    Reason.NO_PERCENT_SIGN: gettext_noop("If you mean a percentage, put the %% sign after it."),
    Reason.OTHER_UNIT: gettext_noop("Look at the unit again."),
    Reason.OTHER_LETTER: gettext_noop("Look at the letter again."),
    Reason.OWN_NUMBER: gettext_noop("That is the number in the question. Write it another way."),
    # Translators: detail is a unit, such as "cm" or "minutes".
    Reason.NEEDS_UNIT: gettext_noop("Give your answer in %(detail)s."),
    Reason.NEEDS_DECIMAL: gettext_noop("Give your answer as a decimal."),
    Reason.NEEDS_WHOLE_NUMBER: gettext_noop("Give your answer as a whole number."),
    Reason.NEEDS_FRACTION: gettext_noop("Give your answer as a single fraction."),
    Reason.NEEDS_MIXED_NUMBER: gettext_noop("Give your answer as a mixed number."),
    Reason.NEEDS_PERCENTAGE: gettext_noop("Give your answer as a percentage."),
    Reason.NEEDS_TWO_UNITS: gettext_noop("Give your answer in two units, the larger one first."),
    Reason.NEEDS_SIMPLEST: gettext_noop("Give your answer as a fraction in its simplest form."),
    Reason.NEEDS_BOTTOM: gettext_noop("Give your answer as a fraction with %(detail)s underneath."),
    Reason.NEEDS_PLACES: gettext_noop("Round your answer. Decimal places wanted: %(detail)s."),
    Reason.NEEDS_WORDS: gettext_noop("Write your answer in words."),
    Reason.NEEDS_DIGITS: gettext_noop("Write your answer in digits."),
    Reason.NEEDS_PUNCTUATION: gettext_noop("Check every letter, capital and punctuation mark."),
}


def advice_for(mark: Mark) -> str:
    """Return nothing where only the question's own hint could help."""
    if mark.reason not in _ADVICE:
        return ""
    detail = gettext(mark.detail) if mark.reason == Reason.NEEDS_UNIT else mark.detail
    return _(_ADVICE[mark.reason], detail=detail, most=LONGEST_ANSWER)


def settled(mark: Mark) -> Mark:
    """Return a mark that is right or wrong. Any other is refused, with what to type instead."""
    if mark.verdict == Verdict.ASK_AGAIN:
        raise RulesError(advice_for(mark))
    return mark
