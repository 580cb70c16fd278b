"""What the host needs now and then: files, printing, latecomers and second thoughts."""

from collections.abc import Callable
from functools import partial

import ipywidgets as ipw

from boardwidgets.classroom import printing
from boardwidgets.classroom.contest import document
from boardwidgets.classroom.contest.contest import Contest
from boardwidgets.classroom.contest.standings import standings_table
from boardwidgets.classroom.contest.table_codes import own_board
from boardwidgets.widgets.contest.cards import seating_table
from boardwidgets.widgets.lesson_widget import LessonWidget
from boardwidgets.widgets.parts import choice, entry, group, on_change, show, styled
from boardwidgets.widgets.timers import Action

_NEW_CODES = "Every table gets a new code, and a game that has begun will not count."


def hosts_page_button(owner: LessonWidget) -> ipw.Button:
    return owner.button(
        "Print the host's page",
        lambda: owner.bridge.print_page(printing.page(printing.HOSTS_PAGE, None)),
    )


class MorePanel(ipw.Box):
    def __init__(
        self,
        owner: LessonWidget,
        contest: Contest,
        change_round: Callable[[Action], None],
        set_up: Action,
    ) -> None:
        self._owner, self._contest, download = owner, contest, owner.bridge.download
        self._change_round = change_round
        self._late = entry("A latecomer's name")
        self._who = choice("Change", {})
        on_change(self._who, owner.act(lambda: None))
        self._leave = owner.button("", self._toggle_away)
        self._take_back = owner.wiping_button(
            "Take back this round",
            lambda: change_round(contest.take_back_round),
            question="Wipe this round's tables and results?",
        )
        self._again = owner.wiping_button(
            "Deal this round again",
            lambda: change_round(contest.deal_again),
            question=f"Deal this round again? {_NEW_CODES}",
            yes="Yes, deal again",
        )
        self._renamed = entry("New name")
        self._code = styled(entry("Our board's code"), "bw-code")
        owner.bridge.mark({".bw-code input": {"readonly": ""}})
        self._board = group(
            "bw-entry",
            self._code,
            owner.button("Copy", lambda: owner.say("Copied."), "bw-copy"),
            owner.button("Download board", lambda: download("board.txt", self._code.value + "\n")),
        )
        files = group(
            "bw-steps",
            owner.button(
                "Download tournament",
                lambda: download("tournament.json", document.to_text(contest)),
            ),
            owner.button(
                "Standings for Excel",
                lambda: download("standings.xlsx", standings_table(contest).xlsx()),
            ),
            owner.button(
                "Standings as CSV",
                lambda: download("standings.csv", standings_table(contest).csv()),
            ),
            owner.button("Print the tables", self._print_tables),
            hosts_page_button(owner),
        )
        super().__init__(
            [
                self._board,
                files,
                group("bw-entry", self._late, owner.button("Add", self._add, "bw-submit")),
                group("bw-entry", self._who, self._leave),
                group("bw-entry", self._renamed, owner.button("Rename", self._rename, "bw-submit")),
                group(
                    "bw-steps", self._again, self._take_back, owner.button("New tournament", set_up)
                ),
            ]
        )
        styled(self, "bw-card bw-extras")

    def draw(self) -> None:
        contest = self._contest
        names = [
            (name if name == each.name else f"{name}, of {each.name}", name)
            for each in contest.entrants
            for name in (each.name, *each.members)
        ]
        if list(self._who.options) != names:
            self._who.options, self._who.index = names, min(self._who.index or 0, len(names) - 1)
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

    def _print_tables(self) -> None:
        contest = self._contest
        table = seating_table(contest, contest.rounds[-1])
        self._owner.bridge.print_page(printing.report(f"Round {len(contest.rounds)}", table))

    def _add(self) -> None:
        contest, name = self._contest, self._late.value.strip()
        if contest.must_deal_to_add(name):
            self._offer_new_deal(name, partial(contest.add, name))
            return
        joined = contest.add(name)
        self._late.value = ""
        self._owner.say(self._next_deal(name) if joined == name else f"{name} joins {joined}.")

    def _offer_new_deal(self, name: str, change: Action) -> None:
        def deal() -> None:
            self._change_round(change)
            self._late.value = ""
            self._owner.say(f"{name} is dealt in. Every table has a new code.")

        question = f"For {name} to play, this round must be dealt again. {_NEW_CODES}"
        self._owner.confirm(question, "Yes, deal again", deal)

    def _next_deal(self, name: str) -> str:
        if self._contest.is_unplayed:
            return f"{name} plays from the next deal. To play now, press Deal this round again."
        return f"{name} plays from the next deal."

    def _rename(self) -> None:
        self._contest.rename(self._who.value, self._renamed.value)
        self._renamed.value = ""
        self._owner.say("Renamed.")

    def _toggle_away(self) -> None:
        contest, name, say = self._contest, self._who.value, self._owner.say
        entrant = contest.entrant_of(name)
        team = contest.entrants[entrant].name
        if contest.has_teammates(name):
            self._owner.confirm(
                f"Take {name} out of {team}? Somebody who comes back joins the smallest team.",
                "Yes, take out",
                partial(self._take_out, name, team),
            )
        elif entrant not in contest.away:
            contest.away.add(entrant)
            say(f"{team} is left out of the rounds still to be dealt.")
        elif contest.must_deal_to_bring_back(entrant):
            self._offer_new_deal(team, partial(contest.bring_back, entrant))
        else:
            contest.bring_back(entrant)
            say(f"{team} is back." if contest.is_seated(entrant) else self._next_deal(team))

    def _take_out(self, name: str, team: str) -> None:
        self._contest.leave_team(name)
        self._owner.say(f"{name} has left {team}.")
