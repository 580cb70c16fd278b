"""Fills in the templates of the games' pages."""

from functools import partial

from boardwidgets import templates
from boardwidgets.activities.dashboard.pictures import badge, qr_code
from boardwidgets.activities.tables.model.visit import Visit
from boardwidgets.engine.options import in_words
from boardwidgets.phrases import listed


def render(template: str, visit: Visit, **values: object) -> str:
    games = visit.games
    return templates.render(
        template,
        "boardwidgets.activities.tables",
        "boardwidgets.activities.tournament",
        "boardwidgets.activities.dashboard",
        "boardwidgets.ui",
        visit=visit,
        games=games,
        room=games.room,
        state=games.room.state,
        players=games.players,
        tournament=games.tournament,
        listed=listed,
        in_words=in_words,
        qr_code=qr_code,
        badge=partial(badge, is_shared=True),
        **values,
    )
