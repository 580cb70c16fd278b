"""Every worksheet, board and guide as a page to print, and the site's list of them."""

import re
from collections.abc import Iterator
from html import unescape
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from boardwidgets.activities.kit.model import worksheets
from boardwidgets.content.notebooks import GUIDES
from boardwidgets.hosts.screens.prose import prose_html
from boardwidgets.hosts.site.lesson_files import guides_pdf
from boardwidgets.hosts.site_builder.language_packs import other_languages
from boardwidgets.language import in_language
from boardwidgets.printing.pages import render
from boardwidgets.room.lessons import read_lesson

_TITLE = re.compile(r"<title>(.*?)</title>", re.DOTALL)
_ABOUT_THE_SCREEN = re.compile(r"^\[Open the lesson\].*$", re.MULTILINE)
_LINK_TAG = re.compile(r"</?a\b[^>]*>")


class Printout(NamedTuple):
    group: str
    title: str
    pages: dict[str, tuple[str, str]]  # the PDF's name and the HTML, by paper
    # The same, by language. These stay pages, as a PDF needs its fonts where it is built.
    translated: dict[str, tuple[str, str]]


def printouts(lessons: Path) -> Iterator[Printout]:
    for name in worksheets.sheet_names(lessons):
        pages = {
            paper: (f"print/{name}-{paper.lower()}.pdf", worksheets.page(name, paper, lessons))
            for paper in worksheets.PAPERS
        }
        title = unescape(_TITLE.findall(pages["A4"][1])[0]).strip()
        if name in worksheets.worksheet_names(lessons):
            yield Printout("Worksheets", title, pages, _translated(name, lessons))
        else:
            yield Printout(
                "Boards",
                f"{title} ({name.removeprefix('board-')})",
                pages,
                _translated(name, lessons),
            )
    for file in sorted(lessons.glob(f"{GUIDES}/*.ipynb")):
        guide = read_lesson(lessons, f"{GUIDES}/{file.name}").whole()
        words = "\n\n".join(cell.source for cell in guide.sections[0].cells if not cell.is_code)
        html = Markup(_LINK_TAG.sub("", prose_html(guide, _ABOUT_THE_SCREEN.sub("", words))))
        pages = {
            paper: (
                guides_pdf(guide.path, paper),
                render("guide.html", __package__, paper=paper, name=guide.title, words=html),
            )
            for paper in worksheets.PAPERS
        }
        yield Printout("Teachers' guides", guide.title.removeprefix("Teacher's guide: "), pages, {})


def _translated(name: str, lessons: Path) -> dict[str, tuple[str, str]]:
    pages = {}
    for language in other_languages():
        with in_language(language):
            html = worksheets.page(name, None, lessons)
        pages[language.name] = f"print/{language.code}/{name}.html", html
    return pages
