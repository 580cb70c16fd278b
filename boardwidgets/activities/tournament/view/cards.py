"""A tournament's tables and standings, as HTML for the projector."""

from collections.abc import Sequence
from html import escape

from boardwidgets.activities.tournament.model.contest import Contest, TableGame
from boardwidgets.activities.tournament.model.standings import score, score_heading, standings
from boardwidgets.engine.players import ANIMALS
from boardwidgets.files.tables import Table
from boardwidgets.phrases import ordinal
from boardwidgets.ui.buttons import Key
from boardwidgets.ui.parts import portrait_html


def spelled(code: str) -> str:
    """Return a code that a screen reader says letter by letter, and not as words or thousands."""
    letters = " ".join(filter(str.isalnum, code))
    return f'<b class="bw-code-face" role="img" aria-label="{letters}">{code}</b>'


def table_card(contest: Contest, game: TableGame, tokens: Sequence[str] = ANIMALS) -> Key:
    fixture = game.fixture
    result = game.result
    rows = []
    told = []
    for seat, (animal, name) in enumerate(zip(tokens, _names(contest, game), strict=False)):
        place = result and result.places[seat]
        outcome = ordinal(place) if place else "away"
        badge = f'<b class="bw-place bw-place-{place}">{outcome}</b>' if result else ""
        rows.append(f"<span>{portrait_html(animal)}<i>{escape(name)}</i>{badge}</span>")
        told.append(f"{animal}: {name}, {outcome}" if result else f"{animal}: {name}")
    if result:
        status = '<b class="bw-done">Result in</b>'
        said = "result in"
    elif contest.by_code:
        status = spelled(fixture.code)
        said = f"code {' '.join(fixture.code.replace('-', ''))}"
    else:
        status = ""
        said = "no result yet"
    return Key(
        value=fixture.table - 1,
        label=f"Table {fixture.table}, {said}. {'; '.join(told)}. Enter or correct its result.",
        html=f"<span><b>Table {fixture.table}</b>{status}</span>{''.join(rows)}",
    )


def seating_table(contest: Contest, games: list[TableGame]) -> Table:
    """Return a round's tables, for printing."""
    animals = ANIMALS[: max(len(game.seated) for game in games)]
    rows = [
        [
            f"Table {game.fixture.table}",
            game.fixture.code,
            *_names(contest, game),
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


def _names(contest: Contest, game: TableGame) -> list[str]:
    entrants = (contest.entrants[each] for each in game.seated)
    return [
        f"{each.name}: {', '.join(each.members)}" if each.members else each.name
        for each in entrants
    ]
