"""Lists a lesson's own words for its translators, in the order in which a pupil meets them."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from babel.messages.catalog import Catalog

from boardwidgets.activities.kit.model.worksheets import worksheet_page
from boardwidgets.content.data_files import read_toml
from boardwidgets.content.lesson_folders import (
    DIAGRAMS,
    EXHIBITS,
    QUESTIONS,
    WORKSHEET,
    folder_of,
    folders_under,
)
from boardwidgets.content.notebooks import FRONT_PAGE, GUIDES, SHIPPED, notebooks_under
from boardwidgets.content.passages import GAP, has_words, reworded_markdown
from boardwidgets.room.lessons import is_for_pupils, read_lesson

_MOST_NOTES = 4  # for a line that is used again and again
_MAY_NAME_A_CONTROL = re.compile(r"\*[A-Z][^*.?!]*\*")  # as in "Press **New game**"
_WORDS_IN_CALLS = {
    "vote": ("ask", "options"),
    "predict": ("ask", "options"),
    "explain": ("ask",),
    "reveal": ("label", "result"),
    "bot_lab": ("entrants",),
}
_NOTES_FOR_ARGUMENTS = {
    "ask": "A question.",
    "options": "A choice for: {ask}",
    "answer": "The answer to: {ask}",
    "start": "The first words of a pupil's answer to: {ask}",
    "words": "A word to use in answering: {ask} "
    "It is ticked when the pupil's text has it, so give its shortest usual form.",
    "label": "A button, which shows something hidden.",
    "result": "What a button shows.",
    "names": "The name of a game in a chart.",
    "entrants": "The name of a computer player.",
}
_NOTES_FOR_EXHIBITS = {
    "title": "The name of an object.",
    "caption": "Under a drawing.",
    "shows": "Describes a drawing, for somebody who cannot see it. Its writing stays as drawn.",
    "label": "An object's museum label.",
    "source": "Where a fact comes from. Titles and catalogue numbers may stay as they are.",
    "about_drawing": "Says how much of a drawing is known to be true.",
    "name": "A part of a drawing, to look at closely.",
    "ask": "A question to think about, on a part of a drawing.",
}


class Line(NamedTuple):
    english: str
    note: str


def lessons_to_translate(root: Path = SHIPPED) -> list[Path]:
    """Return the notebooks that pupils see."""
    return [root / path for path in notebooks_under(root) if is_for_pupils(path)]


def lesson_catalogue(notebook: Path) -> Catalog:
    """Return a lesson's English, with notes for translators."""
    notes = defaultdict[str, list[str]](list)
    for english, note in lesson_lines(notebook):
        if has_words(english) and note not in notes[english]:
            notes[english].append(note)
    catalogue = Catalog()
    for english, own in notes.items():
        catalogue.add(english, auto_comments=own[:_MOST_NOTES])
    return catalogue


def lesson_lines(notebook: Path) -> Iterator[Line]:
    folder = notebook.with_suffix("")
    lesson = read_lesson(notebook.parent, notebook.name, with_changes=True)
    yield Line(lesson.title, "The lesson's title.")
    yield from _card(notebook)
    if notebook.name == FRONT_PAGE:
        for guide in folders_under(notebook.parent / GUIDES):
            yield from _card(guide.notebook)
    parts = _parts(folder)
    variables = defaultdict[str, list[ast.expr]](list)
    for section in lesson.sections:
        yield Line(section.title, "The title of a screen.")
        for cell in () if section.is_for_teacher else section.cells:
            if cell.is_code:
                yield from _code(cell.source, variables, parts)
            elif cell.source not in lesson.card_lists:  # each card is its own lesson's to translate
                yield from _markdown(cell.source, section.title)
    for unused in parts.values():
        yield from unused
    if (folder / WORKSHEET).is_file():
        yield from _worksheet(folder / WORKSHEET)


def _card(notebook: Path) -> Iterator[Line]:
    details = folder_of(notebook).details
    yield Line(details.title, "The title on a small card.")
    yield Line(details.summary, "Under the title on a small card.")
    yield Line(details.audience, "Says on a card whom it is for.")
    yield Line(details.group, "A heading over cards. It must be the same in every lesson.")


def _markdown(source: str, screen: str) -> Iterator[Line]:
    passages: list[str] = []
    reworded_markdown(source, lambda english: _noted(passages, english))
    for english in passages:
        has_marks = any(mark in english for mark in ("*", "`", "](", "<", "$"))
        if english != screen:
            yield Line(english, f"On the screen: {screen}")
        if has_marks:
            yield Line(english, "Keep its Markdown, addresses and `code`.")
        if _MAY_NAME_A_CONTROL.search(english):
            yield Line(english, "If it names a button or a setting, use the words of sentences.po.")


def _worksheet(file: Path) -> Iterator[Line]:
    passages: list[str] = []
    worksheet_page(file, None, lambda english: _noted(passages, english))
    task = ""
    for english in passages:
        if GAP in english:
            yield Line(english, f"On the worksheet. Keep each {GAP}, where the pupil writes.")
        elif english.endswith((".", "?")) or not task:
            yield Line(english, "On the worksheet.")
        else:
            yield Line(english, f"A label on the worksheet, after: {task}")
        task = english if english.endswith((".", "?")) else task


def _noted(passages: list[str], english: str) -> str:
    if has_words(english):
        passages.append(english)
    return english


def _code(
    source: str, variables: dict[str, list[ast.expr]], parts: dict[tuple[str, str], list[Line]]
) -> Iterator[Line]:
    """Code is read, and not run. `variables` gathers what each name has been given so far."""
    statements = []
    with suppress(SyntaxError):  # such as a notebook's magic, which has no words for pupils
        statements = ast.parse(source).body
    for node in (node for statement in statements for node in ast.walk(statement)):
        match node:
            case ast.Assign(targets=[ast.Name(name)], value=value):
                variables[name] = [value]
            case ast.Assign(targets=[ast.Tuple(names)], value=ast.Tuple(values)):
                for target, value in zip(names, values, strict=False):
                    variables[ast.unparse(target)] = [value]
            case ast.Assign(targets=[ast.Subscript(ast.Name(name), key)]):
                variables[name].append(ast.Dict([key], []))
            case ast.Call(ast.Attribute(ast.Name(name), "append"), added):
                variables[name] += added
            case ast.Call(ast.Attribute(attr=function)):
                yield from _call(function, node, variables, parts)


def _call(
    function: str,
    call: ast.Call,
    variables: dict[str, list[ast.expr]],
    parts: dict[tuple[str, str], list[Line]],
) -> Iterator[Line]:
    def texts(value: ast.expr | None, is_named: bool = False) -> list[str]:
        """With `is_named`, only a dictionary's keys are words."""
        match value:
            case ast.Constant(str(text)) if not is_named:
                return [text]
            case ast.Dict(keys):
                return [text for key in keys for text in texts(key)]
            case ast.List(items) | ast.Tuple(items):
                return [text for item in items for text in texts(item, is_named)]
            case ast.Name(name):
                return [text for given in variables[name] for text in texts(given, is_named)]
        return []

    def part_named(kind: str, name: str) -> list[Line]:
        return parts.pop((kind, name.partition("/")[2]), [])

    if call.args and function in ("quiz", "diagram", "exhibits"):
        for name in texts(call.args[0]):
            yield from part_named(function, name)
            yield from part_named("quiz", name) if function == "exhibits" else ()
    given = dict(zip(_WORDS_IN_CALLS.get(function, ()), call.args, strict=False))
    given |= {each.arg: each.value for each in call.keywords if each.arg}
    ask = "".join(texts(given.get("ask")))
    for argument, note in _NOTES_FOR_ARGUMENTS.items():
        for text in texts(given.get(argument), is_named=argument == "entrants"):
            is_a_name = argument == "answer" and "/" in text and " " not in text
            own = [line.english for line in part_named("vote", text)] if is_a_name else [text]
            yield from (Line(english, note.format(ask=ask)) for english in own)


def _parts(folder: Path) -> dict[tuple[str, str], list[Line]]:
    """Return the lines of each entry in the TOML files, by the function that shows it."""

    def entries(file: str) -> dict[str, Any]:
        return read_toml(folder / file) if (folder / file).is_file() else {}

    parts = {}
    for name, written in entries(QUESTIONS).items():
        if isinstance(written, str):
            parts["vote", name] = [Line(written, "The answer to a vote.")]
        else:
            parts["quiz", name] = [line for each in written for line in _question(each)]
    for name, written in entries(DIAGRAMS).items():
        parts["diagram", name] = list(_diagram(written))
    for name, written in entries(EXHIBITS).items():
        parts["exhibits", name] = [line for each in written for line in _exhibit(each)]
    return parts


def _question(written: dict[str, Any]) -> Iterator[Line]:
    ask = written["ask"]
    answer = str(written.get("answer", "worked out from the game"))
    kinds = ("The name of some evidence.", "Evidence to weigh.", _NOTES_FOR_EXHIBITS["source"])
    yield from map(Line, written.get("evidence", ()), kinds)
    yield Line(ask, f"A question. Its answer is: {answer}")
    for option in map(str, written.get("options", ())):
        yield Line(option, f"{'The right' if option == answer else 'A wrong'} choice for: {ask}")
    if "answer" in written and "options" not in written:
        for typed in (answer, *written.get("also", ()), *written.get("hints", ())):
            yield Line(str(typed), f"An answer to type, with | before any other forms, for: {ask}")
    yield Line(written.get("hint", ""), f"A hint, which must not give the answer, for: {ask}")
    for wrong, hint in written.get("hints", {}).items():
        yield Line(hint, f'A hint after the wrong answer "{wrong}" to: {ask}')
        name = written.get("mistakes", {}).get(wrong, "")
        yield Line(name, f'Tells the teacher what pupils of any gender did, to answer "{wrong}".')
    yield Line(written.get("because", ""), f'Says why "{answer}" is the answer to: {ask}')


def _diagram(written: dict[str, Any]) -> Iterator[Line]:
    kind = written["kind"]
    yield Line(written.get("ask", ""), f"What to do with a diagram ({kind}).")
    yield Line(written.get("title", ""), f"The label of an axis ({kind}).")
    for event in written.get("events", ()):
        yield Line(event, "An event, to put on the probability scale.")
    branches = [step.strip() for route in written.get("branches", ()) for step in route.split(",")]
    sides = [name for key in ("names", "first", "second") for name in written.get(key, ())]
    for label in (*branches, *sides):
        yield Line(label, f"A very short label in a diagram ({kind}): {written.get('ask', '')}")
    yield Line(written.get("hint", ""), f"A hint for a diagram ({kind}).")


def _exhibit(written: dict[str, Any]) -> Iterator[Line]:
    for table in (written, *written["details"]):
        for key, note in _NOTES_FOR_EXHIBITS.items():
            yield Line(table.get(key, ""), f"{note} ({written['title']})")
