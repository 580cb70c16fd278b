"""Cards, drags, seats and spinners. Everything can be undone, and a refusal loses nothing."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boardwidgets as bw
from boardwidgets.activities.workshop.model.workshop import Workshop
from boardwidgets.engine.dice import Spinner
from boardwidgets.errors import RefusalError
from tests.pseudo_language import on_bracketed_page, untranslated, walk

GENTLE = bw.Board.named("gentle-30")
CARDS = ["snake", "ladder", "miss a turn", "roll again", "back", "forward", "swap", "wait for"]


def squares(page, *tapped):
    for square in tapped:
        page.pick("bw-squares", square)


def rules_of(page):
    return page.shell.model.draft.rules


def cards_on(rules):
    return {square: str(rule) for square, rule in rules.squares.items()}


def reloaded(workshop):
    fresh = Workshop()
    fresh.restore(workshop.to_text())
    return fresh


def test_every_card_goes_on_a_square_by_a_drag_or_by_two_taps():
    dragged, tapped = Workshop(), Workshop()
    for card, square in zip(CARDS, (26, 2, 4, 5, 6, 8, 10, 12), strict=True):
        dragged.editor.drop(card, square)
        tapped.editor.hold(card)
        tapped.editor.tap(square)
    rules = dragged.draft.rules
    assert tapped.draft.rules == rules == reloaded(dragged).draft.rules
    assert cards_on(rules) == {
        4: "miss a turn",
        5: "roll again",
        6: "back 3",
        8: "forward 2",
        10: "swap",
        12: "wait for 6",
    }
    assert rules.jumps[26] < 26
    assert rules.jumps[2] > 2


def test_a_drag_moves_whatever_is_on_the_square_and_off_the_board_removes_it():
    workshop = Workshop(bw.SnakesAndLadders(bw.Board({3: 11}, size=30)))
    editor = workshop.editor
    editor.drop("swap", 5)
    editor.drop("flag 1", 2)
    for start, end in ((3, 4), (11, 20), (5, 6), (2, 8), (25, 14)):
        editor.drag(start, end)
    rules = workshop.draft.rules
    assert (rules.jumps, cards_on(rules), rules.head_start) == (
        {4: 20, 25: 14},
        {6: "swap"},
        (0, 8),
    )
    for square in (20, 25, 6, 8):
        editor.drag_off(square)
    assert workshop.draft.rules == bw.SnakesAndLadders(bw.Board(size=30))


def test_taps_add_aim_move_and_remove_a_snake(show):
    page = show(make=bw.designer)
    squares(page, 29, 27, 29, 5, 29)
    page.press("Move its start")
    squares(page, 30)
    assert rules_of(page).jumps == bw.Board.named("classic").jumps | {30: 5}
    squares(page, 30)
    page.press("Remove it")
    assert rules_of(page) == bw.SnakesAndLadders()
    for _ in range(3):
        page.press("Undo")
    assert rules_of(page).jumps[29] == 27


def test_taps_change_a_cards_number_and_move_it(show):
    page = show(make=bw.make_a_game)
    page.press("Back 3")
    squares(page, 12, 12)
    page.press("A bigger number")
    page.press("A bigger number")
    squares(page, 14)
    assert cards_on(rules_of(page)) == {14: "back 5"}


@pytest.mark.parametrize(
    ("card", "taps", "cause"),
    [
        (None, (16, 2), "square 10 could never finish"),
        (None, (9, 3), "loop"),
        (None, (20, 5), "Square 20 is the finish"),
        ("Swap", (3,), "3"),
        ("Miss a turn", (20,), "20"),
        ("Snake", (1,), "square 1"),
    ],
)
def test_a_refused_change_names_its_square_and_loses_nothing(show, card, taps, cause):
    page = show(bw.Board(dict.fromkeys(range(11, 16), 2) | {3: 9}, size=20), make=bw.designer)
    squares(page, 17, 19)
    before = page.stored
    if card:
        page.press(card)
    squares(page, *taps)
    assert cause in page.text("bw-refused")
    assert page.stored == before


def test_a_seat_gets_a_spinner_and_a_head_start_and_the_game_is_tried_with_them(show):
    page = show(make=bw.make_a_game)
    for label in ("Players", "Player 2", "Build a spinner", "Add a 0", "Take off a 6"):
        page.press(label)
    page.press("A bigger head start")
    page.fill({"How many": 3})
    spinner = Spinner([0, 1, 2, 3, 4, 5])
    made = bw.SnakesAndLadders(GENTLE, die=[bw.Die(6), spinner, bw.Die(6)], head_start=[0, 1, 0])
    assert "Mean score: 2.5" in page.words
    page.press("Try it")
    match = show(make=bw.make_a_game, stored=page.stored).widget.children[1].match
    assert (match.rules, match.positions) == (made, ((0,), (1,), (0,)))


def test_seats_that_are_made_alike_again_are_for_any_number_of_players():
    seats = (workshop := Workshop()).seats
    seats.choose_seat(1)
    seats.choose_die("Only 1 or 2")
    seats.start_on(1, 4)
    seats.start_on(1, 0)
    seats.choose_seat(-1)
    assert workshop.draft.rules == bw.SnakesAndLadders(GENTLE, die=bw.Die(2))


def test_a_refused_house_rule_does_not_stay_on_the_form(show):
    page = show(bw.SnakesAndLadders(die=bw.Dice(2), finish="reach"), make=bw.designer)
    page.press("Rules")
    page.fill({"Finish": "Exact roll needed"})
    assert "could never finish" in page.words
    assert page.find(named="Finish")[0].value == "Reach or pass the end"


def test_the_last_hundred_changes_can_be_undone():
    workshop = Workshop()
    for number in range(101):
        workshop.rename(f"Game {number}")
    for _ in range(100):
        workshop.undo()
    assert (workshop.draft.game.title, workshop.work.earlier) == ("Game 0", [])


SQUARE = st.integers(-1, 31)
CHANGES = st.one_of(
    st.tuples(st.just("drop"), st.sampled_from([*CARDS, "flag 0", "flag 1", "flag 9"]), SQUARE),
    st.tuples(st.just("drag"), SQUARE, SQUARE),
    st.tuples(st.sampled_from(["tap", "drag_off", "set_amount"]), SQUARE),
    st.tuples(
        st.sampled_from(["choose_seat", "choose_players", "add_sector", "remove_sector"]),
        st.integers(-1, 7),
    ),
    st.tuples(st.just("choose_die"), st.sampled_from(["spinner", "Two dice", "Only 1 or 2"])),
    st.tuples(st.just("choose_colours"), st.sampled_from(["sweets", "tartan"])),
    st.tuples(st.just("start_from"), st.just("Empty, 20 squares")),
)


@settings(max_examples=40)
@given(st.lists(CHANGES, min_size=5, max_size=15))
def test_any_changes_survive_a_reload_and_can_all_be_undone(changes):
    workshop = Workshop()
    games = [workshop.draft.game]
    for name, *arguments in changes:
        action = workshop.actions().get(name) or getattr(workshop.editor, name)
        with suppress(RefusalError):
            action(*arguments)
        workshop.refresh()
        if workshop.draft.game != games[-1]:
            games.append(workshop.draft.game)
    again = reloaded(workshop)
    while again.work.earlier:
        assert again.draft.game == games.pop()
        again.undo()
    assert games == [again.draft.game]


def test_a_game_is_named_coloured_passed_on_and_printed(show):
    page = show(make=bw.make_a_game)
    page.press("Swap")
    squares(page, 10)
    page.press("Board")
    page.fill({"The game's title": "<b>Ours"})
    page.press("Rename")
    page.press("Sweets")
    page.press("Share")
    page.press("Print it")
    assert "&lt;b&gt;Ours" in page.asked("print")["html"]
    code = page.find(named="The game's code")[0].value
    friend = show(make=bw.designer, browser="theirs")
    friend.press("Share")
    friend.fill({"Paste a code": code})
    friend.press("Open it")
    made = bw.SnakesAndLadders(GENTLE, squares={10: "swap"}, colours="sweets")
    assert friend.shell.model.draft.game == ("<b>Ours", made)


def test_a_board_alone_is_opened_and_downloaded(show):
    page, board = show(make=bw.designer), bw.Board({3: 9}, size=12, labels={3: "dayā"})
    page.press("Share")
    page.fill({"Paste a code": board.code[:-1]})
    page.press("Open it")
    assert "incomplete" in page.words
    page.open_file(f"Our board:\r\n{board.code}".encode("utf-16"), "Open a game or board")
    page.press("Download board")
    assert bw.Board.from_code(page.asked("download")["text"]) == board
    page.open_file(b"From;To\n3;10\n", "Paste a code")
    page.press("Use this board")
    assert rules_of(page).board == bw.Board({3: 10}, size=12)


def test_no_tab_uses_an_id_twice(show):
    page = show(make=bw.make_a_game)
    page.shell.model.questions.add_ready("bonds-5")
    for title in page.shell.model.tabs.values():
        page.press(title)
        page.shell.act(page.shell.model.editor.tap)(3)
        ids = [each["id"] for each in page.select("[id]")]
        assert len(ids) == len(set(ids))


def test_starting_again_asks_first(show):
    page = show(make=bw.make_a_game)
    squares(page, 2, 8)
    page.press("Share")
    page.press("Start again")
    assert rules_of(page).jumps[2] == 8
    assert "Wipe the game" in page.confirm()
    assert rules_of(page).board == GENTLE


def test_no_english_is_left_on_any_tab_and_no_translation_is_stored(show):
    predict = [{"Your prediction": "5"}, "Record it", "Show the exact answer"]
    with on_bracketed_page():
        page = show(GENTLE, challenge="looks fair", make=bw.designer)
        missed = walk(page, ["Swap"])
        for square in (4, 4, 6, 8, 5, 30, 30, 3):
            page.pick("bw-squares", square)
            missed += untranslated(page)
        missed += walk(page, [{"Its name": "HOME"}, "Name it", "Undo", "Board", "Rules"])
        missed += walk(page, ["Players", "Build a spinner", "Is it fair?", *predict, "Share"])
        length = show(make=bw.designer, browser="another")
        assert missed + walk(length, ["How long?", *predict]) == []
        stored = f"{page.stored} {page.shell.model.replies()}"
    assert "\u27e6" not in stored
    assert "\\u27e6" not in stored
