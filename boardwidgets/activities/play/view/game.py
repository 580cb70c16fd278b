"""`play`: the one widget for every game, which moves between its three screens."""

from collections.abc import Iterable, Sequence
from functools import partial

from boardwidgets.activities.kit.pictures import find_photos
from boardwidgets.activities.play.model import recent_names
from boardwidgets.activities.play.model.finished_games import recall_chart, report_game
from boardwidgets.activities.play.model.own_seat import seat_pupil
from boardwidgets.activities.play.view.board_shell import BoardShell
from boardwidgets.activities.play.view.offer_screen import OfferScreen
from boardwidgets.activities.play.view.presenter import Presenter
from boardwidgets.activities.play.view.setup_screen import SetupScreen
from boardwidgets.catalogue import rules_or_classic
from boardwidgets.engine.board import Board
from boardwidgets.engine.players import Bot, Player
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RulesError
from boardwidgets.match import Match
from boardwidgets.saving.encoding import can_encode, unusual_options
from boardwidgets.ui.page import current_page
from boardwidgets.ui.slots import Request, Slot, new_slot


def play(
    game: Rules | Match | Board | None = None, players: Iterable[str | Player] | None = None
) -> "GameView":
    """Return a live board.

    Args:
        game: Some rules, a board or a match. With none, it opens on its set-up screen.
        players: Names, players, teams or bots. A match has its own.

    Example:
        bw.play(bw.Ludo(blockades=True), ["Asha", bw.Bot("easy")])
    """
    if not isinstance(game, Match):
        match = Match(rules_or_classic(game), players)
    elif players is None:
        match = game
    else:
        raise RulesError("A match has its players already. Give either a match or players.")
    find_photos(card.picture for card in match.rules.deck or ())
    asked = [game is None, unusual_options(match.rules), [each.name for each in match.players]]
    slot = new_slot(Request("play", asked))
    people = [each for each in match.players if not isinstance(each, Bot)]
    # A lesson that sets up a match between several people goes on to ask about them by name.
    is_story = isinstance(game, Match) and len(people) > 1
    return GameView(match, slot, set_up=game is None, seats_pupil=not is_story)


class GameView(BoardShell):
    def __init__(
        self, match: Match, slot: Slot, *, set_up: bool = False, seats_pupil: bool = True
    ) -> None:
        if seats_pupil:
            seat_pupil(match, current_page().host.own_player(slot.name))
        self._asked_for = match
        super().__init__(slot, None if set_up else match, [recent_names.NAME])

    def join_class(self) -> None:
        if self.device.classroom and can_encode(self._asked_for.rules):
            self.device.classroom.announce_game(self._asked_for.rules)
            recall_chart(self.device.classroom, self._asked_for.rules)
        super().join_class()

    def offer(self, saved: Match) -> None:
        is_pupils_own = self.device.classroom and not self._is_greeted
        if is_pupils_own or (saved.over and not self.question_before(saved)):
            self.put_on(saved)
        else:
            self.show(OfferScreen(self, saved))

    def new_match(self, rules: Rules, players: Sequence[Player]) -> Match:
        """The lesson's own game begins as the lesson set it up, however often it is played."""
        asked = self._asked_for.record
        if rules != asked.rules or len(players) != len(asked.players) or asked.steps_lost:
            return Match(rules, players)
        opening = asked.history[0].state
        is_set_up = opening.positions != Match(rules, players).positions
        first = None if asked.start_rounds else opening.turn
        return Match(
            rules, players, first=first, positions=opening.positions if is_set_up else None
        )

    def new_presenter(self, match: Match) -> Presenter:
        presenter = super().new_presenter(match)
        if classroom := self.device.classroom:
            match.watchers.append(
                partial(report_game, classroom, match.record, self._asked_for.rules)
            )
        return presenter

    def new_setup(self) -> SetupScreen:
        return SetupScreen(self, self.match or self._asked_for)
