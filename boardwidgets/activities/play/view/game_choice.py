"""A button for each game, and the house rules of the one that is chosen."""

from collections.abc import Callable, Collection, Iterable
from functools import partial

import ipywidgets as ipw

from boardwidgets.activities.play.model.board_files import open_game_or_board
from boardwidgets.activities.play.view.house_rules import HouseRules
from boardwidgets.catalogue import GAMES, game_of
from boardwidgets.engine.rules import Rules
from boardwidgets.ui.marks import mark, taking_files
from boardwidgets.ui.parts import button, close_all, entry, form, group, open_button, show, words
from boardwidgets.ui.timers import Action


class GameChoice:
    """Its owner places `buttons` and `house_rules`. Each game's form keeps what was put in it."""

    def __init__(
        self, rules: Rules, kinds: Iterable[str], changed: Action, without: Collection[str] = ()
    ) -> None:
        self._changed = changed
        self._new_form = partial(HouseRules, changed=changed, without=without)
        chosen = game_of(rules).rules.kind
        self._forms = {
            kind: self._new_form(rules if kind == chosen else GAMES[kind].rules())
            for kind in dict.fromkeys([*kinds, chosen])
        }
        self._pickers = {
            kind: button(GAMES[kind].rules.title, partial(self._pick, kind)) for kind in self._forms
        }
        self._title = words("bw-title", "House rules")
        self.house_rules = group("bw-section")
        self.buttons = group("bw-games", *self._pickers.values())
        self._show(chosen)

    def rules(self) -> Rules:
        return self._forms[self.game.rules.kind].rules()

    def fill(self, rules: Rules) -> None:
        kind = game_of(rules).rules.kind
        old = self._forms[kind]
        self._forms[kind] = self._new_form(rules)
        self._show(kind)
        close_all(old)

    def opener(self, act: Callable[..., Callable[..., None]]) -> ipw.Box:
        """Return a row that fills this form from a file, a link or a code."""

        def use(rules: Rules) -> None:
            self.fill(rules)
            pasted.value = ""
            self._changed()

        take = act(lambda content: open_game_or_board(content, self.rules(), use))
        pasted = entry("Or paste a link")
        opening = open_button("Open a game or board", take)
        row = form("", pasted, button("Use it", lambda: take(pasted.value)), opening)
        return taking_files(row, take)

    def _pick(self, kind: str) -> None:
        self._show(kind)
        self._changed()

    def _show(self, chosen: str) -> None:
        self.game = GAMES[chosen]
        self.house_rules.children = [self._title, *self._forms.values()]
        for kind, own in self._forms.items():
            show(own, kind == chosen)
            mark(self._pickers[kind], aria_pressed=kind == chosen)
