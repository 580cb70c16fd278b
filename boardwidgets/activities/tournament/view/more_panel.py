"""What the host needs now and then: files, printing, latecomers and second thoughts."""

from functools import partial

import ipywidgets as ipw

from boardwidgets.activities.kit.model import worksheets
from boardwidgets.activities.tournament.model.hosting import Hosting
from boardwidgets.activities.tournament.model.table_codes import own_board
from boardwidgets.activities.tournament.view.sheets import seating_table
from boardwidgets.printing.pages import report
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.parts import (
    choice,
    code_to_copy,
    entry,
    form,
    group,
    on_change,
    show,
    styled,
)


def hosts_page_button(owner: ActivityView[Hosting]) -> ipw.Button:
    return owner.button(
        "Print the host's page",
        lambda: owner.device.print_page(worksheets.page(worksheets.HOSTS_PAGE, None)),
    )


class MorePanel(ipw.Box):
    def __init__(self, owner: ActivityView[Hosting]) -> None:
        desk = owner.model.desk
        self._desk = desk
        self._device = owner.device
        download = owner.device.download
        self._late = entry("A latecomer's name")
        self._who = choice("Change", {})
        on_change(self._who, owner.act(lambda: None))
        self._leave = owner.button("", self._leave_or_return)
        self._take_back = owner.button("Take back this round", desk.take_back_round)
        self._again = owner.button("Deal this round again", lambda: desk.deal_again(desk.deal_id))
        self._renamed = entry("New name")
        self._code, self._board = code_to_copy(
            "Our board's code",
            partial(owner.say, "Copied."),
            owner.button("Download board", lambda: download("board.txt", self._code.value + "\n")),
        )
        files = group(
            "bw-steps",
            owner.button("Download tournament", desk.download_tournament),
            owner.button("Standings for Excel", desk.download_standings),
            owner.button("Standings as CSV", desk.download_standings_as_csv),
            owner.button("Print the tables", self._print_tables),
            hosts_page_button(owner),
        )
        super().__init__(
            [
                self._board,
                files,
                form(
                    "",
                    self._late,
                    owner.button("Add", lambda: desk.add_latecomer(self._late.value.strip())),
                ),
                group("bw-entry", self._who, self._leave),
                form("", self._renamed, owner.button("Rename", self._rename)),
                group(
                    "bw-steps",
                    self._again,
                    self._take_back,
                    owner.button("New tournament", owner.model.set_up),
                ),
            ]
        )
        styled(self, "bw-card bw-extras")

    def draw(self) -> None:
        contest = self._desk.contest
        names = [
            (name if name == each.name else f"{name}, of {each.name}", name)
            for each in contest.entrants
            for name in (each.name, *each.members)
        ]
        if list(self._who.options) != names:
            chosen = self._who.index or 0
            self._who.options = names
            self._who.index = min(chosen, len(names) - 1)
            if self._late.value.strip() in dict(names).values():
                self._late.value = ""
        self._renamed.description = f"Call {self._who.value}"
        entrant = contest.entrant_of(self._who.value)
        if contest.has_teammates(self._who.value):
            self._leave.description = "Take out of the team"
        elif entrant in contest.away:
            self._leave.description = "Bring back"
        else:
            self._leave.description = "Leave out of later rounds"
        show(self._again, contest.is_unplayed)
        show(self._take_back, len(contest.rounds) > 1)
        show(self._board, bool(board := own_board(contest.rules)))
        self._code.value = board.code if board else ""

    def _leave_or_return(self) -> None:
        contest = self._desk.contest
        name = self._who.value
        entrant = contest.entrant_of(name)
        if contest.has_teammates(name):
            self._desk.leave_team(name)
        elif entrant in contest.away:
            self._desk.bring_back(entrant)
        else:
            self._desk.leave_out(entrant)

    def _print_tables(self) -> None:
        contest = self._desk.contest
        table = seating_table(contest, contest.rounds[-1])
        self._device.print_page(report(f"Round {len(contest.rounds)}", table))

    def _rename(self) -> None:
        self._desk.rename(self._who.value, self._renamed.value)
        self._renamed.value = ""
