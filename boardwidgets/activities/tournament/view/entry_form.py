"""Where the host says who is playing, and what."""

from contextlib import suppress
from functools import partial
from html import escape

import ipywidgets as ipw

from boardwidgets.activities.play.model.board_files import open_board
from boardwidgets.activities.play.view.game_choice import GameChoice
from boardwidgets.activities.tournament.model.contest import LARGEST_TEAM
from boardwidgets.activities.tournament.model.hosting import Hosting
from boardwidgets.activities.tournament.model.table_codes import CODED_GAMES
from boardwidgets.activities.tournament.view.more_panel import hosts_page_button
from boardwidgets.engine.numbered import NumberedRace, as_race
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RefusalError
from boardwidgets.files.spreadsheets import LARGEST_FILE
from boardwidgets.room.class_lists import MOST_NAMES
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.marks import mark, taking_files
from boardwidgets.ui.parts import (
    button,
    choice,
    entry,
    form,
    group,
    on_change,
    open_button,
    show,
    status,
    styled,
    words,
)

CLOCK_OPTIONS = ("minutes", "tie")  # which a tournament sets for itself
TIME_LIMITS = (5, 8, 10, 12, 15, 20, 25, 30, 40, 45, 60, 90)


def format_choices(rules: Rules) -> dict[str, ipw.Dropdown]:
    """Return the controls for how a tournament is played, by their names in `Entries`."""
    teams = {f"Teams of {size}": size for size in range(2, LARGEST_TEAM + 1)}
    limits = sorted({*TIME_LIMITS, *filter(None, [rules.minutes])})
    minutes = {f"{each:g} minutes": each for each in limits} | {"None": 0}
    return {
        "knockout": choice("Play as", {"A league": False, "A knockout": True}),
        "team_size": choice("Pupils", {"Each plays alone": 1} | teams),
        "table_size": choice("Tables of", {str(size): size for size in range(2, 7)}),
        "minutes": choice("Time limit", minutes),
    }


class EntryForm(ipw.Box):
    def __init__(self, owner: ActivityView[Hosting]) -> None:
        self._model = owner.model
        act = owner.act
        rules = owner.model.first_rules
        self._games = GameChoice(rules, CODED_GAMES, act(self._note_rules), without=CLOCK_OPTIONS)
        self._controls = {
            "names": ipw.Textarea(
                description="Names",
                placeholder=f"One name on each line, up to {MOST_NAMES}. "
                "You can paste from a spreadsheet.",
            ),
            **format_choices(rules),
        }
        for name, control in self._controls.items():
            on_change(control, act(partial(self._note, name)))
        self._plan = mark(words("bw-plan"), role="status")
        self._pasted = entry("Or paste a board")
        model = self._model
        open_board = act(self._open_board)
        use = button("Use it", lambda: open_board(self._pasted.value))
        self._own_board = form(
            "bw-own-board", self._pasted, use, open_button("Open a board", open_board)
        )
        taking_files(self._own_board, open_board)
        names, *choices = self._controls.values()
        self.message = status("bw-warning")
        start = owner.focusable["start"] = owner.button(
            "Deal the tables", self._deal, "bw-start bw-primary"
        )
        self._back = owner.button("Back to the tournament", model.go_back)
        self._reopen = owner.button("Reopen the last one", model.reopen_previous)
        opening = open_button("Open a saved tournament", act(model.open_file))
        super().__init__(
            [
                self._games.buttons,
                group(
                    "bw-section bw-names",
                    names,
                    open_button("Open a class list", act(model.open_list)),
                    *choices,
                ),
                group("bw-section", self._games.house_rules, self._own_board),
                self._plan,
                self.message,
                group(
                    "bw-exits", start, self._back, self._reopen, opening, hosts_page_button(owner)
                ),
            ]
        )
        styled(self, "bw-setup")

    def load(self) -> None:
        self._games.fill(self._model.form_rules)

    def draw(self) -> None:
        work = self._model.work
        usual = self._games.game.rules()
        sizes = {str(size): size for size in range(2, usual.most_players + 1)}
        if self._controls["table_size"].options != sizes:
            self._controls["table_size"].options = sizes
        chosen = vars(work.entries) | {
            "table_size": min(work.entries.table_size, usual.most_players)
        }
        for name, control in self._controls.items():
            control.value = chosen[name]
        show(self._own_board, isinstance(usual, NumberedRace))
        show(self._back, bool(work.contest))
        show(self._reopen, bool(work.previous))
        self._plan.value = escape(work.entries.plan(usual))

    def _note(self, name: str) -> None:
        value = self._controls[name].value
        setattr(
            self._model.work.entries, name, value[: LARGEST_FILE + 1] if name == "names" else value
        )

    def _note_rules(self) -> None:
        with suppress(RefusalError):  # rules that cannot be played are refused at the deal
            self._model.choose_rules(self._games.rules())

    def _deal(self) -> None:
        self._model.choose_rules(self._games.rules())
        self._model.deal()

    def _open_board(self, content: bytes | str) -> None:
        if rules := as_race(self._games.rules()):
            open_board(content, rules.board.size, lambda board: self._use(rules.on(board)))

    def _use(self, rules: Rules) -> None:
        self._games.fill(rules)
        self._model.choose_rules(rules)
        self._pasted.value = ""
