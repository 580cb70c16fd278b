"""The board with all that lies over it: tokens to tap, squares to read, a question, a party."""

import ipywidgets as ipw

from boardwidgets import narration
from boardwidgets.activities.play.model.board_describer import describe_board
from boardwidgets.activities.play.model.chair import Chair
from boardwidgets.activities.play.view.board_actions import BoardActions, BoardOwner
from boardwidgets.activities.play.view.live_board import LiveBoard
from boardwidgets.activities.play.view.question_card import QuestionCard
from boardwidgets.activities.play.view.rules_card import RulesCard
from boardwidgets.activities.play.view.screen import PACKAGE
from boardwidgets.activities.play.view.square_reader import square_buttons, square_keys
from boardwidgets.catalogue import numbered_layout
from boardwidgets.drawing.rule_key import key_of, signs_of
from boardwidgets.engine.numbered import as_race
from boardwidgets.language import _
from boardwidgets.ui.buttons import Buttons, Key
from boardwidgets.ui.form import Form
from boardwidgets.ui.parts import fit_board, group, styled
from boardwidgets.ui.party import party_html


class BoardPicture(ipw.Box):
    def __init__(
        self, owner: BoardOwner, chair: Chair, board: LiveBoard, actions: BoardActions
    ) -> None:
        self._match = chair.game.match
        self._layout = board.layout
        self._cover = styled(Form(owner, PACKAGE, "cover.html"), "bw-cover")
        self._targets = styled(Buttons(owner.act(actions.move)), "bw-targets bw-tokens")
        layers = [group("bw-layers", *board.board_canvases), self._cover]
        race = as_race(self._match.rules)
        if race and (race.board.labels or race.squares):
            squares = square_buttons(owner.act(actions.read_square))
            squares.items = square_keys(race, numbered_layout(race))
            layers.append(squares)
        layers.append(self._targets)
        # The Roll button shows each die in its turn, so they are left out if there is more to show.
        self.key = signs_of(self._match.rules) or key_of(self._match.rules)
        self._rules_card = RulesCard(owner, self._match.rules) if self.key else None
        if self._rules_card:
            layers.append(self._rules_card.form)
        self._card = None
        if self._match.rules.deck:
            self._card = QuestionCard(owner, chair, board.layout, actions.answer)
            layers.append(self._card.form)
        super().__init__(layers)
        fit_board(styled(self, "bw-board"), board.layout)

    def show_position(self) -> None:
        match = self._match
        self._cover.draw(
            positions=describe_board(match),
            party=party_html(match) if match.over else "",
        )
        if self._card:
            self._card.show_question()

    def toggle_rules(self) -> None:
        if self._rules_card:
            self._rules_card.toggle()

    def put_rules_away(self) -> None:
        if self._rules_card:
            self._rules_card.put_away()

    def put_question_away(self) -> None:
        if self._card:
            self._card.form.html = ""

    def offer_tokens(self, is_offered: bool) -> None:
        self._targets.items = self._token_keys() if is_offered else []

    def _token_keys(self) -> list[Key]:
        match = self._match
        layout = self._layout
        tokens = match.positions[match.turn]
        spots = layout.spots(match.positions)
        keys = []
        for token, position in enumerate(tokens):
            if tokens.index(position) in match.choices:
                x, y, size = spots[match.turn, token]
                where = narration.whereabouts(match.rules, position)
                keys.append(
                    Key(
                        value=token,
                        label=_("Move the token %(where)s", where=where),
                        spot=(x / layout.width, y / layout.height, size / layout.width),
                        twin=token not in match.choices,
                    )
                )
        return keys
