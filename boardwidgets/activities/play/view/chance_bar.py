"""The chances of a match in play, as one bar that any template can hold."""

from markupsafe import Markup

from boardwidgets import templates
from boardwidgets.activities.play.model.standings import per_cent
from boardwidgets.activities.play.view.screen import PACKAGE
from boardwidgets.drawing.animals import player_colours
from boardwidgets.match import Match
from boardwidgets.strategy.chances import Chances, are_exact


def chance_bar(match: Match, chances: Chances | None) -> Markup:
    """Return nothing for a game whose chances cannot be told, or have yet to be found."""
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
