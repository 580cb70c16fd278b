"""What is on the screen during count-on play."""

from typing import Any

import ipywidgets as ipw
from markupsafe import Markup

from boardwidgets import narration
from boardwidgets.activities.counting.model.count_on import CountOn
from boardwidgets.activities.counting.model.game import CountingGame, Help
from boardwidgets.activities.counting.model.script import sentences
from boardwidgets.activities.counting.model.tasks import Showing
from boardwidgets.activities.counting.pictures import game as game_pictures
from boardwidgets.activities.counting.pictures.layout import CountingLayout
from boardwidgets.activities.counting.pictures.quantities import quantity
from boardwidgets.activities.counting.view.task_view import TaskView
from boardwidgets.digits import current_digits, written
from boardwidgets.drawing.animals import COLOURS, portrait
from boardwidgets.drawing.numerals import in_page_digits
from boardwidgets.drawing.shapes import GOLD, Path, Picture, box
from boardwidgets.drawing.svg import to_svg
from boardwidgets.language import _
from boardwidgets.phrases import with_commas
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.form import Form
from boardwidgets.ui.panel import Panel
from boardwidgets.ui.parts import group, is_shown, set_class, show, styled
from boardwidgets.ui.party import party_html
from boardwidgets.ui.scene import Scene, Target

# Where the keyboard goes, for the parts that the model names and no template draws.
FOCUSABLE = {"board": ".bw-window .bw-taps", "question": ".bw-how-far .bw-taps"}
_LEAST_WIDE_SHAPE = 2.2  # a squarer board has its die beside it, not above


class CountBoard(ipw.Box):
    """`model` may be its owner's own, or one part of a longer activity."""

    def __init__(self, owner: ActivityView[Any], model: CountOn) -> None:
        self._model = model
        self._bridge = owner.bridge
        act = owner.act
        aids = Form(owner, __package__, "aids.html", {"tap_die": model.tap_die})
        self._aids = styled(aids, "bw-spread")
        self._window = styled(Scene(act(model.tap_square), act(model.hop_along)), "bw-window")
        self._map = Scene()
        self._corner = group("bw-fit bw-map", self._map)
        self._party = styled(Panel({}), "bw-party")
        self._task = TaskView(act(model.tap_card), act(model.say_how_to_choose))
        self._question = group("bw-fit bw-how-far", self._task)
        self._painted: object = None
        board = group("bw-fit bw-track", self._window, self._party)
        super().__init__([self._aids, self._corner, board, self._question])
        styled(self, "bw-counting")

    def draw(self) -> None:
        game = self._model.work
        help_ = self._model.help
        question = self._model.question
        is_small = self._bridge.is_upright_phone
        unchanging = game.rules.board, game.match.players, is_small, current_digits()
        if self._painted != unchanging:
            self._painted = unchanging
            self._paint_board(game, is_small)
        self._draw_board(game, help_)  # first, because it is where the child is looking
        self._draw_aids(game, help_, is_small)
        self._party.html = party_html(game.match) if game.won else ""
        if question and game.turn:
            self._task.is_upright = self._bridge.is_upright
            self._task.show_task(question, Showing(game.turn.misses))
        show(self._question, question is not None)
        set_class(self, "bw-board-hidden", question is not None)

    def _draw_aids(self, game: CountingGame, help_: Help, is_small: bool) -> None:
        token = str(game.match.players[game.player].token)
        (square,) = game.positions[game.player]
        self._aids.draw(
            loads=0,
            game=game,
            token=token,
            colour=COLOURS[token],
            square=square,
            numeral=written(square),
            sum=written(game.turn.sum()) if game.turn and game.shows_sums else "",
            die=_markup(game_pictures.die(game)),
            quantity=_markup(quantity(square, game.rules.home)),
            mix_up=_markup(game_pictures.mix_up(game, help_)),
            line=_markup(game_pictures.number_line(game, is_small)),
        )

    def _paint_board(self, game: CountingGame, is_small: bool) -> None:
        self._layout = layout = CountingLayout(game.rules.board, is_small)
        board = layout.board()
        animals = [portrait(str(player.token)) for player in game.match.players]
        self._window.set_backdrop(board, [*animals, game_pictures.GUIDE])
        view = layout.view(0, 0)
        has_map = not is_small and (view.width, view.height) != (layout.width, layout.height)
        show(self._corner, has_map)
        if has_map:
            self._map.set_backdrop(board, animals)
        set_class(self, "bw-with-map", has_map)
        set_class(self, "bw-square-board", view.width / view.height < _LEAST_WIDE_SHAPE)

    def _draw_board(self, game: CountingGame, help_: Help) -> None:
        layout = self._layout
        turn = game.turn
        # The view holds still during a count, so that no square slides from under a finger.
        counting = turn and turn.steps <= len(turn.path)
        middle = turn.start if turn and counting else game.positions[game.player][0]
        view = layout.view(middle, game.rules.die_of(0).scores[-1])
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
        targets = (Target(at, _label(game, at), layout.cell(at)) for at in squares)
        self._window.offer(targets, anchor=game.positions[game.player][0])
        if is_shown(self._corner):
            large = [[spot._replace(size=2.2 * spot.size) for spot in way[-1:]] for way in paths]
            self._map.show(
                sentences(_("The whole board."), narration.describe_jumps(game.rules)),
                [Path([*box(view.inset(10)), box(view.inset(10))[0]], None, GOLD, 26)],
                large,
            )


def _markup(picture: Picture | None) -> Markup:
    return Markup(to_svg(in_page_digits(picture)) if picture else "")


def _label(game: CountingGame, square: int) -> str:
    if not square:
        # Translators: a noun: where tokens begin, or the beginning of a game. The button has its
        # own line.
        return _("Start")
    name = _("Square %(square)s", square=square)
    if end := game.rules.jumps.get(square):
        return with_commas([name, narration.describe_jump(game.rules, square, end)])
    return name
