"""Teach me: the coach's advice, and the danger to each token with its working."""

from typing import NamedTuple

from boardwidgets import narration
from boardwidgets.activities.play import pictures
from boardwidgets.activities.play.model.settings import Settings
from boardwidgets.activities.play.model.standings import per_cent
from boardwidgets.catalogue import game_of
from boardwidgets.drawing.layout import Layout
from boardwidgets.drawing.shapes import Shape
from boardwidgets.match import Match
from boardwidgets.strategy.moves import PossibleMove


class Advice(NamedTuple):
    where: str | None  # the token to move is there. With None, the advice is to pass
    reason: str


class Danger(NamedTuple):
    name: str
    where: str
    working: str


class Coaching:
    """What the coach has to say of the position that is at rest on a board."""

    def __init__(self, match: Match, layout: Layout, settings: Settings) -> None:
        self._match = match
        self._layout = layout
        self._settings = settings
        self._working_of = game_of(match.rules).danger_working
        self.shapes: list[Shape] = []  # to draw over the tokens
        self.advice: Advice | None = None
        self.dangers: list[Danger] | None = None  # None while they are not wanted

    @property
    def has_choices(self) -> bool:
        return self._match.rules.tokens > 1 or self._match.rules.may_decline

    @property
    def offers_dangers(self) -> bool:
        return self._settings.teach and self._working_of is not None

    def look(self) -> None:
        match = self._match
        is_teaching = self._settings.teach and not match.over
        self.shapes = []
        self.advice = None
        self.dangers = None
        if is_teaching and match.choices and not match.bot_to_act:
            self._advise()
        if is_teaching and self.offers_dangers and self._settings.danger:
            self._find_dangers()

    def _advise(self) -> None:
        match = self._match
        layout = self._layout
        token, reason = match.advice()
        if token is None:
            self.advice = Advice(None, reason)
            return
        move = PossibleMove(match.rules, match.record.now.state, token)
        self.advice = Advice(narration.whereabouts(match.rules, move.start), reason)
        spot = layout.spots(match.positions)[match.turn, token]
        self.shapes += pictures.pointer(layout, spot, layout.area(match.turn, token, move.end))

    def _find_dangers(self) -> None:
        assert self._working_of
        match = self._match
        names = [player.shown_name for player in match.players]
        self.dangers = []
        for (player, token), spot in self._layout.spots(match.positions).items():
            position = match.positions[player][token]
            if match.positions[player].index(position) != token:
                continue  # it is in a stack, whose first token speaks for it
            found = self._working_of(match.rules, match.record.now.state, player, token, names)
            if found:
                self.shapes += pictures.warning(self._layout, spot, per_cent(found.chance))
                where = narration.whereabouts(match.rules, position)
                self.dangers.append(Danger(names[player], where, found.words))
