"""The teacher's page, with the lesson editor behind it. The address says which is showing."""

from collections.abc import Callable
from pathlib import Path

import ipywidgets as ipw

from boardwidgets.activities.authoring import library
from boardwidgets.activities.editor.model.editor import Editor
from boardwidgets.activities.editor.model.errands import Errands
from boardwidgets.activities.editor.model.places import EDITOR, HOME, NEW, SHELF, Place
from boardwidgets.activities.editor.model.shelf import Shelf
from boardwidgets.activities.editor.shelf_view import ShelfView
from boardwidgets.activities.editor.view import EditorView
from boardwidgets.errors import RefusalError, SaveError
from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.lesson_preview import LessonPreview, RunnerMaker
from boardwidgets.hosts.screens.cells import CellRunner
from boardwidgets.language import _
from boardwidgets.ui.assets import Scripted
from boardwidgets.ui.parts import show, styled
from boardwidgets.ui.shell import Shell


class EditorPage(ipw.Box):
    def __init__(
        self,
        guest: Guest,
        folder: Path,
        errands: Errands,
        home: ipw.Widget,
        runner: RunnerMaker = CellRunner,
    ) -> None:
        """`home` shows until a link leads to the lessons, and again once one is to be taught."""
        self._guest = guest
        self._folder = folder
        self._errands = errands
        self._home = home
        self._runner = runner
        self._place = Place()
        self._view: Shell | None = None
        self._address = Scripted("fragment.js")
        self._address.on_msg(self._hear)
        super().__init__([home, self._address])
        styled(self, "bw-editor-page")

    def _hear(self, _widget: object, message: object, _buffers: object) -> None:
        match message:
            case {"fragment": str(fragment)} if Place.at(fragment) != self._place:
                self._open(Place.at(fragment), replaces=True)

    def _go_soon(self, place: Place, then: Callable[[], object] = lambda: None) -> None:
        """Not at once, because the view that asks has yet to finish its action."""

        def go() -> None:
            self._open(place, replaces=False)
            then()

        self._guest.host.run(go, is_long=True)

    def _open(self, place: Place, replaces: bool) -> None:
        if self._view:
            self._view.retire()
        self._view = None
        try:
            if place.page == NEW:
                place = Place(EDITOR, library.new_lesson(self._folder))
            self._set_place(place, replaces)
            self._view = self._view_of(place)
        except RefusalError as refusal:
            self._set_place(Place(SHELF), replaces=True)
            self._view = self._shelf()
            self._view.say(refusal.plain_words)
        self.children = [self._home, self._address, *filter(None, [self._view])]
        show(self._home, not self._view)
        if not self._view:
            self._errands.on_return()

    def _set_place(self, place: Place, replaces: bool) -> None:
        if place != self._place:
            self._place = place
            self._address.send({"fragment": place.fragment, "replaces": replaces})

    def _view_of(self, place: Place) -> Shell | None:
        if place.page == HOME:
            return None
        return self._shelf() if place.page == SHELF else self._editor(place)

    def _shelf(self) -> ShelfView:
        return ShelfView(Shelf(self._folder, self._errands, self._edit))

    def _editor(self, place: Place) -> EditorView:
        if place.path not in library.own_lessons(self._folder):
            raise SaveError(_("That lesson is not among yours. It may have been removed."))
        errands = self._errands._replace(teach=self._teach)
        model = Editor(self._folder, place.path, errands, place.screen)
        return EditorView(
            model,
            LessonPreview(self._guest, self._runner),
            lambda screen: self._set_place(place._replace(screen=screen), replaces=True),
        )

    def _edit(self, path: str) -> None:
        self._go_soon(Place(EDITOR, path))

    def _teach(self, path: str) -> None:
        self._go_soon(Place(HOME), lambda: self._errands.teach(path))
