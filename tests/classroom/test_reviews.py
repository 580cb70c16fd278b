"""Luck or skill, at a room's tables."""

import asyncio

import pytest

import boardwidgets as bw
from boardwidgets.saving import saves
from boardwidgets.strategy.review import Reckoning
from tests.players import play_to_the_end

pytestmark = pytest.mark.anyio


async def test_a_table_works_out_one_review_and_practice_never_reaches_its_game(
    school, monkeypatch
):
    worked_on = set()
    work = Reckoning.work
    monkeypatch.setattr(Reckoning, "work", lambda own: (worked_on.add(own), work(own)))
    school.room.choose_lesson("play/snakes-and-ladders.ipynb")
    asha, ben = pupils = await school.pupils("Asha", "Ben")
    table = await school.table(*pupils, rules=bw.Ludo(), steps_left=4)
    await asyncio.gather(*map(play_to_the_end, pupils))
    record = table.game.match.record
    played = saves.to_text(record)
    await asyncio.gather(*(each.press("Luck or skill?") for each in pupils))
    for each in pupils:
        await each.sees("Estimated chance of winning")
    assert len(worked_on) == 1

    await asha.press("Choices")
    await asha.sees("Asha rolled")
    await asha.press("Play again from here")
    await asha.sees("Asha to move")
    assert saves.to_text(record) == played

    await ben.press("Back to the game")
    await ben.press("Rematch")
    await asha.press("Back")
    await asha.press("Back to the game")
    await asha.sees("Ready for a rematch: Ben.")
