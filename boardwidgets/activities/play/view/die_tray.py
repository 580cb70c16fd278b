"""The die or spinner beside a board: the last throw, or the next seat's own die."""

from math import ceil
from random import Random

from boardwidgets.drawing import spinner_art
from boardwidgets.drawing.dice_art import throw_picture, unthrown_picture
from boardwidgets.drawing.shapes import Area, Picture, fitted
from boardwidgets.engine.dice import AnyDie, Spinner, Throw
from boardwidgets.engine.record import Record
from boardwidgets.ui.canvas import CanvasGroup

_SCALE = 2.4
_TUMBLE = (0.78, 0.9, 0.74, 0.94, 0.84)  # the die's size in each bounce
_TUMBLE_MS = 60
_SPIN_MS = 45
_READING_MS = 200
_LAST_LOOK_MS = 500


class DieTray:
    """It paints inside its group's batch. Whatever takes time returns each wait, in ms."""

    def __init__(self, record: Record, canvas_group: CanvasGroup) -> None:
        self._record = record
        dice = record.rules.dice
        self._area = Area(0, 0, max(unthrown_picture(die).width for die in dice), 100)
        self._layer = canvas_group.layer(self._area.width, self._area.height)
        self._layer.set_scale(_SCALE)
        self.canvas = self._layer.canvas
        self._wheel = None  # painted once for a spin, so that each frame sends only the arrow
        if any(isinstance(die, Spinner) for die in dice):
            self._wheel = canvas_group.layer(self._area.width, self._area.height)
            self._wheel.set_scale(_SCALE)

    @property
    def changes_die(self) -> bool:
        """Whether the next throw is with another die than the last one was."""
        state = self._record.now.state
        if state.over or not (last := self._last_throw):
            return False
        die, _throw = last
        return die != self._record.rules.die_of(state.turn)

    def paint(self) -> None:
        rules = self._record.rules
        state = self._record.now.state
        die = rules.die_of(state.turn)
        if (last := self._last_throw) and not self.changes_die:
            picture = self._landed(*last)
        elif state.choices:
            picture = throw_picture(die, Throw(state.score))
        elif isinstance(die, Spinner) or len(rules.dice) > 1:
            picture = unthrown_picture(die)
        else:
            picture = throw_picture(die, die.throw(lambda: 0.75))
        self._put(picture)

    def throw(self, slowness: float) -> list[int]:
        """Show the latest throw being made."""
        assert self._last_throw
        die, throw = self._last_throw
        if not throw.faces:  # a real die has done its tumbling already
            waits = []
        elif isinstance(die, Spinner):
            waits = self._spin(die, throw, slowness)
        else:
            waits = self._tumble(die, slowness)
        self._put(self._landed(die, throw))
        return [*waits, self._hold(round(_READING_MS * slowness))]

    def linger(self, slowness: float) -> list[int]:
        """Give more time to read a throw that is about to be taken away."""
        return [self._hold(round(_LAST_LOOK_MS * slowness))]

    @property
    def _last_throw(self) -> tuple[AnyDie, Throw] | None:
        history = self._record.history
        for index in range(len(history) - 1, 0, -1):
            if isinstance(step := history[index].step, Throw):
                return self._record.rules.die_of(history[index - 1].state.turn), step
        return None

    def _tumble(self, die: AnyDie, slowness: float) -> list[int]:
        waits = []
        for bounce, size in enumerate(_TUMBLE[: ceil(5 * slowness)]):
            # The faces on the way are only for show, so they use no dice of the match's.
            glimpses = ((0.37 * bounce + 0.61 * piece) % 1 for piece in range(die.pieces))
            self._put(throw_picture(die, die.throw(glimpses.__next__), size))
            waits.append(self._hold(_TUMBLE_MS))
        return waits

    def _spin(self, spinner: Spinner, throw: Throw, slowness: float) -> list[int]:
        assert self._wheel
        self._wheel.replace(fitted(spinner_art.bare_wheel(spinner.sectors), self._area))
        waits = []
        for arrow in spinner_art.spinning(spinner.sectors, self._sector(spinner, throw), slowness):
            self._layer.clear()
            self._layer.stamp(self._wheel, self._area)
            self._layer.paint(fitted(arrow, self._area))
            waits.append(self._hold(_SPIN_MS))
        return waits

    def _landed(self, die: AnyDie, throw: Throw) -> Picture:
        if isinstance(die, Spinner):
            return spinner_art.stopped(die.sectors, self._sector(die, throw))
        return throw_picture(die, throw)

    def _sector(self, spinner: Spinner, throw: Throw) -> int:
        """A throw has only a score, so any sector with it will do. Every screen picks the same."""
        sectors = [index for index, score in enumerate(spinner.sectors) if score == throw.score]
        return Random(sum(self._record.now.throws)).choice(sectors)

    def _put(self, picture: Picture) -> None:
        self._layer.replace(fitted(picture, self._area))

    def _hold(self, milliseconds: int) -> int:
        self._layer.show(milliseconds)
        return milliseconds
