"""Merging mark books and hand-ins: by id, in any order, and never by a name alone."""

import time
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardwidgets.activities.dashboard.model.inbox import Inbox
from boardwidgets.errors import StepError
from boardwidgets.ids import new_id
from boardwidgets.mark_book import homework
from boardwidgets.mark_book.book import MarkBook
from boardwidgets.mark_book.hand_ins import HandIn
from boardwidgets.mark_book.strangers import NEW
from boardwidgets.ui.classroom import Prompt, Reply
from tests.books import LESSON, answer, begin_class, copy_of, merge, outcomes, sheets

pytestmark = pytest.mark.usefixtures("quick_disk")
SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def books(tmp_path):
    opened = [MarkBook(tmp_path / name) for name in ("school", "home")]
    yield opened
    for book in opened:
        book.database.close()


def names(book):
    classes = book.register.classes()
    return {own.name: [each.name for each in book.register.pupils(own.id)] for own in classes}


def test_a_rename_doubles_nobody(books):
    school, home = books
    sitting, asha = begin_class(school, "Asha")
    merge(home, copy_of(school))
    answer(home, asha, sitting, "4")
    school.register.rename_pupil(asha, "Asha R")
    school.register.rename_class(school.register.class_of(asha), "6B")
    assert merge(school, copy_of(home)) == {}
    assert names(school) == {"6B": ["Asha R"]}
    assert outcomes(school, "6B") == [("Asha R", "Right first time")]


def test_one_name_in_two_books_is_asked_about_once_and_remembered_in_both(books):
    school, home = books
    _, asha, _ = begin_class(school, "Asha", "Sam")
    sitting, *pupils = begin_class(home, "Asha", "Sam")
    for pupil in pupils:
        answer(home, pupil, sitting, "4")
    asked = merge(school, copy_of(home), {"Sam": NEW})
    assert asked == dict.fromkeys(["5B", "Asha", "Sam"], "same_name")
    school.register.rename_pupil(asha, "Asha R")
    school.register.rename_class(school.register.class_of(asha), "6B")
    assert merge(school, copy_of(home)) == {}
    assert names(school) == {"6B": ["Asha R", "Sam", "Sam (2)"]}
    assert [name for name, _ in outcomes(school, "6B")] == ["Asha R", "Sam (2)"]
    assert merge(home, copy_of(school)) == {}
    assert len(names(home)["5B"]) == 3


def test_wrong_on_one_computer_and_right_on_another_is_two_tries(books):
    school, home = books
    sitting, asha = begin_class(school, "Asha")
    merge(home, copy_of(school))
    answer(home, asha, sitting, "4")
    answer(school, asha, sitting, "5")
    merge(school, copy_of(home))
    assert outcomes(school) == [("Asha", "Right at try 2")]


def test_a_fast_clock_overwrites_nothing(books, monkeypatch):
    school, home = books
    sitting, asha = begin_class(school, "Asha")
    with monkeypatch.context() as fast:
        fast.setattr(time, "time", lambda: 4e9)
        answer(school, asha, sitting, "5")
        school.put_work(asha, sitting, "work/a", "early")
    merge(home, old := copy_of(school))
    answer(home, asha, sitting, "4")
    home.put_work(asha, sitting, "work/a", "late")
    merge(home, old)
    assert outcomes(home) == [("Asha", "Right at try 2")]
    assert home.work(asha, sitting, ["work/"]) == {"work/a": "late"}


@settings(max_examples=25)
@given(st.lists(st.tuples(st.integers(0, 1), st.sampled_from(["4", "5", "6", None, "merge"]))))
def test_merging_both_ways_gives_two_equal_books_with_every_attempt(tmp_path_factory, steps):
    books = [MarkBook(tmp_path_factory.mktemp("book")) for _ in range(2)]
    sitting, asha = begin_class(books[0], "Asha")
    merge(books[1], copy_of(books[0]))
    for at, step in steps:
        if step == "merge":
            merge(books[at], copy_of(books[1 - at]))
        else:
            answer(books[at], asha, sitting, step)
    made = {each.id for book in books for own in book.attempts(sitting).values() for each in own}
    for at in (0, 1):
        merge(books[at], copy_of(books[1 - at]))
    assert sheets(books[0]) == sheets(books[1])
    assert len(sheets(books[0]).get("Attempts", ())) == len(made)
    for book in books:
        book.database.close()


def test_an_old_copy_brings_nothing_erased_back_unasked(books):
    school, _ = books
    sitting, asha, ben = begin_class(school, "Asha", "Ben")
    for pupil in (asha, ben):
        answer(school, pupil, sitting, "4")
    old = copy_of(school)
    school.register.erase_pupil(ben)
    assert merge(school, old) == {"Ben": "erased"}
    assert names(school) == {"5B": ["Asha"]}
    merge(school, old, {"Ben": NEW})
    assert len(outcomes(school)) == 2
    school.sittings.erase(school.sittings.find(sitting))
    merge(school, old)
    assert outcomes(school) == []
    school.register.erase_class(school.register.class_of(asha))
    assert merge(school, old) == {"5B": "erased"}
    assert names(school) == {}


def hand_in(name, *answers):
    work = HandIn(LESSON, "Ours", name=name, author=new_id())
    for given_answer in answers:
        go_on(work, given_answer)
    return work


def go_on(work, given_answer):
    work.note(
        "slot", 0, 0, Reply(Prompt("1", "question", "2 + 2"), given_answer, given_answer == "4")
    )


def inbox_of(book):
    return Inbox(book, book.register.classes()[0].id)


def test_two_children_called_sam_stay_two_and_are_matched_once(books):
    book, _ = books
    _, sam = begin_class(book, "Sam")
    files = hand_in("Sam", "4"), hand_in("sam", "5")
    inbox = inbox_of(book)
    for work in files:
        inbox.take(HandIn.from_text(work.to_text()))
    with pytest.raises(StepError, match="Say who Sam is"):
        inbox.settle()
    for stranger, choice in zip(inbox.strangers.values(), [sam, NEW], strict=True):
        stranger.choose(choice)
    inbox.settle()
    go_on(files[1], "4")
    for work in files:
        inbox.take(work)
    assert not inbox.strangers
    assert outcomes(book) == [("Sam", "Right first time"), ("sam (2)", "Right at try 2")]
    inbox.take(hand_in("Sam", "6"))
    assert [(each.doubt, each.choice) for each in inbox.strangers.values()] == [("namesake", "")]


def test_homework_is_a_sitting_of_its_own_and_next_terms_is_another(books, monkeypatch):
    book, _ = books
    sitting, asha = begin_class(book, "Asha")
    answer(book, asha, sitting, "4")
    clock = count(time.time() - 100 * 86400, 90 * 86400)
    for _ in range(2):
        with monkeypatch.context() as past:
            past.setattr(time, "time", lambda now=next(clock): now)  # noqa: B008
            work = hand_in("Asha", "5")
        work.author = "a" * 16
        (inbox := inbox_of(book)).take(work)
        inbox.settle()
    assert ["homework" in row[1] for row in sheets(book)["Answers"]] == [True, True, False]


def test_a_version_1_hand_in_opens_whole_and_is_never_doubled(books):
    book, _ = books
    book.register.add_class("5B")
    found = []
    for _ in range(2):
        (inbox := inbox_of(book)).take(HandIn.from_text((SAMPLES / "v1-hand-in.json").read_bytes()))
        inbox.settle()
        found.append(sheets(book))
    assert found[0] == found[1]
    assert found[0]["Answers"]


def test_an_old_copy_does_not_bring_back_a_match_that_was_undone(books):
    book, _ = books
    _, sam, ben = begin_class(book, "Sam", "Ben")
    work = hand_in("Sam", "5")
    (inbox := inbox_of(book)).take(work)
    inbox.settle()
    copy = copy_of(book)
    homework.take_back(book, sam, inbox.latest_sitting)
    merge(book, copy)
    assert outcomes(book) == []
    inbox.take(work)
    inbox.strangers[work.author].choose(ben)
    inbox.settle()
    merge(book, copy)
    assert outcomes(book) == [("Ben", "Not right yet")]


def test_two_authors_for_one_pupil_are_noticed(books):
    book, _ = books
    _, sam = begin_class(book, "Sam")
    inbox = inbox_of(book)
    for answer_given in "45":
        inbox.take(hand_in("Sam", answer_given))
    assert inbox.doubled() == []
    for stranger in inbox.strangers.values():
        stranger.choose(sam)
    assert inbox.doubled() == ["Sam"]
