"""The desk that every host's page shares, with no widgets."""

import pytest

import boardwidgets as bw
from boardwidgets.activities.tournament.model import document
from boardwidgets.activities.tournament.model.code_tournament import CodeTournament
from boardwidgets.activities.tournament.model.contest import Contest
from boardwidgets.activities.tournament.model.desk import Desk
from boardwidgets.activities.tournament.model.results import Result, result_code
from boardwidgets.errors import NeedsYesError


class Page:
    def __init__(self, **options):
        contest = Contest.begin(list("abcdef"), bw.SnakesAndLadders(), table_size=2, **options)
        self.tournament = CodeTournament(contest)

    def say(self, text):
        pass

    def show_tables(self):
        pass


def yes_to(action, *arguments):
    with pytest.raises(NeedsYesError) as asked:
        action(*arguments)
    return asked.value.then


def test_a_result_is_the_same_by_code_from_a_live_table_and_by_hand():
    desk = Desk(Page())
    typed, live, by_hand = desk.games
    match = live.fixture.match()
    while not match.over:
        match.roll()
    result = Result.of_match(match)
    desk.enter_code(result_code(typed.fixture, result))
    desk.tournament.enter_match(live, match, took_part=[True, True])
    desk.edit("3")
    desk.save_result(*map(str, result.places), str(result.turns))
    assert typed.result == live.result == by_hand.result == result


@pytest.mark.parametrize("place", ["3", "-1", "", "²"])
def test_a_place_that_the_table_does_not_have_is_refused(place):
    desk = Desk(Page())
    desk.edit("1")
    with pytest.raises(bw.RulesError, match="from 1 to 2"):
        desk.save_result("1", place, "")
    assert desk.editing.result is None


def test_a_deal_that_is_refused_leaves_the_tables_still_to_be_played():
    desk = Desk(Page(knockout=True))
    desk.edit("1")
    desk.save_result("1", "2", "")
    before = document.to_text(desk.contest)
    deal = yes_to(desk.next_round, desk.deal_id)
    with pytest.raises(bw.StepError, match="needs two players"):
        deal()
    assert document.to_text(desk.contest) == before


def test_a_yes_does_nothing_once_another_page_has_dealt():
    page = Page()
    ours = Desk(page)
    theirs = Desk(page)
    ours.edit("1")
    late_yes = yes_to(ours.deal_again, ours.deal_id)
    yes_to(theirs.deal_again, theirs.deal_id)()
    dealt = document.to_text(ours.contest)
    late_yes()
    assert document.to_text(ours.contest) == dealt
    assert ours.editing is None
