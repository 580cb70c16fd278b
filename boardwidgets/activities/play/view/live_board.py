"""The board, its tokens and the die, still or in motion."""

from collections.abc import Mapping, Sequence
from itertools import chain
from math import ceil
from random import Random
from typing import NamedTuple

from boardwidgets.catalogue import layout_for
from boardwidgets.drawing import motion, rule_art, spinner_art
from boardwidgets.drawing.animals import Mood
from boardwidgets.drawing.dice_art import throw_picture, unthrown_picture
from boardwidgets.drawing.holds import Holds, badges, holds_on
from boardwidgets.drawing.layout import Spot, TokenId, pack, square_at
from boardwidgets.drawing.motion import Frame, Sound
from boardwidgets.drawing.shapes import Area, Picture, Shape, fitted, placed
from boardwidgets.engine.dice import AnyDie, Spinner, Throw
from boardwidgets.engine.numbered import NumberedRace, as_race
from boardwidgets.engine.record import Moment, Record
from boardwidgets.engine.state import Positions
from boardwidgets.ui.canvas import CanvasGroup, Layer

FRAME_COST_MS = 6  # what the browser adds to each frame's wait
_TUMBLE = (0.78, 0.9, 0.74, 0.94, 0.84)  # the die's size in each bounce
_TUMBLE_MS = 60
_READING_MS = 200
_SPIN_MS = 45
_SIGN_SIZE = 116, 116  # with room for a sign's outline
_LAST_LOOK_MS = 500  # at a throw, before the next seat's own die takes its place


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
        trays = map(unthrown_picture, record.rules.dice)
        self._die = canvas_group.layer(max(tray.width for tray in trays), 100)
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
        earlier = self._record.history[-2].state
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
                waits += self._throw(earlier.turn, moment.step, slowness)
            holds = holds_on(self._record.rules, earlier)
            resting = None
            for frame in motion.storyboard(self.layout, before, moment.events, slowness):
                if frame.resting is not resting:
                    resting = frame.resting
                    self._set_scene(frame, holds)
                if frame.sound:
                    sounds.append((so_far(), frame.sound))
                self._paint_frame(frame)
                waits.append(motion.FRAME_MS)
            if self._changes_die:
                if resting is None:  # nothing has moved, so the throw has hardly been seen
                    waits.append(round(_LAST_LOOK_MS * slowness))
                    self._die.show(waits[-1])
                self._paint_die()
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

    def _throw(self, player: int, throw: Throw, slowness: float) -> list[int]:
        """Show a throw being made, and return each frame's wait."""
        die = self._record.rules.die_of(player)
        frames: list[tuple[Picture, int]] = []
        if throw.faces:  # a real die has done its tumbling already
            frames = self._in_the_air(die, throw, slowness)
        frames.append((self._landed(die, throw), round(_READING_MS * slowness)))
        for picture, wait in frames:
            self._put_on_tray(picture)
            self._die.show(wait)
        return [wait for _picture, wait in frames]

    def _in_the_air(self, die: AnyDie, throw: Throw, slowness: float) -> list[tuple[Picture, int]]:
        if isinstance(die, Spinner):
            spin = spinner_art.spinning(die.sectors, self._sector(die, throw), slowness)
            return [(picture, _SPIN_MS) for picture in spin]
        frames = []
        for bounce, size in enumerate(_TUMBLE[: ceil(5 * slowness)]):
            # The faces on the way are only for show, so they use no dice of the match's.
            glimpses = ((0.37 * bounce + 0.61 * piece) % 1 for piece in range(die.pieces))
            frames.append((throw_picture(die, die.throw(glimpses.__next__), size), _TUMBLE_MS))
        return frames

    def _landed(self, die: AnyDie, throw: Throw) -> Picture:
        if isinstance(die, Spinner):
            return spinner_art.stopped(die.sectors, self._sector(die, throw))
        return throw_picture(die, throw)

    def _sector(self, spinner: Spinner, throw: Throw) -> int:
        """A throw has only a score, so any sector with it will do. Every screen picks the same."""
        sectors = [index for index, score in enumerate(spinner.sectors) if score == throw.score]
        return Random(sum(self._record.now.throws)).choice(sectors)

    def _paint_now(self, beneath: Sequence[Shape] = ()) -> None:
        self._paint_die()
        self._paint_tokens(beneath)

    @property
    def _last_throw(self) -> tuple[AnyDie, Throw] | None:
        history = self._record.history
        for index in range(len(history) - 1, 0, -1):
            if isinstance(step := history[index].step, Throw):
                return self._record.rules.die_of(history[index - 1].state.turn), step
        return None

    @property
    def _changes_die(self) -> bool:
        """Whether the next throw is with another die than the last one was."""
        state = self._record.now.state
        if state.over or not (last := self._last_throw):
            return False
        die, _throw = last
        return die != self._record.rules.die_of(state.turn)

    def _paint_die(self) -> None:
        rules = self._record.rules
        state = self._record.now.state
        die = rules.die_of(state.turn)
        if (last := self._last_throw) and not self._changes_die:
            picture = self._landed(*last)
        elif state.choices:
            picture = throw_picture(die, Throw(state.score))
        elif isinstance(die, Spinner) or len(rules.dice) > 1:
            picture = unthrown_picture(die)
        else:
            picture = throw_picture(die, die.throw(lambda: 0.75))
        self._put_on_tray(picture)

    def _put_on_tray(self, picture: Picture) -> None:
        self._die.replace(fitted(picture, Area(0, 0, *self._die.size)))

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
