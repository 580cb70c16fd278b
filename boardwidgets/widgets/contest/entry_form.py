"""Where the host says who is playing, and what."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from html import escape
from typing import Any

import ipywidgets as ipw

from boardwidgets.classroom.class_lists import MOST_NAMES, NamesReader, as_lines
from boardwidgets.classroom.contest.contest import LARGEST_TEAM, Contest
from boardwidgets.errors import RefusalError
from boardwidgets.games.board import Board
from boardwidgets.games.checks import listed
from boardwidgets.games.numbered import NumberedRace
from boardwidgets.games.rules import Rules, checked_rules
from boardwidgets.imports import Import
from boardwidgets.matches import options
from boardwidgets.spreadsheets import LARGEST_FILE
from boardwidgets.widgets.board_files import open_board
from boardwidgets.widgets.game_choice import GameChoice
from boardwidgets.widgets.lesson_widget import LessonWidget
from boardwidgets.widgets.name_lists import open_names
from boardwidgets.widgets.parts import button, choice, entry, group, on_change, show, styled, words

TIME_LIMITS = (5, 8, 10, 12, 15, 20, 25, 30, 40, 45, 60, 90)
_USUAL: dict[str, Any] = {
    "names": "",
    "knockout": False,
    "team_size": 1,
    "table_size": 4,
    "minutes": 10,
}


class EntryForm(ipw.Box):
    """What is on it lives in the owner's `work.settings`, so a reload loses no names."""

    def __init__(
        self, owner: LessonWidget, rules: Rules, run: Callable[[Contest], None], *exits: ipw.Widget
    ) -> None:
        self._owner, self._first_rules, self._run = owner, rules, run
        self._games = GameChoice(rules, owner.bridge, owner.act(self._note_rules), timing=False)
        teams = {f"Teams of {size}": size for size in range(2, LARGEST_TEAM + 1)}
        limits = sorted({*TIME_LIMITS, *filter(None, [rules.minutes])})
        self._usual = _USUAL | ({"minutes": rules.minutes} if rules.minutes else {})
        self._controls = {
            "names": ipw.Textarea(
                description="Names",
                placeholder=f"One name on each line, up to {MOST_NAMES}. "
                "You can paste from a spreadsheet.",
            ),
            "knockout": choice("Play as", {"A league": False, "A knockout": True}),
            "team_size": choice("Pupils", {"Each plays alone": 1} | teams),
            "table_size": choice("Tables of", {str(size): size for size in range(2, 7)}),
            "minutes": choice(
                "Time limit", {f"{each:g} minutes": each for each in limits} | {"None": 0}
            ),
        }
        for control in self._controls.values():
            on_change(control, owner.act(self._note_choices))
        self._plan, self._pasted = words("bw-plan"), entry("Or paste a board")
        self._own_board = group(
            "bw-entry bw-own-board bw-takes-cells",
            self._pasted,
            owner.button("Use it", lambda: self._open_board(self._pasted.value), "bw-submit"),
            button("Open a board", None, "bw-open"),
        )
        owner.bridge.take_files(".bw-own-board", owner.act(self._open_board))
        owner.bridge.take_files(".bw-names", owner.act(self._open_list))
        owner.bridge.mark({".bw-plan": {"role": "status"}})
        names, *choices = self._controls.values()
        self.message = words("bw-message bw-warning")
        super().__init__(
            [
                self._games.buttons,
                group(
                    "bw-section bw-names",
                    names,
                    button("Open a class list", None, "bw-open"),
                    *choices,
                ),
                group("bw-section", self._games.house_rules, self._own_board),
                self._plan,
                self.message,
                group(
                    "bw-exits",
                    owner.button("Deal the tables", self._begin, "bw-start bw-primary"),
                    *exits,
                ),
            ]
        )
        styled(self, "bw-setup")

    def load(self) -> None:
        kept = self._owner.work.settings.get("rules")
        self._games.fill(checked_rules(options.decode(kept)) if kept else self._first_rules)

    def draw(self) -> None:
        most = self._games.game.most_players
        sizes = {str(size): size for size in range(2, most + 1)}
        if self._controls["table_size"].options != sizes:
            self._controls["table_size"].options = sizes
        chosen = self._usual | self._owner.work.settings
        chosen["table_size"] = min(chosen["table_size"], most)
        for name, control in self._controls.items():
            control.value = chosen[name]
        show(self._own_board, issubclass(self._games.game, NumberedRace))
        self._plan.value = escape(self._planned())

    @property
    def _checked_names(self) -> list[str]:
        """The names that a person has seen in a preview, if they have not been edited since."""
        names: list[str] = self._owner.work.settings.get("checked", [])
        return names if as_lines(names) == self._controls["names"].value else []

    def _begin(self) -> None:
        if names := self._checked_names:
            self._deal(names)
        elif (typed := self._controls["names"].value).strip():
            open_names(self._owner, typed, self._owner.act(self._deal), lambda _: "")
        else:
            self._dealt([], self._games.game())  # which says how many names are needed

    def _deal(self, names: list[str]) -> None:
        self._use_list(names)
        minutes = self._controls["minutes"].value or None
        # Only one can go through, but in a league a tie just shares the points.
        tie = "roll" if self._controls["knockout"].value else "share"
        rules = replace(self._games.rules(), timed=False, minutes=minutes, tie=tie)  # type: ignore[arg-type]
        self._run(self._dealt(names, rules))

    def _dealt(self, names: list[str], rules: Rules) -> Contest:
        chosen = {
            name: self._controls[name].value for name in ("knockout", "team_size", "table_size")
        }
        return Contest.begin(names, rules, **chosen)

    def _planned(self) -> str:
        if not self._controls["names"].value.strip():
            return ""
        try:
            table = Import(self._controls["names"].value, NamesReader())
            names = self._checked_names or table.certain()
            contest = self._dealt(names, self._games.game())
        except RefusalError as refusal:
            return refusal.plain_words
        teams = f" in {len(contest.entrants)} teams" * bool(contest.entrants[0].members)
        sizes = listed(sorted({len(game.seated) for game in contest.games}), "or")
        tables = len(contest.rounds[0])
        left_out = [] if self._checked_names else table.left_out()
        aside = f" Left out: {'; '.join(left_out[:4])}." if left_out else ""
        return f"{len(names)} pupils{teams}: {tables} table{'s' * (tables > 1)} of {sizes}.{aside}"

    def _note_choices(self) -> None:
        chosen = {name: control.value for name, control in self._controls.items()}
        self._owner.work.settings |= chosen | {"names": chosen["names"][: LARGEST_FILE + 1]}

    def _note_rules(self) -> None:
        with suppress(RefusalError):  # rules that cannot be played are refused at the deal
            self._owner.work.settings["rules"] = options.encode(self._games.rules())

    def _open_list(self, content: bytes = b"") -> None:
        note = "They will replace the names in the box." if self._controls["names"].value else ""
        open_names(self._owner, content, self._owner.act(self._use_list), lambda _: note)

    def _use_list(self, names: list[str]) -> None:
        self._owner.work.settings |= {"names": as_lines(names), "checked": names}

    def _open_board(self, content: bytes | str = b"") -> None:
        rules = self._games.rules()
        assert isinstance(rules, NumberedRace)
        use = self._owner.act(lambda board: self._use_board(rules, board))
        open_board(self._owner, content, rules.board.size, use)

    def _use_board(self, rules: NumberedRace, board: Board) -> None:
        self._games.fill(rules.on(board))
        self._pasted.value = ""
        self._note_rules()
