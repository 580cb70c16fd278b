"""Tournaments in a room, clubs, and the pupils who host them."""

import asyncio
import io
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from tornado.httpclient import HTTPClientError

from boardwidgets.activities.tables.model import table as tables
from boardwidgets.activities.tables.model.games_host import GamesHost
from boardwidgets.activities.tournament.model import document
from boardwidgets.activities.tournament.model.entries import Entries
from boardwidgets.activities.tournament.model.results import Result
from boardwidgets.activities.tournament.model.standings import standings
from boardwidgets.errors import NeedsYesError, SaveError
from boardwidgets.room.terms import CLUB
from tests.books import copy_of
from tests.players import come_back, play_to_the_end, without_animation

pytestmark = pytest.mark.anyio
in_a_club = pytest.mark.parametrize("school", [CLUB], indirect=True, ids=["club"])
NAMES = "Asha", "Ben", "Cara", "Dev"
SAMPLES = Path(__file__).parents[1] / "samples"


async def deal(host, **choices):
    await host.tap("Set up")
    for label, chosen in ({"Tables of": 2} | choices).items():
        await host.type(label, chosen)
    await host.press("Deal the tables")
    await host.sees("Round 1")


def play_out(table):
    for seat in table.seats:
        seat.has_played = True
    while not table.is_over:
        table.game.play_for_them(table.game.position)


async def play_round(school, host):
    await host.tap("Start the round")
    for table in school.games.tournament.tables:
        play_out(table)
    await host.until(lambda: not host.controls("Pause"))


def dealt(school):
    named = school.games.tournament.named
    return sorted(
        p for game in named.rounds[-1] for at in game.seated for p in named.entrants[at].pupils
    )


def points(school):
    return {row.entrant.name: row.points for row in standings(school.games.tournament.named)}


async def test_a_round_from_the_deal_to_the_exact_curve_with_no_codes(school):
    pupils, host = await school.pupils(*NAMES), await school.teacher("host")
    await deal(host)
    for guess, each in enumerate(pupils, 20):
        await each.sees("Round 1, table")
        await without_animation(each)
        await each.tap("Record it", guess)
    await host.tap("Start the round")
    league = school.games.tournament
    ends = [league.clock.rings_at, *(each.game.clock.rings_at for each in league.tables)]
    assert max(ends) - min(ends) < 0.5
    for table in league.tables:
        school.wind_forward(table, 4)
    await asyncio.gather(*map(play_to_the_end, pupils))
    await host.sees("Every result is in.")
    for table in league.tables:
        assert league.game_at(table).result == Result.of_match(table.game.match)
    assert sorted(points(school).values()) == [0, 0, 12, 12]
    await host.tap("Game lengths")
    assert "Predictions: 20, 21, 22, 23" in host.html
    assert "Our games" in host.words
    assert not re.search(r"Exact(:| \d)", host.everything)
    await host.tap("Show the exact curve")
    await host.sees("Exact:")


async def test_latecomers_are_dealt_in_and_leavers_left_out_until_they_return(school):
    (*_, dev), host = await school.pupils(*NAMES), await school.teacher("host")
    await deal(host)
    await school.pupil("Eve")
    await host.sees("Not dealt in yet: Eve.")
    await play_round(school, host)
    dev.close()
    await host.sees("Here: 4")
    await host.tap("Next round")
    assert dealt(school) == ["Asha", "Ben", "Cara", "Eve"]
    await come_back(dev)
    await dev.sees("You have no seat in this round.")
    await host.tap("Deal again")
    assert dealt(school) == [*NAMES, "Eve"]
    await dev.sees("Round 2, table")


async def test_a_second_tap_on_next_round_deals_nothing(school):
    await school.pupils(*NAMES)
    await deal(host := await school.teacher("host"))
    await play_round(school, host)
    ((panel, action),) = host.controls("Next round")
    for _ in range(2):
        await host.tell(panel, {"do": action})
    assert len(school.games.tournament.contest.rounds) == 2
    assert not [each for each in host.requests if each.get("do") == "confirm"]


async def test_a_seat_that_only_a_bot_played_scores_nothing(school, monkeypatch):
    monkeypatch.setattr(tables, "SECONDS_BEFORE_LENDING", 0)
    (*_, cara), host = await school.pupils(*NAMES[:3]), await school.teacher("host")
    await deal(host, **{"Tables of": 3})
    cara.close()
    await host.sees("Here: 2")
    await host.tap("Start the round")
    (table,) = school.games.tournament.tables
    assert [table.name_of(seat) for seat in table.seats if seat.is_lent] == ["Cara"]
    for seat in table.seats:
        seat.has_played = not seat.is_lent
    while not table.seats[table.game.match.turn].is_lent:
        table.game.match.roll()
    table.game.play_for_them(table.game.position)
    await come_back(cara)  # too late to take a turn
    while not table.is_over:
        table.game.play_for_them(table.game.position)
    await cara.sees("Only a bot played for Cara, so that place does not count.")
    rows = {row.entrant.name: row for row in standings(school.games.tournament.named)}
    assert (rows["Cara"].played, rows["Cara"].points) == (0, 0)
    assert sum(row.points for row in rows.values()) == 12


async def test_a_table_with_a_player_who_has_no_device_is_entered_by_hand(school):
    await school.pupils(*NAMES[:3])
    host = await school.teacher("host")
    await host.tap("Set up")
    await host.tap("Add this player", "Zed")
    await deal(host)
    await host.tap("Start the round")
    (live,) = (each for each in school.games.tournament.tables if each.game)
    play_out(live)
    await host.tap("Enter the result")
    await host.sees("Choose each place.")
    seated = [each["aria-label"] for each in host.select(".bw-hand select")]
    await host.tap("Save", *(1 if name == "Zed" else 2 for name in seated), "17")
    await host.sees("Every result is in.")
    assert points(school)["Zed"] == 12
    assert 17 in [game.result.turns for game in school.games.tournament.contest.games]


async def test_a_knockout_asks_before_it_leaves_out_a_winner_and_ends_with_a_champion(school):
    pupils, host = await school.pupils(*NAMES), await school.teacher("host")
    await deal(host, **{"Play as": "A knockout"})
    await play_round(school, host)
    winner = max(points(school), key=points(school).get)
    (absent := pupils[NAMES.index(winner)]).close()
    await host.sees("Here: 3")
    await host.tap("Next round")
    assert f"out of the knockout: {winner}" in host.asked("confirm")["question"]
    await come_back(absent)
    await host.tap("Next round")
    await host.sees("Final")
    await play_round(school, host)
    await host.sees("wins the tournament!")
    champion, runner_up = (row.entrant.name for row in standings(school.games.tournament.named)[:2])
    steps = [step.get_text().split() for step in host.select(".bw-league-podium > li")]
    assert steps[:2] == [[champion, "1st"], [runner_up, "2nd"]]


async def test_a_latecomer_joins_a_team_at_once(school):
    await school.pupils(*NAMES)
    await deal(host := await school.teacher("host"), Pupils="Teams of 2")
    await host.tap("Start the round")
    eve = await school.pupil("Eve")
    await eve.sees("at table 1")
    assert "Eve" in dealt(school)


async def test_a_friendly_table_gives_up_its_number_and_a_team_game_pauses_the_round(school):
    school.room.choose_lesson("play/ludo.ipynb")
    pupils, host = await school.pupils(*NAMES), await school.teacher("host")
    await school.table(*pupils[:2])
    await deal(host)
    assert [(each.title, each.kind) for each in school.games.tables.values()] == [
        *(("Table 1", "tournament"), ("Table 2", "tournament")),
        ("Table 3", "friendly"),
    ]
    await host.tap("Set up")
    await host.press("Start a team game")
    await host.press("Back")
    await host.tap("Start the round")
    await host.do("go", school.games.tables.of_kind("teams")[0].id)
    await host.tap("Bring everybody back")
    assert {each.status for each in school.games.tournament.tables} == {"paused"}


async def test_a_round_survives_a_restart(school):
    pupils = await school.pupils(*NAMES)
    await deal(host := await school.teacher("host"))
    await host.tap("Start the round")
    play_out(school.games.tournament.tables[0])
    before = points(school)
    school.restart()
    league = school.games.tournament
    assert (points(school), league.clock.running) == (before, False)
    await come_back(pupils[0])
    assert league.clock.running
    play_out(league.tables[1])
    assert sum(points(school).values()) == 24


@in_a_club
async def test_a_league_carries_on_in_a_new_session_from_a_copy(school):
    await school.pupils(*NAMES)
    await deal(host := await school.teacher("host"))
    await play_round(school, host)
    before, copy = points(school), copy_of(school.room.book)
    school.room_server.close()
    shutil.rmtree(school.folder / "club")
    school.restart()
    await school.pupils("ben", "Asha", "Eve")  # before the host has brought the league back
    host = await school.teacher("host")
    await host.tap("Players")
    for yes in ("Add their work", "Yes, merge it"):
        await host.upload(io.BytesIO(copy))
        await host.tap(yes)
        await host.sees("is merged in")
    assert {name.title(): total for name, total in points(school).items()} == before
    await host.tap("Tables")
    await host.tap("Next round")
    assert dealt(school) == ["Asha", "Eve", "ben"]


async def test_a_new_tournament_keeps_the_old_one_and_a_league_outlasts_table_codes(school):
    await school.pupils(*NAMES[:2])
    await deal(host := await school.teacher("host"))
    for _ in range(21):
        await play_round(school, host)
        await host.tap("Next round")
    before = points(school)
    await host.tap("Standings")
    await host.tap("Download the tournament")
    saved = host.asked("download")["text"]
    with pytest.raises(SaveError, match="Table codes stop at round 20"):
        document.from_text(saved)
    await deal(host)
    await host.tap("Set up")
    await host.tap("Reopen")
    assert points(school) == before
    await host.tap("Set up")
    await host.open_file("Open a saved tournament", saved.encode())
    assert points(school) == before
    assert len(school.room.pupils()) == 2


async def test_a_tournament_from_the_first_release_opens_in_a_room(school):
    saved, host = (SAMPLES / "v1-tournament.json").read_bytes(), await school.teacher("host")
    await host.tap("Set up")
    await host.open_file("Open a saved tournament", saved)
    assert standings(school.games.tournament.named) == standings(document.from_text(saved))


async def test_a_pupil_who_hosts_sees_no_mark_book_and_only_while_allowed(school):
    asha, ben = await school.pupils("Asha", "Ben")
    teacher, page = await school.teacher(), school.device()
    page.cookies = asha.cookies
    with pytest.raises(HTTPClientError, match="403"):
        await page.open_socket("host")
    await teacher.do("choose_games_host", school.id_of("Asha"))
    await asha.sees("Run the games")
    await page.connect("host")
    await deal(page)
    await ben.sees("Round 1, table 1")
    for device, role in ((asha, "teacher"), (asha, "projector"), (ben, "host")):
        other = school.device()
        other.cookies = device.cookies
        with pytest.raises(HTTPClientError, match="403"):
            await other.open_socket(role)
    for forged in (["download_copy"], ["show_tab", "players"], ["erase_class"]):
        await page.do(*forged)
    assert not [each for each in page.requests if each.get("do") in ("download", "confirm")]
    assert "Mark book" not in page.everything
    assert school.room.state.key not in page.everything
    await teacher.do("choose_games_host", "")
    await page.until(lambda: page.is_closed)


@in_a_club
async def test_a_club_has_its_own_book_no_lessons_and_no_teachers_page(school):
    asha, host = await school.pupil("Asha"), await school.teacher("host")
    await asha.sees("No table is open yet.")
    assert not asha.controls("Back to the lesson")
    assert school.room.book.database.path.parent == school.folder / "club"
    assert not (school.folder / "mark-book.sqlite").exists()
    assert [(await host.fetch(page)).code for page in ("games", "teach")] == [200, 403]
    other = school.device()
    await other.fetch(school.link)
    assert "Wait for your host" in await other.page(school.link, step="ask", pupil="Asha")
    await host.tap("Yes, let them in")
    assert list(school.room.state.holders.values()) == [school.id_of("Asha")] * 2


def end_the_meeting(school):
    school.room.end()


def come_back_next_day(school):
    school.room_server.close()
    with closing(sqlite3.connect(school.folder / "mark-book.sqlite")) as book, book:
        book.execute("DELETE FROM tables")  # as the room does after hours with no tap
    school.restart()


def play_another_meanwhile(school):
    games_host = GamesHost(school.games)
    first = games_host.tournament
    with pytest.raises(NeedsYesError, match="will wait") as asked:
        games_host.begin_tournament(Entries({}, 10, "", [], False, 1, 2), first.contest.rules)
    asked.value.then()
    games_host.reopen(first.id)


@pytest.mark.parametrize("interrupt", [end_the_meeting, come_back_next_day, play_another_meanwhile])
async def test_a_rounds_unfinished_games_are_carried_on_later(school, interrupt):
    await school.pupils(*NAMES)
    await deal(host := await school.teacher("host"))
    await host.tap("Start the round")
    done, going = school.games.tournament.tables
    play_out(done)
    going.seats[0].has_played = True
    for _ in range(6):
        going.game.play_for_them(going.game.position)
    before = going.game.match.record
    interrupt(school)
    league = school.games.tournament
    assert (league.tables, league.is_round_begun) == ([], True)
    ((kept,),) = school.room.book.database.rows("SELECT text FROM leagues WHERE id = ?", league.id)
    assert [each for each in (*NAMES, str(before.cup.seed)) if each in kept] == []
    league.start_round()
    school.games.settle()
    (table,) = league.tables
    assert table.game.match.record.is_same_game(before)
    assert table.game.match.record.cup.seed not in (0, before.cup.seed)
    assert [seat.took_part for seat in table.seats] == [True, False]
    while not table.is_over:
        table.game.match.roll()
    assert (league.contest.waiting_for, league.work.unfinished) == ([], {})
