"""A room's gallery of games, as a part of a pupil's, the host's or the teacher's page."""

from collections.abc import Callable

import ipywidgets as ipw

from boardwidgets.activities.hosting.model.gallery_page import GalleryPage
from boardwidgets.activities.tournament.view import made_games
from boardwidgets.ui.form import Form
from boardwidgets.ui.parts import show, styled
from boardwidgets.ui.shell import Shell


class GalleryView(ipw.Box):
    def __init__(
        self, owner: Shell, page: GalleryPage, use: Callable[[str], None] | None = None
    ) -> None:
        """`use` is given the digest of a game that has been chosen to play."""
        actions = page.actions() | ({"use_game": use} if use else {})
        form = Form(owner, __package__, "gallery.html", actions, page.file_actions())
        self._form = styled(form, "bw-spread")
        super().__init__([form])
        self._page = page
        self._bridge = owner.bridge
        self._was_open = False
        styled(self, "bw-gallery-panel")

    def draw_if(self, is_showing: bool, use_words: str = "") -> None:
        show(self, is_showing)
        if not is_showing:
            self._form.html = ""
            return
        self._form.draw(gallery=self._page, made_games=made_games, use_words=use_words)
        is_open = self._page.opened is not None
        if is_open != self._was_open:  # and the button that was pressed has gone
            self._was_open = is_open
            self._bridge.move_focus(".bw-to-read" if is_open else ".bw-game-cards button")
