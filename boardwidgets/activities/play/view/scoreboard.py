"""Whose turn it is and how everyone stands, as HTML."""

from collections.abc import Sequence
from html import escape

from boardwidgets import narration
from boardwidgets.drawing.animals import player_colours
from boardwidgets.drawing.maths_text import stacked
from boardwidgets.match import Match
from boardwidgets.phrases import ordinal
from boardwidgets.templates import portrait_html


def banner_html(match: Match, headline: str) -> str:
    seat = match.winners[0] if match.over else match.turn
    token = match.players[seat].token
    classes = "bw-banner bw-won" if match.over else "bw-banner"
    return (
        f'<div class="{classes}" style="--bw-player: {_colour(match, seat)}">'
        f"{portrait_html(token)}<b>{escape(headline)}</b></div>"
    )


def standings_html(match: Match, chances: Sequence[float] | None = None) -> str:
    rows = []
    for seat in match.places if match.over else range(len(match.players)):
        player = match.players[seat]
        rank = match.ranks[seat]
        place = f'<b class="bw-place bw-place-{rank}">{ordinal(rank)}</b>' if rank else ""
        current = ' aria-current="true"' if seat == match.turn and not match.over else ""
        standing = narration.standing(match.rules, match.positions[seat], match.over)
        bar = "" if chances is None else _chance_html(chances[seat])
        rows.append(
            f'<li style="--bw-player: {_colour(match, seat)}"{current}>{place}'
            f'{portrait_html(player.token)}<span class="bw-name">{escape(player.name)}</span>'
            f"<span>{stacked(standing)}</span>{bar}</li>"
        )
    return f'<ol aria-label="{"Places" if match.over else "Players"}">{"".join(rows)}</ol>'


def _colour(match: Match, seat: int) -> str:
    return player_colours([str(player.token) for player in match.players])[seat]


def _chance_html(chance: float) -> str:
    # Never 0% or 100% while anything can still happen.
    figure = (
        "&lt;1%" if 0 < chance < 0.005 else "&gt;99%" if 0.995 <= chance < 1 else f"{chance:.0%}"
    )
    return (
        f'<span class="bw-chance" style="--bw-chance: {chance:.1%}">{figure}'
        '<span class="bw-unseen"> chance of winning</span></span>'
    )
