"""Who is ahead in a tournament."""

from dataclasses import dataclass
from fractions import Fraction

from boardwidgets.activities.tournament.model.contest import Contest, Entrant
from boardwidgets.files.tables import Table
from boardwidgets.language import _, pgettext
from boardwidgets.phrases import listed, with_commas


@dataclass
class Standing:
    entrant: Entrant
    place: int = 1
    played: int = 0
    wins: int = 0
    points: Fraction = Fraction(0)
    reached: int = 0  # the last round that they were dealt into
    last_place: int | None = 1  # at that table; 1 while its game is going on


def standings(contest: Contest) -> list[Standing]:
    """Return everybody, best first. Those who are level share a place."""
    rows = [Standing(entrant) for entrant in contest.entrants]
    for game in contest.games:
        for seat, row in enumerate(rows[entrant] for entrant in game.seated):
            row.reached = game.fixture.round
            row.last_place = 1
            if game.result:
                row.last_place = game.places_among_people[seat]
                row.played += game.result.places[seat] is not None
                row.wins += game.result.places[seat] == 1
                row.points += game.result.points(seat)

    for row in (rows[entrant] for entrant in contest.away):
        if row.last_place == 1 and not contest.is_final(row.reached):
            row.last_place = None  # they won, but are not going through
    listed_players = [at for at in contest.players if rows[at].played or at not in contest.away]
    rows = [rows[at] for at in listed_players or contest.players]

    def merit(row: Standing) -> tuple[Fraction | int, ...]:
        if not contest.knockout:
            return (row.points,)
        place_in_final = (row.last_place or 99) if contest.is_final(row.reached) else 0
        return row.reached, row.last_place == 1, -place_in_final

    rows.sort(key=lambda row: "" if row.entrant.members else row.entrant.name.casefold())
    rows.sort(key=merit, reverse=True)
    places: dict[object, int] = {}
    for at, row in enumerate(rows, 1):
        row.place = places.setdefault(merit(row), at)
    return rows


def score(contest: Contest, row: Standing) -> float | str:
    """Return a league's points, or how far somebody has got in a knockout."""
    if not contest.knockout:
        return int(row.points) if row.points.denominator == 1 else round(float(row.points), 1)
    if row.last_place == 1 and row.reached == len(contest.rounds):
        return _("Winner") if contest.over else _("Still in")
    return contest.stage(row.reached)


def score_heading(contest: Contest) -> str:
    # Translators: a column's heading: the round that each player reached.
    return _("How far") if contest.knockout else _("Points")


def standings_table(contest: Contest) -> Table:
    members_heading = [_("Members")] if contest.is_in_teams else []
    headings = [
        # Translators: first, second, third and so on.
        _("Place"),
        _("Name"),
        *members_heading,
        pgettext("how many games", "Played"),
        pgettext("how many games", "Won"),
        score_heading(contest),
    ]
    rows = []
    for row in standings(contest):
        members = [with_commas(row.entrant.shown_members)] if contest.is_in_teams else []
        rows.append(
            [row.place, row.entrant.shown_name, *members, row.played, row.wins, score(contest, row)]
        )
    return Table(headings, rows)


def champions_sentence(contest: Contest) -> str:
    best = [_with_members(row.entrant) for row in standings(contest) if row.place == 1]
    if len(best) > 1:
        return _("%(names)s share first place!", names=listed(best, most=6))
    return _("%(name)s wins the tournament!", name=best[0])


def _with_members(entrant: Entrant) -> str:
    if not entrant.members:
        return entrant.shown_name
    return _(
        "%(team)s (%(members)s)", team=entrant.shown_name, members=listed(entrant.shown_members)
    )
