"""The widget for count-on play."""

from collections.abc import Sequence
from functools import partial

from boardwidgets import checks
from boardwidgets.activities.counting.model import stages
from boardwidgets.activities.counting.model.count_on import CountOn
from boardwidgets.activities.counting.model.game import COMPANIES, Choices, CountingGame
from boardwidgets.activities.counting.model.roster import SEATS
from boardwidgets.activities.counting.view.count_board import CountBoard
from boardwidgets.activities.counting.view.count_settings import CountSettings
from boardwidgets.activities.counting.view.frame import NOBODY, ChildFrame
from boardwidgets.engine.board import Board
from boardwidgets.games.snakes.rules import SnakesAndLadders
from boardwidgets.match import Match
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.parts import choice, group, on_change, show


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
        self._board = CountBoard(self)
        self._settings = CountSettings(self)
        self._nicknames = [choice("", {}) for _ in SEATS]
        for seat, box in enumerate(self._nicknames):
            on_change(box, self.act(partial(self._seat, seat)))
        self.focusable |= self._board.focusable
        first, *rest = self._settings.parts
        settings = [first, group("bw-settings", *self._nicknames), *rest]
        self._frame = ChildFrame(
            self, group("bw-counting", *self._board.parts), settings, self._go_back
        )
        self.lay_out(self._frame)

    @property
    def match(self) -> Match:
        return self.model.match

    def draw(self) -> None:
        model = self.model
        game = self.model.work
        if model.at_settings:
            self._settings.draw(game, model.own_pictures)
            for seat, box in enumerate(self._nicknames):
                box.options = [NOBODY, *model.roster.nicknames]
                box.value = model.roster.playing(seat) or NOBODY
                is_child = seat < len(game.match.players) and game.role(seat) == "child"
                if is_child:
                    box.description = f"{game.match.players[seat].name}'s nickname"
                show(box, is_child)
        else:
            self._settings.forget_position()
            self._board.draw(game, model.help, model.question)
        self._frame.draw(*model.children)

    def _seat(self, seat: int) -> None:
        chosen = self._nicknames[seat].value
        self.model.roster.seat(seat, None if chosen == NOBODY else chosen)

    def _go_back(self) -> None:
        if self._settings.has_new_position:
            self._settings.set_up()
        else:
            self.model.close_settings()
