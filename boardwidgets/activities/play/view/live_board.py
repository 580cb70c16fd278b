"""The board, its tokens and the die, still or in motion."""

from collections.abc import Mapping, Sequence
from itertools import chain
from math import ceil
from typing import NamedTuple

from boardwidgets.catalogue import layout_for
from boardwidgets.drawing import motion
from boardwidgets.drawing.animals import Mood
from boardwidgets.drawing.dice_art import throw_picture
from boardwidgets.drawing.layout import Spot, TokenId, pack, square_at
from boardwidgets.drawing.motion import Sound
from boardwidgets.drawing.shapes import Picture, Shape, fitted
from boardwidgets.engine.dice import Throw
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.engine.record import Moment, Record
from boardwidgets.engine.state import Positions
from boardwidgets.ui.canvas import CanvasGroup, Layer

FRAME_COST_MS = 6  # what the browser adds to each frame's wait
_TUMBLE = (0.78, 0.9, 0.74, 0.94, 0.84)  # the die's size in each bounce
_TUMBLE_MS = 60
_READING_MS = 200


class AnimationTiming(NamedTuple):
    seconds: float
    sounds: list[tuple[int, Sound]]  # each after so many milliseconds


class LiveBoard:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._annotated = False
        self.layout = layout = layout_for(record.rules, record.players)
        self._canvas_group = canvas_group = CanvasGroup()
        layers = [canvas_group.layer(layout.width, layout.height) for _ in range(3)]
        self._board, self._resting, self._moving = layers
        looks = [layout.looks(str(player.token)) for player in record.players]
        self._sprites = [[(canvas_group.layer(100, 100), look) for look in own] for own in looks]
        self._actor = canvas_group.layer(100, 100)  # a token that is pulling a face as it moves
        tray = throw_picture(record.rules.die, self._idle_throw)
        self._die = canvas_group.layer(tray.width, tray.height)
        self._die.set_scale(2.4)
        self.board_canvases = [layer.canvas for layer in layers]
        self.die_canvas = self._die.canvas

    def paint_all(
        self, pixels_across: int, wording: str = "meanings", beneath: Sequence[Shape] = ()
    ) -> None:
        """Paint from nothing, as a page that has just loaded or changed its size needs."""
        self.layout = layout = self.layout.worded(wording)
        for layer in (self._board, self._resting, self._moving):
            scale = layer.set_width(pixels_across)
        # No larger than a token ever is, because a canvas shrinks pictures roughly.
        largest = max(pack(layout.area(0, 0, position), 1)[0].size for position in (0, 1))
        for sprite in (self._actor, *(sprite for sprite, _ in chain(*self._sprites))):
            sprite.set_scale(1.2 * scale * largest / 100)
        rules = self._record.rules
        picture = (
            rules if isinstance(rules, NumberedRace) else (rules, self._record.players)
        )  # a base has a name
        with self._canvas_group.batch():
            self._board.replace_as_before((picture, wording), lambda: layout.board().shapes)
            for sprite, look in chain(*self._sprites):
                sprite.replace(look.shapes)
            self._paint_now(beneath)

    def show_now(self, beneath: Sequence[Shape] = ()) -> None:
        """Show the present position at once, with any shapes under the tokens."""
        with self._canvas_group.batch():
            self._paint_now(beneath)

    def annotate(self, shapes: Sequence[Shape]) -> None:
        """Draw over the tokens, until they are next painted."""
        if shapes or self._annotated:
            with self._canvas_group.batch():
                self._moving.replace(shapes)
        self._annotated = bool(shapes)

    def play(self, before: Positions, moment: Moment, slowness: float) -> AnimationTiming:
        """Animate the latest step in one message."""
        waits: list[int] = []
        sounds: list[tuple[int, Sound]] = []

        def so_far() -> int:
            return sum(waits) + FRAME_COST_MS * len(waits)

        with self._canvas_group.batch():
            if self._annotated:
                self._moving.clear()
                self._moving.show()
            if isinstance(moment.step, Throw):
                sounds.append((0, "die"))
                waits += self._tumble(moment.step, slowness)
            resting = None
            for frame in motion.storyboard(self.layout, before, moment.events, slowness):
                if frame.resting is not resting:
                    self._stamp(self._resting, resting := frame.resting)
                    self._resting.show()
                    if frame.mood:
                        self._actor.replace(self._face(frame.mover, frame.mood).shapes)
                if frame.sound:
                    sounds.append((so_far(), frame.sound))
                self._stamp(self._moving, {frame.mover: frame.spot}, is_acting=bool(frame.mood))
                self._moving.show(motion.FRAME_MS)
                waits.append(motion.FRAME_MS)
            self._paint_tokens()
        endings = [each for each in map(motion.sound_of, moment.events) if each in ("right", "win")]
        return AnimationTiming(
            so_far() / 1000, [*sounds, *((so_far(), each) for each in endings[-1:])]
        )

    def close(self) -> None:
        self._canvas_group.close()

    @property
    def _idle_throw(self) -> Throw:
        return self._record.rules.die.throw(lambda: 0.75)

    def _tumble(self, throw: Throw, slowness: float) -> list[int]:
        die = self._record.rules.die
        waits = []
        # A real die has done its tumbling already.
        for bounce, size in enumerate(_TUMBLE[: ceil(5 * slowness)] if throw.faces else ()):
            # The faces on the way are only for show, so they use no dice of the match's.
            glimpses = ((0.37 * bounce + 0.61 * piece) % 1 for piece in range(die.pieces))
            self._die.replace(throw_picture(die, die.throw(glimpses.__next__), size).shapes)
            waits.append(_TUMBLE_MS)
            self._die.show(waits[-1])
        self._die.replace(throw_picture(die, throw).shapes)
        waits.append(round(_READING_MS * slowness))
        self._die.show(waits[-1])
        return waits

    def _paint_now(self, beneath: Sequence[Shape] = ()) -> None:
        throws = (m.step for m in reversed(self._record.history) if isinstance(m.step, Throw))
        state = self._record.now.state
        throw = next(throws, Throw(state.score) if state.choices else self._idle_throw)
        self._die.replace(throw_picture(self._record.rules.die, throw).shapes)
        self._paint_tokens(beneath)

    def _paint_tokens(self, beneath: Sequence[Shape] = ()) -> None:
        now = self._record.now
        spots = self.layout.spots(now.state.positions)
        moods = motion.moods(now.events)
        self._stamp(self._resting, {id_: spots[id_] for id_ in spots if id_ not in moods}, beneath)
        for id_, mood in moods.items():
            x, y, size = spots[id_]
            self._resting.paint(fitted(self._face(id_, mood), square_at((x, y), size)))
        self._moving.clear()
        self._annotated = False

    def _face(self, id_: TokenId, mood: Mood) -> Picture:
        player, token = id_
        look = self.layout.look(self._record.now.state.positions[player][token])
        return self.layout.looks(str(self._record.players[player].token), mood)[look]

    def _stamp(
        self,
        layer: Layer,
        spots: Mapping[TokenId, Spot],
        beneath: Sequence[Shape] = (),
        is_acting: bool = False,
    ) -> None:
        layer.clear()
        if beneath:
            layer.paint(beneath)
        positions = self._record.now.state.positions
        for (player, token), (x, y, size) in spots.items():
            sprite, _ = self._sprites[player][self.layout.look(positions[player][token])]
            layer.stamp(self._actor if is_acting else sprite, square_at((x, y), size))
