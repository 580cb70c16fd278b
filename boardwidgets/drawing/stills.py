"""How boards, rules and matches show themselves in a notebook."""

from boardwidgets.drawing.layout import CELL, square_at
from boardwidgets.drawing.numbered_layout import NumberedLayout
from boardwidgets.drawing.shapes import Picture, fitted
from boardwidgets.drawing.svg import figure
from boardwidgets.engine.board import Board
from boardwidgets.engine.catalogue import GAMES, layout_for
from boardwidgets.engine.match import Match
from boardwidgets.engine.players import ANIMALS, seat_players
from boardwidgets.engine.rules import checked_rules


def picture_of(thing: object) -> Picture:
    if isinstance(thing, Board):
        # A game's own board may make sense only with that game's goal and start.
        owners = (game.rules() for game in GAMES.values() if thing in game.boards.values())
        if not ((rules := next(owners, None)) and rules.numbered):
            return NumberedLayout(thing, thing.jumps_in_play).board()
        thing = rules.numbered.on(thing)
    if not isinstance(thing, Match):
        rules = checked_rules(thing)
        names = [name.title() for name in ANIMALS[: rules.most_players]]
        return layout_for(rules, seat_players(rules, names)).board()
    layout = layout_for(thing.rules, thing.players)
    board = layout.board()
    looks = [layout.looks(str(player.token)) for player in thing.players]
    tokens = [
        shape
        for (player, token), (x, y, size) in layout.spots(thing.positions).items()
        for shape in fitted(
            looks[player][layout.look(thing.positions[player][token])], square_at((x, y), size)
        )
    ]
    return board._replace(shapes=[*board.shapes, *tokens])


def as_html(thing: object) -> str:
    return figure(picture_of(thing), repr(thing), widest=520)


def mimebundle(thing: object) -> dict[str, bytes | str]:
    """Return a PNG, or nothing where there is no Pillow to paint one."""
    try:
        from boardwidgets.drawing.png import to_png
    except ImportError:
        return {}
    picture = picture_of(thing)
    squares_across = max(picture.width, picture.height) / CELL
    return {"image/png": to_png(picture, round(min(max(560, 32 * squares_across), 4000)))}
