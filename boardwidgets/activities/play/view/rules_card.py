"""An invented game's rules in words, laid over its board until they have been read."""

from boardwidgets.activities.play.view.board_actions import BoardOwner
from boardwidgets.activities.play.view.screen import PACKAGE
from boardwidgets.drawing.rule_key import key_of
from boardwidgets.engine.rules import Rules
from boardwidgets.rule_book import written_rules
from boardwidgets.ui.form import Form


class RulesCard:
    def __init__(self, owner: BoardOwner, rules: Rules) -> None:
        self._owner = owner
        self._rules = rules
        actions = {"close": self._close, "read_aloud": self._read_aloud}
        self.form = Form(owner, PACKAGE, "rules_card.html", actions)
        self.form.add_class("bw-spread")

    def toggle(self) -> None:
        if self.form.html:
            self._close()
        else:
            self.form.draw(key=key_of(self._rules), paragraphs=written_rules(self._rules))
            self._owner.bridge.move_focus(".bw-rules-text")

    def put_away(self) -> None:
        self.form.html = ""

    def _close(self) -> None:
        self.put_away()
        self._owner.bridge.move_focus(".bw-roll")

    def _read_aloud(self) -> None:
        self._owner.device.speak(" ".join(written_rules(self._rules)), interrupt=True)
