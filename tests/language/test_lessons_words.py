"""Every lesson, in a made-up language whose catalogues have every line that is extracted."""

import math
import re
import shutil
from contextlib import chdir
from functools import partial

import pytest

from boardwidgets.activities.authoring.extraction import lesson_catalogue, lessons_to_translate
from boardwidgets.activities.diagrams.model.building import Building
from boardwidgets.activities.exhibits.model import Gallery
from boardwidgets.activities.kit.model import worksheets
from boardwidgets.activities.kit.model.cards import Prediction, Vote
from boardwidgets.activities.kit.model.extras import Reveal
from boardwidgets.activities.kit.model.quiz import TRIES_BEFORE_HELP, Quiz
from boardwidgets.activities.labs.model.run import RunningLab
from boardwidgets.activities.sharing import handouts
from boardwidgets.content.lesson_folders import WORKSHEET
from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.hosts.screens.builder import LessonHost, ScreenBuilder
from boardwidgets.hosts.screens.cells import CellRunner
from boardwidgets.hosts.screens.prose import prose_html
from boardwidgets.language import ENGLISH
from boardwidgets.room.lessons import read_lesson
from boardwidgets.translations.updating import save
from boardwidgets.ui.host import Host
from boardwidgets.ui.page import Page, on_page
from boardwidgets.ui.panel import Panel
from boardwidgets.ui.shell import shells_on
from tests.pseudo_language import Hashes, english_in

MADE_UP = Hashes(code="xx")
LESSONS = [each.relative_to(SHIPPED).as_posix() for each in lessons_to_translate()]
_CYRILLIC = str.maketrans(
    {chr(ord(a) + at): chr(ord(b) + at) for a, b in ("a\u0430", "A\u0410") for at in range(26)}
)
_MARKUP = re.compile(r"(`[^`]*`|<[^<>]*>|\]\([^)]*\))")
_CODE = re.compile(r"<(pre|code)\b.*?</\1>", re.DOTALL)
_NAMES_IN_CODE = {"eager", "runner", "my", "bot"}


def disguised(english):
    parts = _MARKUP.split(english)
    parts[::2] = (each.translate(_CYRILLIC) for each in parts[::2])
    return "".join(parts)


@pytest.fixture(scope="module")
def lessons(tmp_path_factory):
    root = shutil.copytree(SHIPPED, tmp_path_factory.mktemp("made-up") / "lessons").resolve()
    for notebook in lessons_to_translate(root):
        catalogue = lesson_catalogue(notebook)
        for message in catalogue:
            message.string = disguised(message.id) if message.id else message.string
        save(notebook.with_suffix("") / "translations/xx.po", catalogue)
    return root


class OnePupil(Host):
    is_one_pupils = True


class Strict(LessonHost):
    def report_fault(self, place, error):
        raise error.error


def panels_in(widget):
    if isinstance(widget, Panel):
        yield widget
    for child in getattr(widget, "children", ()):
        yield from panels_in(child)


def quiz_steps(quiz):
    for question in quiz.questions:
        yield partial(quiz.turn_to, question)
        if isinstance(quiz, Gallery):
            for number in range(len(quiz.exhibits[question.id].details)):
                yield partial(quiz.look_closely, question, str(number + 1))
            yield partial(quiz.say_aloud, question)
            yield partial(quiz.turn_to, question)
        for given in (*(question.options or ["987654", *question.hints]), question.shown_answer):
            yield partial(quiz.give, question, given)


def diagram_steps(building):
    for step in building.diagram.steps:
        for piece in step.pieces:
            wrong = {
                "write": "987654",
                "pick": "yes",
                "place": next(iter(building.diagram.places), ""),
            }
            building.work.given[piece.id] = wrong[step.how]
        yield from [building.check] * TRIES_BEFORE_HELP
        yield building.show_answer


def lab_steps(lab):
    while ask := lab.predictions.due:
        yield partial(lab.predictions.record, ask.key, str(math.ceil(ask.low) + 1))
    yield partial(lab.make, 2)
    yield lab.predictions.toggle_answer


def steps_through(model):
    """Return actions that bring up every hint, reason and answer."""
    match model:
        case Quiz():
            return quiz_steps(model)
        case Building():
            return diagram_steps(model)
        case Vote():
            return [*(partial(model.choose, each) for each in model.options), model.show_answer]
        case Prediction():
            return [partial(model.record, [*model.options, "6"][0]), model.show_answer]
        case Reveal():
            return [model.toggle]
        case RunningLab() if hasattr(model, "predictions"):
            return lab_steps(model)
    return []


def work_through(lesson, screen, language):
    """Return all the HTML that a screen shows, and what it would record after each step."""
    shown, recorded = [], []
    with on_page(Page(OnePupil(), language)) as page:
        builder = ScreenBuilder(lesson, screen, {}, partial(prose_html, lesson))
        widgets = builder.build(Strict(), CellRunner(lesson))
        shown += (panel.html for widget in widgets for panel in panels_in(widget))
        for shell in shells_on(page):
            model = getattr(shell, "model", None)
            for step in steps_through(model):
                shell.carry_out(step)
                shown += (panel.html for panel in panels_in(shell))
                recorded += [reply.prompt[:4] for reply in model.replies()]
                if not isinstance(model, RunningLab):  # whose results are random
                    recorded += [(reply.given, reply.right) for reply in model.replies()]
                    recorded.append(model.to_text())
            shell.retire()
    return " ".join(dict.fromkeys(shown)), recorded


def english_words(html):
    """A lone letter is part of a formula."""
    words = english_in(_CODE.sub("", html))
    return {word for word in words if len(word) > 1} - _NAMES_IN_CODE


@pytest.mark.slow
@pytest.mark.parametrize("path", LESSONS)
def test_every_screen_and_hint_is_translated_and_what_is_recorded_is_not(lessons, path):
    lesson = read_lesson(lessons, path, with_changes=True)
    left = {}
    for screen, section in enumerate(lesson.sections):
        if not section.is_for_teacher:
            html, recorded = work_through(lesson, screen, MADE_UP)
            left[section.title] = english_words(html)
            assert not recorded or recorded == work_through(lesson, screen, ENGLISH)[1]
    assert {title: words for title, words in left.items() if words} == {}


@pytest.mark.slow
@pytest.mark.parametrize(
    "path", [each for each in LESSONS if ((SHIPPED / each).with_suffix("") / WORKSHEET).is_file()]
)
def test_every_worksheet_and_answer_sheet_is_translated(lessons, path):
    file = (lessons / path).with_suffix("") / WORKSHEET
    with chdir(lessons), on_page(Page(language=MADE_UP)):
        own = worksheets.page(file)
        made = handouts.worksheet(lessons, path) + handouts.answer_sheet(lessons, path)
    assert english_words(own) | english_words(made) == set()
    english = worksheets.page(file)
    assert re.findall(r"<\w+", own) == re.findall(r"<\w+", english)
