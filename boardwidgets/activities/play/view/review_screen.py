"""Luck or skill: a chart of the chances, their totals, the costliest choices and the sixes."""

from collections.abc import Callable
from functools import cached_property, wraps

from markupsafe import Markup

from boardwidgets.activities.play import review_pictures
from boardwidgets.activities.play.model.reviewing import Reviewing, points, tab_names
from boardwidgets.activities.play.model.standings import per_cent
from boardwidgets.activities.play.view.board_actions import BoardOwner
from boardwidgets.activities.play.view.live_board import LiveBoard
from boardwidgets.activities.play.view.screen import PACKAGE, Screen
from boardwidgets.drawing.chance_chart import bands
from boardwidgets.drawing.shapes import Area
from boardwidgets.drawing.svg import elements
from boardwidgets.match import Match
from boardwidgets.narration import describe_positions
from boardwidgets.ui.form import Form
from boardwidgets.ui.parts import fit_board, group, show, styled
from boardwidgets.ui.timers import Action


class ReviewScreen(Screen):
    def __init__(
        self,
        owner: BoardOwner,
        model: Reviewing,
        replay: Callable[[Match], None],
        leave: Action | None,
    ) -> None:
        """Without `leave`, there is no game to go back to."""
        self._owner = owner
        self._model = model
        self._replay = replay
        self._can_leave = leave is not None
        self._message = ""
        self._step_painted: tuple[str, int] | None = None
        self._shown = model.record_at(0)  # the board paints whatever this holds
        self._board = LiveBoard(self._shown)
        self._cover = styled(Form(owner, PACKAGE, "review_cover.html"), "bw-cover")
        picture = group("bw-board", group("bw-layers", *self._board.board_canvases), self._cover)
        self._picture = fit_board(picture, self._board.layout)
        changes = model.open_tab, model.look_at, model.step, model.pick_player, model.pick_choice
        actions: dict[str, Callable[..., object]] = {
            change.__name__: self._redrawing(change) for change in changes
        }
        actions["play_again"] = self._play_again
        actions["leave"] = leave or self._draw
        self._form = styled(Form(owner, PACKAGE, "review.html", actions), "bw-spread")
        super().__init__([self._form, self._picture])
        styled(self, "bw-review")
        self._draw_form()
        self._cue_work()

    def say(self, text: str) -> None:
        self._message = text
        self._draw()

    def focus_next(self) -> None:
        self._owner.bridge.move_focus('.bw-review [data-part="next"]')

    def repaint(self) -> None:
        self._step_painted = None
        self._draw()

    def close(self) -> None:
        if self.comm:
            self._owner.bridge.timers.cancel(self)
            self._board.close()
        super().close()

    def _redrawing(self, change: Callable[..., None]) -> Callable[..., None]:
        @wraps(change)  # whose annotations say what a page may send
        def changed(*arguments: object) -> None:
            self._message = ""
            change(*arguments)
            self._draw()

        return changed

    def _cue_work(self) -> None:
        """The sums and the first painting wait their turn, as a whole class may ask at once."""
        self._owner.bridge.timers.after(self, 0, self._work, is_long=True)

    def _work(self) -> None:
        self._model.reckoning.work()
        if self._model.is_working:
            self._cue_work()
        else:
            self._draw()

    def _play_again(self) -> None:
        if choice := self._model.choice:
            self._replay(self._model.game_from(choice))

    def _draw(self) -> None:
        self._draw_form()
        if (step := self._model.step_on_board) is not None and self._owner.is_seen:
            self._paint(step)

    def _draw_form(self) -> None:
        model = self._model
        self._form.draw(
            model=model,
            tab_names=tab_names(),
            can_leave=self._can_leave,
            message=self._message,
            bands=self._bands if model.tabs else "",
            per_cent=per_cent,
            points=points,
        )
        show(self._picture, model.step_on_board is not None)

    def _paint(self, step: int) -> None:
        model = self._model
        if self._step_painted == (model.tab, step):
            return
        self._shown.history = model.record_at(step).history
        if self._step_painted:
            self._board.show_now()
        else:
            self._board.paint_all(self._owner.bridge.board_pixels, self._owner.settings.wording)
        self._step_painted = model.tab, step
        layout = self._board.layout
        if model.tab == "choices" and model.choice:
            self._board.annotate(review_pictures.both_moves(layout, model.record, model.choice))
        else:
            self._board.annotate(review_pictures.moves_in(layout, model.record, model.go))
        self._cover.draw(positions=describe_positions(self._shown))

    @cached_property
    def _bands(self) -> Markup:
        chances = self._model.ledger.after_goes
        return Markup(elements(bands(chances, self._model.colours, Area(0, 0, 1000, 400))))
