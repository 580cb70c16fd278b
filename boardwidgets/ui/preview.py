"""Shows what was found in a teacher's table, and lets them correct it, before anything changes."""

from collections.abc import Callable, Mapping
from functools import partial
from html import escape
from typing import Any, Generic, TypeVar

import ipywidgets as ipw
import traitlets

from boardwidgets import templates
from boardwidgets.errors import RefusalError
from boardwidgets.files.imports import HEADING_WITHIN, Finding, Import, Offer
from boardwidgets.files.rows import column_name
from boardwidgets.ui.assets import Scripted
from boardwidgets.ui.bridge import Bridge
from boardwidgets.ui.marks import mark
from boardwidgets.ui.parts import button, close_all, group, on_change, show, status, styled, words
from boardwidgets.ui.timers import Action

T = TypeVar("T")
MOST_CELLS_SHOWN = 20_000
_LONGEST_CELL = 45
_MOST_LINES = 500
_MOST_DOUBTS_ON_TOP = 2


class _Grid(Scripted):
    table = traitlets.Dict().tag(sync=True)


class Preview(ipw.Box, Generic[T]):
    def __init__(
        self,
        table: Import[T],
        offer: Callable[[T], Offer],
        bridge: Bridge,
        leave: Action,
        act: Callable[[Action], Action],
    ) -> None:
        self._act = act
        self._table = table
        self._offer = offer
        self._bridge = bridge
        self._leave = leave
        self._drawing = False
        self._count = status("bw-title")
        self._trouble = status("bw-warning")
        self._lists = words("bw-findings")
        self._exits = group("bw-exits")
        self._sheets = ipw.Dropdown(
            description="Sheet", options=[(each.name, at) for at, each in enumerate(table.sheets)]
        )
        self._headings = ipw.Dropdown(description="Headings")
        self._grid = _Grid("grid.js")
        on_change(self._sheets, self._changing(lambda: table.choose_sheet(self._sheets.value)))
        on_change(self._headings, self._changing(self._choose_heading))
        self._grid.on_msg(self._changing(lambda _, change, __: self._pick(change)))
        show(self._sheets, len(table.sheets) > 1)
        self._cancel = button("Cancel", bridge.guarded(leave))
        pickers = (styled(each, "bw-inline") for each in (self._sheets, self._headings))
        super().__init__(
            [
                group("bw-panel", self._count, self._trouble, self._exits, self._lists),
                group("bw-view", group("bw-settings", *pickers), styled(self._grid, "bw-grid")),
            ]
        )
        styled(self, "bw-lab bw-import")
        mark(self._lists, tabindex="0", role="region", aria_label="What was found and left out")
        self._draw()
        bridge.move_focus(self._exits)

    def _changing(self, change: Callable[..., None]) -> Callable[..., None]:
        def changed(*arguments: object) -> None:
            if not self._drawing:
                change(*arguments)
                self._draw()

        return self._bridge.guarded(changed)

    def _choose_heading(self) -> None:
        rows = {row.line: row for row in self._table.rows}
        self._table.choose_heading(rows.get(self._headings.value))

    def _decide(self, column: int, role: str) -> None:
        self._table.set_role(column, role)
        self._bridge.move_focus(self._lists)

    def _pick(self, change: dict[str, Any]) -> None:
        if "column" in change:
            self._table.set_role(change["column"], change["role"])
        else:
            self._table.use_row(change["line"], change["used"])

    def _draw(self) -> None:
        table = self._table
        plan = self._table.plan
        findings: list[Finding] = []
        trouble = [f"Check this. {doubt}" for doubt in plan.doubts[:_MOST_DOUBTS_ON_TOP]]
        if plan.dilemma and plan.is_undecided:
            count = plan.dilemma.question
            exits = {
                words: self._changing(partial(self._decide, plan.dilemma.column, role))
                for role, words in plan.dilemma.roles.items()
            }
        else:
            try:
                found = table.found()
                count, findings = table.reader.describe(found)
                offer = self._offer(found)
            except RefusalError as refusal:
                count = "Nothing can be used yet."
                findings = []
                offer = Offer({})
                trouble.append(f"{refusal.plain_words} Change the headings, columns or rows.")
            count = f"{count} {offer.note}"
            exits = {
                words: self._bridge.guarded(partial(self._take, action))
                for words, action in offer.actions.items()
            }
        self._count.value = escape(count)
        self._trouble.value = "<br>".join(map(escape, trouble))
        self._lists.value = templates.render(
            "findings.html",
            "boardwidgets.ui",
            doubts=plan.doubts[_MOST_DOUBTS_ON_TOP:_MOST_LINES],
            left_out=table.left_out()[:_MOST_LINES],
            findings=findings[:_MOST_LINES],
        )
        self._draw_exits(exits, has_usual=not plan.is_undecided)
        self._draw_table()

    def _draw_exits(self, exits: Mapping[str, Action], has_usual: bool) -> None:
        old = self._exits.children[:-1]
        buttons = [button(words, action) for words, action in exits.items()]
        if buttons and has_usual:
            styled(buttons[0], "bw-primary")
        self._exits.children = [*buttons, self._cancel]
        for each in old:
            close_all(each)

    def _draw_table(self) -> None:
        table = self._table
        plan = self._table.plan
        self._drawing = True
        tops = [*table.rows[:HEADING_WITHIN], *filter(None, [plan.heading])]
        self._sheets.value = table.sheet
        self._headings.options = {"There are none": 0} | {
            f"Row {row.line}: {_cut(', '.join(filter(None, row.cells)))}": row.line for row in tops
        }
        self._headings.value = plan.heading.line if plan.heading else 0
        self._drawing = False
        columns = plan.columns
        rows = plan.body[: MOST_CELLS_SHOWN // max(1, len(columns))]
        self._grid.table = {
            "roles": [["", "Leave out"], *table.reader.roles.items()],
            "columns": [
                [at, column_name(at), _cut(plan.title(at)), plan.roles.get(at, "")]
                for at in columns
            ],
            "rows": [
                [
                    row.line,
                    row.line not in plan.reasons,
                    [_cut(row.as_shown(at)) for at in columns],
                ]
                for row in rows
            ],
            "caption": f"Choose what each column holds, and untick any row to leave out. "
            f"Rows showing: {len(rows):,} of {len(plan.body):,}.",
        }

    def _take(self, action: Action) -> None:
        self._leave()
        self._act(action)()


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST_CELL else f"{text[:_LONGEST_CELL]}\u2026"
