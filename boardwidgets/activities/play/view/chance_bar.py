"""The chances of a match in play, as one bar that any template can hold."""

from markupsafe import Markup

from boardwidgets import templates
from boardwidgets.activities.play.model.live_chances import live_chances
from boardwidgets.activities.play.model.standings import per_cent
from boardwidgets.activities.play.view.screen import PACKAGE
from boardwidgets.drawing.animals import player_colours
from boardwidgets.match import Match
from boardwidgets.strategy.chances import are_exact


def chance_bar(match: Match) -> Markup:
    """Return nothing for a game whose chances cannot be told, or have yet to be found."""
    chances = live_chances(match).chances
    if chances is None:
        return Markup()
    html = templates.render(
        "chance_bar.html",
        PACKAGE,
        players=match.players,
        colours=player_colours([str(player.token) for player in match.players]),
        chances=chances,
        is_exact=are_exact(match.rules, len(match.players)),
        per_cent=per_cent,
    )
    return Markup(html)


def is_solving(match: Match) -> bool:
    """Return whether the bar needs more slices of work. Each drawing of it does one."""
    return live_chances(match).is_solving
