"""Whether a review's verdicts hold over many games.

Luck should average out, leaving the choices to explain who wins more. And with fair dice, "in about
5 in 100 games" should come true, although games stop when somebody wins.

OPENBLAS_NUM_THREADS=1 python -m tests.benchmarks.review_truth
"""

from statistics import fmean, stdev

import boardwidgets as bw
from boardwidgets.strategy.review import Reckoning
from boardwidgets.strategy.sixes import chance_for_anybody, sixes_in
from tests.helpers import NAMES, play

GAMES_REVIEWED = 400
GAMES_COUNTED = 2000


def with_margin(chances):
    return f"{100 * fmean(chances):+.1f} ± {196 * stdev(chances) / len(chances) ** 0.5:.1f}"


def luck_and_choices(rules, levels):
    players = [bw.Bot(level) for level in levels]
    matches = (play(bw.Match(rules, players, seed=seed)) for seed in range(GAMES_REVIEWED))
    ledgers = [Reckoning(match.record).finish() for match in matches]
    luck = with_margin([each.luck[0] for each in ledgers])
    choices = with_margin([each.choices[0] for each in ledgers])
    by_skill = fmean(each.choices[0] > each.luck[0] for each in ledgers if each.win_chances[-1][0])
    print(
        f"{rules.tokens} tokens, {' against '.join(levels)}: the first has luck {luck} and choices "
        f"{choices}; {by_skill:.0%} of its wins were more by skill"
    )


def surprises(rules, players):
    matches = (play(bw.Match(rules, NAMES[:players], seed=seed)) for seed in range(GAMES_COUNTED))
    chances = [chance_for_anybody(sixes_in(match.record)) for match in matches]
    shares = (
        f"{level:.0%} or less in {fmean(chance <= level for chance in chances):.1%}"
        for level in (0.01, 0.05, 0.2, 0.5)
    )
    print(f"{rules.title}, {players} players: said {', '.join(shares)}")


def main():
    for rival in ("hard", "medium", "random"):
        luck_and_choices(bw.Ludo(tokens=2), ["hard", rival])
    luck_and_choices(bw.Ludo(), ["hard", "random"])
    surprises(bw.SnakesAndLadders(), 2)
    surprises(bw.SnakesAndLadders(), 4)
    surprises(bw.GyanChaupar(), 3)
    surprises(bw.Ludo(tokens=2), 2)
    surprises(bw.Pachisi(tokens=2), 2)


if __name__ == "__main__":
    main()
