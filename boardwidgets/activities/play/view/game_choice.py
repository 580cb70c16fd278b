"""A button for each game, and the house rules of the one that is chosen."""

from collections.abc import Iterable
from functools import partial

from boardwidgets.activities.play.view.house_rules import HouseRules
from boardwidgets.engine.catalogue import GAMES, game_of
from boardwidgets.engine.rules import Rules
from boardwidgets.ui.marks import mark
from boardwidgets.ui.parts import button, close_all, group, show, words
from boardwidgets.ui.timers import Action


class GameChoice:
    """Its owner places `buttons` and `house_rules`. Each game's form keeps what was put in it."""

    def __init__(
        self, rules: Rules, kinds: Iterable[str], changed: Action, without: str = ""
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
        self._title, self.house_rules = words("bw-title", "House rules"), group("bw-section")
        self.buttons = group("bw-games", *self._pickers.values())
        self._show(chosen)

    def rules(self) -> Rules:
        return self._forms[self.game.rules.kind].rules()

    def fill(self, rules: Rules) -> None:
        kind = game_of(rules).rules.kind
        old, self._forms[kind] = self._forms[kind], self._new_form(rules)
        self._show(kind)
        close_all(old)

    def _pick(self, kind: str) -> None:
        self._show(kind)
        self._changed()

    def _show(self, chosen: str) -> None:
        self.game = GAMES[chosen]
        self.house_rules.children = [self._title, *self._forms.values()]
        for kind, form in self._forms.items():
            show(form, kind == chosen)
            mark(self._pickers[kind], aria_pressed=kind == chosen)
