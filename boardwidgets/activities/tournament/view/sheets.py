"""What the templates of every tournament are given, and its tables for printing."""

from markupsafe import Markup

from boardwidgets.activities.play.view import screen
from boardwidgets.activities.tournament.model.contest import Contest, TableGame
from boardwidgets.activities.tournament.model.standings import score, score_heading, standings
from boardwidgets.activities.tournament.view import made_games
from boardwidgets.engine.players import ANIMALS, shown_name, token_name
from boardwidgets.files.tables import Table
from boardwidgets.language import _
from boardwidgets.phrases import listed, ordinal, with_commas

PACKAGE = "boardwidgets.activities.tournament"
PACKAGES = PACKAGE, screen.PACKAGE


def letter_by_letter(code: str) -> str:
    return " ".join(filter(str.isalnum, code))


def spelled(code: str) -> Markup:
    """Return a code that a screen reader says letter by letter, and not as words or thousands."""
    html = Markup('<b class="bw-code-face" role="img" aria-label="{}" dir="ltr">{}</b>')
    return html.format(letter_by_letter(code), code)


def seating_table(contest: Contest, games: list[TableGame]) -> Table:
    """Return a round's tables, for printing."""
    animals = ANIMALS[: max(len(game.seated) for game in games)]
    rows = [
        [
            _("Table %(table)s", table=game.fixture.table),
            game.fixture.code,
            *(contest.entrants[each].with_members for each in game.seated),
            *[""] * (len(animals) - len(game.seated)),
        ]
        for game in games
    ]
    # Translators: a place where some players meet for one game.
    return Table([_("Table"), _("Code"), *map(token_name, animals)], rows)


FOR_TEMPLATES: dict[str, object] = {
    "letter_by_letter": letter_by_letter,
    "listed": listed,
    "made_games": made_games,
    "ordinal": ordinal,
    "score": score,
    "score_heading": score_heading,
    "shown_name": shown_name,
    "spelled": spelled,
    "standings_of": standings,
    "token_name": token_name,
    "with_commas": with_commas,
}
