"""How boards, rules, matches and results show themselves in a notebook."""

from boardwidgets.drawing.layout import CELL, square_at
from boardwidgets.drawing.layouts import layout_for
from boardwidgets.drawing.png import to_png
from boardwidgets.drawing.results import figure, results_html
from boardwidgets.drawing.shapes import Picture, fitted
from boardwidgets.drawing.snakes_layout import SnakesLayout
from boardwidgets.games.board import Board
from boardwidgets.games.gyan_chaupar import GyanChaupar
from boardwidgets.games.players import ANIMALS, seat_players
from boardwidgets.games.rules import Rules, checked_rules
from boardwidgets.matches.match import Match


def picture_of(thing: object) -> Picture:
    if thing == Board.named(GyanChaupar.kind):  # it makes sense only with its own goal and start
        thing = GyanChaupar()
    if isinstance(thing, Board):
        return SnakesLayout(thing, thing.jumps_in_play).board()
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
    if isinstance(thing, Board | Rules | Match):
        return figure(picture_of(thing), repr(thing), widest=520)
    return results_html(thing)


def mimebundle(thing: object) -> dict[str, bytes | str]:
    if not isinstance(thing, Board | Rules | Match):
        return {"text/html": results_html(thing)}
    picture = picture_of(thing)
    squares_across = max(picture.width, picture.height) / CELL
    return {"image/png": to_png(picture, round(min(max(560, 32 * squares_across), 4000)))}
