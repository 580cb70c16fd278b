"""Paints shapes on ipycanvas. The only module that touches its private manager.

The public `hold_canvas` shares one queue among all canvases, so one board's animation would stall
every other, and after a page reload it draws without saying on which canvas.
"""

import json
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from math import ceil, tau

from ipycanvas import Canvas
from ipycanvas.canvas import COMMANDS, _CanvasManager

from boardwidgets.digits import current_digits
from boardwidgets.drawing.shapes import FONT, Area, Oval, Path, Shape, Text, placed
from boardwidgets.language import current_language
from boardwidgets.ui.parts import close_all

_LINE_TO = COMMANDS["lineTo"]
MOST_PIXELS = 4000  # Safari refuses a canvas of more than 4,096 squared
_MOST_REMEMBERED = 24

_remembered: dict[Hashable, tuple[object, object]] = {}  # messages, by picture and scale


def _packed(commands: object) -> tuple[object, object]:
    text = json.dumps(commands, separators=(",", ":")).encode()
    return {"shape": [len(text)], "dtype": "uint8"}, text


class _Manager(_CanvasManager):
    def _send_custom(self, command: object, buffers: Sequence[object] = ()) -> None:
        about, text = _packed(command)
        self.send(about, buffers=[text, *buffers])


class CanvasGroup:
    """A set of canvases with a drawing queue of their own."""

    def __init__(self) -> None:
        self._manager = _Manager()
        self._layers: list[Layer] = []

    def layer(self, width: float, height: float) -> "Layer":
        """Return a new canvas for pictures of this size."""
        canvas = Canvas(_canvas_manager=self._manager)
        self._layers.append(Layer(canvas, width, height))
        return self._layers[-1]

    @contextmanager
    def batch(self) -> Iterator[None]:
        """Send everything drawn inside as one message, or nothing if the drawing fails."""
        manager = self._manager
        manager._caching = True
        manager._current_canvas = None
        try:
            yield
            manager.flush()
        finally:
            manager._commands_cache = []
            manager._buffers_cache = []
            manager._caching = False
            manager._current_canvas = None

    def close(self) -> None:
        for layer in self._layers:
            close_all(layer.canvas)
        self._manager.close()


class Layer:
    """One canvas. Commands go straight to its manager, as the traits are slow to check."""

    def __init__(self, canvas: Canvas, width: float, height: float) -> None:
        self.canvas = canvas
        self.size = (width, height)
        self._scale = 1.0
        self._styles: dict[str, object] = {}

    def set_scale(self, scale: float) -> None:
        """Set the pixels to each unit of the picture. A change wipes the canvas."""
        self._scale = scale
        with self.canvas.hold_sync():
            self.canvas.width, self.canvas.height = (ceil(side * scale) for side in self.size)

    def set_width(self, pixels: int) -> float:
        """Set the width in pixels, as far as a browser allows, and return the scale."""
        self.set_scale(min(pixels / self.size[0], MOST_PIXELS / max(self.size)))
        return self._scale

    def replace(self, shapes: Iterable[Shape]) -> None:
        self.clear()
        self.paint(shapes)

    def replace_as_before(self, name: Hashable, shapes: Callable[[], Iterable[Shape]]) -> None:
        """Paint a picture that many pages show, working out its message only for the first."""
        manager = self.canvas._canvas_manager
        key = (name, self._scale, current_language(), current_digits())  # for its words
        self._send("beginPath")  # which turns the browser to this canvas
        manager.flush()
        if not (message := _remembered.pop(key, None)):
            self.replace(shapes())
            message = _packed(manager._commands_cache)
            manager._commands_cache = []
        _remembered[key] = message
        if len(_remembered) > _MOST_REMEMBERED:
            del _remembered[next(iter(_remembered))]
        manager.send(message[0], buffers=[message[1]])

    def clear(self) -> None:
        # Not the "clear" command, which blanks the screen before the next frame is ready.
        self._send("clearRect", 0, 0, self.canvas.width, self.canvas.height)

    def paint(self, shapes: Iterable[Shape]) -> None:
        self._styles = {}  # the page may have been reloaded since they were last set
        self._style(line_cap="round", line_join="round")
        if current_language().direction != "ltr":
            self._style(direction="ltr")  # a canvas would take the page's
        for shape in shapes:
            if isinstance(shape, Text):
                self._write(shape)
            else:
                self._trace(shape)
                self._ink(shape)

    def stamp(self, sprite: "Layer", area: Area) -> None:
        """Copy another canvas into an area: one short command, however detailed the picture."""
        pixels = (round(side * self._scale) for side in area)
        self._send("drawImage", f"IPY_MODEL_{sprite.canvas.model_id}", *pixels)

    def show(self, milliseconds: int = 0) -> None:
        """Put this layer on the screen now, and wait before the next command."""
        self._send("sleep", milliseconds)

    def _trace(self, shape: Path | Oval) -> None:
        self._send("beginPath")
        scale = self._scale
        if isinstance(shape, Oval):
            x, y, rx, ry = (part * scale for part in shape[:4])
            self._send("ellipse", x, y, rx, ry, 0, 0, tau + 0.1)
            return
        # Most of a picture is these, so they go the shortest way.
        canvas = self.canvas
        send = self.canvas._canvas_manager.send_command
        tenths = scale * 10
        for x, y in shape.points:
            send(canvas, [_LINE_TO, [round(x * tenths) / 10, round(y * tenths) / 10]])
        if shape.fill:
            self._send("closePath")

    def _ink(self, shape: Path | Oval) -> None:
        if shape.fill:
            self._style(fill_style=shape.fill)
            self._send("fill")
        if shape.stroke:
            self._style(stroke_style=shape.stroke, line_width=round(shape.width * self._scale, 1))
            self._send("stroke")

    def _write(self, unscaled: Text) -> None:
        (text,) = placed([unscaled], 0, 0, self._scale)
        assert isinstance(text, Text)
        self._style(font=f"bold {text.size:.1f}px {FONT}", fill_style=text.fill)
        self._style(text_align="left" if text.from_left else "center")
        baseline = text.y + text.size * 0.35
        if text.stroke:
            self._style(stroke_style=text.stroke, line_width=round(text.width, 1))
            self._send("strokeText", text.painted, text.x, baseline)
        self._send("fillText", text.painted, text.x, baseline)

    def _style(self, **styles: object) -> None:
        for name, value in styles.items():
            if self._styles.get(name) != value:
                self._styles[name] = value
                self._send("set", Canvas.ATTRS[name], value)

    def _send(self, command: str, *arguments: object) -> None:
        short = [round(each * 10) / 10 if isinstance(each, float) else each for each in arguments]
        self.canvas._canvas_manager.send_command(self.canvas, [COMMANDS[command], short])
