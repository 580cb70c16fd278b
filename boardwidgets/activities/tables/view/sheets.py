"""Where the templates of the games' pages are, and what each is given."""

from boardwidgets.activities.dashboard import pictures
from boardwidgets.activities.tables.model.visit import Visit
from boardwidgets.activities.tournament.view import sheets as tournaments
from boardwidgets.engine.options import in_words
from boardwidgets.room.practice import race_rules

PACKAGES = (
    "boardwidgets.activities.tables",
    *tournaments.PACKAGES,
    "boardwidgets.activities.dashboard",
)


def values_for(visit: Visit) -> dict[str, object]:
    games = visit.games
    return {
        **pictures.FOR_TEMPLATES,
        **tournaments.FOR_TEMPLATES,
        "visit": visit,
        "games": games,
        "room": games.room,
        "state": games.room.state,
        "players": games.players,
        "tournament": games.tournament,
        "in_words": in_words,
        "race_rules": race_rules,
    }
