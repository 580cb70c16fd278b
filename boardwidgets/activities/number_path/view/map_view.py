"""The path as a child sees it before a sitting and after it."""

import ipywidgets as ipw

from boardwidgets.activities.number_path.model.journey import land_name
from boardwidgets.activities.number_path.model.number_path import NumberPath
from boardwidgets.activities.number_path.pictures import path_map
from boardwidgets.activities.number_path.pictures.path_map import PathMap
from boardwidgets.drawing import prompts
from boardwidgets.drawing.shapes import Shape
from boardwidgets.language import _, ngettext
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.parts import styled
from boardwidgets.ui.scene import Scene, Target

_BEGIN, _NEXT_CHILD, _EVERYBODY, _EARLIER, _LATER = range(5)


class MapView(ipw.Box):
    def __init__(self, owner: ActivityView[NumberPath]) -> None:
        self._model = owner.model
        self._bridge = owner.bridge
        self._scene = Scene(owner.act(self._tap), owner.act(self._press_main_button))
        self._painted: PathMap | None = None
        super().__init__([self._scene])
        styled(self, "bw-fit bw-path-map")

    def draw(self) -> None:
        model = self._model
        place = model.place
        land_number = place.land_number - model.pages_back
        picture = PathMap(place, land_number, model.turns.picture, self._bridge.is_upright)
        if picture != self._painted:
            self._painted = picture
            self._scene.set_backdrop(picture.backdrop(), [picture.token()])
        targets, marks = self._buttons(picture)
        if model.is_finished:
            marks += path_map.sticker(place.latest_sticker(picture.picture), picture.prize_area)
        described = ngettext(
            "Your path through %(land)s, with %(num)s sticker",
            "Your path through %(land)s, with %(num)s stickers",
            len(place.stickers_in(land_number, picture.picture)),
            land=land_name(land_number),
        )
        self._scene.show(described, marks, [picture.way(model.is_finished)])
        self._scene.offer(targets)

    def _buttons(self, picture: PathMap) -> tuple[list[Target], list[Shape]]:
        model = self._model
        main = picture.main_button
        targets = []
        shapes: list[Shape] = []
        if not model.is_finished:
            targets.append(Target(_BEGIN, _("Begin"), main))
            shapes += prompts.go(*main.centre, main.width / 112)
        elif child := model.next_child:
            targets.append(Target(_NEXT_CHILD, _("Next: %(name)s", name=child.name), main))
            shapes += path_map.calling(child.picture, main)
        if model.turns.can_change:
            targets.append(Target(_EVERYBODY, _("Another child"), picture.everybody_button))
            shapes += path_map.everybody(picture.everybody_button)
        if picture.land_number:
            targets.append(Target(_EARLIER, _("The land before"), picture.page_button(-1)))
            shapes += path_map.page_arrow(-1, picture.page_button(-1))
        if model.pages_back:
            targets.append(Target(_LATER, _("The next land"), picture.page_button(1)))
            shapes += path_map.page_arrow(1, picture.page_button(1))
        return targets, shapes

    def _press_main_button(self) -> None:
        self._tap(_NEXT_CHILD if self._model.is_finished else _BEGIN)

    def _tap(self, button: int) -> None:
        if button == _BEGIN:
            self._model.begin()
        elif button in (_NEXT_CHILD, _EVERYBODY):
            self._model.hand_over(is_to_next=button == _NEXT_CHILD)
        elif button in (_EARLIER, _LATER):
            self._model.turn_page(-1 if button == _EARLIER else 1)
