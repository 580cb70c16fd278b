"""One lesson in the editor: which screen is chosen, and all that the controls do."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from boardwidgets.activities.authoring.document import Block, Document, Screen
from boardwidgets.activities.authoring.editing import OpenLesson
from boardwidgets.activities.editor.model.block_forms import BlockForms
from boardwidgets.activities.editor.model.borrowing import Borrowing
from boardwidgets.activities.editor.model.errands import Errands
from boardwidgets.activities.editor.model.handing_on import HandingOn
from boardwidgets.language import _, gettext_noop
from boardwidgets.ui.activity import Activity

PHONE = gettext_noop("Phone")  # the English is its id, which is stored
LAPTOP = gettext_noop("Laptop")
SIZES = {PHONE: (390, 664), LAPTOP: (1366, 657)}
_AGES = range(3, 19)


@dataclass
class EditorsWork:
    size: str = PHONE


class Showing(NamedTuple):
    """All that the preview depends on."""

    path: str
    screen: int
    revision: str
    open_items: dict[str, int]


class Editor(Activity[EditorsWork]):
    kind = "editor"

    def __init__(self, folder: Path, path: str, errands: Errands, screen: str = "") -> None:
        super().__init__([])
        self.folder = folder
        self.path = path
        self.lesson = OpenLesson(folder, path, games=errands.games(), decks=errands.decks())
        self.forms = BlockForms(self.lesson, self)
        self.handing_on = HandingOn(folder, path, self.lesson, errands, self)
        self.borrowing: Borrowing | None = None
        self.is_adding = False  # so the whole menu of pieces is showing
        self.edition = 0  # goes up when the lesson changes in any way but by typing here
        self.failures: dict[str, str] = {}  # why a cell failed in the preview, by its id
        self._chosen = screen
        self._number = 0  # the chosen screen's, in case it is removed
        self.refresh()

    def blank(self) -> EditorsWork:
        return EditorsWork()

    def actions(self) -> dict[str, Callable[..., object]]:
        own: list[Any] = [
            *(self.set_title, self.set_youngest, self.undo, self.redo, self.set_size),
            *(self.choose, self.go_to_problem, self.set_screen_title),
            *(self.add_screen, self.copy_screen, self.remove_screen, self.move_screen),
            *(self.start_borrowing, self.look_in, self.look_at, self.borrow, self.stop_borrowing),
            *(self.go_to_menu, self.show_menu),
            *(self.add_block, self.copy_block, self.remove_block, self.move_block),
            *self.forms.actions(),
            *self.handing_on.actions(),
        ]
        return {each.__name__: each for each in own}

    @property
    def document(self) -> Document:
        return self.lesson.document

    @property
    def screen(self) -> Screen:
        screens = self.document.screens
        nearest = screens[min(self._number, len(screens) - 1)]
        return next((each for each in screens if each.id == self._chosen), nearest)

    @property
    def blocks_shown(self) -> list[Block]:
        """Those on the chosen screen that a class would see."""
        return [block for block in self.screen.blocks if not block.is_notebook_only]

    @property
    def age_choices(self) -> dict[int, str]:
        ages = {age: str(age) for age in sorted({*_AGES, *self.document.ages[:1]})}
        return ages if self.document.ages else {0: _("Any"), **ages}

    @property
    def size(self) -> str:
        return self.work.size if self.work.size in SIZES else PHONE

    @property
    def showing(self) -> Showing:
        if self.borrowing and self.borrowing.screen:
            return Showing(self.borrowing.path, self.borrowing.screen.number, "", {})
        open_items = dict(self.forms.open_items)
        return Showing(self.path, self.screen.number, self.lesson.revision, open_items)

    def refresh(self) -> None:
        self._number = self.document.screens.index(self.screen)
        self._chosen = self.screen.id
        self.problems = self.lesson.problems()

    def problems_with(self, block: str) -> list[str]:
        """Return a block's, or with no block, those of the chosen screen as a whole."""
        here = (each for each in self.problems if each.screen == self.screen.id)
        found = [each.words for each in here if each.block == block]
        return found or ([self.failures[block]] if block in self.failures else [])

    def notice_changes(self) -> bool:
        """Return whether another tab, or JupyterLab, has changed the lesson."""
        has_changed = self.lesson.refresh()
        if has_changed:
            self.message = _("The lesson has been changed in another window.")
            self.show_afresh()
        return has_changed

    def show_afresh(self) -> None:
        """Make every box show what the lesson holds, even the one that has the keyboard."""
        self.edition += 1
        self.forms.refused.clear()

    def set_title(self, typed: str) -> None:
        self.forms.take("", "title", typed, lambda: self.lesson.set_title(typed))

    def set_youngest(self, age: int) -> None:
        ages = self.document.ages
        oldest = ages[-1] if len(ages) == 2 and ages[-1] >= age else None
        self.lesson.set_ages(age, oldest)

    def set_size(self, size: str) -> None:
        self.work.size = size

    def undo(self) -> None:
        if self.lesson.can_undo:
            self._retrace(self.lesson.undo)
            self.message = _("Undone.")

    def redo(self) -> None:
        if self.lesson.can_redo:
            self._retrace(self.lesson.redo)
            # Translators: said after Redo.
            self.message = _("Done again.")

    def choose(self, screen: str) -> None:
        self._chosen = screen
        self.borrowing = None
        self.is_adding = False

    def go_to(self, number: int) -> None:
        """Follow Back or Next in the preview."""
        if self.borrowing:
            found = (each for each in self.borrowing.screens if each.number == number)
            self.borrowing.screen = next(found, self.borrowing.screen)
        else:
            screens = self.document.screens
            self.choose(next((each.id for each in screens if each.number == number), self._chosen))

    def go_to_problem(self) -> None:
        """Choose the next screen that has one, going round to the start."""
        with_problems = {each.screen for each in self.problems}
        screens = self.document.screens
        onwards = (*screens[self._number + 1 :], *screens[: self._number + 1])
        if found := next((each for each in onwards if each.id in with_problems), None):
            self.choose(found.id)
            self.move_focus("problem")

    def set_screen_title(self, screen: str, typed: str) -> None:
        self.forms.take(
            screen, "heading", typed, lambda: self.lesson.set_screen_title(screen, typed)
        )

    def add_screen(self) -> None:
        self.choose(self.lesson.add_screen(after=self.screen.id))
        self.move_focus("heading")

    def copy_screen(self, screen: str) -> None:
        self.choose(self.lesson.copy_screen(screen))
        self.message = _("The screen is copied. This is the copy.")

    def remove_screen(self, screen: str) -> None:
        title = self.document.screen(screen).title
        self.lesson.remove_screen(screen)
        self._say_removed(title)

    def move_screen(self, screen: str, to: int) -> None:
        if 0 <= to < len(self.document.screens):
            self.lesson.move_screen(screen, to)
            self.choose(screen)
            number = self.document.screens.index(self.screen) + 1
            self.message = _("It is now screen %(number)s.", number=number)

    def start_borrowing(self) -> None:
        self.borrowing = Borrowing(self.folder, self.path)
        self.move_focus("lender")

    def look_in(self, path: str) -> None:
        if self.borrowing:
            self.borrowing.look_in(path)

    def look_at(self, screen: str) -> None:
        if self.borrowing:
            self.borrowing.look_at(screen)

    def borrow(self) -> None:
        lender = self.borrowing
        if lender and lender.document and lender.screen:
            after = self.screen.id
            self.choose(self.lesson.borrow_screen(lender.document, lender.screen.id, after))
            self.move_focus("heading")

    def stop_borrowing(self) -> None:
        self.borrowing = None
        self.move_focus("chosen")

    def go_to_menu(self) -> None:
        self.move_focus("adding")

    def show_menu(self, is_shown: bool) -> None:
        self.is_adding = is_shown
        if is_shown:
            self.move_focus("menu")

    def add_block(self, screen: str, kind: str) -> None:
        self.forms.begin(self.lesson.add_block(screen, kind))
        self.is_adding = False

    def copy_block(self, block: str) -> None:
        self.forms.begin(self.lesson.copy_block(block))

    def remove_block(self, block: str) -> None:
        title = self.document.block(block).title
        self.lesson.remove_block(block)
        self._say_removed(title)
        self.move_focus("adding")

    def move_block(self, block: str, to: int) -> None:
        if 0 <= to < len(self.document.screen_of(block).blocks):
            self.lesson.move_block(block, to)

    def _say_removed(self, title: str) -> None:
        self.message = _("\u201c%(title)s\u201d is removed. Undo brings it back.", title=title)

    def _retrace(self, step: Callable[[], object]) -> None:
        """Undo or redo, and go to the screen that has changed, so that the teacher sees it."""
        before = {each.id: _contents(each) for each in self.document.screens}
        step()
        self.show_afresh()
        changed = (it.id for it in self.document.screens if before.get(it.id) != _contents(it))
        self.choose(next(changed, self._chosen))


def _contents(screen: Screen) -> object:
    return screen.title, [(block.source, block.values) for block in screen.blocks]
