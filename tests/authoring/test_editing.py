"""Moving, copying and borrowing; undo; and changes from two places at once."""

import errno
import json
import os
import time
from contextlib import suppress
from pathlib import Path

import nbformat
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardwidgets.activities.authoring import editing
from boardwidgets.activities.authoring.document import read_document
from boardwidgets.activities.authoring.editing import OpenLesson
from boardwidgets.activities.authoring.store import ChangedElsewhereError, Store
from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.errors import RefusalError, SaveError
from boardwidgets.room.lessons import read_lesson
from tests.authoring.lessons import (
    TAUGHT,
    add_code,
    blank,
    blocks_of,
    copied,
    field,
    file_of,
    fill,
    in_jupyterlab,
    ours,
    run,
)

ACTS = ("move", "remove", "copy", "borrow", "add", "move block", "remove block", "copy block")
acts = st.tuples(st.sampled_from(ACTS), st.integers(0, 99), st.integers(0, 99))


def meanings(document):
    return {
        id_: (block.kind, block.part, block.values or block.source.strip())
        for id_, block in document.blocks.items()
    }


def without_keys(screen):
    pieces = (block for block in screen.blocks if block.kind == "piece")
    return [{name: it for name, it in each.values.items() if name != "key"} for each in pieces]


def act_on(lesson, act, one, other):
    """Return the screen that was copied and its copy's id, if one was."""
    screens = lesson.document.screens
    screen = screens[one % len(screens)]
    blocks = list(lesson.document.blocks)
    match act:
        case "move":
            lesson.move_screen(screen.id, other % len(screens))
        case "remove":
            lesson.remove_screen(screen.id)
        case "add":
            lesson.add_block(lesson.add_screen(screen.id), "vote")
        case "copy":
            return screen, lesson.copy_screen(screen.id)
        case "borrow":
            lender = read_document(SHIPPED, TAUGHT[other % len(TAUGHT)])
            lent = lender.screens[one % len(lender.screens)]
            return lent, lesson.borrow_screen(lender, lent.id, screen.id)
        case "move block" if blocks:
            lesson.move_block(blocks[other % len(blocks)], other % 3, screen.id)
        case "remove block" if blocks:
            lesson.remove_block(blocks[other % len(blocks)])
        case "copy block" if blocks:
            lesson.copy_block(blocks[other % len(blocks)])
    return None


def check_round_trip(root, path, steps):
    lesson = copied(root, path)
    store = Store(file_of(lesson))
    first = store.read()
    for step in steps:
        before = meanings(lesson.document)
        try:
            copy = act_on(lesson, *step)
        except RefusalError as refusal:
            copy = None
            assert "Pupils see the first screen" in str(refusal)  # noqa: PT017
        document = read_document(root, lesson.path)
        after = meanings(document)
        assert {id_: after[id_] for id_ in before.keys() & after.keys()}.items() <= before.items()
        assert "remove" in step[0] or before.keys() <= after.keys()
        assert not copy or without_keys(copy[0]) == without_keys(document.screen(copy[1]))
        sections = read_lesson(root, lesson.path).sections
        assert len(sections) >= len(document.screens)
        for screen in document.screens:
            assert sections[screen.number].is_for_teacher == screen.is_for_teacher
    nbformat.validate(nbformat.read(file_of(lesson), 4))
    assert all(value is None for value in run(lesson, "nothing").values())
    reloaded = OpenLesson(root, lesson.path)
    last = store.read()
    while reloaded.can_undo:
        reloaded.undo()
    assert store.read() == first
    while reloaded.can_redo:
        reloaded.redo()
    assert store.read() == last


@settings(max_examples=6)
@given(st.sampled_from(TAUGHT), st.lists(acts, min_size=3, max_size=6))
def test_rearranging_changes_no_block_and_can_all_be_undone(tmp_path_factory, path, steps):
    check_round_trip(tmp_path_factory.mktemp("lessons"), path, steps)


@pytest.mark.slow
@settings(max_examples=30)
@given(st.sampled_from(TAUGHT), st.lists(acts, min_size=6, max_size=12))
def test_longer_rearranging(tmp_path_factory, path, steps):
    check_round_trip(tmp_path_factory.mktemp("lessons"), path, steps)


def test_a_screen_keeps_its_id_and_title_through_being_first(tmp_path):
    lesson = copied(tmp_path, "how-long")
    before = [(screen.id, screen.title) for screen in lesson.document.screens]
    lesson.move_screen("play-text", 0)
    assert [it.id for it in lesson.document.screens[:2]] == ["play-text", "first-screen"]
    assert "Play one game" not in repr(read_lesson(tmp_path, lesson.path).sections)
    lesson.move_screen("play-text", 1)
    assert [(screen.id, screen.title) for screen in lesson.document.screens] == before


def test_a_borrowed_screen_brings_its_code_and_disturbs_no_variable(tmp_path):
    lesson = copied(tmp_path, "is-a-six")
    for words, block in [("own-ludo-bot", "bw.bot_lab(league)"), ("toy-shop", "bw.exhibits")]:
        lender = read_document(SHIPPED, ours(words))
        lent = next(it for it in lender.blocks.values() if it.source.startswith(block))
        screen = lesson.borrow_screen(lender, lender.screen_of(lent.id).id, "first-screen")
        copy = lesson.document.screen(screen).blocks[-1].id
        assert run(lesson, copy)[copy]
    assert blocks_of(lesson, "vote")[-1].values["ask"] == "Which is harder to roll?"


def test_a_copy_shares_nothing_but_the_original_still_does(tmp_path):
    lesson = copied(tmp_path, "invent-a-fair")
    (board,) = blocks_of(lesson, "play")
    screen = lesson.copy_screen(lesson.document.screen_of(board.id).id)
    fill(lesson, lesson.document.screen(screen).blocks[-1].id, "game-finish", "Bounce")
    fill(lesson, board.id, "game-finish", "Exact")
    games = [*blocks_of(lesson, "play"), *blocks_of(lesson, "game_lab")]
    finishes = [field(lesson, it.id, "-finish") for it in games]
    assert [it.choices[it.typed][:5] for it in finishes] == ["Exact", "Bounc", "Exact"]


def test_a_question_keeps_its_id_and_a_new_one_never_takes_an_old_one(tmp_path):
    lesson = copied(tmp_path, "how-long")
    lesson.move_item("ticket", "questions-2", 0)
    lesson.remove_item("ticket", "questions-3")
    lesson.add_item("ticket", "questions")
    *kept, new = (each.id for each in run(lesson, "ticket")["ticket"].model.questions)
    assert kept == [2, 1]
    assert new > 3


def test_what_is_removed_leaves_no_words_behind(tmp_path):
    lesson = copied(tmp_path, "is-a-six")
    for block in [*blocks_of(lesson, "vote"), *blocks_of(lesson, "quiz")]:
        lesson.remove_block(block.id)
    assert file_of(lesson, "questions.toml").read_text().strip() == ""
    assert "harder to roll" not in file_of(lesson).read_text("utf-8")


def test_typing_on_in_one_field_is_one_step(tmp_path):
    lesson, vote = blank(tmp_path, "vote")
    first = field(lesson, vote, "ask").typed
    for typed in ("W", "Wh", "Why?"):
        fill(lesson, vote, "ask", typed)
    fill(lesson, vote, "options", "A\nB")
    lesson.undo()
    assert field(lesson, vote, "ask").typed == "Why?"
    lesson.undo()
    assert field(lesson, vote, "ask").typed == first


def test_typing_that_is_taken_back_does_not_swallow_the_change_before(tmp_path):
    lesson, vote = blank(tmp_path, "vote")
    first = field(lesson, vote, "ask").typed
    for typed in (f"{first}a", first, f"{first}b"):
        fill(lesson, vote, "ask", typed)
    lesson.undo()
    assert field(lesson, vote, "ask").typed == first


@pytest.mark.parametrize("slip", ["", "x", "Something else of much the same length as that."])
def test_words_that_are_typed_over_by_mistake_can_be_brought_back(slip, tmp_path):
    lesson, words = blank(tmp_path, "words")
    paragraph = "It took a long time to think of this paragraph."
    for typed in ("It", paragraph, slip, f"{slip}y"):
        fill(lesson, words, "text", typed)
    lesson.undo()
    assert field(lesson, words, "text").typed == paragraph


def test_words_that_look_like_a_photographs_name_are_copied_as_they_are(tmp_path):
    lesson, vote = blank(tmp_path, "vote")
    fill(lesson, vote, "ask", "Does photos/coin.jpg show heads?")
    assert field(lesson, lesson.copy_block(vote), "ask").typed == "Does photos/coin.jpg show heads?"


def test_two_tabs_changes_add_up_unless_they_are_to_one_field(tmp_path):
    one = copied(tmp_path, "how-long")
    two = OpenLesson(tmp_path, one.path)
    one.fill("ticket", "questions-1-ask", "First?")
    two.fill("ticket", "questions-2-ask", "Second?")
    one.move_screen("ticket-text", 1)
    two.set_title("Ours")
    one.fill("guess", "ask", "Mine?")
    with pytest.raises(ChangedElsewhereError):
        two.fill("guess", "ask", "No, mine?")
    two.add_screen()
    with pytest.raises(ChangedElsewhereError):
        one.undo()
    document = read_document(tmp_path, one.path)
    asks = [each["ask"] for each in document.screens[1].blocks[0].values["questions"]]
    assert asks[:2] == ["First?", "Second?"]
    assert (document.title, document.block("guess").values["ask"]) == ("Ours", "Mine?")


def test_a_change_in_jupyterlab_shows_is_kept_and_can_be_undone(tmp_path):
    lesson = copied(tmp_path, "how-long")
    stale = file_of(lesson).read_bytes()
    in_jupyterlab(lesson, "Under 20", "Very few")
    lesson.fill("guess", "ask", "Mine?")
    assert field(lesson, "guess", "options").typed.startswith("Very few")
    in_jupyterlab(lesson, "# How long is a game?", "# Turns")
    assert lesson.refresh()
    assert lesson.document.title == "Turns"
    file_of(lesson).write_bytes(stale)  # as if "Overwrite" were chosen there
    assert lesson.refresh()
    lesson.undo()
    assert field(lesson, "guess", "ask").typed == "Mine?"


def test_what_jupyterlab_saves_in_the_middle_of_our_save_is_kept(tmp_path, monkeypatch):
    lesson, _vote = blank(tmp_path, "vote")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", lambda _: in_jupyterlab(lesson, "harder", "easier"))
        with pytest.raises(ChangedElsewhereError):
            lesson.add_block("first-screen", "quiz")
    (block,) = read_document(tmp_path, lesson.path).blocks.values()
    assert "easier" in block.values["ask"]
    assert not file_of(lesson, "questions.toml").exists()


@pytest.mark.parametrize(("refusals", "blocks"), [(2, 2), (99, 1)])
def test_windows_may_have_the_notebook_open_elsewhere(refusals, blocks, tmp_path, monkeypatch):
    lesson, _vote = blank(tmp_path, "vote")
    replace = Path.replace
    tries = iter(range(99))

    def as_on_windows(draft, file):
        if file == file_of(lesson) and next(tries) < refusals:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(draft, file)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    monkeypatch.setattr(time, "sleep", lambda _seconds: None)
    with suppress(SaveError):
        lesson.add_block("first-screen", "quiz")
    assert len(read_document(tmp_path, lesson.path).blocks) == blocks
    assert file_of(lesson, "questions.toml").exists() == (blocks == 2)


def test_half_an_emoji_in_a_notebook_does_not_stop_it_being_saved(tmp_path):
    lesson, _vote = blank(tmp_path, "vote")
    add_code(lesson, "print(1)  # \ud83d")
    lesson.add_screen()
    assert "\\ud83d" in file_of(lesson).read_text("utf-8")


class PowerCutError(BaseException):
    pass


@pytest.mark.parametrize("failing", range(3))
@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space"), PowerCutError()])
def test_a_save_happens_whole_or_not_at_all(failing, failure, tmp_path, monkeypatch):
    lesson, _vote = blank(tmp_path, "vote")
    replace = Path.replace
    calls = iter(range(99))

    def faulty(draft, file):
        if next(calls) == failing:
            raise failure
        return replace(draft, file)

    monkeypatch.setattr(Path, "replace", faulty)
    with pytest.raises((SaveError, PowerCutError)):
        lesson.add_block("first-screen", "quiz")
    again = OpenLesson(tmp_path, lesson.path)
    is_saved = isinstance(failure, PowerCutError) and failing > 0
    assert [it.kind for it in again.document.blocks.values()] == ["piece"] * (1 + is_saved)
    assert file_of(again, "questions.toml").exists() == is_saved


def test_the_sample_history_opens(tmp_path):
    sample = Path(__file__).parents[1] / "samples/v1-lesson-history.json"
    (tmp_path / "my-lessons/coins/.history").mkdir(parents=True)
    for name, text in json.loads(sample.read_bytes()).items():
        (tmp_path / name).write_bytes(text.encode())
    lesson = OpenLesson(tmp_path, "my-lessons/coins.ipynb")
    assert lesson.document.title == "Two coins"
    lesson.undo()
    assert lesson.document.title == "Coins"


@pytest.mark.parametrize("content", [b"", b"[]", b'{"steps": [{"../a": "b"}], "at": 0}'])
def test_a_damaged_history_only_means_nothing_to_undo(content, tmp_path):
    lesson, vote = blank(tmp_path, "vote")
    file_of(lesson, ".history/steps.json").write_bytes(content)
    assert not lesson.can_undo
    lesson.remove_block(vote)
    lesson.undo()
    assert vote in lesson.document.blocks


def test_the_limits_are_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(editing, "MOST_SCREENS", 1)
    monkeypatch.setattr(editing, "MOST_BLOCKS", 1)
    lesson, vote = blank(tmp_path, "vote")
    for act in (lesson.add_screen, lambda: lesson.copy_block(vote)):
        with pytest.raises(RefusalError, match="can h"):
            act()
    lesson.remove_screen("first-screen")
    assert [screen.blocks for screen in lesson.document.screens] == [()]
