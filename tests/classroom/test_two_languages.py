"""Two pupils at one table read the same move, each in the language of their own page."""

import pytest

from boardwidgets.language import Language
from tests.players import go, is_to_play

pytestmark = pytest.mark.anyio


class Spanish(Language):
    """It has one sentence, so that buttons are still found by their English."""

    def gettext(self, message):
        return {"%(name)s rolled %(score)s.": "%(name)s saca %(score)s."}.get(message, message)


async def test_each_player_reads_a_move_in_their_own_language_whoever_made_it(school, stand_in):
    stand_in(Spanish(code="es"))
    school.room.choose_lesson("play/snakes-and-ladders.ipynb")
    asha = await school.pupil("Asha")
    ben = await school.pupil("Ben", "es")
    match = (await school.table(asha, ben)).game.match
    for _ in range(2):
        name = match.players[match.turn].name
        player = (asha, ben)[match.turn]
        await player.until(lambda player=player: is_to_play(player))
        await go(player)
        score = match.record.now.step.score
        await asha.sees(f"{name} rolled {score}.")
        await ben.sees(f"{name} saca {score}.")
        assert "saca" not in asha.words
        assert "rolled" not in ben.words
