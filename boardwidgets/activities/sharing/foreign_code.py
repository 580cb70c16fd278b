"""Finds whatever in a lesson could run or fetch something, and is neither the kit's nor our own."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple
from urllib.parse import unquote

from boardwidgets.activities.authoring.limits import MOST_BLOCKS
from boardwidgets.activities.authoring.safety import unsafe_cells
from boardwidgets.activities.sharing.contents import DRAWING_ENDING, SentContents
from boardwidgets.content.lesson_folders import WORKSHEET
from boardwidgets.content.notebooks import SHIPPED, notebooks_under, opened
from boardwidgets.files.markdown import rendered
from boardwidgets.language import _
from boardwidgets.room.lessons import is_for_pupils, sections_in, split_at_headings

# IPython rewrites a cell line by line before Python sees it, and they disagree about these.
_ODD_LINE_ENDS = re.compile("[\0\r\v\f\x1c-\x1e\x85\u2028\u2029]")
_MOST_CELLS_ON_A_SCREEN = 3 * MOST_BLOCKS


class Code(NamedTuple):
    place: str
    source: str  # in which nothing is invisible


def foreign_code(contents: SentContents) -> tuple[Code, ...]:
    numbers = [at for at, cell in enumerate(contents.cells) if cell.kind == "code"]
    sources = [contents.cells[at].source for at in numbers]
    unsafe = {numbers[at] for at in unsafe_cells(sources, trusted=_our_cells())}
    found = []
    screen = contents.title
    for at, cell in enumerate(contents.cells):
        if cell.kind == "markdown":
            pieces = list(split_at_headings(cell.source))
            screen = next((heading for heading, _piece in reversed(pieces) if heading), screen)
            texts = (cell.source, *(piece for _heading, piece in pieces))
            if not all(_is_plain_prose(text, contents.stem) for text in texts):
                place = _("Web code in \u201c%(screen)s\u201d", screen=screen)
                found.append(Code(place, _visible(cell.source)))
        elif at in unsafe or _ODD_LINE_ENDS.search(cell.source):
            found.append(_python_in(screen, cell.source))
    return (*found, *_crowding(contents), *_foreign_files(contents))


def _python_in(screen: str, source: str) -> Code:
    return Code(_("Python in \u201c%(screen)s\u201d", screen=screen), _visible(source))


def _crowding(contents: SentContents) -> Iterator[Code]:
    """A room waits while it makes all of a screen's widgets."""
    for section in sections_in(contents.title, [cell.for_notebook() for cell in contents.cells]):
        code = [cell for cell in section.cells if cell.is_code]
        for cell in code[_MOST_CELLS_ON_A_SCREEN:]:
            yield _python_in(section.title, cell.source)


def _is_plain_prose(source: str, stem: str) -> bool:
    html = rendered(source)
    own = re.compile(rf"({re.escape(stem)}/\w[^/\\]*)?")
    return html.is_whole and all(own.fullmatch(unquote(each)) for each in html.sources)


def _foreign_files(contents: SentContents) -> Iterator[Code]:
    """A drawing can hold scripts, and a worksheet is a template."""
    for name, content in contents.files.items():
        if name == WORKSHEET or name.lower().endswith(DRAWING_ENDING):
            text = content.decode()
            if text not in _our_files():
                yield Code(_("The file %(file)s", file=name), _visible(text))


@cache
def _our_cells() -> frozenset[str]:
    found = set()
    for path in filter(is_for_pupils, notebooks_under(SHIPPED)):
        with opened(SHIPPED, path) as notebook:
            code = (cell for cell in notebook["cells"] if cell["cell_type"] == "code")
            found |= {"".join(cell["source"]) for cell in code}
    return frozenset(found)


@cache
def _our_files() -> frozenset[str]:
    files = (*SHIPPED.rglob(WORKSHEET), *SHIPPED.rglob(f"*{DRAWING_ENDING}"))
    return frozenset(file.read_text("utf-8-sig") for file in files)


def _visible(source: str) -> str:
    """Some letters hide others, or change their order. Long gaps could push code out of sight."""
    shown = (each if each.isprintable() or each in "\n\t" else ascii(each)[1:-1] for each in source)
    return re.sub(r"\n\s*\n", "\n\n", re.sub(r"[ \t]{40,}", " \u2026 ", "".join(shown)))
