"""Ways to edit a lesson as the editor does, and to run it as a class would."""

import json
from io import BytesIO

from PIL import Image

from boardwidgets.activities.authoring.editing import OpenLesson
from boardwidgets.activities.authoring.forms import every_field
from boardwidgets.activities.authoring.library import copy_lesson, new_lesson
from boardwidgets.content.notebooks import SHIPPED, notebooks_under
from boardwidgets.hosts.screens.builder import widget_in
from boardwidgets.hosts.screens.cells import CellRunner
from boardwidgets.room.lessons import read_lesson
from boardwidgets.ui.page import Page, on_page

OURS = list(notebooks_under(SHIPPED))
TAUGHT = [path for path in OURS if path.split("/")[0] in ("counting", "history", "probability")]


def ours(words):
    return next(path for path in TAUGHT if words in path)


def copied(root, words):
    return OpenLesson(root, copy_lesson(root, ours(words), source_root=SHIPPED))


def blank(root, *kinds):
    """Return a new lesson, and a block of each kind, each on a screen of its own."""
    lesson = OpenLesson(root, new_lesson(root))
    screens = [lesson.document.screens[0].id, *(lesson.add_screen() for _ in kinds[1:])]
    for screen in screens[1:]:
        lesson.set_screen_title(screen, "Next")
    return lesson, *map(lesson.add_block, screens, kinds)


def blocks_of(lesson, piece):
    return [it for it in lesson.document.blocks.values() if it.piece and it.piece.id == piece]


def field(lesson, block, ending):
    return next(it for it in every_field(lesson.form(block)) if it.path.endswith(ending))


def fill(lesson, block, ending, typed):
    """A choice is given by its words."""
    found = field(lesson, block, ending)
    keys = [key for key, words in found.choices.items() if typed in words]
    lesson.fill(block, found.path, keys[0] if found.kind == "pick" else typed)


def file_of(lesson, name=""):
    contents = lesson.document.contents
    return contents.folder / name if name else contents.file


def in_jupyterlab(lesson, old, new):
    notebook = json.loads(file_of(lesson).read_bytes())
    for cell in notebook["cells"]:
        cell["source"] = "".join(cell["source"]).replace(old, new)
    file_of(lesson).write_text(json.dumps(notebook), "utf-8")


def add_code(lesson, *sources):
    notebook = json.loads(file_of(lesson).read_bytes())
    for source in sources:
        cell = {"cell_type": "code", "id": f"own-{len(notebook['cells'])}", "metadata": {}}
        notebook["cells"].append(cell | {"execution_count": 1, "outputs": [], "source": source})
    file_of(lesson).write_text(json.dumps(notebook), "utf-8")
    lesson.refresh()


def run(lesson, *only):
    """Return each cell's widget, by the cell's id."""
    taught = read_lesson(file_of(lesson).parents[1], lesson.path)
    runner = CellRunner(taught)
    widgets = {}
    with on_page(Page()):
        for _screen, _position, cell in taught.cells_up_to(len(taught.sections)):
            if cell.is_code:
                bundles = runner.run(cell.source, not only or cell.id in only)
                widgets[cell.id] = widget_in(bundles[-1]) if bundles else None
    return widgets


def photograph(colour="red"):
    file = BytesIO()
    Image.new("RGB", (40, 30), colour).save(file, "JPEG")
    return file.getvalue()
