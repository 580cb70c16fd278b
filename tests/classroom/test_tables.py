"""Friendly games in a room, with a client of our own in each seat."""

import asyncio
import random

import pytest

import boardwidgets as bw
from boardwidgets import narration
from boardwidgets.activities.tables.model import shared_game
from boardwidgets.engine.state import Move
from tests.books import copy_of
from tests.players import (
    BadLine,
    board_seen,
    come_back,
    equals_its_replay,
    go,
    has_seen_the_end,
    is_to_play,
    open_table,
    play_to_the_end,
    position_seen,
    sit_down,
    tokens,
)

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
async def lesson(school):
    school.room.choose_lesson("play/snakes-and-ladders.ipynb")


async def in_turn(table, *pupils):
    """Return the pupils, beginning with the one to play."""
    first = pupils[table.game.match.turn]
    await first.until(lambda: is_to_play(first))
    return first, *(each for each in pupils if each is not first)


def steps(table):
    return len(table.game.match.record.history) - 1


def wind_to_a_choice(table):
    match = table.game.match
    while len(match.choices) < 2:
        match.move(match.choices[0]) if match.choices else match.roll()


@pytest.mark.parametrize(
    "rules",
    [
        bw.SnakesAndLadders(tokens=2, finish="bounce", die=bw.Dice(2), minutes=10),
        bw.Ludo(blockades=True, capture_bonus=True, play_on=True),
        bw.GyanChaupar(),
        bw.Pachisi(tokens=2),
    ],
    ids=lambda rules: rules.kind,
)
async def test_four_devices_finish_one_game_which_equals_its_replay(school, rules):
    pupils = await school.pupils("Asha", "Ben", "Cara", "Dev")
    table = await school.table(*pupils, rules=rules, steps_left=8)
    await asyncio.gather(*map(play_to_the_end, pupils))
    match = table.game.match
    assert match.rules == rules
    assert [each.name for each in match.players] == ["Asha", "Ben", "Cara", "Dev"]
    assert equals_its_replay(match.record)
    assert {board_seen(each) for each in pupils} == {narration.describe_positions(match.record)}


async def test_only_the_player_whose_turn_it_is_can_act_and_only_once(school):
    *pupils, watcher = await school.pupils("Asha", "Ben", "Cara", "Wes")
    table = await school.table(*pupils)
    await watcher.tap("Play with others")
    await watcher.tap("Watch")
    await watcher.sees("You are watching table 1")
    first, *others = await in_turn(table, *pupils)
    assert ["Your turn to roll" in each.words for each in (first, *others)] == [True, False, False]
    for each in (*others, watcher):
        await go(each)
    assert steps(table) == 0
    await asyncio.gather(go(first), go(first), go(first))
    assert steps(table) == 1


async def test_two_players_who_act_at_once_make_one_move(school):
    pupils = await school.pupils("Asha", "Ben")
    table = await school.table(*pupils)
    for made in range(1, 5):
        first, other = await in_turn(table, *pupils)
        await other.until(lambda other=other: position_seen(other) == str(table.game.position))
        await asyncio.gather(go(first), go(other))
        assert steps(table) == made


async def test_a_tap_that_was_meant_for_an_earlier_position_is_dropped(school):
    pupils = await school.pupils("Asha", "Ben")
    table = await school.table(*pupils, rules=bw.GyanChaupar())
    first, second = await in_turn(table, *pupils)
    stale = position_seen(second)
    while not is_to_play(second):
        await go(first)
        now = str(table.game.position)
        for each in pupils:
            await each.until(lambda each=each, now=now: position_seen(each) == now)
    made = steps(table)
    await second.report("tapped", stale)
    await second.press("Roll")
    assert steps(table) == made


async def test_nobody_can_learn_or_choose_a_throw(school):
    pupils = await school.pupils("Asha", "Ben")
    host = await school.teacher("host")
    table = await school.table(*pupils)
    first, _ = await in_turn(table, *pupils)
    record = table.game.match.record
    await first.do_in("bw-roll", "switch", "real_die", True)
    await first.do_in("bw-roll", "enter_score", 6)
    await first.do_in("bw-roll", "download")
    await first.tell(first.called("Roll")[0], {"file": "open_saved"}, [b"{}"])
    assert steps(table) == 0
    seed = str(record.cup.seed)
    assert record.cup.seed > 2**96
    assert not [each for each in (*pupils, host) if seed in each.everything]
    assert seed.encode() not in copy_of(school.room.book)


async def test_a_player_who_is_away_is_lent_to_a_bot_and_gets_the_seat_back(school):
    asha, ben, cara = await school.pupils("Asha", "Ben", "Cara")
    table = await school.table(asha, ben, cara)
    while table.game.match.turn != 1:
        table.game.match.roll()
    ben.close()
    await cara.sees("Ben is away.")
    await cara.tell(cara.showing("bw-company")[0], {"do": ["lend", table.seats[1].animal]})
    assert not table.seats[1].is_lent  # only the table's host may
    made = steps(table)
    await asha.tap("Lend the seat to a bot")
    await cara.sees("Ben is away, and a bot is playing.")
    await cara.until(lambda: steps(table) > made)
    await come_back(ben)
    await ben.sees("You are the owl at table 1")
    await cara.until(lambda: "away" not in cara.words)
    assert not table.seats[1].is_lent


async def test_the_table_has_another_host_while_its_opener_is_away(school):
    asha, ben = await school.pupils("Asha", "Ben")
    table = await school.table(asha, ben)
    asha.close()
    await ben.tap("Lend the seat to a bot")
    assert table.seats[0].is_lent


async def test_undo_needs_a_yes_from_every_other_player(school):
    pupils = await school.pupils("Asha", "Ben", "Cara")
    table = await school.table(*pupils)
    for answer, left in (("No", 1), ("Yes, undo", 1)):
        first, second, third = await in_turn(table, *pupils)
        await go(first)
        await second.press("Undo")
        assert table.game.undo_request is None
        await first.press("Undo")
        await first.tell(
            first.showing("bw-company")[0], {"do": ["answer_undo", "yes", table.game.position]}
        )
        await second.tap("Yes, undo")
        assert table.game.undo_request
        await third.tap(answer)
        await first.sees("the move stands" if answer == "No" else "The same roll will come again")
        assert steps(table) == left


async def test_an_undo_that_nobody_answers_lapses(school, monkeypatch):
    monkeypatch.setattr(shared_game, "SECONDS_TO_AGREE", 0.05)
    pupils = await school.pupils("Asha", "Ben")
    table = await school.table(*pupils)
    first, _ = await in_turn(table, *pupils)
    await go(first)
    await first.press("Undo")
    await first.sees("Nobody answered, so the move stands.")
    assert steps(table) == 1


async def test_choosing_again_tells_nothing_of_the_throws_to_come(school):
    pupils = await school.pupils("Asha", "Ben")
    table = await school.table(*pupils, rules=bw.Ludo())
    wind_to_a_choice(table)
    game, record = table.game, table.game.match.record
    first, other = await in_turn(table, *pupils)
    await first.until(lambda: position_seen(first) == str(game.position) and tokens(first))
    before, seed = record.now, record.cup.seed
    await go(first)
    game.play_for_them(game.position)  # a throw that everybody sees
    await first.until(lambda: position_seen(first) == str(game.position))
    await first.press("Undo")
    await other.tap("Yes, undo")
    assert record.now == before
    assert record.cup.seed != seed
    assert len(record.cup.made) == sum(before.throws)


async def test_a_game_and_its_clock_survive_a_restart(school):
    pupils = await school.pupils("Asha", "Ben")
    table = await school.table(*pupils, rules=bw.Ludo(minutes=5), bots=["Hard"], steps_left=40)
    record = table.game.match.record
    school.restart()
    (again,) = school.games.tables.values()
    assert again.game.match.record.is_same_game(record)
    assert again.game.match.record.cup.seed == record.cup.seed
    assert again.game.match.seconds_left == record.seconds_left < 300
    assert not again.game.clock.running
    for each in pupils:
        await come_back(each)
        await each.sees("at table 1")
    assert again.game.clock.running


async def test_the_bell_ends_the_game_on_every_screen(school):
    pupils = await school.pupils("Asha", "Ben")
    table = await school.table(*pupils, rules=bw.SnakesAndLadders(minutes=0.02))
    for each in pupils:
        await each.until(lambda each=each: has_seen_the_end(each))
    assert table.game.match.seconds_left == 0


@pytest.mark.slow
async def test_a_slow_line_that_is_cut_at_random_loses_and_doubles_nothing(school):
    async with BadLine(school.base, seconds_each_way=0.1) as line:
        link = f"join/{school.room.state.code}"
        joining = (school.device(line.base).join(link, name) for name in ("Asha", "Ben", "Cara"))
        pupils = await asyncio.gather(*joining)
        table = await school.table(*pupils, rules=bw.Ludo(), steps_left=16)
        cutting = asyncio.create_task(line.cut_at_random(random.Random(15)))
        await asyncio.gather(*map(play_to_the_end, pupils))
        cutting.cancel()
    record = table.game.match.record
    assert line.cuts
    assert equals_its_replay(record)
    assert {board_seen(each) for each in pupils} == {narration.describe_positions(record)}


async def test_a_rematch_waits_for_everybody_and_reactions_are_fixed(school):
    asha, ben = await school.pupils("Asha", "Ben")
    table = await school.table(asha, ben, steps_left=1)
    await asyncio.gather(*map(play_to_the_end, (asha, ben)))
    await asha.tell(asha.showing("bw-company")[0], {"do": ["react", "You are rubbish"]})
    await asha.tap("Good game")
    await asha.tap("Wow")
    await ben.sees("Asha: Good game!")
    assert [each.kind for each in table.reactions] == ["good_game"]
    old = table.game
    await asha.tap("Rematch")
    await ben.sees("Ready for a rematch: Asha.")
    assert table.game is old
    await ben.tap("Rematch")
    await asha.until(lambda: not has_seen_the_end(asha))
    assert steps(table) == 0
    assert table.game.match.record.cup.seed != old.match.record.cup.seed


async def test_only_its_host_lays_a_table_and_a_full_one_takes_nobody(school):
    asha, ben, cara = await school.pupils("Asha", "Ben", "Cara")
    await open_table(asha)
    await asha.press("Start the game")
    await asha.sees("Wait for a friend to sit down, or add a bot.")
    await sit_down(ben)
    await ben.sees("Waiting for Asha to start the game.")
    (table,), ((panel, _),) = school.games.tables.values(), ben.controls("Leave")
    for forged in (["add_bot", "easy"], ["take_away", "fox"], ["move_up", "owl"], ["lend", []]):
        await ben.tell(panel, {"do": forged})
    for forged in (["choose_game", "pachisi"], ["start"]):
        await ben.tell(panel, {"do": forged})
    assert table.rules == bw.SnakesAndLadders()
    assert ([seat.animal for seat in table.seats], table.game) == (["fox", "owl"], None)
    await cara.tap("Play with others")
    await cara.sees("Sit down")
    ((lobby, sit),) = cara.controls("Sit down")
    await asha.press("Ludo")
    for _ in range(2):
        await asha.tap("Easy")
    await cara.tell(lobby, {"do": sit})
    await cara.sees("Table 1: Ludo")
    await cara.sees("That table is full.")
    assert len(table.seats) == 4
    assert not cara.controls("Sit down")


async def test_a_lesson_counts_the_open_tables_and_a_new_one_has_its_game(school):
    school.room.choose_lesson("play/ludo.ipynb")
    asha, ben = await school.pupils("Asha", "Ben")
    await open_table(asha)
    await asha.sees("Ludo. The usual rules.")
    await ben.until(lambda: "1 table is open" in ben.html)
    await asha.press("Leave")
    await ben.until(lambda: "0 tables are open" in ben.html)


async def test_a_team_shares_a_seat_and_takes_its_turns_in_rotation(school):
    asha, ben, cara = await school.pupils("Asha", "Ben", "Cara")
    await open_table(asha)
    for each in (ben, cara):
        await sit_down(each)
    await cara.tap("Team up")
    await asha.sees("Asha & Cara")
    await asha.press("Start the game")
    (table,), actors = school.games.tables.values(), []
    match = table.game.match
    while len(actors) < 3:
        if match.turn == 0 and match.record.now.turns[0] == len(actors):
            actors += map(school.games.players.name_of, table.game.actors)
        match.roll()
    assert actors == ["Asha", "Cara", "Asha"]


async def test_teams_vote_on_their_moves_and_a_latecomer_joins_the_smallest(school):
    pupils = await school.pupils("Asha", "Ben", "Cara", "Dev", "Eve")
    host = await school.teacher("host")
    await host.tap("Set up")
    await host.press("Ludo")
    await host.press("Start a team game")
    await host.sees("You are watching the team game")
    pupils.append(await school.pupil("Fin"))
    (table,) = school.games.tables.values()
    assert [len(seat.pupils) for seat in table.seats] == [3, 3]
    wind_to_a_choice(table)
    by_id = dict(
        zip(map(school.id_of, ["Asha", "Ben", "Cara", "Dev", "Eve", "Fin"]), pupils, strict=True)
    )
    voters, made = [by_id[each] for each in table.game.actors], steps(table)
    rival = next(each for each in pupils if each not in voters)
    wanted = max(table.game.match.choices)
    for each, choose in ((rival, min), (voters[0], min), (voters[1], max), (voters[2], max)):
        await each.until(lambda each=each: tokens(each))
        assert steps(table) == made
        await go(each, choose)
    assert table.game.match.record.history[made + 1].step == Move(wanted)
    await host.sees("That choice had 2 of 3 votes.")


async def test_the_teacher_can_pause_the_games_and_call_everybody_back(school):
    pupils, teacher = await school.pupils("Asha", "Ben"), await school.teacher()
    table = await school.table(*pupils, rules=bw.SnakesAndLadders(minutes=5))
    await teacher.do("pause", True)
    assert (table.game.actors, table.game.clock.running) == ([], False)
    await teacher.do("pause", False)
    assert table.game.clock.running
    await teacher.tap("Call them back from the games")
    await pupils[0].sees("Screen 1 of")
    assert not table.game.clock.running
    await pupils[0].sees("Back to my game")
    (offer,) = pupils[0].called("Back to my game")
    await pupils[0].tap("Back to my game")
    await pupils[0].sees("Ben is away")
    await teacher.do("go", 1)
    await teacher.do("pace", True)
    await pupils[0].sees("Your teacher turns the page.")
    await pupils[0].until(lambda: not pupils[0].controls("Back to my game"))
    await pupils[0].tell(offer, {"do": ["go", table.id]})
    assert school.room.state.places == {}


async def test_names_are_text_and_an_erased_pupil_leaves_none_at_a_table(school):
    asha, ben = await school.pupils("Asha", "<img src=x>Ben")
    teacher, host = await school.teacher(), await school.teacher("host")
    table = await school.table(asha, ben)
    await host.sees("<img src=x>Ben")
    assert "<img" not in asha.html + host.html
    await teacher.do("erase_pupil", school.id_of("<img src=x>Ben"))
    await teacher.report("confirmed")
    await asha.sees("Owl has left, and a bot is playing.")
    assert table.is_under_way
    kept = school.room.book.database.path.parent.glob("mark-book.sqlite*")
    assert not [file.name for file in kept if b"src=x" in file.read_bytes()]
