"""A host's second thoughts: latecomers, leavers, and rounds dealt again."""

from functools import partial
from typing import NoReturn

from boardwidgets.activities.tournament.model.desk import Desk
from boardwidgets.errors import NeedsYesError
from boardwidgets.ui.timers import Action

_NEW_CODES = "Every table gets a new code, and a game that has begun will not count."


def take_back_round(desk: Desk) -> NoReturn:
    wipe = partial(desk.change_round, desk.contest.take_back_round)
    raise NeedsYesError("Wipe this round's tables and results?", "Yes, wipe it all", wipe)


def deal_again(desk: Desk) -> NoReturn:
    deal = partial(desk.change_round, desk.contest.deal_again)
    raise NeedsYesError(f"Deal this round again? {_NEW_CODES}", "Yes, deal again", deal)


def add_latecomer(desk: Desk, name: str) -> None:
    if desk.contest.must_deal_to_add(name):
        _offer_new_deal(desk, name, partial(desk.contest.add, name))
    joined = desk.contest.add(name)
    desk.say(_next_deal(desk, name) if joined == name else f"{name} joins {joined}.")


def toggle_away(desk: Desk, name: str) -> None:
    contest = desk.contest
    entrant = desk.contest.entrant_of(name)
    team = contest.entrants[entrant].name

    def take_out() -> None:
        contest.leave_team(name)
        desk.say(f"{name} has left {team}.")

    if contest.has_teammates(name):
        question = f"Take {name} out of {team}? Somebody who comes back joins the smallest team."
        raise NeedsYesError(question, "Yes, take out", take_out)
    if entrant not in contest.away:
        contest.away.add(entrant)
        desk.say(f"{team} is left out of the rounds still to be dealt.")
    elif contest.must_deal_to_bring_back(entrant):
        _offer_new_deal(desk, team, partial(contest.bring_back, entrant))
    else:
        contest.bring_back(entrant)
        desk.say(f"{team} is back." if contest.is_seated(entrant) else _next_deal(desk, team))


def _offer_new_deal(desk: Desk, name: str, change: Action) -> NoReturn:
    def deal() -> None:
        desk.change_round(change)
        desk.say(f"{name} is dealt in. Every table has a new code.")

    question = f"For {name} to play, this round must be dealt again. {_NEW_CODES}"
    raise NeedsYesError(question, "Yes, deal again", deal)


def _next_deal(desk: Desk, name: str) -> str:
    if desk.contest.is_unplayed:
        return f"{name} plays from the next deal. To play now, press Deal this round again."
    return f"{name} plays from the next deal."
