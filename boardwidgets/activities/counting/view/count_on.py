"""The widget for count-on play."""

from collections.abc import Sequence

from boardwidgets import checks
from boardwidgets.activities.counting.model import stages
from boardwidgets.activities.counting.model.count_on import CountOn
from boardwidgets.activities.counting.model.game import COMPANIES, Choices, CountingGame
from boardwidgets.activities.counting.model.game_settings import GameSettings
from boardwidgets.activities.counting.view.count_board import FOCUSABLE, CountBoard
from boardwidgets.activities.counting.view.frame import ChildFrame
from boardwidgets.engine.board import Board
from boardwidgets.games.snakes.rules import SnakesAndLadders
from boardwidgets.match import Match
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.panel import Actions


def count_on(
    board: str | Board | SnakesAndLadders = "ten",
    *,
    players: str = "computer",
    landing: bool = False,
    how_far: bool = False,
    squares: Sequence[int] | None = None,
    seed: int | None = None,
) -> "CountOnView":
    """Return a board on which the child taps each square in turn, and hears its number.

    Args:
        board: A stage such as "ten" or "hundred", a board, or rules of Snakes and Ladders.
        players: "computer", "pair", "class" or "alone".
        landing: Ask for the landing square, instead of every hop.
        how_far: Ask how far each snake or ladder goes.
        squares: Where each player starts.
        seed: Makes the dice the same every time.

    Example:
        bw.count_on("hundred", players="pair")
    """
    choices = Choices(players, landing=landing, how_far=how_far)
    if squares is not None:
        seats = len(COMPANIES[players].seats)
        squares = checks.items("The squares, one for each player,", squares, seats, seats)
    return CountOnView(
        CountOn(CountingGame.new(stages.rules_for(board), choices, seed, squares), seed)
    )


class CountOnView(ActivityView[CountOn]):
    def __init__(self, model: CountOn) -> None:
        super().__init__(model)
        self._board = CountBoard(self, model)
        self._settings = settings = GameSettings(model)
        actions: Actions = {
            "choose_board": settings.choose_board,
            "choose_players": settings.choose_players,
            "choose_animal": settings.choose_animal,
            "choose_child": settings.choose_child,
            "switch": settings.switch,
            "type_square": settings.type_square,
            "choose_first": settings.choose_first,
            "choose_next_roll": settings.choose_next_roll,
            "set_up": settings.set_up,
            "go_back": settings.go_back,
        }
        self._frame = ChildFrame(self, self._board, "game_settings.html", actions)
        self.lay_out(self._frame)

    @property
    def match(self) -> Match:
        return self.model.match

    def draw(self) -> None:
        if not self.model.at_settings:
            self._settings.forget_position()
            self._board.draw()
        self._frame.draw(self.model.children, settings=self._settings)

    def move_focus(self, part: str, value: int | None) -> None:
        self.bridge.move_focus(FOCUSABLE.get(part, f'[data-part="{part}"]'), value)
