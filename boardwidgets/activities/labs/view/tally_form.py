"""Where a class types in its real results, group by group."""

from collections.abc import Callable
from html import escape
from typing import Any

import ipywidgets as ipw

from boardwidgets.activities.labs.model.chart_lab import ChartLab
from boardwidgets.errors import RefusalError
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.buttons import Buttons, Key
from boardwidgets.ui.marks import taking_files
from boardwidgets.ui.parts import (
    button,
    close_all,
    entry,
    form,
    group,
    open_button,
    set_class,
    show,
    status,
    styled,
    words,
)


class TallyForm(ipw.Box):
    def __init__(self, owner: ActivityView[Any]) -> None:
        self._lab: ChartLab[Any] = owner.model
        self._owner = owner
        self._pool = self._lab.pool
        self._filled = ("", 0)
        self._how = words("bw-ask")
        self._boxes = group("bw-boxes")
        self._trouble = status("bw-warning")
        self._name = entry("Group's name")
        self._is_own = self._lab.device.classroom is not None
        show(self._name, not self._is_own)
        owner.focusable["group's name"] = self._boxes if self._is_own else self._name
        self._add = button("", self._acting(self._store), "bw-primary")
        self._remove = owner.button(
            "Remove these" if self._is_own else "Remove this group", self._pool.ask_to_remove
        )
        self._groups = styled(Buttons(owner.act(self._pool.edit)), "bw-groups")
        open_table = self._acting(lambda content: self._pool.open_table(content, self._name.value))
        opening = open_button("Open a spreadsheet", open_table)
        show(opening, not self._is_own)
        actions = group("bw-exits", self._add, self._remove, opening)
        super().__init__(
            [self._how, form("", self._name, self._boxes, actions), self._trouble, self._groups]
        )
        taking_files(styled(self, "bw-card bw-tallies"), open_table)

    def draw(self) -> None:
        pool = self._pool
        title = self._lab.measure().title
        key = self._lab.tally_key()
        if key != self._filled[0]:
            old = self._boxes.children
            self._boxes.children = list(
                map(entry, [*map(self._lab.measure().name_of, pool.scores)] or [title])
            )
            set_class(self._boxes, "bw-named", bool(self._lab.measure().names))
            for box in old:
                close_all(box)
        if self._filled != (key, pool.fills):
            self._filled = (key, pool.fills)
            self._trouble.value = ""
            for box, text in zip([self._name, *self._boxes.children], pool.typed, strict=True):
                box.value = text
        how = "how many times each came up" if pool.scores else "each result, with spaces between"
        if played := pool.played_in_words:
            self._how.value = (
                f"<b>Your games on the board are on the chart already:</b> {escape(played)}. "
                f"For any other games, type {how}."
            )
        elif self._is_own:
            self._how.value = f"<b>Your own results.</b> Type {how}. They go on the class's chart."
        else:
            self._how.value = (
                f"<b>Our own results.</b> For each group, type {how}. "
                "You can also paste cells from a spreadsheet into any box."
            )
        adding = "Add my results" if self._is_own else "Add this group"
        self._add.description = adding if pool.editing is None else "Save the correction"
        show(self._remove, pool.editing is not None)
        self._groups.items = [
            Key(value=index, text=(text := f"Change {name}: {pool.summary(tally)}"), label=text)
            for index, (name, tally) in enumerate(pool.groups)
        ]

    def _store(self) -> None:
        self._pool.store(self._name.value, [box.value for box in self._boxes.children])

    def _acting(self, change: Callable[..., None]) -> Callable[..., None]:
        def tried(*given: object) -> None:
            try:
                change(*given)
            except RefusalError as refusal:
                self._trouble.value = escape(refusal.plain_words)  # here, far below the chart

        return self._owner.act(tried)
