"""The board, its tokens and the die, still or in motion."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from boardwidgets.activities.play.view.die_tray import DieTray
from boardwidgets.catalogue import layout_for
from boardwidgets.drawing import motion, rule_art
from boardwidgets.drawing.animals import Mood
from boardwidgets.drawing.holds import Holds, badges, holds_on
from boardwidgets.drawing.layout import Spot, TokenId, pack, square_at
from boardwidgets.drawing.motion import Frame, Sound
from boardwidgets.drawing.shapes import Picture, Shape, fitted, placed
from boardwidgets.engine.dice import Throw
from boardwidgets.engine.numbered import NumberedRace, as_race
from boardwidgets.engine.record import Moment, Record
from boardwidgets.engine.state import Positions
from boardwidgets.ui.canvas import CanvasGroup, Layer

FRAME_COST_MS = 6  # what the browser adds to each frame's wait
_SIGN_SIZE = 116, 116  # with room for a sign's outline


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
        race = as_race(record.rules)
        self._sign = canvas_group.layer(*_SIGN_SIZE) if race and race.squares else None
        self._tray = DieTray(record, canvas_group)
        self.board_canvases = [layer.canvas for layer in layers]
        self.die_canvas = self._tray.canvas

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
        if self._sign:
            self._sign.set_scale(scale * motion.sign_size(layout) / self._sign.size[0])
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
                waits += self._tray.throw(slowness)
            holds = holds_on(self._record.rules, self._record.history[-2].state)
            resting = None
            for frame in motion.storyboard(self.layout, before, moment.events, slowness):
                if frame.resting is not resting:
                    resting = frame.resting
                    self._set_scene(frame, holds)
                if frame.sound:
                    sounds.append((so_far(), frame.sound))
                self._paint_frame(frame)
                waits.append(motion.FRAME_MS)
            if self._tray.changes_die:
                if resting is None:  # nothing has moved, so the throw has hardly been seen
                    waits += self._tray.linger(slowness)
                self._tray.paint()
            self._paint_tokens()
        endings = [each for each in map(motion.sound_of, moment.events) if each in ("right", "win")]
        return AnimationTiming(
            so_far() / 1000, [*sounds, *((so_far(), each) for each in endings[-1:])]
        )

    def close(self) -> None:
        self._canvas_group.close()

    def _set_scene(self, frame: Frame, holds: Holds) -> None:
        """Paint what stays the same for a run of frames."""
        self._resting.clear()
        self._stamp(self._resting, frame.resting)
        if holds:
            self._resting.paint(badges(holds, frame.resting))
        self._resting.show()
        if frame.mood:
            self._actor.replace(self._face(frame.mover, frame.mood).shapes)
        if frame.sign and self._sign:
            width, height = self._sign.size
            shapes = rule_art.sign(frame.sign.rule, frame.sign.heading)
            self._sign.replace(placed(shapes, width / 2, height / 2))

    def _paint_frame(self, frame: Frame) -> None:
        self._moving.clear()
        if frame.partner:
            self._stamp(self._moving, dict([frame.partner]))
        self._stamp(self._moving, {frame.mover: frame.spot}, is_acting=bool(frame.mood))
        if frame.sign and self._sign:
            x, y, size = frame.sign.spot
            self._moving.stamp(self._sign, square_at((x, y), size))
        self._moving.show(motion.FRAME_MS)

    def _paint_now(self, beneath: Sequence[Shape] = ()) -> None:
        self._tray.paint()
        self._paint_tokens(beneath)

    def _paint_tokens(self, beneath: Sequence[Shape] = ()) -> None:
        now = self._record.now
        spots = self.layout.spots(now.state.positions)
        moods = motion.moods(now.events)
        self._resting.clear()
        if beneath:
            self._resting.paint(beneath)
        self._stamp(self._resting, {id_: spots[id_] for id_ in spots if id_ not in moods})
        for id_, mood in moods.items():
            x, y, size = spots[id_]
            self._resting.paint(fitted(self._face(id_, mood), square_at((x, y), size)))
        if holds := holds_on(self._record.rules, now.state):
            self._resting.paint(badges(holds, spots))
        self._moving.clear()
        self._annotated = False

    def _face(self, id_: TokenId, mood: Mood) -> Picture:
        player, token = id_
        look = self.layout.look(self._record.now.state.positions[player][token])
        return self.layout.looks(str(self._record.players[player].token), mood)[look]

    def _stamp(self, layer: Layer, spots: Mapping[TokenId, Spot], is_acting: bool = False) -> None:
        positions = self._record.now.state.positions
        for (player, token), (x, y, size) in spots.items():
            sprite, _ = self._sprites[player][self.layout.look(positions[player][token])]
            layer.stamp(self._actor if is_acting else sprite, square_at((x, y), size))
