"""A page for each notebook. It has the first screen's words, to read while Python starts."""

import json
import re
from collections.abc import Iterator, Mapping
from html import unescape
from pathlib import Path
from urllib.parse import quote, unquote

from markupsafe import Markup

from boardwidgets import templates
from boardwidgets.activities.dashboard.backup import SHORTEST_PASSPHRASE
from boardwidgets.catalogue import GAMES
from boardwidgets.content.data_files import picture_type
from boardwidgets.content.lesson_folders import folders_under
from boardwidgets.content.notebooks import FRONT_PAGE, GUIDES, notebooks_under
from boardwidgets.drawing.animals import portrait
from boardwidgets.drawing.png import to_png
from boardwidgets.drawing.shapes import Area, Picture, disc, fitted
from boardwidgets.drawing.svg import to_svg
from boardwidgets.hosts import screens
from boardwidgets.hosts.screens.prose import page_name, web_page_html
from boardwidgets.hosts.site.lesson_files import site_lesson, top_html
from boardwidgets.room.lessons import Lesson, read_lesson
from boardwidgets.stills import picture_of
from boardwidgets.translations.languages import languages

_PICTURE = re.compile(r'<img\b[^>]*?\bsrc="([^"]+)"')
_ICON_SIZES = 180, 192, 512


def add_page(lessons: Path, name: str, **values: object) -> None:
    """Write one of the site's own pages as a notebook, so that it is shown as the lessons are."""
    cell = {
        "cell_type": "markdown",
        "source": templates.render(f"{name}.md", __package__, **values),
    }
    (lessons / f"{name}.ipynb").write_text(json.dumps({"cells": [cell]}), "utf-8")


def notebooks_in(lessons: Path) -> list[str]:
    return sorted(notebooks_under(lessons))


def pages(lessons: Path, /, **values: object) -> Iterator[tuple[str, str]]:
    """Yield each page's name and its HTML."""
    cards = _card_pictures(lessons)
    for path in notebooks_in(lessons):
        lesson = site_lesson(lessons, path)
        root = "../" * path.count("/")
        # Words that come after a widget would jump when it arrives.
        cells = lesson.sections[0].cells
        is_read_whole = path == FRONT_PAGE or GUIDES in path
        first_widget = next((at for at, it in enumerate(cells) if it.is_code), len(cells))
        shown = [
            it for it in cells[: None if is_read_whole else first_widget + 2] if not it.is_code
        ]
        html = _site_page(
            "page.html",
            page=page_name(path),
            title=lesson.wording(lesson.title),
            root=root,
            top=Markup(top_html(lesson, root)),
            words=[Markup(web_page_html(lesson, cell.source, root)) for cell in shown],
            picture=None if is_read_whole else _picture(lesson, cards),
            **values,
        )
        yield page_name(path), html
        if path == FRONT_PAGE:
            yield "index.html", html


def mark_book_page(python: Mapping[str, object], files_at: str) -> str:
    return _site_page(
        "mark-book.html",
        page="mark-book.html",
        root="",
        files_at=files_at,
        python={**python, "isForTeacher": True},
        shortest=SHORTEST_PASSPHRASE,
    )


def _site_page(template: str, **values: object) -> str:
    codes = list(languages())
    return templates.render(template, __package__, screens.__name__, codes=codes, **values)


def shown_pictures(lessons: Path) -> Iterator[tuple[str, bytes]]:
    """Yield the pictures that the lessons show. Any other in their folders may be private."""
    names = set(_card_pictures(lessons).values())
    for path in notebooks_in(lessons):
        lesson = read_lesson(lessons, path)
        for _, _, cell in lesson.cells_up_to(len(lesson.sections)):
            html = "" if cell.is_code else web_page_html(lesson, cell.source, "")
            names.update(map(unescape, _PICTURE.findall(html)))
    for name in sorted(map(unquote, names)):
        is_own = not name.startswith(("data:", "/", "../"))
        if is_own and picture_type(name) and (lessons / name).is_file():
            yield name, (lessons / name).read_bytes()


def _card_pictures(lessons: Path) -> dict[str, str]:
    """Return the address of each lesson's picture, by its notebook's path."""
    pictures = {}
    for folder in folders_under(lessons):
        if folder.details.picture:
            path = folder.notebook.relative_to(lessons).as_posix()
            picture = (folder.path / folder.details.picture).relative_to(lessons)
            pictures[path] = quote(picture.as_posix())
    return pictures


def pictures() -> Iterator[tuple[str, bytes]]:
    """Yield the boards that the pages show, and the icons for a home screen."""
    for kind, game in GAMES.items():
        yield f"pictures/board-{kind}.svg", to_svg(picture_of(game.rules())).encode()
    # A launcher may cut the icon to a circle.
    ground = disc(50, 50, 80, "#5b3fd0")
    icon = Picture(100, 100, [ground, *fitted(portrait("fox"), Area(18, 18, 64, 64))])
    for size in _ICON_SIZES:
        yield f"pictures/icon-{size}.png", to_png(icon, size)


def _picture(lesson: Lesson, cards: Mapping[str, str]) -> str | None:
    """Return the first game that a lesson names, or else its picture on the front page."""
    cells = (cell for _, _, cell in lesson.cells_up_to(len(lesson.sections)) if cell.is_code)
    code = "\n".join(cell.source for cell in cells)
    named = {code.find(f"bw.{game.rules.__name__}("): kind for kind, game in GAMES.items()}
    named.pop(-1, None)
    return f"pictures/board-{named[min(named)]}.svg" if named else cards.get(lesson.path)
