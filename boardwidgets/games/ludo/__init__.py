"""Ludo."""

from typing import Any

from boardwidgets.catalogue import Forecaster, Game, register
from boardwidgets.games.ludo import bots, danger
from boardwidgets.games.ludo.layout import LudoLayout
from boardwidgets.games.ludo.rules import Ludo


def _play_batch(*details: Any) -> Any:
    from boardwidgets.games.ludo.batch_play import Batch  # brings NumPy, which is slow to import

    return Batch(*details).play()


def _forecaster(rules: Ludo, players: int) -> Forecaster | None:
    from boardwidgets.games.ludo.forecast import forecaster  # also brings NumPy

    return forecaster(rules, players)


register(
    Game(
        rules=Ludo,
        layout=LudoLayout,
        skilled_bots=bots.skilled,
        play_batch=_play_batch,
        forecaster=_forecaster,
        danger=lambda rules, state, *token: danger.after_turn(rules, state.positions, *token),
        danger_working=danger.working,
    )
)
