"""Several children share one browser on the site. Each one's work, and hand-in, is their own."""

import json
from pathlib import Path

import pytest

import boardwidgets as bw
from boardwidgets.activities.counting.model.record import CountingRecord
from boardwidgets.activities.counting.model.rounds import GO
from boardwidgets.activities.dashboard.model.inbox import Inbox
from boardwidgets.activities.play.model.live_game import Respond
from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.engine.players import TOKENS
from boardwidgets.files.work import to_text
from boardwidgets.hosts.site.bookmarks import bookmarked_screen, keep_bookmark
from boardwidgets.mark_book.attempts import summed_up
from boardwidgets.mark_book.hand_ins import HandIn
from boardwidgets.mark_book.strangers import NEW
from boardwidgets.room.lessons import read_lesson
from boardwidgets.ui.device import Device
from tests.activities.counting.test_screens import named, tap

pytestmark = pytest.mark.anyio
SAMPLES = Path(__file__).parents[1] / "samples"
LENGTH = "probability/3-how-long-is-a-game.ipynb"
SIX = "probability/1-is-a-six-harder.ipynb"
RACE = "counting/1-race-to-ten.ipynb"
TIMES = "counting/5-times-table-ladders.ipynb"


def given(work, kind):
    """Return what was given at each attempt, for each answered prompt of a kind."""
    prompts = (each for each in work.prompts.values() if each.kind == kind and each.attempts)
    return [[attempt.given for attempt in each.attempts] for each in prompts]


def predicted(visit, name, option="Over 50"):
    tab = visit(LENGTH).answer("add", name)
    tab.widget().press(option)
    return tab


def answer_one(page):
    tap(page, GO)
    tap(page, page.widget.model.task().answer, gap=4)


def days_of(visit, nickname):
    return len(CountingRecord.from_text(visit.entries[f"counting/pupil/{nickname}"]).pupil.days)


async def test_a_new_child_starts_clean_and_the_last_comes_back_with_one_tap(visit):
    predicted(visit, "Asha")
    ben = visit(LENGTH)
    assert "Are you <bdi>Asha</bdi>?" in ben.asking
    ben.answer("everybody").answer("add", "Ben")
    assert "Your prediction" not in ben.widget().words
    assert "nothing to hand in" in ben.widget("hand_in(").words
    asha = visit(LENGTH)
    assert "Are you <bdi>Ben</bdi>?" in asha.asking
    assert "Your prediction: Over 50" in asha.choose("Asha").widget().words


async def test_every_lesson_asks_and_no_game_or_guide_does(visit):
    tab = predicted(visit, "Asha")
    assert not tab.open(LENGTH, "explain(").asking
    assert "Are you" in tab.open(SIX).asking
    for path in ("start-here.ipynb", "play/ludo.ipynb", "teachers/pachisi.ipynb"):
        assert not tab.open(path).asking
    assert "Are you" in tab.open(LENGTH).asking


async def test_no_screen_opens_before_the_question_is_answered(visit):
    tab = visit(LENGTH)
    tab.reader._actions["go"](1)
    tab.reader._actions["hand in"]()
    assert "Who are you?" in tab.asking


@pytest.mark.parametrize("typed", ["Sam", " sam ", "S\u200bam"])
async def test_a_typed_name_opens_nobodys_work_and_namesakes_stay_two(visit, typed):
    first = predicted(visit, "Sam")
    second = visit(LENGTH).answer("add", typed)
    page = second.widget()
    assert "Your prediction" not in page.words
    page.press_first()
    pupils = second.reader.pupils.everybody()
    assert [each.label.casefold() for each in pupils] == ["sam (2)", "sam"]
    assert pupils[0].picture != pupils[1].picture
    assert first.hand_in().author != second.hand_in().author


async def test_two_sams_are_two_rows_in_the_mark_book_and_are_matched_once(visit, school):
    tabs = [predicted(visit, "Sam"), predicted(visit, "Sam")]
    inbox = Inbox(school.room.book, school.room.state.class_id)
    for tab in tabs:
        inbox.take(tab.hand_in())
    for stranger in inbox.strangers.values():
        stranger.choice = NEW
    inbox.settle()
    next_week = visit(SIX).choose("Sam (2)")
    next_week.widget().press_first()
    inbox.take(next_week.hand_in())
    assert inbox.strangers == {}
    assert [each.name for each in school.room.pupils()] == ["Sam", "Sam (2)"]


async def test_36_children_have_36_pictures_however_they_were_added(visit):
    for number in range(17):
        visit(LENGTH).reader.pupils.add(f"Typed {number}")
    counting = visit(RACE, "activity(").answer("add", "Asha").widget()
    named(counting, ", ".join(f"Listed {letter}" for letter in "ABCDEFGHIJKLMNOPQ"))
    pupils = visit(LENGTH).answer("add", "Ben").reader.pupils.everybody()
    assert sorted(each.picture for each in pupils) == sorted(TOKENS)
    nicknamed = {each.nickname: each.picture for each in pupils if each.nickname}
    assert nicknamed == counting.widget.model.roster.pictures


@pytest.mark.parametrize(("lesson", "call"), [(RACE, "count_on("), (TIMES, "bw.Match(sevens")])
async def test_a_pupil_plays_as_the_picture_that_they_tapped(visit, lesson, call):
    predicted(visit, "Asha")
    predicted(visit, "Ben")
    match = visit(lesson, call).choose("Ben").widget().widget.match
    assert match.players[0].token == "owl"


async def test_a_boards_set_up_passes_no_name_to_the_next_child(visit):
    board = visit(TIMES, "bw.Match(sevens").answer("add", "Zelda").widget()
    board.press("New game")
    board.press("Start")
    home = visit(TIMES).reader.pupils.everybody()[0].home
    holding = [name for name, text in visit.entries.items() if "Zelda" in text]
    assert [name.split("/")[1] for name in holding if home not in name] == ["pupil"]


@pytest.mark.parametrize("typed", ["", "  ", "\u200b", "\u200d", "\u3164", "\ud83d", "a" * 41])
async def test_a_name_that_cannot_be_seen_or_kept_is_refused(visit, typed):
    assert "bw-notice" in visit(LENGTH).answer("add", typed).asking
    assert visit.entries == {}


async def test_a_name_is_shown_as_text(visit):
    tab = predicted(visit, "<i>Al")
    shown = tab.reader._pager.top.html + visit(LENGTH).asking
    assert shown.count("&lt;i&gt;Al") == 2
    assert "<i>" not in shown + visit(LENGTH).answer("everybody").asking


async def test_one_child_has_one_id_in_every_hand_in(visit):
    first = predicted(visit, "Asha").hand_in()
    tab = visit(SIX).choose("Asha")
    tab.widget().press_first()
    second = tab.hand_in()
    assert len(first.author) == 16
    assert (second.author, second.name, second.lesson) == (first.author, "Asha", SIX)


async def test_a_guest_starts_clean_and_gives_a_name_only_to_hand_in(visit):
    predicted(visit, "Asha")
    for _ in range(2):
        guest = visit(LENGTH).answer("guest")
    assert len(guest.reader.pupils.everybody()) == 2
    guest.widget().press("Over 50")
    assert "Your prediction" not in visit(LENGTH).answer("guest").widget().words
    card = guest.widget("hand_in(")
    card.press("Download my work")
    assert "Your name cannot be empty" in card.words
    card.fill({"Your name": "Asha"})
    card.press("Download my work")
    assert card.asked("download")["name"] == "Asha-(2)-how-long-is-a-game.json"


async def test_a_page_left_alone_asks_again_and_carries_on_at_its_screen(visit):
    tab = predicted(visit, "Asha").open(LENGTH, "explain(")
    tab.reader.end_visit()
    assert "Are you" in tab.asking
    assert "Explain." in tab.choose("Asha").widget().words


async def test_the_released_sites_work_opens_whole_for_the_one_who_claims_it(visit):
    released = json.loads((SAMPLES / "v1-site-browser.json").read_bytes())
    visit.entries.update(released)
    ben = visit(LENGTH).answer("add", "Ben")
    assert "Is it yours?" in ben.asking
    assert "Your prediction" not in ben.answer("claim", False).widget().words
    assert visit.entries.items() >= released.items()

    asha = visit(LENGTH).answer("add", "Asha").answer("claim", True)
    assert "Your prediction: Over 50" in asha.widget().words
    assert asha.widget("explain(").find(named="Your words")[0].value == "Snakes make it long"
    work = asha.hand_in()
    assert given(work, "choice") == [["Over 50"]]
    assert given(work, "written") == [["Snakes make it long"]]
    assert not visit(LENGTH).choose("Ben").asking
    assert "Over 50" in visit(LENGTH).choose("Asha").widget().words


async def test_wiping_and_erasing_reach_only_ones_own_work(visit):
    predicted(visit, "Ben")
    bens = dict(visit.entries)
    asha = predicted(visit, "Asha")
    card = asha.widget("hand_in(")
    card.press("Start this lesson again")
    card.confirm()
    assert "Your prediction" not in asha.widget("predict(").words
    asha.widget("predict(").press("Over 50")
    card = asha.widget("hand_in(")
    card.press("Erase me from this device")
    assert "Erase Asha" in card.confirm()
    assert visit.entries == bens
    asha.catch_up()
    assert "Are you <bdi>Ben" in asha.asking


async def test_an_explanation_is_handed_in_as_it_stands_and_typing_is_no_attempt(visit):
    tab = visit(LENGTH).answer("add", "Asha")
    page = tab.widget("explain(")
    for text in ("S", "Sn", "Snakes"):
        page.fill({"Your words": text})
    first = tab.hand_in()
    assert given(first, "written") == [["Snakes"]]
    assert tab.hand_in() == first
    page = tab.widget("explain(")
    page.fill({"Your words": "Snakes bite"})
    page.press("I have finished")
    page.fill({"Your words": "Snakes bite often"})
    assert given(tab.hand_in(), "written") == [["Snakes", "Snakes bite", "Snakes bite often"]]
    tab.widget("explain(").fill({"Your words": "Snakes bite a lot"})
    assert given(tab.hand_in(), "written")[0][2:] == ["Snakes bite often", "Snakes bite a lot"]


async def test_a_draft_that_is_rubbed_out_is_not_handed_in(visit):
    tab = predicted(visit, "Asha")
    page = tab.widget("explain(")
    page.fill({"Your words": "Something rude"})
    page.fill({"Your words": ""})
    assert given(tab.hand_in(), "written") == []


async def test_each_answer_on_the_lessons_board_is_an_attempt(visit):
    tab = visit(TIMES).answer("add", "Asha")
    board = tab.widget("bw.Match(sevens")
    board.press("Roll")
    card = board.widget.match.question
    chair = board.widget._presenter._chair
    chair.act(Respond("1000"), chair.game.position)
    noted = tab.hand_in().prompts[f"deck/{card.key}"]
    answered = summed_up(noted.attempts)
    assert (noted.words, answered.first, answered.first_right) == (card.ask, "1000", False)


async def test_a_changed_vote_is_one_hand_and_a_class_counts_many(visit):
    tab = visit(SIX).answer("add", "Asha")
    page = tab.widget()
    first, second, *_ = page.widget.model.options
    page.press(first)
    page.press(second)
    assert page.widget.model.work.before == {1: 1}
    assert given(tab.hand_in(), "before") == [[first, second]]
    together = visit(SIX).answer("class").widget()
    together.press(first)
    together.press(first)
    assert together.widget.model.work.before == {0: 2}


async def test_hands_that_the_released_site_counted_show_and_go_only_after_a_yes(visit):
    page = visit(SIX).answer("add", "Asha").widget()
    first, second, *_ = page.widget.model.options
    page.hear_from_another_tab(to_text("vote", {"before": {"0": 20, "1": 7}}))
    assert f"{first}: 20; {second}: 7" in page.words
    page.press(second)
    assert page.widget.model.work.before == {0: 20, 1: 7}
    page.confirm()
    assert page.widget.model.work.before == {1: 1}


async def test_a_card_with_both_votes_takes_the_second_when_it_is_asked_for(visit):
    tab = visit(LENGTH).answer("add", "Asha")
    page = tab.widget("vote(")
    first, second, *_ = page.widget.model.options
    page.press(first)
    page.press("Vote again")
    page.press(second)
    work = tab.hand_in()
    assert (given(work, "before"), given(work, "after")) == ([[first]], [[second]])


async def test_counting_goes_to_whoever_signed_in_and_is_handed_in_with_them(visit):
    answer_one(visit(RACE, "activity(").answer("add", "Sam").widget())
    sams = visit.entries["counting/pupil/Sam"]
    for who in (["guest"], ["class"], ["add", "Sam"]):
        tab = visit(RACE, "activity(").answer(*who)
        answer_one(tab.widget())
        assert visit.entries["counting/pupil/Sam"] == sams
    work = tab.hand_in()
    assert work.record == visit.entries["counting/pupil/Sam (2)"]
    assert days_of(visit, "Sam (2)") == 1
    assert given(work, "round") == [["1 of 1 first time, with 7 to go"]]


async def test_the_second_sam_is_the_second_in_counting_whoever_counts_first(visit):
    predicted(visit, "Sam")
    predicted(visit, "Sam")
    for label in ("Sam (2)", "Sam"):
        assert visit(RACE, "activity(").choose(label).widget().widget.model.child == label


async def test_a_child_whom_a_grown_up_added_needs_only_a_tap(visit):
    visit.entries["counting/pupil/Jo"] = CountingRecord().to_text()
    answer_one(visit(RACE, "activity(").choose("Jo").widget())
    assert days_of(visit, "Jo") == 1
    guest = visit(RACE, "activity(").answer("guest")
    named(guest.widget(), "Al")
    assert guest.hand_in().name == "Al"


async def test_erasing_a_nickname_takes_all_of_that_childs_work_on_the_site(visit):
    answer_one(visit(RACE, "activity(").answer("add", "Zelda").widget())
    visit(LENGTH).choose("Zelda").widget().press("Over 50")
    tab = visit("teachers/counting-records.ipynb")
    summary = tab._show(make=bw.number_summary, shared=visit.entries)
    summary.press("Erase")
    summary.confirm()
    assert list(summary.bridge.device.entries) == ["counting/playing", summary._work_store.key]
    assert "Zelda" not in str(summary.bridge.device.entries)


async def test_a_download_is_asked_for_only_when_lasting_storage_is_refused(visit):
    tab = predicted(visit, "Asha")
    card = tab.widget("hand_in(")
    assert card.bridge.has_records
    assert "Download it" not in card.words
    assert "Save my work" not in tab.reader._pager.top.html
    card.report("storage_refused", True)
    tab.reader.note_storage_refused(True)
    assert "Download it before you leave" in card.words
    assert "Save my work" in tab.reader._pager.top.html


async def test_the_samples_open(visit):
    visit.entries["site/pupil/00112233aabbccdd"] = (SAMPLES / "v2-site-pupil.json").read_text()
    assert "Are you <bdi>Sam (2)</bdi>?" in visit(LENGTH).asking
    work = HandIn.from_text((SAMPLES / "v2-hand-in.json").read_bytes())
    assert (work.name, len(work.author), work.lesson) == ("Asha", 16, LENGTH)
    assert given(work, "choice") == [["Over 50"]]
    assert given(work, "written") == [["Snakes make it long"]]


def test_a_bookmark_follows_its_screen_when_a_lesson_is_sent_again_in_another_order():
    device = Device()
    lesson = read_lesson(SHIPPED, LENGTH)
    keep_bookmark(device, "site/", lesson, 3)
    reordered = lesson._replace(sections=lesson.sections[2:] + lesson.sections[:2])
    assert bookmarked_screen(device, "site/", reordered) == 1


async def test_a_lesson_opens_again_where_each_pupil_left_it(visit):
    tab = predicted(visit, "Asha")
    tab.reader._go(3)
    again = visit(LENGTH)
    again.reader.open("", LENGTH)
    assert again.choose("Asha").reader._screen_number == 3
    again.reader.end_visit()
    again.answer("everybody")
    assert again.answer("add", "Ben").reader._screen_number == 0
    again.reader.open("", LENGTH, "2")
    assert again.reader._screen_number == 1
