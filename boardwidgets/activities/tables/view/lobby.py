"""What a pupil sees between games: the tables, the gallery, or a table that is getting ready."""

from boardwidgets.activities.hosting.gallery_view import GalleryView
from boardwidgets.activities.hosting.model.gallery_page import GalleryPage
from boardwidgets.activities.tables.model.setups import TableSetup
from boardwidgets.activities.tables.view.games_view import GamesView, HomeScreen
from boardwidgets.activities.tables.view.sheets import PACKAGES
from boardwidgets.engine.players import CHARACTERS, LEVEL_NAMES
from boardwidgets.language import _
from boardwidgets.ui.form import Form
from boardwidgets.ui.parts import set_class


class Lobby(HomeScreen):
    def __init__(self, owner: GamesView) -> None:
        self._visit = owner.visit
        self._setup = TableSetup(owner.visit)
        self._gallery_page = GalleryPage(self._visit.room, self._visit.pupil)
        self._is_at_gallery = False
        actions = {
            **owner.visit_actions(),
            **self._setup.actions(),
            "show_gallery": self._show_gallery,
        }
        self._gallery = GalleryView(owner, self._gallery_page, self._visit.open_gallery_table)
        self._form = Form(owner, PACKAGES, "between_games.html", actions)
        super().__init__([self._form, self._gallery])
        self.add_class("bw-form-screen")

    def draw(self) -> None:
        self._setup.follow_table()
        self._is_at_gallery &= not self._visit.table
        set_class(self, "bw-at-gallery", self._is_at_gallery)
        self._gallery.draw_if(
            self._is_at_gallery, _("Open a table") if self._visit.may_open else ""
        )
        self._form.draw(
            is_at_gallery=self._is_at_gallery,
            has_gallery=bool(self._gallery_page.entries),
            table=self._visit.table,
            choice=self._setup.choice,
            bots=CHARACTERS,
            levels=LEVEL_NAMES,
            message=self.message,
        )

    def _show_gallery(self, is_shown: bool) -> None:
        self._is_at_gallery = is_shown
        self._gallery_page.show_all_games()
