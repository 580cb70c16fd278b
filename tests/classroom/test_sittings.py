"""Teaching a lesson again, to the same class or to another."""

import csv
import io
import shutil
from dataclasses import replace

import pytest

import boardwidgets as bw
from boardwidgets.activities.dashboard.model.marks import ClassMarks
from boardwidgets.mark_book.book import MarkBook
from boardwidgets.saving.game_files import MadeGame
from boardwidgets.ui.classroom import Finding, Prompt, Reply
from tests.books import begin_class

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("quick_disk")]


async def give(pupil, words):
    await pupil.until(lambda: pupil.called("Check"))
    await pupil.type("Your answer", words)
    await pupil.press("Check")


def marks(school):
    return ClassMarks(school.room.book, school.room.state.class_id)


async def taught_once(school):
    school.teach("## First", 'bw.predict("How many?")', "## Second", 'bw.question("2 + 2?", 4)')
    asha, teacher = await school.pupil("Asha"), await school.teacher()
    await asha.go(2)
    await give(asha, "4")
    await teacher.do("release", 2, True)
    return asha, teacher


async def next_week(school, asha):
    school.room.end()
    await asha.until(lambda: asha.is_closed)
    return await asha.join(school.link, "Asha"), await school.teacher()


async def test_a_lesson_taught_again_begins_clean_and_keeps_the_old_marks(school):
    asha, teacher = await next_week(school, (await taught_once(school))[0])
    await asha.sees("Screen 1 of 3")
    await teacher.tap("Start afresh")
    await teacher.until(lambda: "This class worked on" not in teacher.words)
    await asha.go(2)
    assert "Right." not in asha.words
    assert not school.room.plan("ours.ipynb").released
    await give(asha, "5")
    assert marks(school).sheets()["Overview"].rows == [["Asha", 1, 1, 0, 1]]


async def test_carrying_on_brings_back_the_screen_the_work_and_what_was_released(school):
    asha, teacher = await next_week(school, (await taught_once(school))[0])
    await teacher.tap("Carry on")
    await asha.sees("Right.")
    assert school.room.plan("ours.ipynb").released == {2}
    assert len(marks(school).titles) == 1


async def test_starting_afresh_in_mid_class_can_be_taken_back(school):
    asha, teacher = await taught_once(school)
    first = school.room.sitting("ours.ipynb")
    for _ in range(2):  # a double tap
        await teacher.do("start_afresh", "ours.ipynb", first)
    await asha.sees("Screen 1 of 3")
    await teacher.do("carry_on", "ours.ipynb", first)
    await asha.sees("Right.")
    assert school.room.book.database.rows(
        "SELECT count(*) FROM sittings WHERE lesson = 'ours.ipynb'"
    ) == [(1,)]


async def test_coming_back_to_a_lesson_offers_the_choice(school):
    _, teacher = await taught_once(school)
    await teacher.do("choose_lesson", "play/ludo.ipynb")
    await teacher.do("choose_lesson", "ours.ipynb")
    await teacher.sees("Pupils are seeing that work")


async def test_another_class_gets_a_new_code_and_nothing_of_the_first(school):
    _, teacher = await taught_once(school)
    first, code = school.room.state.class_id, school.room.state.code
    await teacher.do("hide_names", True)
    await teacher.do("look_at_class", first)
    await teacher.do("add_class", "6A")
    await teacher.report("confirmed")
    state = school.room.state
    assert (state.hides_names, state.code == code) == (True, False)
    text = (await teacher.download("download_csv")).decode()
    assert "6A" in teacher.asked("download")["name"]
    assert len(list(csv.reader(io.StringIO(text)))) == 1


def test_pooled_results_and_rulings_belong_to_their_sitting_and_are_few_to_rule_on(tmp_path):
    book = MarkBook(tmp_path)
    first, asha = begin_class(book, "Asha")
    second = book.sittings.begin(book.register.class_of(asha), "ours.ipynb")
    prompt, pasted = (
        Prompt("r", "results", "Turns"),
        [Finding(str(n), {n: 1}) for n in range(20_000)],
    )
    book.note_reply(asha, first, "r", Reply(prompt, "many", findings=pasted))
    book.note_reply(asha, second, "r", Reply(prompt, "one", findings=pasted[7:8]))
    book.rule(asha, first, "r", "7", counted=False)
    assert len(book.contributions(first, "r")) == 13
    assert (book.pooled(first, "r", ()).total(), book.pooled(second, "r", ())) == (19_999, {7: 1})
    book.database.close()


CARDS = [("The captial of Peru", "Lima"), ("The capital of Chile", "Santiago")]


def game(cards, title="Capitals"):
    return MadeGame(title, bw.SnakesAndLadders(deck=bw.Deck(cards)))


async def test_correcting_a_typo_keeps_a_games_marks_and_the_words_that_were_seen(school):
    school.room.set_game(game(CARDS, "Captials"))
    asha, teacher = await school.pupil("Asha"), await school.teacher()
    await asha.go(1)
    await give(asha, "Quito")
    school.room.set_game(game([("The capital of Peru", "Lima"), CARDS[1]]))
    await asha.sees("The capital of Peru")
    await give(asha, "Lima")
    await teacher.until(lambda: "Right at try 2" in teacher.html)
    assert list(school.room.made_games.titles().values()) == ["Capitals"]
    asked = [row[3] for row in marks(school).sheets()["Attempts"].rows]
    assert asked == ["The captial of Peru", "The capital of Peru"]


@pytest.mark.parametrize(
    ("other", "is_same"),
    [
        (game([(CARDS[0][0], "Lyma"), CARDS[1]], "Week 2"), True),
        (game([*CARDS, ("The capital of Cuba", "Havana")], "Week 2"), True),
        (game(CARDS, "Week 3"), False),
        (game([("The capital of Cuba", "Havana"), CARDS[1]], "Week 2"), False),
        (MadeGame("Week 2", replace(game(CARDS).rules, board=bw.Board(size=30))), False),
    ],
)
def test_only_a_correction_is_the_same_game(other, is_same, tmp_path):
    book = MarkBook(tmp_path)
    made_games = book.made_games
    first = made_games.add(game(CARDS, "Week 2"))
    assert (made_games.add(other) == first) == is_same
    assert made_games.game(made_games.add(game(CARDS, "Week 2"))) == game(CARDS, "Week 2")
    book.database.close()


async def test_carrying_on_skips_a_sitting_that_one_early_tap_began(school):
    asha, _ = await taught_once(school)
    first = school.room.sitting("ours.ipynb")
    asha, teacher = await next_week(school, asha)
    await asha.go(2)
    await give(asha, "5")
    await teacher.tap("Carry on")
    assert school.room.sitting("ours.ipynb") == first
    await teacher.do("start_afresh", "ours.ipynb", first)
    assert school.room.open_sittings.earlier("ours.ipynb").id == first
    school.room.end()
    assert school.room.open_sittings.offer("ours.ipynb").id == first


async def test_correcting_a_key_marks_the_answers_again_and_changes_no_attempt(school):
    mistaken = game([("2 + 2", "5"), *CARDS])
    school.room.set_game(mistaken)
    for name, typed in (("Asha", "4"), ("Ben", "5")):
        pupil = await school.pupil(name)
        await pupil.go(1)
        await give(pupil, typed)
    attempts = school.room.book.database.rows("SELECT * FROM attempts")
    school.room.set_game(game([("2 + 2", "4"), *CARDS]))
    assert marks(school).sheets()["Overview"].rows == [["Asha", 1, 1], ["Ben", 0, 1]]
    outcomes = [row[6] for row in marks(school).sheets()["Answers"].rows]
    assert outcomes == ["Right first time", "Not right yet"]
    school.room.set_game(mistaken)
    assert marks(school).sheets()["Overview"].rows == [["Asha", 0, 1], ["Ben", 1, 1]]
    assert school.room.book.database.rows("SELECT * FROM attempts") == attempts


async def test_a_lesson_goes_on_after_its_folder_is_deleted(school):
    school.teach("## First", 'bw.predict("How many?")', "## Second", 'bw.question("2 + 2?", 4)')
    asha = await school.pupil("Asha")
    shutil.rmtree(school.folder)
    await asha.go(2)
    await give(asha, "4")
    await asha.sees("Right.")
