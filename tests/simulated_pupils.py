"""Pupils whose skill is known, who guess when they do not know and sometimes slip when they do."""

from boardwidgets.mark_book.skill_rule import FirstTry

SLIPS = 0.08
# How often a pupil knows the answer, by the share of their questions that they have done.
PUPILS = {
    "knows it": lambda done: 1,
    "knows half": lambda done: 0.5,
    "only guesses": lambda done: 0,
    "learns half way": lambda done: 1 if done >= 0.5 else 0,
    "learns steadily": lambda done: done,
    "forgets half way": lambda done: 0 if done >= 0.5 else 1,
}


def answers(pupil, questions, choices, luck):
    """Return whether each was right. With no `choices`, it is typed and cannot be guessed."""
    rights = []
    for number in range(questions):
        if luck.random() < PUPILS[pupil](number / (questions - 1)):
            rights.append(luck.random() >= SLIPS)
        else:
            rights.append(bool(choices) and luck.random() < 1 / choices)
    return rights


def first_tries(rights):
    return [FirstTry(at, right) for at, right in enumerate(rights)]
