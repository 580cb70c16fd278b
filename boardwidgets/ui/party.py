"""What is laid over a board when its game is won."""

from boardwidgets.drawing.animals import crowned
from boardwidgets.drawing.svg import to_svg
from boardwidgets.match import Match

# Steps that share no factor with 97 scatter the pieces evenly.
_CONFETTI = "".join(
    f'<i style="--x: {37 * n % 97}; --y: {n * n * 13 % 97}"></i>' for n in range(40)
)


def party_html(match: Match) -> str:
    winners = (to_svg(crowned(str(match.players[seat].token))) for seat in match.winners)
    return f'<div class="bw-winners" aria-hidden="true">{_CONFETTI}{"".join(winners)}</div>'
