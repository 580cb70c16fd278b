"""The widgets for practice, in a room or on the site."""

from collections.abc import Callable, Sequence
from html import escape

import ipywidgets as ipw

from boardwidgets.activities.kit.view.quiz import quiz_view
from boardwidgets.activities.play.model.chair import Chair
from boardwidgets.activities.play.model.live_game import LiveGame
from boardwidgets.activities.play.model.own_answers import OwnAnswers
from boardwidgets.activities.play.view.board_shell import BoardShell
from boardwidgets.activities.play.view.presenter import Presenter
from boardwidgets.activities.practice.model import PracticeQuiz
from boardwidgets.engine.players import Bot, Player
from boardwidgets.errors import StepError
from boardwidgets.language import _
from boardwidgets.mark_book.skills_to_practise import QUESTIONS
from boardwidgets.match import USUAL_PLAYERS, Match
from boardwidgets.room.practice import Practice, deal, race_rules
from boardwidgets.ui.classroom import OWN_QUESTION, OWN_SLOT, Prompt
from boardwidgets.ui.page import current_page
from boardwidgets.ui.panel import Panel
from boardwidgets.ui.parts import styled
from boardwidgets.ui.slots import Request, new_slot

_STYLE = "bw-own-questions"
ChooseSkills = Callable[[], Sequence[str]]  # one for each question


def practice_widgets(practice: Practice, choose: ChooseSkills | None = None) -> list[ipw.Widget]:
    """What is dealt is kept at once, so that a reload finds the same questions."""
    choose = choose or practice.without_record
    if practice.form == "race":
        race = PracticeRace(choose)
        race.bridge.attempt(race.join_class)
        race.keep()
        return [styled(race, _STYLE)]
    quiz = quiz_view(PracticeQuiz(*deal([choose()])))
    quiz.bridge.attempt(quiz.join_class)
    quiz.work_store.write(quiz.model.to_text())
    return [styled(quiz, _STYLE)]


def widgets_for_nobody(practice: Practice) -> list[ipw.Widget]:
    """The projector has no questions of its own, and a rehearsal only makes their columns."""
    host = current_page().host
    is_race = practice.form == "race"
    slot = OWN_SLOT if is_race else new_slot(Request(PracticeQuiz.kind, [], "practice")).name
    if classroom := host.classroom(slot):
        numbers = range(1, QUESTIONS + 1)
        classroom.announce(Prompt(str(number), "question", OWN_QUESTION) for number in numbers)
        if is_race:
            classroom.announce_game(race_rules())
    words = escape(_("Everybody has their own ten questions."))
    return [Panel({}, f'<div class="bw-prose"><h1>{words}</h1></div>')]


class PracticeRace(BoardShell):
    """A pupil and a bot, whose questions are different ones on the same skills."""

    def __init__(self, choose: ChooseSkills) -> None:
        slot = new_slot(Request("practice-race", [], "practice"))
        self._choose = choose
        self._pupil = current_page().host.own_player(slot.name) or Player(USUAL_PLAYERS[0])
        super().__init__(slot, self._new_race())

    def keep(self) -> None:
        if self._presenter:
            self._presenter.autosave()

    def offer(self, saved: Match) -> None:
        self.put_on(saved)

    def set_up(self) -> None:
        """There is nothing to choose, so a new game begins at once, with new questions."""
        self.start(self._new_race())

    def open_file(self, content: bytes) -> None:
        raise StepError(_("Practice has its own questions, so no other game opens here."))

    def new_presenter(self, match: Match) -> Presenter:
        chair = Chair(LiveGame.of(match), self.device.classroom)
        chair.note_answer = OwnAnswers(match.record).note
        return Presenter(match, self, chair=chair)

    def _new_race(self) -> Match:
        match = Match(race_rules(), [self._pupil, Bot("easy")], first=0)
        match.record.deal(deal([self._choose()] * 2))
        return match
