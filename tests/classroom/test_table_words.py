"""Each page of a room's games is in its own language, whichever page caused what it shows."""

import pytest

import boardwidgets as bw
from boardwidgets.activities.tables.model import go_timer
from boardwidgets.hosts.guests import guest_host
from boardwidgets.language import ENGLISH
from boardwidgets.room.terms import CLUB
from boardwidgets.ui.page import Page
from tests.players import go, is_to_play, open_table, position_seen, without_animation
from tests.pseudo_language import Brackets, english_in, in_brackets

pytestmark = pytest.mark.anyio


@pytest.fixture
def in_pseudo_language(monkeypatch):
    """Return a function that opens a page in the pseudo-language. Other pages are in English."""
    languages = {}  # by connection
    next_language = [ENGLISH]

    def page_for(host, _inherited):
        return Page(host, languages.setdefault(host.connection, next_language[0]))

    async def in_pseudo_language(opening):
        next_language[0] = Brackets()
        page = await opening
        next_language[0] = ENGLISH
        return page

    monkeypatch.setattr(guest_host, "Page", page_for)
    return in_pseudo_language


async def press(page, label):
    await page.until(lambda: page.called(in_brackets(label)), 20)
    await page.press(in_brackets(label))


async def reads(page, words):
    """Wait for these words, and check that all the games' words beside them are translated."""
    await page.sees(words)
    (view,) = page.showing("bw-at-games")
    shown = page.showing()
    panels = [page.widgets[each].get("html", "") for each in shown[shown.index(view) :]]
    html = " ".join(each for each in panels if "data-screen" not in each)
    assert english_in(html) == []


def has_no_translation(text):
    return "\u27e6" not in text and "u27e6" not in text


async def test_two_pupils_at_one_table(school, in_pseudo_language, monkeypatch):
    school.room.choose_lesson("play/snakes-and-ladders.ipynb")
    asha = await school.pupil("ASHA")
    ben = await in_pseudo_language(school.pupil("BEN"))
    cy = await school.pupil("CY")
    await open_table(asha)
    await ben.until(lambda: in_brackets("1 table is open") in ben.html)
    await press(ben, "Play with others")
    await reads(ben, "Getting ready")
    await press(ben, "Sit down at table 1")
    await reads(ben, "Waiting for ASHA to start")
    for page in (asha, ben):
        await without_animation(page)
    await asha.press("Start the game")
    (table,) = school.games.tables.values()
    game = table.game
    while game.match.turn != 1:
        game.match.roll()
    await ben.until(lambda: is_to_play(ben) and position_seen(ben) == str(game.position))
    await reads(ben, "Your turn to roll")

    await go(ben)
    await press(ben, "Undo")
    await asha.sees("BEN asks to undo")
    await reads(ben, "Waiting for a yes from ASHA")
    await asha.tap("No")
    await reads(ben, "Not everybody agreed")
    await press(ben, "Wow")
    await asha.sees("BEN: Wow!")
    await asha.tap("Good luck")
    await reads(ben, in_brackets("Good luck"))

    monkeypatch.setattr(go_timer, "SECONDS_BEFORE_HURRYING", 0)
    monkeypatch.setitem(go_timer.SECONDS_ALLOWED, "roll", 0)
    await ben.do_in("bw-cheers", "hurry", game.position)
    await asha.sees("Time ran out, so the die was rolled for ASHA.")
    await reads(ben, "Time ran out")
    assert has_no_translation(asha.everything + cy.everything + table.plan.to_text())
    assert "Play with others" in cy.words


@pytest.mark.parametrize("school", [CLUB], indirect=True, ids=["club"])
async def test_a_table_that_is_laid_in_another_language(school, in_pseudo_language):
    asha = await in_pseudo_language(school.pupil("ASHA"))
    ben, cy = await school.pupils("BEN", "CY")
    await reads(asha, "No table is open yet.")
    for label in ("Open a table", "Pachisi", "Start the game"):
        await press(asha, label)
    await reads(asha, "Wait for a friend")
    for page in (ben, cy):
        await page.tap("Sit down")
    await cy.tap("Team up")
    for _ in range(2):
        await press(asha, f"{in_brackets('Easy')} bot")
    await reads(asha, "Partners:")
    await press(asha, "Start the game")
    await ben.sees("ASHA & CY")
    (table,) = school.games.tables.values()
    assert has_no_translation(ben.everything + table.plan.to_text())


async def test_the_hosts_page_through_a_tournament_of_teams(school, in_pseudo_language):
    school.room.state.hides_names = True
    asha, *_ = await school.pupils("ASHA", "BEN", "CY")
    dev = await in_pseudo_language(school.pupil("DEV"))
    host = await in_pseudo_language(school.teacher("host"))
    await press(host, "Set up")
    await host.type(in_brackets("Pupils"), in_brackets("Teams of 2"))
    await reads(host, "Players with no device")
    await press(host, "Deal the tables")
    await reads(dev, "Predict:")
    await press(host, "Start the round")
    await reads(dev, "at table 1")
    (table,) = school.games.tournament.tables
    for seat in table.seats:
        seat.has_played = True
    while not table.is_over:
        table.game.play_for_them(table.game.position)
    await reads(dev, "The result is in.")
    for label, words in [
        ("Game lengths", "Our games"),
        ("Standings", "Every result is in."),
        ("Finish the league", "wins the tournament!"),
        ("Set up", "Open now"),
    ]:
        await press(host, label)
        await reads(host, words)
    await reads(dev, "wins the tournament!")
    await asha.sees("wins the tournament!")
    ((kept,),) = school.room.book.database.rows("SELECT text FROM leagues")
    assert has_no_translation(asha.everything + kept)


async def test_the_wall_and_a_team_game(school, in_pseudo_language):
    asha, _ = await school.pupils("ASHA", "BEN")
    host = await in_pseudo_language(school.teacher("host"))
    for label in ("Set up", "Ludo", "Start a team game"):
        await press(host, label)
    await reads(host, "Seconds to roll")
    await asha.sees("You are in Team")
    await press(host, "Pause")
    await press(host, "Back")
    await reads(host, "Paused")
    (table,) = school.games.tables.values()
    assert table.rules == bw.Ludo(minutes=10)
    assert has_no_translation(asha.everything + table.plan.to_text())
