"""Draws a moment of count-on play: the marks on the board, and the aids beside it."""

from collections.abc import Sequence
from itertools import pairwise

from boardwidgets.activities.counting.model.game import CountingGame, Help
from boardwidgets.activities.counting.model.slips import LOOK_ALIKES, Slip
from boardwidgets.activities.counting.model.turn import HINT, Turn
from boardwidgets.activities.counting.pictures.layout import CountingLayout
from boardwidgets.activities.counting.pictures.quantities import beside_its_quantity
from boardwidgets.activities.counting.pictures.rows import in_a_row
from boardwidgets.drawing import motion, prompts
from boardwidgets.drawing.dice_art import throw_picture
from boardwidgets.drawing.layout import Spot
from boardwidgets.drawing.number_line import NumberLine
from boardwidgets.drawing.prompts import HELP_COLOUR
from boardwidgets.drawing.shapes import (
    INK,
    WHITE,
    Area,
    Path,
    Picture,
    Shape,
    Text,
    box,
    disc,
    fitted,
)
from boardwidgets.engine.events import Event, Moved

GUIDE = Picture(100, 100, prompts.hand(42, 8))  # the hand that shows where, and how
_MOST_BEADS = 12
_SHOWN_THE_FIRST_HOP = (Slip.COUNTED_START, Slip.SHORT, Slip.TOO_FAR, Slip.OTHER)


def marks(layout: CountingLayout, game: CountingGame, help_: Help) -> list[Shape]:
    turn = game.turn
    if turn is None:
        return layout.lit(game.positions[game.player][0])
    counted = turn.route[: turn.steps + 1] if turn.steps <= len(turn.path) else ()
    shapes = layout.lit(turn.at) + [part for hop in pairwise(counted) for part in layout.hop(*hop)]
    return shapes + _help_marks(layout, game, turn, help_) if turn.ahead else shapes


def _help_marks(layout: CountingLayout, game: CountingGame, turn: Turn, help_: Help) -> list[Shape]:
    shapes: list[Shape] = []
    following = turn.ahead[0]
    hops = int(help_.slip in _SHOWN_THE_FIRST_HOP)
    if help_.ghost is not None:
        hops = help_.ghost
        shapes += layout.lit(turn.ahead[hops - 1], HELP_COLOUR) if hops else []
    elif turn.help_level > HINT:
        hops = len(turn.ahead) if game.straight else 1
        shapes += layout.lit(turn.wanted(game.straight), HELP_COLOUR) if _points(game, turn) else []
    elif help_.stalled:
        hops = 1
        shapes += layout.lit(following, HELP_COLOUR)
    elif help_.slip is Slip.WRONG_WAY:
        asked_for = turn.ahead if game.straight else [following]
        shapes += _right_way(layout, (turn.at, *asked_for), help_.tapped)
    elif help_.slip is Slip.SKIPPED:
        shapes += layout.ringed(following)
    for hop in pairwise((turn.at, *turn.ahead[:hops])):
        shapes += layout.hop(*hop, HELP_COLOUR)
    return shapes


def _right_way(layout: CountingLayout, route: Sequence[int], tapped: int) -> list[Shape]:
    """Return an arrow where the route enters the row that was tapped, or else at its first hop."""
    hops = list(pairwise(route))
    into_tapped_row = (hop for hop in hops if layout.cell(hop[1]).y == layout.cell(tapped).y)
    here, there = next(into_tapped_row, hops[0])
    is_new_row = layout.cell(there).y != layout.cell(here).y
    lit = layout.lit(there, HELP_COLOUR) if is_new_row else []
    # Without the hops that lead there, a child would begin the count at the arrow.
    lead_up = hops[: hops.index((here, there)) + 1] if here != route[0] else []
    arcs = [part for hop in lead_up for part in layout.hop(*hop, HELP_COLOUR)]
    return lit + arcs + layout.signpost(here, there)


def _points(game: CountingGame, turn: Turn) -> bool:
    """Return whether the help has got as far as pointing at the square wanted."""
    return bool(turn.ahead) and turn.help_level > HINT + game.straight


def paths(layout: CountingLayout, game: CountingGame, help_: Help) -> list[list[Spot]]:
    """Return the way that each token, and then the guiding hand, came to be where it is."""
    turn = game.turn
    spots = layout.spots(game.positions)
    ways = [[spots[player, 0]] for player in range(len(game.positions))]
    if turn and turn.steps:
        hops = len(turn.path)
        before = turn.steps - 1
        event: Event
        if turn.steps > hops:
            event = turn.jumps[before - hops]
        else:
            before = turn.steps - turn.stride
            event = Moved(turn.player, 0, turn.route[before], turn.path[before : turn.steps])
        frames = motion.storyboard(layout, turn.positions(before), [event], 1)
        ways[turn.player] = [*(frame.spot for frame in frames[:-1]), spots[turn.player, 0]]
    return [*ways, _guide(layout, game, turn, help_) if turn else []]


def _guide(layout: CountingLayout, game: CountingGame, turn: Turn, help_: Help) -> list[Spot]:
    if help_.ghost is not None:
        squares = (turn.at, *turn.ahead)[max(0, help_.ghost - 1) : help_.ghost + 1]
    elif help_.stalled:
        squares = turn.ahead[:1]
    elif _points(game, turn):
        squares = (turn.wanted(game.straight),)
    elif help_.slip is Slip.TOO_FAR and not turn.ahead:
        squares = (turn.at,)
    else:
        squares = ()
    places = (layout.area(0, 0, square) for square in squares)
    spots = [Spot(x + width * 0.72, y + height - 22, 72) for x, y, width, height in places]
    return spots[:1] + spots[-1:] * 8 if len(spots) > 1 else spots


def die(game: CountingGame) -> Picture:
    """Return the die, with a bead for each hop, which is filled once that hop is made."""
    turn = game.turn
    if game.won:
        return Picture(130, 140, prompts.go(65, 66, 1.2, again=True))
    if turn is None:
        blank = Path(box(Area(10, 14, 100, 100), 20), WHITE, INK, 4)
        hand = prompts.hand(94, 84, 0.6) if game.invites_a_roll else []
        return Picture(130, 140, [blank, Text(60, 62, "?", 72, prompts.HOP_COLOUR), *hand])
    face = throw_picture(game.rules.die_of(0), turn.throw, dots=game.choices.dots)
    shapes = fitted(face, Area(0, 0, 130, 112))
    beads = len(turn.path) * (len(turn.path) <= _MOST_BEADS)
    gap = min(26, 130 / max(1, beads))
    for bead in range(beads):
        x = 65 + gap * (bead - (beads - 1) / 2)
        shapes.append(disc(x, 126, gap * 0.4, INK if bead < turn.steps else WHITE, INK, 2))
    return Picture(130, 140, shapes)


def mix_up(game: CountingGame, help_: Help) -> Picture | None:
    """Return the number that was tapped and the one that is wanted, if they look or sound alike."""
    turn = game.turn
    if not (turn and turn.ahead and help_.slip in LOOK_ALIKES and help_.ghost is None):
        return None
    top = game.rules.home
    wanted = turn.wanted(game.straight)
    return in_a_row(
        [
            beside_its_quantity(help_.tapped, top, str(help_.tapped), is_wanted=False),
            beside_its_quantity(wanted, top, str(wanted), is_wanted=True),
        ]
    )


def number_line(game: CountingGame, is_small: bool = False) -> Picture:
    """Return the whole race on a line. For a small screen, its numerals are drawn larger."""
    line = NumberLine(game.rules.home, 50, 950, 68 if is_small else 50)
    turn = game.turn
    shapes = line.shapes(size=(40 if is_small else 27) * (1 if line.top <= 100 else 0.75))
    if turn and turn.steps:
        origin = turn.start if turn.steps <= len(turn.path) else turn.route[turn.steps - 1]
        shapes += line.stretch(origin, turn.at)
    for player in sorted(range(len(game.positions)), key=lambda player: player == game.player):
        token = str(game.match.players[player].token)
        shapes += line.token(token, game.positions[player][0], line.y - 10)
    return Picture(1000, 130 if is_small else 96, shapes)
