"""The mark book's skills and scores: what counts, what they come to, and where they are shown."""

import random
import shutil
from collections import Counter
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import boardwidgets as bw
from boardwidgets.activities.counting.model import tasks
from boardwidgets.activities.counting.model.record import (
    MOST_NOTES,
    CountingRecord,
    unchecked_record,
)
from boardwidgets.activities.counting.model.roster import OUTSIDE_RECORD, OWN_RECORD
from boardwidgets.activities.dashboard.model.counting_evidence import counting_tries
from boardwidgets.activities.dashboard.model.marks import ClassMarks
from boardwidgets.errors import SaveError
from boardwidgets.mark_book.book import Column, MarkBook
from boardwidgets.mark_book.hand_ins import HandIn
from boardwidgets.mark_book.homework import add_hand_in
from boardwidgets.mark_book.scores import Score
from boardwidgets.mark_book.showcase_rows import ShowcaseRows
from boardwidgets.mark_book.skill_rule import Level, has_improved, level_of
from boardwidgets.room.widget_link import WidgetLink, WidgetPlace
from boardwidgets.ui.classroom import BOARDS_SLOT, OWN_SLOT, Prompt, Reply, board_reply
from tests import simulated_pupils
from tests.books import LESSON, answer, begin_class, copy_of, merge, sheets
from tests.simulated_pupils import first_tries

pytestmark = pytest.mark.anyio
SAMPLES = Path(__file__).parents[1] / "samples"
SKILL = "sample-space"


@pytest.fixture
def books(tmp_path):
    opened = []

    def open_book(name="one"):
        opened.append(MarkBook(tmp_path / name))
        return opened[-1]

    yield open_book
    for each in opened:
        each.database.close()


def practise(book, pupil, sitting, rights, skill=SKILL, helped=False):
    """Answer one fresh question after another, all in one prompt."""
    done = len(book.attempts_of(pupil, sitting).get("q", ()))
    with book.database.together():
        for number, right in enumerate(rights, done):
            prompt = Prompt("q", "question", f"Fresh {number}", skill=skill, variant=str(number))
            reply = Reply(prompt, "4" if right else "5", bool(right), helped=helped)
            book.note_reply(pupil, sitting, "q", reply)


def rights(book, pupil, skill=SKILL):
    return [each.right for each in book.first_tries.of_pupil(pupil).get(skill, ())]


def score_of(book, pupil, sitting):
    return ClassMarks(book, book.register.class_of(pupil)).scored(sitting).scores.get(pupil)


@given(st.lists(st.booleans(), max_size=25))
def test_the_rule_is_the_one_on_the_page(answers):
    weights = [2] * 5 + [1] * 5
    pairs = list(zip(weights, reversed(answers), strict=False))
    right = sum(weight for weight, is_right in pairs if is_right)
    total = sum(weight for weight, _is_right in pairs)
    wanted = "secure" if 5 * right >= 4 * total else "growing" if 2 * right > total else "not_yet"
    assert level_of(first_tries(answers)) == (wanted if len(answers) >= 4 else "too_little")


@pytest.mark.parametrize(
    ("answers", "improved"),
    [("", False), ("0001111", False), ("00001111", True), ("11110000", False), ("1" * 30, False)],
)
def test_improving_takes_four_more_right_than_at_the_start(answers, improved):
    assert has_improved(first_tries([each == "1" for each in answers])) == improved


def test_labels_in_the_book_follow_simulated_pupils_skill(books):
    book = books()
    luck = random.Random(1)
    kinds = ["knows it", "only guesses", "learns half way", "forgets half way"] * 15
    sitting, *pupils = begin_class(book, *(f"Pupil {number}" for number in range(len(kinds))))
    with book.database.together():
        for pupil, kind in zip(pupils, kinds, strict=True):
            practise(book, pupil, sitting, simulated_pupils.answers(kind, 20, 4, luck))
    found = book.first_tries.of_class(book.register.class_of(pupils[0]))
    tries = [(kind, found[pupil][SKILL]) for pupil, kind in zip(pupils, kinds, strict=True)]
    levels = Counter((kind, level_of(own)) for kind, own in tries)
    assert min(levels[kind, Level.SECURE] for kind in kinds[0:4:2]) >= 12
    assert min(levels[kind, Level.NOT_YET] for kind in kinds[1:4:2]) >= 12
    improved = Counter(kind for kind, own in tries if has_improved(own))
    assert improved.pop("learns half way") >= 12
    assert improved.total() <= 2


def test_only_a_first_try_with_no_help_counts(books):
    book = books()
    sitting, mia = begin_class(book, "Mia")
    first = Prompt("q", "question", "One", skill=SKILL, variant="a")
    second = first._replace(words="Two", skill="averages", variant="b")
    hinted = first._replace(variant="c")
    for reply in (
        Reply(first, "5", False),
        Reply(first, "4", True),
        Reply(first),
        Reply(first, "4", True),
        Reply(second),
        Reply(second, "4", True),
        Reply(hinted, "4", True, helped=True),
    ):
        book.note_reply(mia, sitting, "q", reply)
    assert (rights(book, mia), rights(book, mia, "averages")) == ([False], [True])
    assert [each[:3] for each in book.first_tries.last_missed(mia)] == [(SKILL, "One", "5")]
    assert book.first_tries.standings(mia)["averages"].last_missed_at is None
    assert score_of(book, mia, sitting) == Score(right=2, wrong=1)


def test_an_attempt_from_before_its_question_was_tagged_counts(books):
    book = books()
    sitting, mia = begin_class(book, "Mia")
    answer(book, mia, sitting, "4")
    assert book.first_tries.of_pupil(mia) == {}
    book.add_column(LESSON, Column("q", "question", "2 + 2", 0, 0, SKILL))
    assert rights(book, mia) == [True]


def test_the_first_releases_book_and_hand_ins_have_skills(books, tmp_path):
    (tmp_path / "one").mkdir()
    shutil.copy(SAMPLES / "v1-mark-book.sqlite", tmp_path / "one" / "mark-book.sqlite")
    book = books()
    found = [book.first_tries.of_class(each.id) for each in book.register.classes()]
    assert "averages" in {skill for pupils in found for own in pupils.values() for skill in own}
    _sitting, mia = begin_class(book, "Mia", name="New")
    add_hand_in(book, mia, HandIn.from_text((SAMPLES / "v1-hand-in.json").read_text("utf-8")))
    assert book.first_tries.of_pupil(mia)


def test_a_hand_in_carries_skills_and_help(books):
    book = books()
    _sitting, mia = begin_class(book, "Mia")
    work = HandIn("home.ipynb", "Home")
    for card, helped in zip(bw.Deck.for_skill(SKILL, seed=1), (False, True), strict=False):
        work.note("deck", 0, 0, board_reply(card, card.answer, card.key, helped))
    add_hand_in(book, mia, HandIn.from_text(work.to_text()))
    assert rights(book, mia) == [True]


def test_overruling_changes_every_report_and_reaches_later_answers(books):
    book = books()
    sitting, ali, ben, cy = begin_class(book, "Ali", "Ben", "Cy")
    book.add_column(LESSON, Column("q", "question", "2 + 2", 0, 0, SKILL))
    answer(book, ali, sitting, "0.5")
    answer(book, ben, sitting, "7")
    assert book.overruling.for_everybody(sitting, "q", "1/2", True) == 1
    answer(book, cy, sitting, "2/4")
    assert [rights(book, each) for each in (ali, ben, cy)] == [[True], [False], [True]]
    (own,) = book.attempts_of(ben, sitting)["q"]
    book.overruling.for_pupil(ben, sitting, "q", own.id, True)
    book.overruling.for_everybody(sitting, "q", "0.5", False)
    assert book.overruling.accepted(sitting, "q") == []
    assert [rights(book, each) for each in (ali, ben, cy)] == [[False], [True], [False]]
    found = sheets(book)
    assert [row[1] for row in found["Overview"]] == [0, 1, 0]
    assert [row[2:] for row in found["Scores"]] == [[0, 1, 0, 1], [1, 0, 0, 1], [0, 1, 0, 1]]
    assert [(row[5], row[-1]) for row in found["Attempts"]][:2] == [("Wrong", ""), ("Right", "Yes")]


def add_teachers_notes(book, pupil, sitting, words):
    answer(book, pupil, sitting, f"{words} said")
    attempt = book.attempts_of(pupil, sitting)["q"][-1].id
    book.overruling.for_everybody(sitting, "q", f"{words} said", True)
    rows = book.database.rows
    place = pupil, sitting
    for id_ in ("kept", "gone"):
        rows("INSERT INTO comments VALUES (?, ?, 'q', ?, 0, ?, 1e9)", *place, id_, f"Good {words}")
    for event in (("kept", "seen"), ("gone", "withdrawn")):
        rows("INSERT INTO comment_events VALUES (?, ?, ?, ?, 1e9)", *place, *event)
    for number, grade in enumerate(("not_yet", "nearly")):
        graded = str(number), number, attempt, grade
        rows("INSERT INTO grades VALUES (?, ?, 'q', ?, ?, ?, ?, 1e9)", *place, *graded)
    rows("INSERT INTO arrivals VALUES (?, ?, 'a', 1e9)", *place)


def test_the_teachers_records_are_exported_copied_and_merged_once(books):
    book = books()
    sitting, mia = begin_class(book, "Mia")
    add_teachers_notes(book, mia, sitting, "zebra")
    practise(book, mia, sitting, [1, 1, 1, 1])
    book.scores.note_asked(sitting, {"q": Prompt("q", "question", "2 + 2")})
    book.database.rows(
        "INSERT INTO homework VALUES ('h', ?, 1, '[0]', '2027-01-08', 1, 0)", sitting
    )
    found = sheets(book)
    day = date.fromtimestamp(1e9)
    assert [row[2:] for row in found["Comments"]] == [["2 + 2", "Good zebra", day, "Yes"]]
    assert [row[3:] for row in found["Explanations"]] == [["zebra said", "Nearly", day]]
    assert [row[3:6] for row in found["Skills"]] == [["Secure", 100, 4]]
    other = books("other")
    for _ in range(2):
        merge(other, copy_of(book))
    assert sheets(other) == found
    for table in ("homework", "arrivals", "asked", "rulings", "comment_events"):
        query = f"SELECT * FROM {table}"
        assert other.database.rows(query) == book.database.rows(query) != []


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE comments SET text = printf('%501s', '')",
        "UPDATE grades SET grade = 'A'",
        "INSERT INTO homework SELECT 'h', id, 1, '[0]', 'Friday', 1, 0 FROM sittings",
    ],
)
def test_a_copy_with_damaged_notes_is_refused(books, damage):
    book = books()
    sitting, mia = begin_class(book, "Mia")
    add_teachers_notes(book, mia, sitting, "zebra")
    book.database.rows(damage)
    with pytest.raises(SaveError, match="damaged"):
        merge(books("other"), copy_of(book))


def test_erasing_a_pupil_leaves_nothing_of_them_in_any_file(books, tmp_path):
    book = books()
    sitting, mia, ben = begin_class(book, "Mia", "Ben")
    add_teachers_notes(book, mia, sitting, "zebra")
    add_teachers_notes(book, ben, sitting, "walrus")
    ShowcaseRows(book.database).put("pick/1/about", "zebra said", mia, sitting)
    ShowcaseRows(book.database).put(f"vote/1/{mia}", "A", mia)
    book.database.keep_spare_copy()
    book.register.erase_pupil(mia)
    book.database.save()
    files = [each.read_bytes() for each in tmp_path.rglob("*.sqlite")]
    assert len(files) == 2
    for content in files:
        assert b"zebra" not in content
        assert content.count(mia.encode()) == 2  # among the erased ids, and in their index
        assert b"Good walrus" in content
    assert score_of(book, ben, sitting) == Score(right=1)


def counted(kind, numbers, day="2026-10-01"):
    record = CountingRecord()
    for number in numbers:
        task = tasks.make(kind, number, 10, random.Random(1))
        record.note_answer(day, task, task.answer)
    return record


def test_counting_is_read_from_its_record_and_each_answer_counts_once(books):
    book = books()
    _sitting, mia = begin_class(book, "Mia")
    record = counted("double", [4] * (MOST_NOTES + 3))
    for name in (OWN_RECORD, OUTSIDE_RECORD):
        book.put_work(mia, "", name, record.to_text())
    assert len(counting_tries(book, mia)["doubles"]) == MOST_NOTES + 3
    assert unchecked_record(record.to_text()) == CountingRecord.from_text(record.to_text())


@pytest.mark.parametrize(("top", "level"), [(3, "Too little to say"), (8, "Secure")])
def test_a_few_numerals_do_not_stand_for_all_ten(books, top, level):
    book = books()
    _sitting, mia, ben = begin_class(book, "Mia", "Ben")
    book.put_work(mia, "", OWN_RECORD, counted("find", [*range(1, top + 1)] * 3).to_text())
    book.put_work(ben, "", OWN_RECORD, record_with_damage())
    assert [(row[0], row[1], row[3]) for row in sheets(book)["Skills"]] == [
        ("Mia", "Numerals to 10", level)
    ]


def record_with_damage():
    return counted("find", [1]).to_text().replace('"find"', '"lost"')


class Fifteen:
    """A lesson in a room with five questions on each of three screens."""

    def __init__(self, school):
        school.teach("## Two", "1", "## Three", "1")
        self.room = school.room
        self.prompts = [Prompt(str(at), "question", f"Ask {at}", skill=SKILL) for at in range(5)]
        for screen in range(3):
            self.link("", screen).announce(self.prompts)
        self.sitting = self.room.sitting(LESSON)

    def link(self, pupil, screen):
        return WidgetLink(self.room, pupil, WidgetPlace(LESSON, screen, 0, f"quiz{screen}"))

    def pupil(self, name, answers=(), screen=0):
        pupil = self.room.book.register.add_pupil(self.room.state.class_id, name).id
        pairs = zip(self.prompts, answers, strict=False)
        self.link(pupil, screen).report(Reply(it, str(right), bool(right)) for it, right in pairs)
        return pupil


async def test_a_summary_tells_right_wrong_and_not_attempted_apart(school):
    lesson = Fifteen(school)
    book = school.room.book
    mia = lesson.pupil("Mia", [1, 1])
    lesson.pupil("Ben", [1, 0, 0])
    book.reach(lesson.pupil("Idle"), lesson.sitting, 0)
    lesson.pupil("Away")
    teacher = await school.teacher()
    await teacher.press("Mark book")
    assert "Mia2 of 15 (13 not tried)" in teacher.words
    assert "Idle0 of 15 (15 not tried)" in teacher.words
    await teacher.do("include", 2, False)
    assert "Mia2 of 10 (8 not tried)" in teacher.words
    await teacher.do("turn_to", lesson.sitting)
    assert "Right first time: 3. Wrong at first: 2. Not attempted: 25." in teacher.words
    assert "took no part: Away." in teacher.words
    school.room.teach(school.room.state.class_id)
    book.add_column(LESSON, Column("later", "question", "Added next term", 0, 0))
    assert score_of(book, mia, lesson.sitting) == Score(2, 0, 8)


async def test_an_answer_given_after_its_release_says_nothing_of_a_skill(school):
    lesson = Fifteen(school)
    school.room.plan(LESSON).released.add(1)
    before = lesson.pupil("Mia", [1], screen=0)
    after = lesson.pupil("Ben", [1], screen=1)
    assert (rights(school.room.book, before), rights(school.room.book, after)) == ([True], [])


async def test_questions_on_a_board_are_never_left_undone_and_are_not_new_afterwards(school):
    lesson = Fifteen(school)
    book = school.room.book
    mia = lesson.pupil("Mia")
    for slot in (BOARDS_SLOT, OWN_SLOT):
        WidgetLink(school.room, "", WidgetPlace(LESSON, 0, 0, slot)).announce(lesson.prompts)
    board = WidgetLink(school.room, mia, WidgetPlace(LESSON, 0, 0, BOARDS_SLOT))
    board.report([Reply(lesson.prompts[0], "5", False)], is_event=True)
    lesson.link(mia, 2).report([Reply(each, "4", True) for each in lesson.prompts[:2]])
    assert rights(book, mia) == [False, True]
    assert score_of(book, mia, lesson.sitting) == Score(right=2, wrong=1, not_attempted=13)


def test_a_skill_that_few_have_met_goes_after_the_classs(books):
    book = books()
    sitting, *pupils = begin_class(book, "Mia", "Ben", "Cy")
    practise(book, pupils[0], sitting, [1], skill="doubles")
    for pupil in pupils:
        practise(book, pupil, sitting, [1])
    marks = ClassMarks(book, book.register.class_of(pupils[0]))
    assert list(marks.skills.skills) == [SKILL, "doubles"]


async def test_skills_lead_to_a_pupils_tries_and_a_page_for_home(school):
    book = school.room.book
    sitting, mia, ben = begin_class(book, "Mia <b>", "Ben")
    practise(book, mia, sitting, [0] * 5 + [1] * 7)
    practise(book, ben, sitting, [0, 0, 1, 0], skill="averages")
    teacher = await school.teacher()
    await teacher.press("Mark book")
    await teacher.type("Class", "5B")
    await teacher.press("See it by skill")
    assert "last 10 first tries without help, and the latest 5 count double. 80%" in teacher.words
    assert "Sample spaces" in teacher.words
    assert "Times tables" not in teacher.words
    assert teacher.html.count('aria-label="Improved"') == 1
    assert b"Mean, median and mode" in await teacher.download("download_csv")
    await teacher.press("Print reports")
    assert teacher.asked("print")["html"].count("<article>") == 2
    await teacher.do("look_at_pupil", mia, "skills")
    await teacher.do("look_at_skill", SKILL)
    assert teacher.words.count("Counts double") == 5
    assert teacher.words.count("No longer counts") == 2
    await teacher.do("print_reports")
    page = teacher.asked("print")["html"]
    assert "How Mia &lt;b&gt; is getting on" in page
    assert "Sample spaces <b>(has improved)</b>" in page
    assert "Ben" not in page
    add_teachers_notes(book, mia, sitting, "<i>")
    await teacher.do("look_at_pupil", mia, sitting)
    assert "You marked \u201c<i> said\u201d: Nearly You wrote: Good <i>" in teacher.words
