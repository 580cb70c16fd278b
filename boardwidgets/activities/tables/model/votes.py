"""A team's votes on one move or answer."""

from collections import Counter

from boardwidgets.activities.play.model.live_game import Respond
from boardwidgets.activities.tables.model.answers import waiting_question
from boardwidgets.checks import whole_number
from boardwidgets.engine.state import Decline, Move
from boardwidgets.errors import StepError
from boardwidgets.language import _
from boardwidgets.marking.marker import meaning
from boardwidgets.match import Match

Choice = Move | Decline | Respond


class Votes(dict[str, Choice]):
    """By pupil. Choices that come to the same thing are given one form, so that they add up."""

    def cast(self, pupil: str, choice: Choice, match: Match) -> None:
        if isinstance(choice, Respond):
            self[pupil] = self._as_answer(choice, match)
        else:
            self[pupil] = _as_move(choice, match)

    def winner(self) -> tuple[Choice, int]:
        """Return a choice and its votes. In a tie, it is the first to have had a vote."""
        return Counter(self.values()).most_common(1)[0]

    def _as_answer(self, choice: Respond, match: Match) -> Respond:
        card = waiting_question(match)
        if choice.given is None:
            return choice
        if card.is_right(choice.given):
            return Respond(card.answer)
        if choice.given in card.options:
            return choice
        cast = (vote.given for vote in self.values() if isinstance(vote, Respond))
        wrong = {meaning(each): each for each in cast if each and each != card.answer}
        return Respond(wrong.get(meaning(choice.given), choice.given))


def _as_move(choice: Move | Decline, match: Match) -> Move | Decline:
    if isinstance(choice, Move):
        tokens = match.positions[match.turn]
        token = whole_number(_("A token"), choice.token, 0, len(tokens) - 1, StepError)
        choice = Move(tokens.index(tokens[token]))  # tokens on one square are alike
    match.rules.apply(match.record.now.state, choice)  # which refuses what cannot be played
    return choice
