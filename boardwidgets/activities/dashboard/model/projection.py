"""What the projector shows of one screen: the class as a whole. Only a league has names."""

from collections import Counter
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from boardwidgets.activities.dashboard.model.answers import ClassAnswers
from boardwidgets.activities.dashboard.pictures import dot_plot
from boardwidgets.analysis.distribution import Distribution
from boardwidgets.analysis.histograms import CLASS_COLOUR, Trial, histogram, in_words
from boardwidgets.drawing.shapes import Picture
from boardwidgets.mark_book.book import Column
from boardwidgets.room.room import Room
from boardwidgets.strategy.share_chart import Score, ranked, share_chart
from boardwidgets.strategy.tournaments import TABLE
from boardwidgets.ui.classroom import Prompt

MOST_EXHIBITS = 4
LEAGUE_PLACES = 6


class ProjectedChart(NamedTuple):
    title: str
    caption: str
    pupils: int
    picture: Picture | None = None
    dots: dict[str, int] | None = None  # by option
    bars: dict[str, dict[str, int]] | None = None  # by round, then by option
    answer: str = ""  # to a vote or a prediction, once it is released
    is_guess: bool = False


def exhibits(room: Room, lesson: str, screen: int) -> list[ProjectedChart]:
    """Return the screen's displays, in order. Where there is no room, results beat guesses."""
    found = [each for each in _exhibits(room, lesson, screen) if each.pupils]
    ranks = [(each.is_guess, -each.pupils) for each in found]
    fullest = sorted(range(len(found)), key=ranks.__getitem__)[:MOST_EXHIBITS]
    return [found[at] for at in sorted(fullest)]


def _exhibits(room: Room, lesson: str, screen: int) -> Iterator[ProjectedChart]:
    answers = ClassAnswers(room.book, room.sitting(lesson), lesson, room.pupils())
    every = {each.id: each for each in room.book.columns(lesson)}
    columns = {id_: each for id_, each in every.items() if each.screen == screen}
    prompts = room.prompts.get(lesson, {})
    is_released = screen in room.plan(lesson).released
    for id_, column in columns.items():
        given = answers.latest(column)
        prompt = prompts.get(id_)
        if prompt is None:
            continue
        answer = prompt.verdict if is_released else ""
        if column.kind == "choice":
            dots = _by_option(prompt, given)
            yield ProjectedChart(
                column.words, f"Predictions: {len(given)}", len(given), dots=dots, answer=answer
            )
        elif column.kind == "estimate" and given:
            yield _estimates(
                column, list(map(float, given)), prompt.answer if is_released else None
            )
        elif column.kind in ("before", "after"):
            before, after = (id_.removesuffix(column.kind) + when for when in ("before", "after"))
            if id_ == after and before in columns:
                continue
            rounds = {
                "Before": answers.latest(every[before]) if before in every else [],
                "After": answers.latest(columns[after]) if after in columns else [],
            }
            bars = {when: _by_option(prompt, votes) for when, votes in rounds.items() if votes}
            caption = ". ".join(f"Votes {when.lower()}: {len(rounds[when])}" for when in bars)
            yield ProjectedChart(
                column.words, caption, max(map(len, rounds.values())), bars=bars, answer=answer
            )
        elif column.kind == "league":
            yield _league(room, lesson, column)
        elif prompt.measure and (
            sample := Distribution.of_tally(room.pooled(answers.sitting, id_))
        ):
            is_real = column.kind == "results"
            exact = prompt.curve if is_released else None
            trial = Trial("Class", sample, exact, None, CLASS_COLOUR if is_real else None, is_real)
            source = "Our own results" if is_real else "All of our computers together"
            only = "mean" if prompt.is_simple else ""
            told = (in_words(prompt.measure, each, only) for each in (sample, exact) if each)
            picture = histogram(prompt.measure, [trial]).picture()
            yield ProjectedChart(
                f"{source}. {column.words}", ". Exact: ".join(told), len(given), picture
            )
    if questions := [each for each in columns.values() if each.kind == "question"]:
        answered = {
            f"Question {at}": len(answers.given(each)) for at, each in enumerate(questions, 1)
        }
        yield ProjectedChart("Who has had a go?", "", max(answered.values()), dots=answered)


def _league(room: Room, lesson: str, column: Column) -> ProjectedChart:
    found = room.findings(room.sitting(lesson), column.id)
    top = ranked(Score.of_tally(name, it.tally) for _, name, it in found)[:LEAGUE_PLACES]
    caption = f"Bots entered: {len(found)}."
    if top and top[0].games:
        caption += f" {top[0].name} is top."
    return ProjectedChart(column.words, caption, len(found), share_chart(top, 1 / TABLE))


def _by_option(prompt: Prompt, given: list[str]) -> dict[str, int]:
    """Only the lesson's own words are shown, never any that a pupil typed."""
    counts = Counter(given)
    return {option: counts[option] for option in prompt.options}


def _estimates(column: Column, values: list[float], answer: float | None) -> ProjectedChart:
    caption = f"Predictions: {len(values)}. Their median is {median(values):,.4g}."
    if answer is not None:
        caption += f" The exact answer is {answer:,.4g}."
    return ProjectedChart(
        column.words, caption, len(values), dot_plot(values, answer), is_guess=True
    )
