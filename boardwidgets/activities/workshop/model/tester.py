"""Is it fair, and how long is it? Predict, watch the computer play, and see the exact answer."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import zip_longest
from typing import Any, NamedTuple

import numpy as np

from boardwidgets.activities.labs.model.predictions import Ask, Predictions
from boardwidgets.activities.labs.model.run import Run, RunningLab, time_limit
from boardwidgets.activities.workshop.model.challenges import CHALLENGES, Challenge, Verdict
from boardwidgets.activities.workshop.model.draft import Draft
from boardwidgets.activities.workshop.model.work import Attempted, WorkshopWork
from boardwidgets.analysis.calculation import Calculation
from boardwidgets.analysis.distribution import Distribution
from boardwidgets.analysis.fairness import Fairness, judging_fairness
from boardwidgets.analysis.simulation import Simulation
from boardwidgets.analysis.slices import Slices
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.language import _
from boardwidgets.phrases import in_figures
from boardwidgets.strategy.share_chart import score_tally
from boardwidgets.ui.activity import Cue
from boardwidgets.ui.classroom import Finding, Prompt, Reply
from boardwidgets.ui.timers import Action

# What the two predictions are kept under.
MEAN = "mean"
FIRST_WINS = "first"
FIRST_GAMES = 100  # which are played as soon as the prediction is made
_REST_SECONDS = 0.01


class Subject(NamedTuple):
    """What is being tested."""

    rules: NumberedRace
    players: int
    right: float | None  # the share of any questions


class GameTester(RunningLab[WorkshopWork]):
    """The half of a workshop that tests its game."""

    most = 1_000_000
    steps = 100, 1000, 10_000

    def __init__(self, draft: Draft, set_challenge: Challenge | None) -> None:
        self.draft = draft
        self.set_challenge = set_challenge  # by the lesson
        super().__init__([])
        self.predictions = Predictions(self, self._asks)
        self.run = Run(self)
        self.answer = Calculation(_judging)
        self.answer_before = Calculation(_judging)
        self._calculations: list[Calculation[Any]] = [self.answer, self.answer_before]
        self._is_left_to_work = False  # the last action was a cue, and not a tap
        self._slices = 0
        self._last_message = ""

    def load(self) -> None:
        self.draft.load(self.work)
        self._played_on = self.subject
        self._simulation: Simulation | None = None

    @property
    def players(self) -> int:
        return self.draft.rules.seats or self.work.players

    @property
    def right(self) -> float | None:
        return self.work.per_cent_right / 100 if self.draft.rules.deck else None

    @property
    def subject(self) -> Subject:
        rules = self.draft.rules
        players = 1 if self.work.asks_length else max(2, self.work.players)
        return Subject(rules, rules.seats or players, self.right)

    @property
    def challenge(self) -> Challenge | None:
        return self.set_challenge or CHALLENGES.get(self.work.challenge)

    @property
    def challenge_titles(self) -> dict[str, str]:
        return {"": _("No challenge")} | {id_: each.title for id_, each in CHALLENGES.items()}

    @property
    def verdict(self) -> Verdict | None:
        """How the game does at the challenge, once its answer is showing."""
        challenge = self.challenge
        found = self.answer.result
        if not (challenge and found) or challenge.is_about_length != self.work.asks_length:
            return None
        if not found.is_exact:
            return Verdict(False, _("Not yet: the challenge needs an exact answer."))
        return challenge.verdict(self.draft.rules, challenge.figures(found))

    @property
    def is_finished(self) -> bool:
        return bool(self.verdict and self.verdict.is_met)

    @property
    def played(self) -> Distribution | None:
        """The lengths of the computer's games."""
        return Distribution.of_counts(np.array(self.work.lengths)) if self.made() else None

    def choose_challenge(self, challenge: str) -> None:
        if not self.set_challenge and challenge in ("", *CHALLENGES):
            self.work.challenge = challenge
            if self.challenge:
                self.ask_length(self.challenge.is_about_length)

    def ask_length(self, is_wanted: bool) -> None:
        self.work.asks_length = is_wanted
        self.predictions.rounds += 1  # so that what was typed for one is not offered for the other

    def record(self, key: str, typed: str) -> None:
        was_due = self.predictions.due
        self.predictions.record(key, typed)
        if was_due and self.predictions.recorded and not self.made():
            self.run.toggle()  # which begins slowly enough to watch
            self.run.owed = FIRST_GAMES - self.made()

    def before_action(self) -> None:
        self._last_message = self.message
        self._is_left_to_work = False
        super().before_action()

    def refresh(self) -> None:
        if self.subject != self._played_on:
            self.pause()
            self.clear_results()
        if self.begin_calculations():
            self._calculate()
        self._note_attempt()

    def begin_calculations(self) -> bool:
        """Ask for whatever is to be shown, and return whether any of that is new."""
        rules, players, right = self.subject
        is_revealed = self.predictions.revealed
        has_begun = is_revealed and self.answer.ask(rules, players, right)
        if not is_revealed:
            self.answer.forget()
        before = self.draft.rules_before if is_revealed and self.work.asks_length else None
        if before and (before.seats, bool(before.deck)) == (rules.seats, bool(rules.deck)):
            return self.answer_before.ask(before, players, right) or has_begun
        self.answer_before.forget()
        return has_begun

    @property
    def cue(self) -> Cue | None:
        cue = super().cue
        if any(each.is_under_way for each in self._calculations):
            cue = Cue(("slice", self._slices), _REST_SECONDS, self._calculate)
        return cue and cue._replace(action=partial(self._do_by_itself, cue.action))

    @property
    def is_busy(self) -> bool:
        # Never just after a tap, so that whatever the pupil does is kept at once.
        return self._is_left_to_work and self.cue is not None

    def begin_run(self) -> None:
        self.predictions.insist()

    def made(self) -> int:
        return sum(self.work.lengths)

    def make(self, wanted: int) -> int:
        work = self.work
        if not self._simulation:
            rules, players, right = self.subject
            self._simulation = Simulation(rules, players, right=right)
            self._counted_before = work.wins, work.lengths
        simulation = self._simulation
        before = self.made()
        simulation.play_chunk(min(wanted, simulation.batch), time_limit(self.device))
        wins, lengths = self._counted_before
        work.wins = _added(wins, simulation.wins)
        work.lengths = _added(lengths, simulation.length_counts.tolist())
        return self.made() - before

    def clear_results(self) -> None:
        self.work.wins = []
        self.work.lengths = []
        self._played_on = self.subject
        self._simulation = None

    def news(self) -> str:
        return _("Games played: %(count)s.", count=in_figures(self.made()))

    def replies_to_store(self) -> Iterator[Reply]:
        # What a lesson has not asked for gets no place in its grid until it is done.
        for reply in self.predictions.replies():
            if reply.given is not None or self.holds_back:
                yield reply
        challenges = {each.id: each for each in (*CHALLENGES.values(), self.set_challenge) if each}
        for challenge in challenges.values():
            if challenge.id in self.work.attempted or challenge is self.set_challenge:
                yield _reply_to(challenge, self.work.attempted.get(challenge.id))

    def _asks(self) -> list[Ask]:
        if self.work.asks_length:
            question = _("How many turns will a game on your board take, on average?")
            return [Ask(MEAN, question, 1, 100_000)]
        question = _("Out of 100 games, how many will Player 1 win?")
        return [Ask(FIRST_WINS, question, 0, 100, "share")]

    def _calculate(self) -> None:
        self._slices += 1
        is_time_up = time_limit(self.device)
        for each in self._calculations:
            each.work(is_time_up)

    def _do_by_itself(self, action: Action) -> None:
        self.message = self._last_message  # as the pupil has done nothing since
        self._is_left_to_work = True
        action()

    def _note_attempt(self) -> None:
        """A challenge that has been met stays met, whatever becomes of the game."""
        challenge = self.challenge
        found = self.answer.result
        if challenge and found and found.is_exact and (verdict := self.verdict):
            earlier = self.work.attempted.get(challenge.id)
            if not (earlier and earlier.is_met):
                attempted = Attempted(verdict.is_met, challenge.figures(found))
                self.work.attempted[challenge.id] = attempted


def _judging(rules: NumberedRace, players: int, right: float | None) -> Slices[Fairness]:
    return judging_fairness(rules, players, right=right)


def _added(first: Sequence[int], second: Sequence[int]) -> list[int]:
    return [one + other for one, other in zip_longest(first, second, fillvalue=0)]


def _reply_to(challenge: Challenge, attempted: Attempted | None) -> Reply:
    prompt = Prompt(f"challenge/{challenge.id}", "round", challenge.title)
    if not attempted:
        return Reply(prompt)
    figures = challenge.written(attempted.figures)
    given = f"Met: {figures}" if attempted.is_met else f"Not yet: {figures}"
    return Reply(prompt, given, findings=[Finding("score", score_tally(attempted.is_met, 1))])
