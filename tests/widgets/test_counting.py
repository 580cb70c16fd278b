"""Count-on play, the activities, the check and the summary, with no browser."""

import ipywidgets as ipw
import pytest

import boardwidgets as bw
from boardwidgets.classroom.counting.pupil import Pupil
from boardwidgets.widgets.buttons import Buttons
from boardwidgets.widgets.counting.task_view import GO


def named(page, typed="Jo"):
    page.press("Grown-ups")
    page.fill({"New nickname": typed})
    page.press("Add")
    page.press("Back", then=1)
    return page


def record(page, nickname="Jo"):
    return Pupil.from_text(page.bridge.shared[f"counting/pupil/{nickname}"])


def rolled(show, board, square, throw, **options):
    """Return a page on which Jo, as Fox, has just thrown."""
    page = named(show(board, make=bw.count_on, **{"players": "pair"} | options))
    page.press("Grown-ups")
    page.fill({"Fox on": square, "Next roll": str(throw)})
    page.press("Set it up")
    page.press("Roll", then=1)
    page.spoken()
    return page


def tap(page, *values, gap=1):
    """Tap the buttons that are uppermost, and return what was said."""
    for value in values:
        buttons = page.find(Buttons)[-1]
        assert value in [key["value"] for key in buttons.items]
        buttons._handle_custom_msg({"pressed": value}, [])
        page.time.passes(gap)
    return page.spoken()


def test_the_token_waits_for_the_child_and_each_square_is_named_after_a_pause(show):
    page = rolled(show, "ten", 5, 2)
    page.time.passes(600)
    assert page.spoken() == ["Count on from five."]
    assert tap(page, 6, 7) == ["six", "seven"]
    assert page.asked("speak")["pause"] >= 0.5
    page.time.passes(3)
    assert page.spoken() == ["Owl's turn. Tap to roll."]
    assert record(page).results == [("ten", True)]


def test_quick_taps_are_all_kept_and_double_taps_are_no_mistake(show):
    page = rolled(show, "hundred", 27, 4)
    assert tap(page, 28, 28, 29, 28, 29, 30, 31, 31, gap=0.01) == [
        "twenty-eight",
        "twenty-nine",
        "thirty",
        "thirty-one",
    ]
    assert "27 + 4 = 31" in page.words
    assert record(page).slips == {}


def test_there_and_back_quickly_is_no_double_tap(show):
    page = rolled(show, bw.SnakesAndLadders(bw.Board(size=10), finish="bounce"), 8, 3)
    assert tap(page, 9, 10, 9, gap=0.01) == ["nine", "ten", "nine"]


def test_help_rises_from_a_hint_to_a_demonstration_and_costs_no_turn(show):
    page = rolled(show, "ten", 5, 2)
    hint, shown, watch = tap(page, 5, 5, 5, gap=2)
    assert tap(page, 9, 1, 8, gap=0.3) == []
    assert "first hop" in hint
    assert "six" not in hint
    assert shown == f"{hint} Here is six."
    page.time.passes(8)
    assert [watch, *page.spoken()] == [
        "Watch me count on from five.",
        "six",
        "seven",
        "Now you try.",
    ]
    assert tap(page, 6, 7) == ["six", "seven"]
    page.time.passes(3)
    assert (record(page).slips, record(page).results) == ({"counted-start": 1}, [("ten", False)])


def test_a_wrong_square_tapped_twice_is_one_slip(show):
    assert len(tap(rolled(show, "ten", 5, 2), 7, 7, 7, gap=0.2)) == 1


def test_counting_past_the_throw_is_stopped(show):
    page = rolled(show, "ten", 5, 2)
    assert tap(page, 6, 7, 8)[-1] == "Two hops, and stop. You stay on seven."


def test_the_harder_mode_wants_the_landing_square(show):
    page = rolled(show, "hundred", 23, 4, landing=True)
    assert "23 + 4 = ?" in page.words
    nearly, landed = tap(page, 26, 27)
    assert (nearly[:7], landed) == ("Nearly.", "twenty-seven")


def test_passing_the_end_of_a_small_board_wins(show):
    page = rolled(show, "twenty", 19, 3)
    tap(page, 20, gap=5)
    assert "Fox wins!" in page.words
    page.press("Play again", then=1)
    assert page.widget.match.positions == ((0,), (0,))


def test_a_ladder_waits_to_be_told_how_far(show):
    page = rolled(show, "snakes", 35, 1, how_far=True)
    assert (
        tap(page, 36, gap=60)[-1]
        == "The ladder goes up from thirty-six to forty-four. How far is that?"
    )
    assert tap(page, 9, 8) == [
        "Count the hops.",
        "Yes! Thirty-six add eight is forty-four.",
        "Up the ladder to forty-four!",
    ]
    assert "36 + 8 = 44" in page.words


def test_the_computer_counts_aloud_whatever_the_child_taps_meanwhile(show):
    page = rolled(show, "ten", 0, 1, players="computer")
    tap(page, 1, gap=2.5)
    said = tap(page, *[5, 6] * 10, gap=0.3)
    page.time.passes(10)
    said += page.spoken()
    ((owl,),) = page.widget.match.positions[1:]
    assert said[1 : owl + 1] == ["one", "two"][:owl]
    assert (said[-1], record(page).slips) == ("Fox's turn. Tap to roll.", {})


def test_a_burst_on_the_die_never_plays_the_partners_turn(show):
    page = rolled(show, "hundred", 98, 6)
    page.press("Grown-ups")
    page.fill({"Fox on": 98, "Next roll": "6"})
    page.press("Set it up")
    for _ in range(6):
        page.press("Roll", then=0.2)
    assert page.widget.match.positions == ((98,), (0,))


def test_a_half_counted_move_outlives_the_kernel(show):
    page = rolled(show, "hundred", 27, 3)
    tap(page, 28)
    later = show(make=bw.count_on, stored=page.stored)
    assert tap(later, 29, 30) == ["twenty-nine", "thirty"]


def test_mute_is_shared_and_the_words_still_show(show):
    page = rolled(show, "ten", 5, 2)
    page.press("Sound", then=1)
    assert (tap(page, 6), page.text()) == ([], "six")
    assert tap(show(make=bw.activity, shared=page.bridge.shared), GO) == []


@pytest.mark.parametrize("players", ["computer", "pair", "class", "alone"])
def test_the_players_can_be_changed_in_mid_game(show, players):
    page = rolled(show, "ten", 5, 2, players=players)
    page.press("Grown-ups")
    for title in page.find(ipw.Dropdown, "Players")[0].options:
        page.fill(
            {
                "Players": title,
            }
        )
        page.find(ipw.Dropdown)[1].label = "Owl"
        assert page.widget.match.positions[0] == (5,)
    page.press("1 to 20")
    assert (page.widget.match.rules.home, page.widget.match.players[0].token) == (20, "owl")


def test_the_class_and_the_teacher_add_to_nobodys_record(show):
    page = rolled(show, "ten", 5, 1, players="class")
    tap(page, 5, 6, gap=5)
    assert record(page) == Pupil()


def test_a_position_typed_in_outlasts_other_settings_and_is_used_on_going_back(show):
    page = show(make=bw.count_on)
    page.press("Grown-ups")
    page.fill({"Fox on": 7, "Harder: ask for the landing square": True})
    page.press("Back", then=1)
    assert page.widget.match.positions == ((7,), (0,))


def test_the_board_keeps_quiet_while_the_class_discusses(show):
    page = rolled(show, "hundred", 29, 3, players="class")
    page.time.passes(600)
    assert page.spoken() == []


def test_a_position_off_the_board_is_refused_and_the_game_kept(show):
    page = rolled(show, "ten", 5, 2)
    page.press("Grown-ups")
    page.fill({"Owl on": 10})
    page.press("Set it up")
    assert "from 0 to 9, not 10" in page.words
    page.fill({"Owl on": 0})
    page.press("Back", then=1)
    assert tap(page, 6)[-1] == "six"


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: bw.count_on("eleven"), "'ten'.*not 'eleven'"),
        (lambda: bw.count_on(bw.Ludo()), "SnakesAndLadders"),
        (lambda: bw.count_on(bw.SnakesAndLadders(tokens=2)), "one token"),
        (lambda: bw.count_on(squares=[1]), "one for each player"),
        (lambda: bw.count_on(players=2), "'pair'"),
        (lambda: bw.activity("tens", up_to=10), "from 20 to 100"),
        (lambda: bw.number_check(up_to=50), "10, 20 or 100"),
    ],
)
def test_refusals_name_the_cause(make, cause):
    with pytest.raises(bw.RulesError, match=cause):
        make()


def test_a_missed_numeral_comes_back_in_the_round_and_at_the_next_sitting(show):
    page = named(show("find", up_to=100, seed=1, make=bw.activity))
    tap(page, GO)
    first, asked = page.widget.task(), []
    tap(page, next(card for card in first.options if card != first.answer))
    for _ in range(8):
        asked.append(page.widget.task().number)
        tap(page, asked[-1], gap=4)
    assert (asked.count(first.number), page.text()) == (2, "All done. Well counted!")
    later = show("dots", up_to=100, make=bw.activity, shared=page.bridge.shared)
    tap(later, GO)
    assert later.widget.task().number == first.number


def test_the_check_gives_no_sign_of_right_or_wrong(show):
    def sit(choose):
        page, seen = named(show(make=bw.number_check)), []
        tap(page, GO)
        for _ in range(18):
            task = page.widget.task()
            hops = range(task.given[0] + 1, task.number) if task.kind == "land" else ()
            said = tap(page, *hops, choose(task), choose(task), gap=0.1)
            seen.append((said, page.words))
            page.time.passes(4)
            seen.append((page.spoken(), page.words, page.find(named="bw-pictures")[0].backdrop))
        assert tap(page, GO, GO) == []
        assert page.find(ipw.Button, "Back") == []
        return seen, [record(page).checks[0][kind][0] for kind in ("find", "land")]

    right = sit(lambda task: task.answer)
    wrong = sit(lambda task: next(each for each in task.options if not task.is_right(each)))
    assert right[0] == wrong[0]
    assert (right[1], wrong[1]) == ([10, 3], [0, 0])


def test_the_check_will_not_begin_without_a_nickname(show):
    page = show(make=bw.number_check)
    tap(page, GO)
    assert "choose a nickname" in page.words


def test_two_children_cannot_share_a_nickname(show):
    page = named(show(make=bw.activity), "Jo, Al")
    page.press("Grown-ups")
    page.fill({"New nickname": "Bo; jo"})
    page.press("Add")
    assert "There is one jo already" in page.words
    assert page.widget.roster.nicknames == ["Al", "Jo"]


def test_a_damaged_record_is_named_and_left_as_it_is(show):
    shared = named(show(make=bw.activity)).bridge.shared | {"counting/pupil/Jo": "{"}
    page = show(make=bw.activity, shared=shared)
    tap(page, GO)
    tap(page, page.widget.task().answer)
    assert page.bridge.shared == shared
    assert (
        "Nothing can be shown or added for Jo" in show(make=bw.number_summary, shared=shared).words
    )


def test_the_summary_is_downloaded_printed_and_erased(show):
    played = named(rolled(show, "ten", 5, 2), "<i>Al")
    tap(played, 9)
    page = show(make=bw.number_summary)
    page.report("shared", played.bridge.shared)
    assert "6 and 9 (once)" in page.words
    assert "<i>" not in page.text("bw-summary")
    page.press("Download CSV")
    page.press("Print")
    assert "mixed 6 and 9" in page.asked("download")["text"]
    assert "mixed 6 and 9" in page.asked("print")["html"]
    page.fill({"Show": "Jo"})
    page.press("Erase", then=1)
    page.press("Yes, wipe it all")
    assert "Jo" not in str(page.bridge.shared)
    assert "counting/pupil/<i>Al" in page.bridge.shared
