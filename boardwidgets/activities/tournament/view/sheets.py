"""Fills in the templates that every tournament shares, and makes its tables for printing."""

from markupsafe import Markup

from boardwidgets import templates
from boardwidgets.activities.tournament.model.contest import Contest, TableGame
from boardwidgets.activities.tournament.model.standings import score, score_heading, standings
from boardwidgets.engine.players import ANIMALS
from boardwidgets.files.tables import Table
from boardwidgets.phrases import ordinal
from boardwidgets.templates import portrait_html


def render(template: str, **values: object) -> str:
    return templates.render(
        template,
        "boardwidgets.activities.tournament",
        "boardwidgets.activities.dashboard",
        ordinal=ordinal,
        portrait=lambda animal: Markup(portrait_html(animal)),
        spelled=spelled,
        letter_by_letter=letter_by_letter,
        **values,
    )


def letter_by_letter(code: str) -> str:
    return " ".join(filter(str.isalnum, code))


def spelled(code: str) -> Markup:
    """Return a code that a screen reader says letter by letter, and not as words or thousands."""
    html = Markup('<b class="bw-code-face" role="img" aria-label="{}">{}</b>')
    return html.format(letter_by_letter(code), code)


def seating_table(contest: Contest, games: list[TableGame]) -> Table:
    """Return a round's tables, for printing."""
    animals = ANIMALS[: max(len(game.seated) for game in games)]
    rows = [
        [
            f"Table {game.fixture.table}",
            game.fixture.code,
            *(contest.entrants[each].with_members for each in game.seated),
            *[""] * (len(animals) - len(game.seated)),
        ]
        for game in games
    ]
    return Table(["Table", "Code", *map(str.title, animals)], rows)


def standings_html(contest: Contest) -> str:
    begun = any(game.result for game in contest.games)
    rows = [
        [row.place if begun else "-", row.entrant.name, score(contest, row)]
        for row in standings(contest)
    ]
    return Table(["Place", "Name", score_heading(contest)], rows).html("Standings")
