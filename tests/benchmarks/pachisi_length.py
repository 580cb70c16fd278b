"""How many throws a game of Pachisi takes between Hard bots, and how well they play.

python -m tests.benchmarks.pachisi_length
"""

from statistics import mean, quantiles

import boardwidgets as bw

GAMES = 200


def throws(rules, players, seed):
    match = bw.Match(rules, [bw.Bot("hard")] * players, seed=seed)
    while not match.over:
        match.roll()
    return sum(match.record.now.throws)


if __name__ == "__main__":
    for players, tokens in ((2, 1), (2, 2), (2, 4), (4, 1), (4, 2), (4, 4)):
        counts = [throws(bw.Pachisi(tokens=tokens), players, seed) for seed in range(GAMES)]
        longer = quantiles(counts, n=10)[-1]
        told = f"mean {mean(counts):.0f}, 9 in 10 within {longer:.0f}"
        print(f"{players} players, {tokens} pieces: {told}", flush=True)
    print(bw.tournament(bw.Pachisi(), ["hard", "random"], 500, seed=7))
