"""Count-on play, the activities, the check and the summary, with no browser."""

import pytest

import boardwidgets as bw
from boardwidgets.activities.counting.model.pupil import Pupil
from boardwidgets.activities.counting.model.record import CountingRecord
from boardwidgets.activities.counting.model.rounds import GO
from boardwidgets.ui.buttons import Buttons
from tests.helpers import first_work


def named(page, typed="Jo"):
    page.press("Grown-ups")
    page.fill({"New nickname": typed})
    page.press("Add")
    page.press("Back", then=1)
    return page


def who(page):
    return page.select(".bw-playing")[0].get_text().strip()


def record(page, nickname="Jo"):
    return CountingRecord.from_text(page.bridge.device.entries[f"counting/pupil/{nickname}"]).pupil


def choose(page, **choices):
    page.press("Grown-ups")
    page.fill({label.replace("_", " "): choice for label, choice in choices.items()})
    page.press("Back", then=1)


def chosen_elsewhere(page, show, nickname):
    """Choose another child in another lesson, and come back."""
    other = show(make=bw.activity, shared=page.bridge.device.entries)
    choose(other, Child=nickname)
    page.report(
        "news", {name: it for name, it in other.bridge.device.entries.items() if "counting" in name}
    )


def sit_check(page, questions=18):
    for _ in range(questions):
        task = page.widget.model.task()
        tap(page, task.answer, *[GO] * (task.kind == "land"), gap=2)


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
        buttons = page.find(Buttons, "bw-taps")[-1]
        assert value in [key["value"] for key in buttons.items]
        buttons._handle_custom_msg({"pressed": value}, [])
        page.time.passes(gap)
    return page.spoken()


def test_the_token_waits_for_the_child_and_each_square_is_named_after_a_pause(show):
    page = rolled(show, "ten", 5, 2)
    page.time.passes(600)
    assert page.spoken() == ["Count on from five. Tap the next square, where the hand is."]
    assert page.find(named="bw-pictures")[0].paths[-1]["spots"]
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


@pytest.mark.parametrize("players", ["pair", "alone", "computer"])
@pytest.mark.parametrize("gap", [0.1, 3, 600])
def test_counting_past_the_throw_is_stopped_however_slowly(show, gap, players):
    page = rolled(show, "ten", 5, 2, players=players)
    assert "Two hops, and stop. You stay on seven." in tap(page, 6, 7, 8, gap=gap)
    assert (record(page).slips, record(page).results) == ({"too-far": 1}, [("ten", False)])


def test_the_die_tapped_again_shows_how_to_move_and_leaves_no_mark(show):
    page = rolled(show, "hundred", 23, 4, landing=True)
    page.press("Roll", then=1)
    assert "where the hand is" in page.words
    assert tap(page, 24, 27)[1:] == ["twenty-four", "twenty-seven"]
    assert (record(page).slips, record(page).results) == ({}, [("hundred", True)])


def test_the_square_that_a_hint_points_at_is_never_a_miss(show):
    page = rolled(show, "hundred", 23, 4, landing=True)
    assert tap(page, 26, 24, 25, 26, 27, gap=2)[1:5] == [
        f"twenty-{n}" for n in ("four", "five", "six", "seven")
    ]
    assert record(page).slips == {"short": 1}
    page = show("land", up_to=20, seed=3, make=bw.activity)
    tap(page, GO)
    task = page.widget.model.task()
    said = tap(page, task.given[0], *range(task.given[0] + 1, task.number + 1))
    assert "hand" not in "".join(said)
    assert said[-1].startswith("Yes!")


def test_a_child_who_hops_along_to_the_landing_square_has_made_no_slip(show):
    page = show("land", up_to=20, seed=3, make=bw.activity)
    tap(page, GO)
    task = page.widget.model.task()
    assert len(task.path) > 1
    tap(page, *task.path)
    assert page.widget.model.answers == [task.answer]


def test_a_move_that_two_children_share_is_neithers(show):
    page = named(rolled(show, "ten", 5, 2, players="alone"), "Eli")
    chosen_elsewhere(page, show, "Jo")
    tap(page, 6)
    chosen_elsewhere(page, show, "Eli")
    tap(page, 7, gap=9)
    assert record(page) == record(page, "Eli") == Pupil()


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
        "Count the hops on the line.",
        "Yes! Thirty-six add eight is forty-four.",
        "Up the ladder to forty-four!",
    ]
    assert "36 + 8 = 44" in page.words


def test_a_double_tap_on_a_ladders_foot_does_not_answer_it(show):
    page = rolled(show, "snakes", 35, 1, how_far=True)
    assert len(tap(page, 36, 8, gap=0.3)) == 2
    assert page.widget.match.positions[0] == (44,)
    assert "How far is that?" in page.text()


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
    assert "not finished" in page.confirm()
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
    choose(page, Speech_and_sounds=False)
    page.spoken()
    assert (tap(page, 6), page.text()) == ([], "six")
    assert tap(show(make=bw.activity, shared=page.bridge.device.entries), GO) == []


@pytest.mark.parametrize("players", ["computer", "pair", "class", "alone"])
def test_the_players_can_be_changed_in_mid_game(show, players):
    page = rolled(show, "ten", 5, 2, players=players)
    page.widget.model.roster.seat(0, None)  # or Jo would play as Jo's own picture
    page.press("Grown-ups")
    for title in page.find(named="Players")[0].options:
        page.fill({"Players": title})
        page.report("confirmed")
        page.fill({"The class" if "class" in title else "First child": "Owl"})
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
    first, asked = page.widget.model.task(), []
    tap(page, next(card for card in first.options if card != first.answer))
    for _ in range(8):
        asked.append(page.widget.model.task().number)
        tap(page, asked[-1], gap=4)
    assert asked.count(first.number) == 2
    assert page.text() == "All done. You won seven stars. Well counted!"
    later = show("dots", up_to=100, make=bw.activity, shared=page.bridge.device.entries)
    tap(later, GO)
    assert later.widget.model.task().number == first.number


def test_the_check_gives_no_sign_of_right_or_wrong(show):
    def sit(choose):
        page, seen = named(show(make=bw.number_check)), []
        tap(page, GO)
        for _ in range(18):
            task = page.widget.model.task()
            hops = range(task.given[0] + 1, task.number) if task.kind == "land" else ()
            last = [GO] * 2 if hops else [choose(task)]
            said = tap(page, *hops, choose(task), *last, gap=0.1)
            seen.append((said, page.words))
            page.time.passes(4)
            seen.append((page.spoken(), page.words, page.find(named="bw-pictures")[0].backdrop))
        assert tap(page, GO, GO) == []
        assert page.find(named="Back") == []
        return seen, [record(page).checks[0][kind][0] for kind in ("find", "land")]

    right = sit(lambda task: task.answer)
    wrong = sit(lambda task: next(each for each in task.options if not task.is_right(each)))
    assert right[0] == wrong[0]
    assert (right[1], wrong[1]) == ([10, 3], [0, 0])


def test_the_check_waits_for_a_slow_count(show):
    page = named(show(make=bw.number_check))
    tap(page, GO)
    sit_check(page, 12)
    assert page.text().startswith("Two hops from three.")
    tap(page, GO, 4, 5, GO, gap=37)
    assert page.widget.model.answers[12:] == [5]


@pytest.mark.parametrize(
    ("taps", "noted"),
    [
        ([6, 7, 8], "went on too far (once)"),
        ([6, 8], "skipped a square (once)"),
        ([5, 6], "counted the starting square (once)"),
        ([6], "tapped short of the landing square (once)"),
    ],
)
def test_the_check_tells_the_teacher_what_the_taps_showed_even_after_a_reload(show, taps, noted):
    page = named(show(make=bw.number_check))
    tap(page, GO)
    sit_check(page, 13)
    assert page.text().startswith("Two hops from five.")
    tap(page, 1)  # which the reload undoes
    page = show(make=bw.number_check, stored=page.stored, shared=page.bridge.device.entries)
    tap(page, *taps, GO)
    page = show(make=bw.number_check, stored=page.stored, shared=page.bridge.device.entries)
    sit_check(page, 4)
    assert sum(record(page).slips.values()) == 1
    assert noted in show(make=bw.number_summary, shared=page.bridge.device.entries).words


def test_a_child_at_a_ladders_foot_is_not_told_to_stay_there(show):
    page = rolled(show, "snakes", 35, 1)
    assert "One hop, and stop. Your count ended on thirty-six." in tap(page, 36, 37, gap=0.1)


@pytest.mark.parametrize(
    ("rules", "start", "taps"),
    [
        (bw.SnakesAndLadders(bw.Board(size=10), finish="bounce"), 9, [10, 9, 10]),
        (bw.Board({7: 8}, size=10), 5, [6, 7, 8]),
    ],
)
def test_a_square_of_the_move_itself_is_never_too_far(show, rules, start, taps):
    page = rolled(show, rules, start, 2)
    tap(page, *taps)
    assert record(page).slips == {}


def test_each_childs_check_waits_for_that_child(show):
    page = named(named(show(make=bw.number_check), "Eli"), "Dev")
    tap(page, GO)
    sit_check(page, 17)
    other = show(make=bw.activity, shared=page.bridge.device.entries)
    choose(other, Child="Eli")
    page = show(make=bw.number_check, stored=page.stored, shared=other.bridge.device.entries)
    assert "green button to begin" in page.words
    chosen_elsewhere(page, show, "Dev")
    page.time.passes(1)
    sit_check(page, 1)
    assert (len(record(page, "Dev").checks), record(page, "Eli")) == (1, Pupil())


def test_a_check_begun_in_the_first_release_is_filed_only_once_its_child_is_known(show):
    shared = named(show(make=bw.number_check)).bridge.device.entries
    begun = first_work(counts={"answers": [2, 5, 8]})
    page = show(make=bw.number_check, stored=begun, shared=shared)
    sit_check(page, 15)
    assert record(page).checks == []
    assert "Did Jo give all" in page.confirm()
    assert record(page).checks[0]["find"] == [10, 10]


def test_a_wrong_check_is_removed_and_the_date_is_the_devices(show):
    page = named(show(make=bw.number_check))
    page.bridge.today = "2031-05-06"
    tap(page, GO)
    sit_check(page)
    summary = show(make=bw.number_summary, shared=page.bridge.device.entries)
    summary.press("Jo")
    summary.press(summary.select(".bw-one-check button")[0]["aria-label"])
    assert "Jo's check of 2031-05-06" in summary.confirm()
    assert record(summary) == Pupil()


def test_a_round_asks_who_is_answering(show):
    game = named(named(show(players="pair", make=bw.count_on)), "Al")
    choose(game, **{"Owl's nickname": "Al"})
    for child, days in (("Al", [0, 1]), ("Jo", [1, 0])):
        page = show(make=bw.activity, shared=game.bridge.device.entries)
        page.press(child)
        tap(page, GO)
        tap(page, page.widget.model.task().answer)
        assert [len(record(page, name).days) for name in ("Jo", "Al")] == days


def test_after_a_game_with_the_class_an_activity_is_the_classs_too(show):
    game = named(show(make=bw.count_on))
    choose(game, Players="The class and the teacher")
    page = show(make=bw.activity, shared=game.bridge.device.entries)
    tap(page, GO)
    tap(page, page.widget.model.task().answer)
    assert (record(page), who(page)) == (Pupil(), "Whole class")


def test_a_reload_is_no_second_first_try(show):
    page = named(show(make=bw.activity))
    tap(page, GO)
    task = page.widget.model.task()
    tap(page, next(card for card in task.options if card != task.answer))
    later = show(make=bw.activity, stored=page.stored, shared=page.bridge.device.entries)
    tap(later, task.answer)
    assert record(later).found == {str(task.number): [False]}


def test_records_go_to_another_browser_as_a_file_and_replace_nothing_unasked(show):
    played = named(rolled(show, "ten", 5, 2), "Al")
    tap(played, 9)
    page = show(make=bw.number_summary, shared=played.bridge.device.entries)
    page.press("Download records")
    file = page.asked("download")["text"].encode()
    other = rolled(show, "ten", 5, 1)
    tap(other, 6)
    there = show(make=bw.number_summary, shared=other.bridge.device.entries)
    there.open_file(file)
    assert (record(there), record(there, "Al")) == (record(other), Pupil())
    assert "other records of Jo" in there.confirm()
    assert record(there) == record(played)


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
    assert page.widget.model.roster.nicknames == ["Al", "Jo"]


def test_a_damaged_record_is_named_and_left_as_it_is(show):
    shared = named(show(make=bw.activity)).bridge.device.entries | {"counting/pupil/Jo": "{"}
    page = show(make=bw.activity, shared=shared)
    tap(page, GO)
    tap(page, page.widget.model.task().answer)
    assert page.bridge.device.entries.items() >= shared.items()
    assert (
        "Nothing can be shown or added for Jo" in show(make=bw.number_summary, shared=shared).words
    )


def test_the_summary_is_downloaded_printed_and_erased(show):
    played = named(rolled(show, "ten", 5, 2), "<i>Al")
    tap(played, 9)
    page = show(make=bw.number_summary)
    page.report("news", played.bridge.device.entries)
    assert "6 and 9 (once)" in page.words
    assert "<i>Al" not in page.html
    page.press("Download CSV")
    page.press("Print")
    assert "mixed 6 and 9" in page.asked("download")["text"]
    assert "mixed 6 and 9" in page.asked("print")["html"]
    page.press("Jo")
    page.press("Erase", then=1)
    assert "Erase Jo," in page.confirm()
    assert "Jo" not in str(
        [each for each in page.bridge.device.entries.items() if "counting" in each[0]]
    )
    assert "counting/pupil/<i>Al" in page.bridge.device.entries


def test_a_key_pressed_with_no_square_chosen_hops_and_is_no_mistake(show):
    page = rolled(show, "ten", 5, 2)
    before = record(page)
    for _ in range(2):
        page.find(Buttons, "bw-taps")[-1]._handle_custom_msg({"unaimed": True}, [])
        page.time.passes(1)
    assert page.spoken()[:2] == ["six", "seven"]
    assert record(page) == before


def test_a_move_made_by_scanning_says_nothing_of_the_childs_counting(show):
    page = rolled(show, "ten", 5, 2)
    before, page.bridge.is_scanning = record(page), True
    tap(page, 9, 6, 7)
    assert record(page) == before


def test_an_exit_ticket_asks_one_of_each_and_reports_each_tap(show):
    page = show(["parts", "double", "pairs"], seed=1, make=bw.activity)
    tap(page, GO)
    model, kinds = page.widget.model, []
    for at, is_missed in enumerate((False, True, False)):
        kinds.append((task := model.task()).kind)
        wrong = next(each for each in task.options if each != task.answer)
        tap(page, *[wrong] * is_missed, gap=3)
        assert list(model.replies())[at].right is (False if is_missed else None)
        tap(page, task.answer, gap=3)
    assert kinds == ["parts", "double", "pairs"]
    assert [reply.right for reply in model.replies()] == [True, True, True]


def test_flashed_dots_are_covered_and_come_back_when_asked_for(show):
    page = show("flash", up_to=5, make=bw.activity)
    tap(page, GO)
    assert not page.widget.model.showing().covered
    page.time.passes(2)
    assert page.widget.model.showing().covered
    page.widget.act(page.widget.model.repeat)()
    assert not page.widget.model.showing().covered


def test_the_box_is_empty_again_once_its_nickname_is_added(show):
    page = named(show(make=bw.activity))
    page.press("Grown-ups")
    assert page.find(named="New nickname")[0].value == ""


@pytest.mark.parametrize(
    ("make", "action"),
    [
        (bw.activity, ["choose_range", 7]),
        (bw.activity, ["choose_tasks", "find+find"]),
        (bw.activity, ["choose_child", "Nobody here"]),
        (bw.number_check, ["choose_range", 50]),
        (bw.number_check, ["choose_tasks", "find"]),
        (bw.count_on, ["choose_board", -1]),
        (bw.count_on, ["choose_animal", 2, "frog"]),
        (bw.count_on, ["choose_animal", 0, "dragon"]),
        (bw.count_on, ["choose_child", 5, "Jo"]),
        (bw.count_on, ["switch", "players", True]),
        (bw.count_on, ["type_square", 2, "3"]),
        (bw.count_on, ["choose_first", 2]),
        (bw.count_on, ["choose_next_roll", "6"]),
    ],
)
def test_a_setting_that_is_not_offered_changes_nothing(show, make, action):
    page = show(make=make)
    page.bridge.has_voice = True  # or there is a message, which any action clears
    page.press("Grown-ups")
    before = page.stored, page.html
    page.find(named="bw-adult")[0]._handle_custom_msg({"do": action}, [])
    assert (page.stored, page.html) == before


def test_the_desk_shows_each_numeral_at_a_glance_and_a_row_opens_the_child(show):
    page = named(named(show(make=bw.number_check), "Al"))
    tap(page, GO)
    tap(page, next(each for each in page.widget.model.task().options if each != 2), gap=2)
    sit_check(page, 17)
    desk = show(make=bw.number_summary, shared=page.bridge.device.entries)
    al, jo = (
        [cell["data-standing"] for cell in row.select("i")] for row in desk.select("tbody tr")
    )
    assert (al, jo) == (["unasked"] * 10, ["known", "practise", *["known"] * 8])
    assert "First, to 10: 14 of 15" in desk.words
    desk.press("Jo")
    assert "numerals 9 of 10" in desk.words
    assert desk.find(named="Al") == []
    desk.press("Everybody")
    assert desk.find(named="Al")


@pytest.mark.parametrize("square", range(9))
def test_on_a_phone_the_strip_shows_five_squares_with_the_whole_move_among_them(show, square):
    page = show("ten", squares=[square, 0], make=bw.count_on)
    page.bridge.is_upright_phone = True
    offered = {key["value"] for key in page.find(Buttons, "bw-taps")[0].items}
    assert len(offered) == 5
    assert {square, square + 1, square + 2} <= offered
