"""Every lesson keeps to one form: short screens, a picture first and an exit ticket last."""

import re

import pytest

from boardwidgets.activities.diagrams.model.kinds import named_diagram
from boardwidgets.content.exhibits import named_exhibits
from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.room.lessons import read_lesson
from tests.lesson_parts import GUIDE_FILES, QUIZZES

LESSONS = {
    folder.notebook.relative_to(SHIPPED).as_posix(): guide for folder, guide in GUIDE_FILES.items()
}


def guide_of(lesson):
    return LESSONS[lesson].read_text("utf-8")


def test_every_numbered_lesson_is_in_the_sequence():
    numbered = (path.relative_to(SHIPPED).as_posix() for path in SHIPPED.glob("*/[0-9]*-*.ipynb"))
    assert set(numbered) <= LESSONS.keys()


def screens(lesson):
    """Return the prose and the code of each of a pupil's screens."""
    return [
        tuple(
            "\n".join(cell.source for cell in each.cells if cell.is_code == is_code)
            for is_code in (False, True)
        )
        for each in read_lesson(SHIPPED, lesson).sections
        if not each.is_for_teacher
    ]


def words_to_read(prose, code):
    """The prose that is not folded away, with the longest thing that is asked under it."""
    asks = [" ".join(text for text in re.findall(r'"([^"]*)"', code) if " " in text)]
    for name in re.findall(r'bw.exhibits\("(.*?)"', code):
        asks += [f"{it.title} {it.label} {it.about_drawing}" for it in named_exhibits(name)]
    for name in re.findall(r'bw.(?:quiz|exhibits)\("(.*?)"', code):
        asks += [" ".join([*each.evidence[:2], each.ask]) for each in QUIZZES[name]]
    for name in re.findall(r'bw.diagram\("(.*?)"', code):
        asks += [step.ask for step in named_diagram(name).steps]
    shown = re.sub("<details>.*?</details>", "", prose, flags=re.DOTALL)
    return max(len(re.findall(r"[\w'./]+", f"{shown} {ask}")) for ask in asks)


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_screen_has_few_enough_words_for_the_youngest_pupil(lesson):
    youngest = int(re.search(r"\*\*Ages\*\* (\d+)", guide_of(lesson))[1])
    most = 12 if youngest < 6 else 45 if youngest < 11 else 75
    counts = {prose[:30]: words_to_read(prose, code) for prose, code in screens(lesson)}
    assert {title: count for title, count in counts.items() if count > most} == {}


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_opens_with_a_picture_and_ends_with_three_questions(lesson):
    (_, first), *_, (title, last) = screens(lesson)
    assert re.search(r"picture=|bw.count_on|bw.play", first)
    assert title.startswith("## Exit ticket")
    quiz, kinds = re.search(r'bw.quiz\("(.*?)"|bw.activity\(\[(.*?)\]', last).groups()
    assert len(QUIZZES[quiz] if quiz else kinds.split(",")) == 3


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_guide_has_every_part_and_its_plan_adds_up(lesson):
    guide = guide_of(lesson)
    for part in ("Aim", "Curriculum", "Kit", "Ask", "Watch for", "Support", "Extension"):
        assert f"**{part}:**" in guide
    planned = sum(map(int, re.findall(r'"\| (\d+) \|', guide.partition("## Answers")[0])))
    assert f"{planned} minutes" in guide


@pytest.mark.parametrize("lesson", [each for each in LESSONS if each.startswith("probability")])
def test_a_probability_lesson_says_so(lesson):
    code = " ".join(code for _, code in screens(lesson))
    asks = (each.ask for name in re.findall(r'quiz\("(.*?)"', code) for each in QUIZZES[name])
    assert "probability" in " ".join([*asks, *(prose for prose, _ in screens(lesson))])
