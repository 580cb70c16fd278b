"""How often the mark book's labels are true of simulated pupils whose skill is known.

python -m tests.benchmarks.skill_labels
"""

import random
from collections import Counter

from boardwidgets.mark_book.skill_rule import Level, has_improved, level_of
from tests.simulated_pupils import PUPILS, answers, first_tries

EACH = 10_000
LEVELS = Level.SECURE, Level.GROWING, Level.NOT_YET

if __name__ == "__main__":
    luck = random.Random(1)
    print("Pupil | Choices | Questions | Secure | Growing | Not yet | Improved")
    for pupil in PUPILS:
        for choices in (0, 4, 2):
            for questions in (4, 10, 20):
                seen = Counter()
                for _ in range(EACH):
                    tries = first_tries(answers(pupil, questions, choices, luck))
                    seen[level_of(tries)] += 1
                    seen["improved"] += has_improved(tries)
                shares = (f"{seen[each] / EACH:.1%}" for each in (*LEVELS, "improved"))
                print(pupil, choices or "typed", questions, *shares, sep=" | ")
