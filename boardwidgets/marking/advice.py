"""What a pupil is told for each of the marker's reasons. None of it gives an answer away."""

from boardwidgets.errors import RulesError
from boardwidgets.marking.quantities import LONGEST_ANSWER
from boardwidgets.marking.results import Mark, Reason, Verdict

_ADVICE = {
    Reason.EMPTY: "Type your answer first.",
    Reason.TOO_LONG: f"That is too long. The limit is {LONGEST_ANSWER} letters.",
    Reason.UNREADABLE: "I cannot read that. Type it again.",
    Reason.NOT_A_NUMBER: "That is not a number that I can read. Type just the number.",
    Reason.UNCLEAR_COMMA: "That comma could mean two things. Use a point for a decimal.",
    Reason.INCOMPLETE: "Add the word that goes with your number.",
    Reason.OTHER_WORDS: "I am not sure of your words. Type just the number.",
    Reason.OTHER_CLOCK: "Look again at how the time should be written.",
    Reason.NEEDS_ZEROS: "Write every digit, with any zeros in front.",
    Reason.TOO_ROUGH: "You are close. Give one more decimal place.",
    Reason.NOT_EXACT: "Give your answer without rounding it.",
    Reason.NO_PERCENT_SIGN: "If you mean a percentage, put the % sign after it.",
    Reason.OTHER_UNIT: "Look at the unit again.",
    Reason.OTHER_LETTER: "Look at the letter again.",
    Reason.OWN_NUMBER: "That is the number in the question. Write it another way.",
    Reason.NEEDS_UNIT: "Give your answer in {detail}.",
    Reason.NEEDS_DECIMAL: "Give your answer as a decimal.",
    Reason.NEEDS_WHOLE_NUMBER: "Give your answer as a whole number.",
    Reason.NEEDS_FRACTION: "Give your answer as a single fraction.",
    Reason.NEEDS_MIXED_NUMBER: "Give your answer as a mixed number.",
    Reason.NEEDS_PERCENTAGE: "Give your answer as a percentage.",
    Reason.NEEDS_TWO_UNITS: "Give your answer in two units, the larger one first.",
    Reason.NEEDS_SIMPLEST: "Give your answer as a fraction in its simplest form.",
    Reason.NEEDS_BOTTOM: "Give your answer as a fraction with {detail} underneath.",
    Reason.NEEDS_PLACES: "Round your answer. Decimal places wanted: {detail}.",
    Reason.NEEDS_WORDS: "Write your answer in words.",
    Reason.NEEDS_DIGITS: "Write your answer in digits.",
    Reason.NEEDS_PUNCTUATION: "Check every letter, capital and punctuation mark.",
}


def advice_for(mark: Mark) -> str:
    """Return nothing where only the question's own hint could help."""
    return _ADVICE.get(mark.reason, "").format(detail=mark.detail)


def settled(mark: Mark) -> Mark:
    """Return a mark that is right or wrong. Any other is refused, with what to type instead."""
    if mark.verdict == Verdict.ASK_AGAIN:
        raise RulesError(advice_for(mark))
    return mark
