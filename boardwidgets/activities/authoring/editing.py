"""A teacher's lesson, open in one tab.

Each change is made to the lesson as it is on disk at that moment, and is saved at once. So changes
from two tabs, or from JupyterLab, add up. Only two changes to one field can clash, and then the
second is refused.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import takewhile
from operator import eq
from pathlib import Path

from boardwidgets import checks
from boardwidgets.activities.authoring import links
from boardwidgets.activities.authoring.cells import Cell
from boardwidgets.activities.authoring.contents import Contents
from boardwidgets.activities.authoring.copying import Copier
from boardwidgets.activities.authoring.document import Block, Document, Screen
from boardwidgets.activities.authoring.draft import Draft, new_screen
from boardwidgets.activities.authoring.forms import Field, Offers, Spot, every_field
from boardwidgets.activities.authoring.game_options import Game, Sharing
from boardwidgets.activities.authoring.library import refuse_ours
from boardwidgets.activities.authoring.limits import LONGEST_TITLE, MOST_BLOCKS, MOST_SCREENS
from boardwidgets.activities.authoring.options import one_line
from boardwidgets.activities.authoring.pieces import PIECES
from boardwidgets.activities.authoring.pieces.kit import VOTE
from boardwidgets.activities.authoring.problems import Problem, problems_in
from boardwidgets.activities.authoring.store import ChangedElsewhereError, Files, Store, step_of
from boardwidgets.activities.authoring.values import Values, made_by
from boardwidgets.content.details import OLDEST
from boardwidgets.content.lesson_folders import DETAILS
from boardwidgets.decks.deck import Deck
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RulesError, StepError
from boardwidgets.files.pictures import MOST_PICTURES, clean_picture
from boardwidgets.ids import id_from
from boardwidgets.language import _

_TYPED = ("line", "lines", "number")
_A_FEW_WORDS = 20  # letters


class OpenLesson:
    """`games` and `decks` are the teacher's own, by title, which its forms offer."""

    def __init__(
        self,
        root: Path,
        path: str,
        games: Mapping[str, Rules] | None = None,
        decks: Mapping[str, Deck] | None = None,
    ) -> None:
        refuse_ours(path)
        self.path = path
        self._file = root / path
        self._store = Store(self._file)
        self._offers = Offers(games=games or {}, decks=decks or {})
        self._typing: tuple[str, ...] = ()  # the field of the last change, if that was typed
        self._files: Files = {}
        self.refresh()

    def refresh(self) -> bool:
        """Read it again, and return whether it has been changed elsewhere."""
        files = self._store.read()
        if files == self._files:
            return False
        self.document = Document(Contents.read(self._file, files))
        self._files = files
        self._typing = ()
        return True

    @property
    def revision(self) -> str:
        return id_from(sorted(step_of(self._files).items()))

    def problems(self) -> list[Problem]:
        return problems_in(self.document)

    # Undoing

    @property
    def can_undo(self) -> bool:
        return self._store.history(self._files).at > 0

    @property
    def can_redo(self) -> bool:
        history = self._store.history(self._files)
        return history.at < len(history.steps) - 1

    def undo(self) -> None:
        self._refuse_if_changed()
        if not self.can_undo:
            raise StepError(_("There is nothing to undo."))
        self._store.undo(self._files)
        self.refresh()

    def redo(self) -> None:
        self._refuse_if_changed()
        if not self.can_redo:
            raise StepError(_("There is nothing to redo."))
        self._store.redo(self._files)
        self.refresh()

    # The whole lesson

    def set_title(self, typed: str) -> None:
        title = _title(typed)
        seen = self.document.title
        with self._change("title") as draft:
            _refuse_unless(draft.document.title in (seen, title))
            draft.set_title(title)
            draft.set_entry(DETAILS, "title", None)

    def set_ages(self, youngest: int, oldest: int | None = None) -> None:
        given = [youngest] if oldest is None else [youngest, oldest]
        ages = sorted(checks.whole_number(_("An age"), age, 0, OLDEST) for age in given)
        with self._change() as draft:
            draft.set_entry(DETAILS, "ages", ages)

    # Screens

    def set_screen_title(self, id_: str, typed: str) -> None:
        seen = self.document.screen(id_)
        if seen.is_under_title:
            self.set_title(typed)
            return
        title = _title(typed)
        with self._change(id_) as draft:
            screen = draft.document.screen(id_)
            _refuse_unless(screen.title in (seen.title, title) and not screen.is_under_title)
            assert screen.heading
            draft.set_heading(screen.heading, "##", title)

    def add_screen(self, after: str | None = None) -> str:
        screen = new_screen(_("New screen"))
        with self._change() as draft:
            draft.arrange(_with_screen(draft.document, screen, after))
        return screen.id

    def copy_screen(self, id_: str) -> str:
        self.refresh()
        return self.borrow_screen(self.document, id_, after=id_)

    def borrow_screen(self, other: Document, id_: str, after: str | None = None) -> str:
        with self._change() as draft:
            copier = Copier(other, draft)
            screen = copier.screen(other.screen(id_))
            draft.arrange(_with_screen(draft.document, screen, after), copier.needs)
            copier.finish()
        return screen.id

    def remove_screen(self, id_: str) -> None:
        with self._change() as draft:
            screen = draft.document.screen(id_)
            others = [each for each in draft.document.screens if each is not screen]
            if screen.is_under_title and (not others or others[0].is_for_teacher):
                others.insert(0, new_screen(_("New screen")))
            draft.arrange(others or [new_screen(_("New screen"))])

    def move_screen(self, id_: str, to: int) -> None:
        with self._change() as draft:
            screen = draft.document.screen(id_)
            screens = [each for each in draft.document.screens if each is not screen]
            screens.insert(max(0, to), screen)
            draft.arrange(screens)

    # Blocks

    def add_block(self, screen_id: str, kind: str) -> str:
        offered = [id_ for id_, piece in PIECES.items() if piece.is_offered]
        # Translators: one part of a lesson's screen, such as a question or a diagram.
        piece = PIECES[checks.one_of(_("A piece"), kind, offered)]
        with self._change() as draft:
            screen = _with_room(draft.document.screen(screen_id))
            cell = draft.new_cell(piece)
            draft.set_screen_cells({screen.id: [*screen.cells, cell]})
        return cell.id

    def copy_block(self, id_: str) -> str:
        with self._change() as draft:
            screen = _with_room(draft.document.screen_of(id_))
            cell = draft.document.block(id_).cell
            copier = Copier(draft.document, draft)
            copies = copier.cells([cell])
            cells = list(screen.cells)
            after = cells.index(cell) + 1
            cells[after:after] = copies
            draft.set_screen_cells({screen.id: cells}, copier.needs)
            copier.finish()
        return copies[-1].id

    def remove_block(self, id_: str) -> None:
        with self._change() as draft:
            screen = draft.document.screen_of(id_)
            draft.set_screen_cells({screen.id: _cells_but(screen, id_)})

    def move_block(self, id_: str, to: int, screen_id: str | None = None) -> None:
        with self._change() as draft:
            home = draft.document.screen_of(id_)
            screen = draft.document.screen(screen_id or home.id)
            if screen is not home:
                _with_room(screen)
            cells = _cells_but(screen, id_)
            later = [block.cell for block in screen.blocks if block.id != id_][max(0, to) :]
            cells.insert(
                cells.index(later[0]) if later else len(cells), draft.document.block(id_).cell
            )
            draft.set_screen_cells({home.id: _cells_but(home, id_)} | {screen.id: cells})

    # Forms

    def form(self, block_id: str) -> list[Field]:
        block = self.document.block(block_id)
        if not block.piece:
            return []
        offers = self._offers._replace(lesson=self.document.name)
        if any(isinstance(each.option, Game) for each in block.piece.arguments.values()):
            others = links.games_to_share(self.document, block)
            offers = offers._replace(
                games_elsewhere={use.key: use.words for use in others},
                shared=links.shared_keys(self.document, block, others),
            )
        return block.piece.fields(Spot.top(block.values, offers))

    def fill(self, block_id: str, path: str, typed: str) -> None:
        field = self._field(block_id, path)
        if not field.fill or field.kind == "photo":
            raise ChangedElsewhereError
        typing = (block_id, path) if field.kind in _TYPED else ()
        if _loses_much(field.typed, typed):
            self._typing = ()  # so that an undo brings it back
        self._set_values(block_id, field.fill(typed), *typing)

    def add_item(self, block_id: str, path: str) -> None:
        if not (add := self._field(block_id, path).add):
            raise RulesError(_("There is no room for another."))
        self._set_values(block_id, add())

    def remove_item(self, block_id: str, path: str) -> None:
        if not (remove := self._field(block_id, path).remove):
            raise ChangedElsewhereError
        self._set_values(block_id, remove())

    def move_item(self, block_id: str, path: str, to: int) -> None:
        if not (move := self._field(block_id, path).move):
            raise ChangedElsewhereError
        self._set_values(block_id, move(to))

    def set_photo(self, block_id: str, path: str, content: bytes) -> None:
        picture = clean_picture(content)
        field = self._field(block_id, path)
        if not field.fill or field.kind != "photo":
            raise ChangedElsewhereError
        values = field.fill(picture.name)
        with self._change(is_fresh=True) as draft:
            draft.pictures[picture.name] = picture.data
            _set_values(draft, draft.document.block(block_id), values)

    def _field(self, block_id: str, path: str) -> Field:
        """Return a field as it is now, unless that is not how this tab last showed it."""
        seen = self._found(block_id, path)
        now = self._found(block_id, path) if self.refresh() else seen
        _refuse_unless(now == seen)
        return now

    def _found(self, block_id: str, path: str) -> Field:
        for field in every_field(self.form(block_id)):
            if field.path == path:
                return field
        raise ChangedElsewhereError

    def _set_values(self, block_id: str, values: Values, *typing: str) -> None:
        with self._change(*typing, is_fresh=True) as draft:
            block = draft.document.block(block_id)
            if repr(values) != repr(block.values):  # in which order counts
                _set_values(draft, block, values)

    def _refuse_if_changed(self) -> None:
        _refuse_unless(not self.refresh())

    @contextmanager
    def _change(self, *typing: str, is_fresh: bool = False) -> Iterator[Draft]:
        """`typing` names the field, if this is typing that may go on."""
        if not is_fresh:
            self.refresh()
        draft = Draft(self.document)
        yield draft
        document = draft.finished()
        if len(document.pictures) > max(MOST_PICTURES, len(self.document.pictures)):
            raise RulesError(_("A lesson can have %(most)s pictures.", most=MOST_PICTURES))
        files = document.contents.files(self._files)
        self._store.add_pictures(draft.pictures)
        if files != self._files:
            joins_last = bool(typing) and typing == self._typing
            is_a_step = self._store.save(self._files, files, joins_last)
            self.document = Document(Contents.read(self._file, files))
            self._files = files
            self._typing = typing if is_a_step else ()


def _set_values(draft: Draft, block: Block, values: Values) -> None:
    for name, value in values.items():
        if isinstance(value, Sharing):
            links.share_game(draft, block.id, name, value.key)
            return
    if block.piece is VOTE:
        links.set_vote(draft, block, values)
    elif any("work_out" in it for it in values.get("questions", ())) and not values.get("game"):
        draft.set_values(block, values | {"game": made_by("SnakesAndLadders")})
        links.follow_nearest_race(draft, block.id)
    else:
        draft.set_values(block, values)


def _loses_much(old: str, new: str) -> bool:
    """Return whether more than a few words have been deleted or typed over at once."""
    same_start = _letters_alike(old, new)
    same_end = _letters_alike(old[same_start:][::-1], new[same_start:][::-1])
    return len(old) - same_start - same_end > _A_FEW_WORDS


def _letters_alike(one: str, other: str) -> int:
    """Return how far two texts agree from their start."""
    return len(list(takewhile(bool, map(eq, one, other))))


def _title(typed: str) -> str:
    return checks.short_text(_("A title"), one_line(typed, LONGEST_TITLE), LONGEST_TITLE)


def _refuse_unless(is_as_seen: bool) -> None:
    if not is_as_seen:
        raise ChangedElsewhereError


def _with_screen(document: Document, screen: Screen, after: str | None) -> list[Screen]:
    """By default it goes last among those that pupils see."""
    screens = list(document.screens)
    if len(screens) >= MOST_SCREENS:
        raise RulesError(_("A lesson can have %(most)s screens.", most=MOST_SCREENS))
    for_pupils = [each for each in screens if not each.is_for_teacher] or screens
    before = document.screen(after) if after else for_pupils[-1]
    screens.insert(screens.index(before) + 1, screen)
    return screens


def _with_room(screen: Screen) -> Screen:
    if len(screen.blocks) >= MOST_BLOCKS:
        raise RulesError(_("A screen can hold %(most)s things.", most=MOST_BLOCKS))
    return screen


def _cells_but(screen: Screen, id_: str) -> list[Cell]:
    return [cell for cell in screen.cells if cell.id != id_]
