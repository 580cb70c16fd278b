"""How boards, rules and matches show themselves in a notebook."""

from collections.abc import Sequence

from boardwidgets.catalogue import GAMES, layout_for
from boardwidgets.drawing.holds import badges, holds_on
from boardwidgets.drawing.layout import CELL, square_at
from boardwidgets.drawing.numbered_layout import NumberedLayout
from boardwidgets.drawing.rule_key import key_of, with_key
from boardwidgets.drawing.shapes import Picture, fitted
from boardwidgets.drawing.svg import figure
from boardwidgets.engine.board import Board
from boardwidgets.engine.numbered import as_race
from boardwidgets.engine.players import ANIMALS, Player, seat_players
from boardwidgets.engine.rules import Rules, checked_rules
from boardwidgets.match import Match
from boardwidgets.pictured import Bundle, bundle_of, html_of


def picture_of(thing: object) -> Picture:
    """Return a picture of a board, some rules or a match."""
    if isinstance(thing, Board):
        return _board_picture(thing)
    if isinstance(thing, Match):
        return _match_picture(thing, thing.players)
    return _rules_picture(checked_rules(thing))


def nameless_picture(match: Match) -> Picture:
    """Return a picture of a match in which neither a name nor an animal says who is playing."""
    names = [name.title() for name in ANIMALS[: len(match.players)]]
    return _match_picture(match, seat_players(match.rules, names))


def _board_picture(board: Board) -> Picture:
    # A game's own board may make sense only with that game's goal and start.
    for game in GAMES.values():
        if board in game.boards.values() and (race := as_race(game.rules())):
            return _rules_picture(race.on(board))
    return NumberedLayout(board, board.jumps_in_play).board()


def _rules_picture(rules: Rules) -> Picture:
    names = [name.title() for name in ANIMALS[: rules.most_players]]
    return layout_for(rules, seat_players(rules, names)).board()


def _match_picture(match: Match, players: Sequence[Player]) -> Picture:
    layout = layout_for(match.rules, players)
    board = layout.board()
    looks = [layout.looks(str(player.token)) for player in players]
    spots = layout.spots(match.positions)
    tokens = [
        shape
        for (player, token), (x, y, size) in spots.items()
        for shape in fitted(
            looks[player][layout.look(match.positions[player][token])], square_at((x, y), size)
        )
    ]
    holds = holds_on(match.rules, match.record.now.state)
    return board._replace(shapes=[*board.shapes, *tokens, *badges(holds, spots)])


def _explained(thing: Board | Rules | Match) -> Picture:
    picture = picture_of(thing)
    return with_key(picture, key_of(thing)) if isinstance(thing, Rules) else picture


@html_of.register
def as_html(thing: Board | Rules | Match) -> str:
    return figure(_explained(thing), repr(thing), widest=520)


@bundle_of.register
def mimebundle(thing: Board | Rules | Match) -> Bundle:
    """Return a picture, or nothing where there is no Pillow to paint one."""
    try:
        from boardwidgets.drawing.png import still
    except ImportError:
        return {}
    picture = _explained(thing)
    squares_across = max(picture.width, picture.height) / CELL
    return still(picture, round(min(max(560, 32 * squares_across), 4000)))
