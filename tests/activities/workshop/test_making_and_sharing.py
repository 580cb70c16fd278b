"""A game's questions, length, file and link, with no widgets."""

import json
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from urllib.parse import unquote

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

import boardwidgets as bw
from boardwidgets.activities.workshop.model import timing
from boardwidgets.activities.workshop.model.sharing import link_to
from boardwidgets.activities.workshop.model.workshop import Workshop
from boardwidgets.analysis.slices import finished
from boardwidgets.engine.state import Answer
from boardwidgets.files.imports import NeedsPreviewError
from boardwidgets.saving.game_files import MadeGame, read_game
from tests.helpers import NAMES

SAMPLES = Path(__file__).parents[2] / "samples"
GAME = MadeGame("Sevens", bw.SnakesAndLadders(deck=bw.Deck.named("times-7"), count_in=5))


def take(workshop, content, choice):
    workshop.show_tab("questions")
    with pytest.raises(NeedsPreviewError) as read:
        workshop.open_anything(content)
    read.value.offer(read.value.table.found()).actions[choice]()


def test_questions_are_typed_pasted_corrected_and_brought_back():
    deck = (workshop := Workshop()).questions
    deck.save_question("2 + 2", "5", "", "")
    take(workshop, "3 + 3 = 6\n2 + 2 = 5", "Add them to mine")
    deck.edit_question(deck.cards[0].key)
    deck.save_question("2 + 2", "4 | four", "3 | 5", "Count.")
    whole = bw.Deck([("2 + 2", [4, "four"], [3, 5], "Count."), ("3 + 3", 6)])
    assert workshop.draft.rules.deck == whole
    for _ in range(2):
        deck.remove_question(whole[0].key)
    assert deck.cards == [whole[1]]
    deck.remove_all()
    (reloaded := Workshop()).restore(workshop.to_text())
    reloaded.undo()
    reloaded.undo()
    assert reloaded.draft.rules.deck == whole


def test_a_corrected_question_keeps_its_picture_skill_and_hints():
    extras = {"picture": "dots 7", "skill": "numerals-to-10", "hints": ("One more.",)}
    deck = (workshop := Workshop()).questions
    workshop.draft.change(deck=bw.Deck([("How many?", 7, [6], "", extras)]))
    for wrong, kept in (("6", extras), ("8", {"picture": "dots 7", "skill": "numerals-to-10"})):
        deck.edit_question(deck.cards[0].key)
        deck.save_question("How many dots?", "7", wrong, "")
        assert deck.cards[0].extras == kept


def test_downloaded_questions_read_back_the_same():
    deck = (workshop := Workshop()).questions
    for name in ("negative-numbers", "decimals-and-percentages", "probabilities"):
        deck.add_ready(name)
    deck.save_question("=1+1", "2 | two", "", "")
    before = workshop.draft.rules.deck
    deck.download_questions()
    deck.remove_all()
    take(workshop, workshop.device.requests[-1]["bytes"], "Use these questions")
    assert workshop.draft.rules.deck == before


def test_a_refused_change_leaves_the_game_as_it_was():
    workshop = Workshop()
    workshop.questions.add_ready("times-7")
    before = workshop.to_text()
    for refused in (
        lambda: workshop.questions.save_question("1 + 1", "", "", ""),
        lambda: workshop.open_anything(MadeGame("Ludo", bw.Ludo()).text),
        lambda: workshop.open_anything(GAME.code[:-20]),
    ):
        with pytest.raises(ValueError, match=r"no answer|game of Ludo|incomplete"):
            refused()
    assert (workshop.to_text(), workshop.draft.game.title) == (before, "The 7 times table")


def test_the_time_is_that_of_real_games_at_the_stated_pace():
    rules, seconds, turns = replace(GAME.rules, board=bw.Board.named("gentle-30")), [], []
    for seed in range(600):
        match = bw.Match(rules, [bw.Bot("medium", name=name) for name in NAMES[:4]], seed=seed)
        while not match.over:
            match.roll()
        asked = sum(isinstance(each.step, Answer) for each in match.record.history)
        seconds.append(8 * sum(match.record.now.turns) + 15 * asked)
        turns.append(match.record.now.turns[match.winners[0]])
    found = finished(timing.timing(rules, 0.7, 4))
    assert found.winner == approx(fmean(turns), rel=0.04)
    assert found.minutes == approx(fmean(seconds) / 60, rel=0.15)


@pytest.mark.parametrize(("minutes", "players"), [(5, 2), (10, 4), (20, 4), (15, 6)])
def test_a_suggested_board_fits_the_time(minutes, players):
    board = finished(timing.suggesting(GAME.rules, 0.7, players, minutes, seed=1))
    found = finished(timing.timing(GAME.rules.on(board), 0.7, players))
    assert found.minutes == approx(minutes, rel=0.2)
    assert {end > start for start, end in board.jumps.items()} == {True, False}


def test_version_1_of_the_file_and_of_the_link_open():
    game = read_game((SAMPLES / "v1-game.json").read_bytes())
    assert game == read_game((SAMPLES / "v1-game-code.txt").read_text())
    assert (game.title, game.rules.numeral(2), game.rules.deck[1].wrong) == (
        *("Quarters", "\u22123/4"),
        ("Quito",),
    )


def test_a_link_opens_when_it_is_wrapped_or_among_other_words(monkeypatch):
    monkeypatch.setenv("JUPYTERHUB_USER", "ms-rao")
    link = link_to(GAME, "https://school.example/user/ms-rao/lab/tree/make-a-game.ipynb")
    assert link.startswith("https://school.example/hub/user-redirect/voila/render/make-a-game")
    assert read_game(f"Try this: {link[:150]}\n  {link[150:]} and tell me") == GAME


def test_on_binder_the_link_starts_a_new_session(monkeypatch):
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://binder.example/")
    assert link_to(GAME, "https://hub.example/user/secret/") == GAME.code
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/ours/copy/HEAD?urlpath=lab")
    link = link_to(GAME, "https://hub.example/user/secret/")
    assert link.startswith("https://binder.example/v2/gh/ours/copy/HEAD?urlpath=voila")
    assert read_game(link) == read_game(unquote(link)) == GAME


@given(
    st.sampled_from(["title", "rules", "version", "deck", "cards", "count_in", "kind"]),
    st.recursive(
        st.none() | st.booleans() | st.integers() | st.sampled_from(["", "os.system", "deck"]),
        lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.just("kind"), inner),
    ),
)
def test_a_damaged_game_is_refused_or_can_be_played(field, junk):
    document = json.loads(GAME.text)
    for part in (document, document["rules"], document["rules"]["deck"]):
        if field in part:
            part[field] = junk
    try:
        match = bw.Match(read_game(json.dumps(document)).rules)
    except bw.SaveError as refusal:
        outcome = str(refusal)
    else:
        outcome = match.roll()
    assert outcome


def test_it_prints_a_board_cards_and_answers_with_the_teachers_words_as_text():
    workshop = Workshop()
    workshop.questions.save_question("<script>1/2", "<b>", "<i>", "<u>")
    workshop.rename("<h2>Ours")
    workshop.print_it()
    page = workshop.device.requests[-1]["html"]
    assert all(
        part in page for part in ("<svg", "Question cards", "Answer sheet", "&lt;h2&gt;Ours")
    )
    assert (page.count("&lt;script&gt;"), page.count("&lt;b&gt;"), "<script>" in page) == (
        2,
        2,
        False,
    )


def test_downloaded_questions_come_back_as_they_were_typed(tmp_path):
    workshop = Workshop()
    answers = ["0.50", "007", "1/2", "£2.50", "-3", "12"]
    for number, answer in enumerate(answers):
        workshop.questions.save_question(f"Question {number}?", answer, "", "")
    workshop.questions.download_questions()
    (file := tmp_path / "questions.xlsx").write_bytes(workshop.device.requests[-1]["bytes"])
    assert [answer for card in bw.Deck.read(file) for answer in card.answers] == answers


def test_a_game_is_worth_lasting_storage_once_it_has_questions():
    workshop = Workshop()
    assert not workshop.has_records
    workshop.questions.save_question("2 + 2", "4", "", "")
    assert workshop.has_records
