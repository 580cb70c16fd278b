"""The editor: its bar, the strip of screens, the chosen screen's form, and that screen live."""

from collections.abc import Callable
from functools import partial

from boardwidgets.activities.authoring.pieces import PIECES, menu
from boardwidgets.activities.authoring.store import ChangedElsewhereError
from boardwidgets.activities.editor.model import block_forms
from boardwidgets.activities.editor.model.editor import SIZES, Editor, Showing
from boardwidgets.activities.editor.model.unfinished import with_gaps_filled
from boardwidgets.activities.editor.preview import Preview
from boardwidgets.room.editions import read_edition
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.form import Form
from boardwidgets.ui.parts import group, set_class, styled
from boardwidgets.ui.timers import Action

_SECONDS_BETWEEN_LOOKS = 1  # for changes that were made elsewhere


class EditorView(ActivityView[Editor]):
    if_not_kept = ""  # only the preview's size is kept in the browser

    def __init__(self, model: Editor, preview: Preview, on_screen: Callable[[str], None]) -> None:
        """`on_screen` is told the chosen screen's id."""
        super().__init__(model)
        form = partial(Form, self, __package__, actions=model.actions())
        self._bar = form("bar.html", module="writing.js")
        self._strip = form("strip.html", module="arranging.js")
        self._form = form(
            "screen.html", module="writing.js", file_actions={"photo": model.forms.set_photo}
        )
        self._sizes = form("sizes.html")
        self._news = form("news.html")
        self._preview = preview
        preview.on_go = self.act(model.go_to)
        preview.on_built = self._note_failures
        self._on_screen = on_screen
        self._showing: Showing | None = None
        self._whole = group(
            "bw-builder",
            styled(self._bar, "bw-builder-top"),
            styled(self._strip, "bw-builder-strip"),
            styled(self._form, "bw-builder-form"),
            group("bw-builder-stage", self._sizes, styled(preview, "bw-builder-preview")),
            styled(self._news, "bw-builder-news"),
        )
        self.lay_out(self._whole)
        self._look_later()

    def template_values(self) -> dict[str, object]:
        model = self.model
        return {
            "editor": model,
            "document": model.document,
            "screen": model.screen,
            "menu": menu(),
            "pieces": PIECES,
            "forms": model.forms,
            "is_folded": block_forms.is_folded,
            "summary_of": block_forms.summary_of,
        }

    def carry_out(self, change: Action) -> None:
        def changed() -> None:
            try:
                change()
            except ChangedElsewhereError:
                self.model.show_afresh()
                raise

        super().carry_out(changed)

    def draw(self) -> None:
        model = self.model
        self._bar.draw()
        self._strip.draw()
        self._form.draw()
        self._sizes.draw(sizes=SIZES)
        self._news.draw(message=model.message)
        width, height = SIZES[model.size]
        self._preview.resize(width, height)
        set_class(self._whole, "bw-wide-preview", width > height)
        self._on_screen(model.screen.id)
        if self._showing != model.showing:
            self._showing = model.showing
            self.bridge.timers.after("preview", 0, self._show, is_long=True)

    def retire(self) -> None:
        self.bridge.timers.cancel_all()
        super().retire()

    def _show(self) -> None:
        path, screen, _revision, open_items = self.model.showing
        lesson = read_edition(self.model.folder, path)
        if any(each.is_fault for each in self.model.problems):
            lesson = with_gaps_filled(lesson)
        self._preview.show(lesson, screen, open_items)

    def _note_failures(self, failures: dict[str, str]) -> None:
        if failures != self.model.failures:
            self.model.failures = failures
            self.draw()

    def _look_later(self) -> None:
        self.bridge.timers.after("look", _SECONDS_BETWEEN_LOOKS, self._look)

    def _look(self) -> None:
        self._look_later()
        if self.model.notice_changes():
            self.redraw()
