"""The page of lessons to copy, edit and remove."""

from boardwidgets import content
from boardwidgets.activities.editor.model.shelf import Shelf
from boardwidgets.content.notebooks import WITH_OTHERS
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.form import Form
from boardwidgets.ui.parts import group, styled


class ShelfView(ActivityView[Shelf]):
    if_not_kept = ""

    def __init__(self, model: Shelf) -> None:
        super().__init__(model)
        packages = __package__, content.__name__
        files = {"open_file": model.open_file}
        self._form = Form(self, packages, "shelf.html", model.actions(), files)
        self._news = styled(Form(self, __package__, "news.html"), "bw-builder-news")
        self.lay_out(group("bw-shelf", self._form, self._news))

    def draw(self) -> None:
        self._form.draw(with_others=WITH_OTHERS, text=str)
        self._news.draw(message=self.model.message)
