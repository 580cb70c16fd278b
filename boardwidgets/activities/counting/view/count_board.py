"""What is on the screen during count-on play."""

from boardwidgets import narration
from boardwidgets.activities.counting.model.count_on import CountOn
from boardwidgets.activities.counting.model.game import CountingGame, Help
from boardwidgets.activities.counting.model.tasks import Showing, Task
from boardwidgets.activities.counting.pictures import game as game_pictures
from boardwidgets.activities.counting.pictures.layout import CountingLayout
from boardwidgets.activities.counting.view.task_view import TaskView
from boardwidgets.drawing.animals import COLOURS, portrait
from boardwidgets.drawing.shapes import GOLD, WHITE, Path, box, mixed
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.marks import mark
from boardwidgets.ui.parts import group, is_shown, set_class, show, styled, unspoken, words
from boardwidgets.ui.party import party_html
from boardwidgets.ui.scene import Scene, Target


class CountBoard:
    def __init__(self, owner: ActivityView[CountOn]) -> None:
        model = owner.model
        act = owner.act
        self._roll = mark(owner.button("Roll", model.tap_die, "bw-roll"), data_shows="all")
        self._die, self._numeral, self._quantity, self._line = (
            words(f"bw-aid bw-{name}") for name in ("cup", "numeral", "quantity", "line")
        )
        self._window = styled(Scene(act(model.tap_square), act(model.hop_along)), "bw-window")
        self._map = styled(Scene(), "bw-map")
        self._party = words("bw-party")
        self._question = TaskView(act(model.tap_card), act(model.say_how_to_choose))
        styled(self._question, "bw-question")
        self._painted: object = None
        self._top = group(
            "bw-aids", group("bw-roller", self._roll, self._die), self._numeral, self._quantity
        )
        rows = group("bw-rows", self._window, self._line)
        self._stage = group("bw-stage", rows, self._question, self._party)
        self.focusable = {
            "play": self._roll,
            "board": self._window.buttons,
            "question": self._question.buttons,
        }
        self.parts = [self._top, self._map, self._stage]

    def draw(self, game: CountingGame, help_: Help, question: Task | None) -> None:
        if self._painted != (board_and_cast := (game.rules.board, game.match.players)):
            self._painted = board_and_cast
            self._paint_board(game)
        self._draw_board(game, help_)  # first, because it is where the child is looking
        numeral, quantity = game_pictures.aids(game, help_)
        for part, picture in (
            (self._numeral, numeral),
            (self._quantity, quantity),
            (self._die, game_pictures.die(game)),
            (self._line, game_pictures.number_line(game)),
        ):
            part.value = unspoken(picture) if picture else ""
        show(self._quantity, quantity is not None)
        self._party.value = party_html(game.match) if game.won else ""
        self._roll.description = "Play again" if game.won else "Roll"
        colour = COLOURS[str(game.match.players[game.player].token)]
        self._roll.style.button_color = mixed(colour, WHITE, 0.45)
        set_class(
            self._top, "bw-inviting", not game.turn and (game.won or game.role() != "computer")
        )
        if question and game.turn:
            self._question.show_task(question, Showing(game.turn.misses))
        show(self._question, question is not None)
        set_class(self._stage, "bw-asking", question is not None)

    def _paint_board(self, game: CountingGame) -> None:
        self._layout = layout = CountingLayout(game.rules.board)
        board = layout.board()
        animals = [portrait(str(player.token)) for player in game.match.players]
        self._window.set_backdrop(board, [*animals, game_pictures.GUIDE])
        view = layout.view(0, 0)
        all_in_view = (view.width, view.height) == (layout.width, layout.height)
        show(self._map, not all_in_view)
        if not all_in_view:
            self._map.set_backdrop(board, animals)
        self._window.layout.max_width = (
            f"calc(var(--bw-window-height) * {view.width / view.height:.3f})"
        )

    def _draw_board(self, game: CountingGame, help_: Help) -> None:
        layout = self._layout
        turn = game.turn
        # The view holds still during a count, so that no square slides from under a finger.
        counting = turn and turn.steps <= len(turn.path)
        middle = turn.start if turn and counting else game.positions[game.player][0]
        view = layout.view(middle, game.rules.die.scores[-1])
        where = narration.describe_positions(game.match.record, game.positions)
        paths = game_pictures.paths(layout, game, help_)
        faces = (
            portrait(str(player.token), game.mood(seat))
            for seat, player in enumerate(game.match.players)
        )
        self._window.recast([*faces, game_pictures.GUIDE])
        self._window.look_at(view)
        self._window.show(where, game_pictures.marks(layout, game, help_), paths)
        squares = layout.squares_in(view)
        targets = (Target(at, self._label(game, at), layout.cell(at)) for at in squares)
        self._window.offer(targets, anchor=game.positions[game.player][0])
        if is_shown(self._map):
            large = [[spot._replace(size=2.2 * spot.size) for spot in path[-1:]] for path in paths]
            self._map.show(
                f"The whole board. {narration.describe_jumps(game.rules)}",
                [Path([*box(view.inset(10)), box(view.inset(10))[0]], None, GOLD, 26)],
                large,
            )

    @staticmethod
    def _label(game: CountingGame, square: int) -> str:
        jump = narration.jump_aside(game.rules, square)
        return f"Square {square}{jump}" if square else "Start"
