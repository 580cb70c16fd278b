"""A worksheet and its answer sheet, made from a lesson's screens. None of its code is run."""

import re
from collections.abc import Iterator
from contextlib import chdir
from fractions import Fraction
from html import escape
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from markupsafe import Markup

from boardwidgets import checks
from boardwidgets.activities.authoring.answers import questions_of
from boardwidgets.activities.authoring.document import Block, read_document
from boardwidgets.activities.authoring.pieces import diagrams, labs
from boardwidgets.activities.authoring.values import built
from boardwidgets.activities.diagrams.model.diagram import Diagram
from boardwidgets.activities.kit.model.worksheets import PAPERS
from boardwidgets.activities.kit.pictures import illustration
from boardwidgets.content.data_files import embedded_picture
from boardwidgets.content.exhibits import Exhibit, image_address, named_exhibits
from boardwidgets.content.passages import reworded_markdown
from boardwidgets.content.wording import Wording
from boardwidgets.engine.board import NAMED_BOARDS, Board
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RefusalError, RulesError
from boardwidgets.files.markdown import rendered
from boardwidgets.language import _
from boardwidgets.match import Match
from boardwidgets.printing import pages
from boardwidgets.stills import picture_of
from boardwidgets.ui.lesson_text import lesson_text, with_wording

_NUMBERED = ("question", "opinion", "writing", "diagram", "lab")
_BOARD = '<div class="bw-picture outline"'
_LINK = re.compile(r"</?a\b[^>]*>")


class Item(NamedTuple):
    """One thing on the sheet. Its `kind` is the name of the macro that draws it."""

    kind: str
    values: dict[str, Any]


def worksheet(folder: Path, path: str, paper: str | None = None) -> str:
    """Return one self-contained page. With no `paper`, it fits the printer's own."""
    return _page("worksheet.html", folder, path, paper)


def answer_sheet(folder: Path, path: str, paper: str | None = None) -> str:
    return _page("answer_sheet.html", folder, path, paper)


def _page(template: str, folder: Path, path: str, paper: str | None) -> str:
    paper = checks.one_of("The paper", paper, [*PAPERS, None])
    with with_wording(Wording.of(folder / path)):
        return _filled(template, folder.resolve(), path, paper)


def _filled(template: str, folder: Path, path: str, paper: str | None) -> str:
    document = read_document(folder, path)
    screens = []
    number = 0
    boards: set[tuple[str, bool]] = set()
    with chdir((folder / path).parent):  # from where a lesson's pictures are found by name
        for screen in (each for each in document.screens if not each.is_for_teacher):
            items = []
            for item in _screens_items(screen.title, screen.blocks, folder):
                _print_boards_once(item, boards)
                number += item.kind in _NUMBERED
                items.append((number if item.kind in _NUMBERED else None, item))
            screens.append(("" if screen.is_under_title else lesson_text(screen.title), items))
    name = lesson_text(document.title)
    return pages.render(template, __package__, name=name, screens=screens, paper=paper)


def _print_boards_once(item: Item, printed: set[tuple[str, bool]]) -> None:
    """A board is large where a question needs it to be read, and otherwise small."""
    picture = item.values.get("picture", "")
    if picture.startswith(_BOARD):
        is_large = item.kind == "question"
        if printed & {(picture, is_large), (picture, True)}:
            item.values["picture"] = ""
        item.values["reads_board"] = is_large
        printed.add((picture, is_large))


def _screens_items(title: str, blocks: tuple[Block, ...], folder: Path) -> list[Item]:
    items: list[Item] = []
    for block in blocks:
        if not (block.is_for_teacher or block.is_notebook_only):
            try:
                found = list(_items(block, folder))
            except RefusalError as refusal:
                advice = _("Finish \u201c%(screen)s\u201d before you print.", screen=title)
                raise RulesError(f"{advice} {refusal.plain_words}") from None
            if block.piece or items[-1:] != found:  # several cells of code make one task
                items += found
    return items


def _items(block: Block, folder: Path) -> Iterator[Item]:
    values = block.values
    piece = block.piece
    if not piece:
        yield Item("on_screen", {"title": ""})
    elif block.kind != "piece":
        yield Item("words", {"html": _words(block.source, folder)})
    elif questions := questions_of(block):
        exhibits = named_exhibits(block.part) if piece.id == "exhibits" else []
        objects = {
            each.question: (_shown_exhibit(each), image_address(each.drawing)) for each in exhibits
        }
        for each in questions:
            beside = {"picture": _picture(each.picture), "exhibit": objects.get(each.id)}
            yield Item("question", {"question": each, **beside})
    elif piece.id in ("vote", "predict", "explain"):
        piece.check(values)
        picture = _picture(built(values.get("picture")))
        shown = values | _shown_values(values) | {"picture": picture}
        yield Item("writing" if piece.id == "explain" else "opinion", shown)
    elif piece in diagrams.PIECES:
        diagram = diagrams.diagram_of(piece.id, values)
        on_paper = {"asks": _asks_on_paper(diagram, values), "answers": _answers(diagram)}
        yield Item("diagram", {"diagram": diagram, "picture": _picture(diagram.picture)} | on_paper)
    elif piece in labs.PIECES:
        yield Item("lab", {"title": block.title})
    elif piece.id == "reveal":
        if isinstance(values.get("result"), str):
            yield Item("reveal", values | _shown_values(values))
    elif piece.id != "printables":
        board = built(values.get("game")) if piece.id == "play" else None
        yield Item("on_screen", {"title": block.title, "picture": _picture(board)})


def _shown_values(values: dict[str, Any]) -> dict[str, Any]:
    """Return those of a piece's values that are words, in the page's language."""
    texts = (key for key in ("ask", "start", "answer", "result") if values.get(key))
    lists = (key for key in ("options", "words") if values.get(key))
    shown: dict[str, Any] = {key: lesson_text(str(values[key])) for key in texts}
    return shown | {key: [lesson_text(str(each)) for each in values[key]] for key in lists}


def _shown_exhibit(exhibit: Exhibit) -> Exhibit:
    return exhibit._replace(
        title=lesson_text(exhibit.title),
        label=lesson_text(exhibit.label),
        source=lesson_text(exhibit.source),
        caption=lesson_text(exhibit.caption),
    )


def _words(markdown: str, folder: Path) -> Markup:
    """Paper has no links, and the page fetches nothing."""
    html, sources, _is_whole = rendered(reworded_markdown(markdown, lesson_text))
    near = Path.cwd().relative_to(folder).as_posix()
    for address in set(sources):
        if embedded := embedded_picture(folder, f"{near}/{unquote(address)}"):
            html = html.replace(f' src="{escape(address)}"', f' src="{embedded}"')
    return Markup(_LINK.sub("", html))  # which `rendered` has made safe


def _picture(subject: Any) -> Markup:
    """A board is drawn in outline, to spare the toner."""
    if isinstance(subject, str):
        subject = NAMED_BOARDS.get(subject, subject)
    if isinstance(subject, Board | Rules | Match):
        picture = picture_of(subject)
        frame = Markup(_BOARD + ' style="--bw-shape: {:.3f}">{}</div>')
        return frame.format(picture.width / picture.height, pages.inked(picture))
    return illustration(subject)


def _asks_on_paper(diagram: Diagram, values: dict[str, Any]) -> list[str]:
    """Return each step's instruction, with no talk of tapping."""
    on_paper = {
        ("dot-plot", "place"): _("Make a dot plot of these values."),
        ("venn", "place"): _("Write each number where it goes."),
        ("numbers", "pick"): _("Circle the multiples of %(step)s.", step=values.get("of")),
        ("sample-space", "pick"): _("Circle each %(score)s.", score=values.get("event")),
    }
    return [on_paper.get((diagram.drawing, step.how), step.ask) for step in diagram.steps]


def _answers(diagram: Diagram) -> dict[str, str]:
    answers = {piece.id: piece.answer for step in diagram.steps for piece in step.pieces}
    for average in {"mean", "median"} & answers.keys():
        exact = Fraction(answers[average])
        if 1000 % exact.denominator == 0:  # a pupil would write 7.6, and not 38/5
            answers[average] = f"{float(exact):g}"
    return answers
