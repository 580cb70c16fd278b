"""Finding a child's level: from their other counting work, and then by trying each step in turn."""

from collections.abc import Sequence
from statistics import fmean

from boardwidgets.activities.counting.model.pupil import Pupil
from boardwidgets.activities.number_path.model.steps import LAST_STEP, STEPS, Step

_MOST_RIGHT_NEEDED = 6
_MORE_FOR_A_MISS = 2
_MISSES_TO_STOP = 3
_MOST_MISSES = 4
_FEWEST_SEEN = 3  # of a step's numerals, in other work
_SHARE_KNOWN = 0.8


def has_passed(trial: Sequence[bool], step: Step) -> bool:
    needed = min(_MOST_RIGHT_NEEDED, len(step.numerals) + 1)
    return trial.count(True) >= needed + _MORE_FOR_A_MISS * trial.count(False)


def has_stopped(trial: Sequence[bool]) -> bool:
    """A child who is mostly right is allowed a few more slips."""
    misses = trial.count(False)
    is_mostly_right = trial.count(True) > misses
    return misses >= (_MOST_MISSES if is_mostly_right else _MISSES_TO_STOP)


def step_shown_by(pupil: Pupil) -> int:
    """Return the step after the highest that a child's other counting work shows to be known."""
    shown = 0
    for place, step in enumerate(STEPS):
        latest = [pupil.found[str(each)][-1] for each in step.numerals if str(each) in pupil.found]
        if latest and fmean(latest) < _SHARE_KNOWN:
            break
        is_whole = len(latest) == len(step.numerals) and shown == place
        if is_whole or len(latest) >= _FEWEST_SEEN:
            shown = place + 1
    return min(shown, LAST_STEP)
