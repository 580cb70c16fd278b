"""A picture with pieces that move, and buttons over it. The browser holds it as SVG.

A canvas animation cannot be called back once it is sent. Here a new hop takes over from the last,
so the picture keeps up with a quick child, and it stays sharp when a few rows are enlarged.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import ipywidgets as ipw
import traitlets

from boardwidgets.drawing.layout import Spot
from boardwidgets.drawing.motion import FRAME_MS
from boardwidgets.drawing.shapes import Area, Picture, Shape
from boardwidgets.drawing.svg import to_svg
from boardwidgets.ui.assets import Scripted
from boardwidgets.ui.buttons import Buttons, Key
from boardwidgets.ui.parts import styled
from boardwidgets.ui.timers import Action


class Target(NamedTuple):
    value: int
    label: str
    area: Area


class _Pictures(Scripted):
    backdrop = traitlets.Unicode().tag(sync=True)
    marks = traitlets.Unicode().tag(sync=True)
    label = traitlets.Unicode().tag(sync=True)
    view = traitlets.List[float]([0, 0, 1, 1]).tag(sync=True)  # left, top, zoom, width / height
    cast = traitlets.List[str]().tag(sync=True)
    paths = traitlets.List[object]().tag(sync=True)


class Scene(ipw.Box):
    """It keeps its shape, and is as large as fits the nearest CSS size container."""

    def __init__(
        self, on_tap: Callable[[int], None] | None = None, on_unaimed: Action | None = None
    ) -> None:
        self.pictures = styled(_Pictures("scene.js"), "bw-pictures")
        self._size = self._view = Area(0, 0, 1, 1)
        self._cast: list[Picture] = []
        self.buttons = on_tap and styled(
            Buttons(on_tap, grid=True, on_unaimed=on_unaimed), "bw-targets bw-squares bw-taps"
        )
        super().__init__([self.pictures, *filter(None, [self.buttons])])
        styled(self, "bw-scene")

    def set_backdrop(self, picture: Picture, cast: Iterable[Picture] = ()) -> None:
        """Show what never moves, whole, and say what the pieces look like."""
        self._size = Area(0, 0, picture.width, picture.height)
        with self.pictures.hold_sync():
            self.pictures.backdrop = to_svg(picture)
            self.recast(cast)
            self.look_at(self._size)

    def recast(self, cast: Iterable[Picture]) -> None:
        if (pictures := list(cast)) != self._cast:
            self._cast = pictures
            self.pictures.cast = list(map(to_svg, pictures))

    def look_at(self, view: Area) -> None:
        _, _, width, height = self._size
        self._view = view
        self.layout.max_width = f"calc(100cqh * {view.width / view.height:.3f})"
        self.pictures.view = [
            view.x / width,
            view.y / height,
            width / view.width,
            view.width / view.height,
        ]

    def show(
        self, label: str, marks: Sequence[Shape] = (), paths: Iterable[Sequence[Spot]] = ()
    ) -> None:
        """Put marks under the pieces. A piece runs along its path if the path's end is new."""
        _, _, width, height = self._size
        with self.pictures.hold_sync():
            self.pictures.label = label
            self.pictures.marks = to_svg(Picture(width, height, marks))
            self.pictures.paths = [
                {
                    "spots": [[round(part / width, 4) for part in spot] for spot in path],
                    "ms": FRAME_MS * len(path),
                }
                for path in paths
            ]

    def offer(self, targets: Iterable[Target], anchor: int | None = None) -> None:
        assert self.buttons
        self.buttons.anchor = anchor
        left, top, width, height = self._view
        self.buttons.items = [
            Key(
                value=value,
                label=label,
                spot=(
                    (area.centre[0] - left) / width,
                    (area.centre[1] - top) / height,
                    area.width / width,
                    area.height / width,
                ),
            )
            for value, label, area in targets
        ]
