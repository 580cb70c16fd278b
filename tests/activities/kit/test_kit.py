from pathlib import Path

import pytest

import boardwidgets as bw
from boardwidgets.activities.kit.model.cards import Prediction, Vote

SAMPLES = Path(__file__).parents[2] / "samples"


def answer(page, typed):
    page.fill({"Your answer": typed})
    page.press("Check")
    return page.words


def test_a_question_hints_at_the_mistake_then_offers_help_and_keeps_its_answer(show):
    asked = {"ask": "<b>x</b>?", "answer": "1/6", "hints": {"1/2": "Count the faces."}}
    page = show(make=bw.question, **asked)
    assert "&lt;b&gt;x&lt;/b&gt;?" in page.words
    assert "Not yet. Count the faces." in answer(page, "50%")
    assert "not a number" in answer(page, "dunno")
    assert "one more decimal place" in answer(page, "0.2")
    assert not page.find(named="Show me")
    assert "put the % sign" in answer(page, "16.7")
    page.press("Show me")
    again = show(make=bw.question, stored=page.stored, **asked)
    assert "Right." in again.words
    assert again.find(named="Your answer")[0].value == "1/6"


def test_a_prediction_is_locked_in_and_kept(show):
    page = show("Which?", ["A", "B"], make=bw.predict)
    page.press("B")
    again = show("Which?", ["A", "B"], make=bw.predict, stored=page.stored)
    assert "Your prediction: B" in again.words
    assert not again.find(named="A")


def test_a_vote_keeps_before_beside_after(show):
    page = show("Which?", ["A", "B"], make=bw.vote)
    page.fill({"Before: A": 20, "Before: B": 10, "After: B": 30})
    again = show("Which?", ["A", "B"], make=bw.vote, stored=page.stored)
    assert [box.value for _, box in again.panel_controls()] == [20, 0, 10, 30]
    again.fill({"After: A": 1})
    assert "After: 31 hands" in again.words


def test_a_result_stays_hidden_until_asked_for(show):
    page = show("Show it", bw.analyse(bw.SnakesAndLadders()), make=bw.reveal)
    assert "39.23" not in page.words
    page.press("Show it")
    assert "mean 39.23" in page.words


def test_the_teacher_prints_and_is_asked_before_clearing_the_page(show):
    guess = show("Which?", ["A", "B"], make=bw.predict)
    guess.press("A")
    bar = show("six", "classic", make=bw.printables)
    bar.fill({"Paper": "Letter"})
    bar.press("Print worksheet")
    assert "size: Letter" in bar.asked("print")["html"]
    bar.fill({"Language": "العربية"})
    bar.press("Print worksheet")
    assert '<html lang="ar" dir="rtl"' in bar.asked("print")["html"]
    bar.press("Clear this page's answers", then=1)
    assert "Your prediction: A" in guess.words
    bar.confirm()
    assert "Your prediction" not in guess.words


@pytest.mark.parametrize("stored", ["{", '{"format": "boardwidgets-work", "version": 9}'])
def test_damaged_or_newer_work_gets_a_sentence(show, stored):
    assert "cannot be opened" in show(make=bw.dice_lab, stored=stored).words


def test_version_1_work_opens_whole(show):
    page = show(make=bw.dice_lab, stored=(SAMPLES / "v1-dice-lab.json").read_text())
    assert "Computer: 147 waits; mean 6.80 ± 0.89" in page.words
    assert "Our class: 3 waits; mean 4.00" in page.words
    assert "Exact: mean 6.00" in page.words


@pytest.mark.parametrize(
    "make",
    [
        lambda: bw.question("Why?", " "),
        lambda: bw.question("Why?", "C", options=["A", "B"]),
        lambda: bw.quiz("seven"),
        lambda: bw.vote("Which?", ["A"]),
        lambda: bw.printables("nothing"),
        lambda: bw.dice_lab("coin"),
        lambda: bw.dice_lab(score=7),
        lambda: bw.heat_map(bw.Ludo()),
        lambda: bw.game_lab(players=9),
    ],
)
def test_a_bad_request_is_refused(make):
    with pytest.raises(bw.RulesError):
        make()


def test_an_explanation_is_kept_as_it_is_typed_and_ticks_its_words(show, run_cell):
    def make():
        return bw.explain("Why?", start="It is because", words=["outcome", "<b>fair"])

    run_cell()
    page = show(make=make)
    page.press("I have finished")
    assert "Write what you think first." in page.words
    page.fill({"Your words": "Six Outcomes make 7"})
    run_cell()
    page = show(make=make, shared=page.bridge.device.entries)
    assert page.find(named="Your words")[0].value == "Six Outcomes make 7"
    assert "\u2713 outcome &lt;b&gt;fair" in page.words
    assert [reply.given for reply in page.widget.model.replies()] == [None]
    page.press("I have finished")
    assert [reply.given for reply in page.widget.model.replies()] == ["Six Outcomes make 7"]


def test_a_second_vote_on_its_own_card_shows_the_first(show):
    def make(when):
        return bw.vote("Which?", ["Red", "Blue"], key="which", when=when)

    before, after = show("before", make=make), show("after", make=make)
    before.press("Red")
    after.report("news", before.bridge.device.entries)
    after.press("Blue")
    assert "1 before" in after.words
    assert "1 after" in after.words
    with pytest.raises(bw.RulesError, match="same key"):
        bw.vote("Which?", ["Red", "Blue"], when="after")


@pytest.mark.parametrize(
    ("options", "chosen"),
    [
        (["Green", "Red", "Blue"], "Blue"),
        (["Blue", "Red"], "Blue"),
        (["Red", "Navy"], "Navy"),
        (["Navy", "Red"], "Navy"),
        (["Red", "Navy", "Green"], "Navy"),
    ],
)
@pytest.mark.parametrize("card", [Prediction, Vote])
def test_an_answer_follows_its_option_when_the_options_are_edited(card, options, chosen):
    old = card("Which?", ["Red", "Blue"], key="which")
    (old.record if card is Prediction else old.choose)("Blue")
    new = card("Which?", options, key="which")
    new.restore(old.to_text())
    assert next(new.replies()).given == chosen


def test_a_vote_for_an_option_that_has_gone_counts_for_no_other():
    old = Vote("Which?", ["Red", "Blue", "Green"], key="which")
    old.choose("Blue")
    with pytest.raises(bw.SaveError, match=r"Blue.*no longer an option"):
        Vote("Which?", ["Red", "Green"], key="which").restore(old.to_text())


def is_lit(page):
    return bool(page.find(named="bw-finished"))


def test_the_way_on_lights_only_when_every_question_is_right(show):
    page = show(bw.Deck([("1 + 1", 2), ("2 + 2", 4)]), make=bw.quiz)
    answer(page, "2")
    page.press("Next question")
    answer(page, "5")
    assert not is_lit(page)
    answer(page, "4")
    assert is_lit(page)


def test_a_late_tap_goes_to_the_question_that_it_was_meant_for(show):
    page = show(bw.Deck([("1 + 1", 2), ("2 + 2", 4)]), make=bw.quiz)
    page.fill({"Your answer": "2"})
    panel, check = page.panel_controls("Check")[0]
    page.press("Question 2")
    panel._handle_custom_msg(check.pressing(), [])
    assert [reply.right for reply in page.widget.model.replies()] == [True, None]


def test_a_second_tap_does_not_change_a_prediction(show):
    page = show("Which?", ["A", "B"], make=bw.predict)
    panel, other = page.panel_controls("A")[0]
    page.press("B")
    panel._handle_custom_msg(other.pressing(), [])
    assert "Your prediction: B" in page.words


@pytest.mark.parametrize(("typed", "hands"), [("", 0), ("-3", 0), ("007", 7), ("9" * 9000, 999)])
def test_whatever_is_typed_for_hands_gives_a_count(show, typed, hands):
    page = show("Which?", ["A", "B"], make=bw.vote)
    page.fill({"Before: A": typed})
    assert page.find(named="Before: A")[0].value == hands
