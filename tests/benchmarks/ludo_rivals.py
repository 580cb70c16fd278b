"""Random four-player games a second, beside other Ludo engines in the same run.

pip install ludo-king-engine ludopy open_spiel
python -m tests.benchmarks.ludo_rivals
"""

import random
import time

import ludopy
import pyspiel
from ludo_engine.core.game import LudoGame
from ludo_engine.models import PlayerColor

import boardwidgets as bw

GAMES, REPEATS = 100, 5


def ours():
    bw.tournament(bw.Ludo(), ["random"] * 4, GAMES, seed=1)


def ludo_king():
    # Its own play_game never passes a turn that has no move.
    for _ in range(GAMES):
        game = LudoGame(list(PlayerColor))
        while not game.game_over:
            player, score = game.get_current_player(), game.roll_dice()
            moves = game.get_valid_moves(player, score) if game.consecutive_sixes < 3 else []
            if moves and game.execute_move(player, random.choice(moves).token_id, score).extra_turn:
                continue
            game.next_turn()


def ludo_py():
    for _ in range(GAMES):
        game, won = ludopy.Game(), False
        while not won:
            (_, movable, *_), _ = game.get_observation()
            *_, won = game.answer_observation(random.choice(movable) if len(movable) else -1)


def open_spiel():
    game = pyspiel.load_game("maedn", {"players": 4})
    for _ in range(GAMES):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))


def seconds(job):
    random.seed(1)
    began = time.perf_counter()
    job()
    return time.perf_counter() - began


if __name__ == "__main__":
    jobs = {
        "boardwidgets": ours,
        "ludo-king-engine": ludo_king,
        "ludopy": ludo_py,
        "OpenSpiel maedn": open_spiel,
    }
    runs = [{name: seconds(job) for name, job in jobs.items()} for _ in range(REPEATS)]
    rates = {name: GAMES / min(run[name] for run in runs) for name in jobs}
    for name, rate in rates.items():
        ratio = rates["boardwidgets"] / rate
        print(f"{name}: {rate:.0f} games a second; ours is {ratio:.2f} times that")
