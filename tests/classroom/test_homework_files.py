"""Homework that is set by a link to the website, and comes back as a file."""

import time
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boardwidgets.activities.dashboard.model.homework_returns import Returns, Timing
from boardwidgets.activities.dashboard.model.inbox import Inbox
from boardwidgets.errors import RulesError, SaveError
from boardwidgets.mark_book.book import MarkBook
from boardwidgets.mark_book.hand_ins import HandIn
from boardwidgets.mark_book.homework import add_hand_in, take_back
from boardwidgets.room.site_links import SiteLink, site_address
from boardwidgets.ui.classroom import Prompt, Reply
from tests.books import copy_of, merge

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("quick_disk")]
LENGTH = "probability/3-how-long-is-a-game.ipynb"
ID = "00112233aabbccdd"
SITE = "https://example.org/"
DUE = date(2027, 1, 8)
DAY = 24 * 3600


@pytest.fixture
def book(tmp_path):
    book = MarkBook(tmp_path / "new")
    yield book
    book.database.close()


def set_for(book, *names):
    class_id = book.register.add_class("8B")
    pupils = [book.register.add_pupil(class_id, name).id for name in names]
    due = date.today() + timedelta(days=2)
    return book.homework.find(book.homework.add(class_id, LENGTH, [1], due, False)), pupils


def file_for(homework, question="q", days_out=0):
    work = HandIn(LENGTH, "Length", name="Sam", homework=homework.id)
    work.note("slot", 1, 0, Reply(Prompt(question, "question", "2 + 2?"), "4", True))
    (noted,) = work.prompts.values()
    noted.attempts = [noted.attempts[0]._replace(at=time.time() + days_out * DAY)]
    return HandIn.from_text(work.to_text())


def timings(book, homework):
    returns = Returns(book, homework, book.register.pupils(homework.class_id))
    return {row.pupil.name: row.timing for row in returns.rows}


def test_only_what_is_known_is_said_of_when_a_file_was_done(book, let_pass):
    homework, (fast, early, slow, late, _none) = set_for(book, *"ABCDE")
    first = file_for(homework)
    add_hand_in(book, early, first)
    add_hand_in(book, fast, file_for(homework, days_out=400))
    let_pass(days=5)
    add_hand_in(book, early, first)
    add_hand_in(book, slow, file_for(homework, days_out=-4))
    add_hand_in(book, late, file_for(homework))
    assert timings(book, homework) == {
        "A": Timing.IN_TIME,
        "B": Timing.IN_TIME,
        "C": Timing.IN_TIME_BY_DEVICE,
        "D": Timing.LATE_BY_DEVICE,
        "E": Timing.NOTHING,
    }
    add_hand_in(book, early, file_for(homework, "another", days_out=-5))
    take_back(book, late, homework.id)
    after = timings(book, homework)
    assert (after["B"], after["D"]) == (Timing.IN_TIME_BY_DEVICE, Timing.NOTHING)


def test_a_file_goes_to_its_own_homework_even_when_that_is_withdrawn(book):
    first, (sam,) = set_for(book, "Sam")
    second = book.homework.add(first.class_id, LENGTH, [1], first.due, False)
    book.homework.withdraw(first)
    assert add_hand_in(book, sam, file_for(first)) == first.id
    without_link = file_for(first)
    without_link.homework = ""
    assert add_hand_in(book, sam, without_link) == second


def test_a_file_is_not_matched_with_a_namesake_in_another_class(book):
    homework, _pupils = set_for(book, "Sam")
    with pytest.raises(SaveError, match="homework for 8B"):
        Inbox(book, book.register.add_class("9C")).take(file_for(homework))


def test_homework_and_its_changes_come_through_a_merge(book, tmp_path):
    homework, (sam,) = set_for(book, "Sam")
    add_hand_in(book, sam, file_for(homework))
    book.homework.change(homework.id, [1, 2], DUE, False)
    other = MarkBook(tmp_path / "other")
    merge(other, copy_of(book))
    assert other.homework.find(homework.id) == book.homework.find(homework.id)
    assert other.homework.arrivals(homework.id) == book.homework.arrivals(homework.id)
    other.database.close()


@given(st.sets(st.integers(0, 200), min_size=1), st.dates(), st.sampled_from(["", "practice:a,b"]))
def test_a_link_is_read_as_it_was_written_and_one_cut_short_is_refused(screens, due, practice):
    link = SiteLink(ID, tuple(sorted(screens)), due, practice)
    query = link.address(SITE, "our lessons/what?.ipynb").partition(".html?")[2]
    assert SiteLink.from_query(f"?{query}&screen=2") == link
    with pytest.raises(RulesError, match="Ask for it again"):
        SiteLink.from_query(query[:-1])


@pytest.mark.parametrize(
    "typed", [" example.org/a", "https://example.org/a/index.html?screen=1", f"{SITE}a/#top"]
)
def test_a_sites_address_is_tidied(typed):
    assert site_address(typed) == f"{SITE}a/"


@pytest.mark.parametrize(
    "typed", ["", "javascript:alert(1)", "ftp://a.org", "our site", f"{SITE}play/ludo.html"]
)
def test_what_is_not_a_sites_address_is_refused(typed):
    with pytest.raises(RulesError, match="front page"):
        site_address(typed)


async def test_the_site_shows_only_what_was_set_and_each_homework_starts_clean(visit):
    tab = visit(LENGTH, "predict(").answer("add", "Sam")
    screen = tab.reader._screen_number
    link = SiteLink(ID, (screen,), DUE)
    tab.follow(link.address(SITE, LENGTH), screen="1").choose("Sam")
    assert "Screen 1 of 2" in tab.reader._pager._bar.html
    assert "Due Friday 8 January" in tab.reader._pager.top.html
    tab.widget().press("Over 50")
    tab.reader._go_to_hand_in()
    card = tab.widget()
    card.press("Send my work")
    shared = card.asked("share")
    work = HandIn.from_text(shared["text"])
    assert (shared["name"], work.homework, work.answered) == ("Sam-how-long-is-a-game.txt", ID, 1)

    tab.follow(link._replace(homework=ID[::-1]).address(SITE, LENGTH)).choose("Sam")
    tab.reader._go_to_hand_in()
    assert "There is nothing to hand in yet." in tab.widget().words


async def test_the_site_says_when_it_cannot_follow_a_link(visit):
    tab = visit(LENGTH).follow(SiteLink(ID, (90,), DUE).address(SITE, LENGTH))
    assert "lacks some of that homework" in tab.reader._pager.top.html
    tab.follow(SiteLink(ID, (0,), DUE, "practice:nonsense").address(SITE, ""))
    assert 'role="alert"' in tab.reader._pager.top.html
