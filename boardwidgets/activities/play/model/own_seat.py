"""The pupil whose page it is plays under their own name, as their own picture."""

from dataclasses import replace

from boardwidgets.engine.players import Bot, Player, seat_players
from boardwidgets.match import Match


def seat_pupil(match: Match, pupil: Player | None) -> None:
    """Give the pupil the first seat that is called after its token, if there is one."""
    if pupil is None:
        return
    seat = next((at for at, each in enumerate(match.players) if is_unnamed(each)), None)
    if seat is None:
        return
    left_over = str(match.players[seat].token)
    players = [
        _with_token(each, left_over) if each.token == pupil.token else each
        for each in match.players
    ]
    players[seat] = pupil
    match.record.players = seat_players(match.rules, players)


def is_unnamed(player: Player) -> bool:
    return type(player) is Player and player.name.lower() == player.token


def _with_token(player: Player, token: str) -> Player:
    if isinstance(player, Bot):
        return replace(player, name="", token=token)  # as its name went with its old token
    name = token.title() if is_unnamed(player) else player.name
    return replace(player, name=name, token=token)
