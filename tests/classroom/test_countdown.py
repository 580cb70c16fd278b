"""No table waits for ever for a pupil who is there, but does nothing."""

import pytest

import boardwidgets as bw
from boardwidgets.activities.tables.model import go_timer
from boardwidgets.activities.tables.model.games_host import GamesHost
from boardwidgets.activities.tables.model.visit import Visit
from boardwidgets.activities.tournament.model.entries import Entries
from boardwidgets.engine.state import Move
from tests.players import go, tokens

pytestmark = pytest.mark.anyio
TINY = bw.SnakesAndLadders(bw.Board({}, size=6), finish="reach")


@pytest.fixture(autouse=True)
async def lesson(school):
    school.room.choose_lesson("play/snakes-and-ladders.ipynb")


def hasten(monkeypatch, task):
    monkeypatch.setitem(go_timer.SECONDS_ALLOWED, task, 0.2)


async def team_game(school, rules):
    pupils = await school.pupils("Asha", "Ben", "Cara", "Dev")
    host = await school.teacher("host")
    GamesHost(school.games).begin_team_game(rules, 2)
    school.games.settle()
    (table,) = school.games.tables.values()
    by_id = dict(zip(map(school.id_of, ["Asha", "Ben", "Cara", "Dev"]), pupils, strict=True))
    return table, host, by_id


def play_until(table, is_so):
    match = table.game.match
    while not is_so(match):
        match.move(match.choices[0]) if match.choices else match.roll(6)


async def test_a_team_that_does_not_roll_sees_a_countdown_and_is_rolled_for(school, monkeypatch):
    table, host, by_id = await team_game(school, TINY)
    for page in (host, *by_id.values()):
        await page.sees("Seconds to roll:")
    await host.tap("Pause")
    assert table.game.seconds_to_act is None
    hasten(monkeypatch, "roll")
    await host.tap("Carry on")
    await host.sees("Time ran out, so the die was rolled for Team")
    await host.until(lambda: table.is_over)


async def test_a_team_in_which_nobody_votes_has_its_move_chosen(school, monkeypatch):
    table, host, _ = await team_game(school, bw.Ludo())
    hasten(monkeypatch, "move")
    play_until(table, lambda match: match.choices)
    await host.sees("Time ran out, so a bot chose for Team")
    assert isinstance(table.game.match.record.now.step, Move)


async def test_one_vote_decides_when_the_rest_do_not_come(school, monkeypatch):
    table, host, by_id = await team_game(school, bw.Ludo())
    monkeypatch.setitem(go_timer.SECONDS_AFTER_A_VOTE, "move", 0.2)
    play_until(table, lambda match: len(match.choices) > 1)
    voter = by_id[table.game.actors[0]]
    wanted = max(table.game.match.choices)
    await voter.until(lambda: tokens(voter))
    await go(voter, max)
    await host.until(lambda: table.game.match.record.now.step == Move(wanted))
    assert table.game.match.record.now.step == Move(wanted)


async def test_a_question_that_nobody_answers_is_missed_and_not_marked(school, monkeypatch):
    rules = bw.SnakesAndLadders(deck=bw.Deck.named("times-3"), every_turn=True)
    table, host, _ = await team_game(school, rules)
    hasten(monkeypatch, "answer")
    play_until(table, lambda match: match.question)
    await host.sees("Time ran out before Team")
    assert not table.game.match.record.now.step.right
    assert school.room.book.columns("play/snakes-and-ladders.ipynb") == []


async def test_a_switch_user_has_three_times_as_long(school):
    table, _, by_id = await team_game(school, TINY)
    roller = by_id[table.game.actors[0]]
    await roller.sees("Seconds to roll:")
    assert table.game.seconds_to_act <= 20
    await roller.set(roller.showing("bw-bridge")[0], is_scanning=True)
    assert 40 < table.game.seconds_to_act <= 60


async def test_a_tournament_moves_on_and_a_seat_nobody_played_scores_nothing(school, monkeypatch):
    asha, _ = await school.pupils("Asha", "Ben")
    hasten(monkeypatch, "roll")
    host = GamesHost(school.games)
    rules = TINY.on(bw.Board({}, size=7))  # on which nobody wins before the other has had a turn
    host.begin_tournament(Entries({}, 10, "", [], False, 1, 2), rules)
    host.start_round(host.desk.deal_id)
    school.games.settle()
    await asha.sees("Only bots played, so this game has no result.")


async def test_at_a_friendly_table_only_somebody_kept_waiting_starts_it(school, monkeypatch):
    pupils = await school.pupils("Asha", "Ben")
    table = await school.table(*pupils)
    game = table.game
    slow, waiting = pupils if game.match.turn == 0 else reversed(pupils)
    (slow_id,) = game.actors
    (waiting_id,) = set(table.plan.pupils) - {slow_id}
    Visit(school.games, waiting_id).hurry(str(game.position))
    assert game.seconds_to_act is None
    monkeypatch.setattr(go_timer, "SECONDS_BEFORE_HURRYING", 0.2)
    hasten(monkeypatch, "roll")
    for is_paused in (True, False):
        school.room.state.is_paused = is_paused
        school.games.settle()
    await waiting.until(lambda: waiting.controls("Start a countdown"))
    Visit(school.games, slow_id).hurry(str(game.position))
    assert game.seconds_to_act is None
    await waiting.tap("Start a countdown")
    await slow.sees("Time ran out, so the die was rolled for")
    assert game.seconds_to_act is None
