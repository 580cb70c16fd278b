"""What the projector shows of one screen: the class as a whole, and never who said what."""

from collections import Counter
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from boardwidgets.activities.dashboard.model.answers import ClassAnswers
from boardwidgets.activities.dashboard.pictures import dot_plot
from boardwidgets.analysis.distribution import Distribution
from boardwidgets.analysis.histograms import CLASS_COLOUR, Trial, captions, histogram
from boardwidgets.drawing.shapes import Picture
from boardwidgets.room.mark_book import Column
from boardwidgets.room.room import Room
from boardwidgets.ui.classroom import Prompt

MOST_EXHIBITS = 4


class Exhibit(NamedTuple):
    title: str
    caption: str
    pupils: int
    picture: Picture | None = None
    dots: dict[str, int] | None = None  # by option
    bars: dict[str, dict[str, int]] | None = None  # by round, then by option


def exhibits(room: Room, lesson: str, screen: int) -> list[Exhibit]:
    """Return the screen's displays that most pupils have added to, in the lesson's order."""
    found = [each for each in _exhibits(room, lesson, screen) if each.pupils]
    fullest = sorted(range(len(found)), key=lambda at: -found[at].pupils)[:MOST_EXHIBITS]
    return [found[at] for at in sorted(fullest)]


def _exhibits(room: Room, lesson: str, screen: int) -> Iterator[Exhibit]:
    answers = ClassAnswers(room.book, room.state.class_id, lesson, room.pupils())
    columns = {each.id: each for each in room.book.columns(lesson) if each.screen == screen}
    prompts, is_released = room.prompts.get(lesson, {}), screen in room.plan(lesson).released
    for id_, column in columns.items():
        given, prompt = answers.latest(column), prompts.get(id_)
        if prompt is None:
            continue
        if column.kind == "choice":
            dots = _by_option(prompt, given)
            yield Exhibit(column.words, f"Predictions: {len(given)}", len(given), dots=dots)
        elif column.kind == "estimate" and given:
            yield _estimates(
                column, list(map(float, given)), prompt.answer if is_released else None
            )
        elif column.kind == "before":
            after = columns.get(id_.removesuffix("before") + "after")
            rounds = {"Before": given, "After": answers.latest(after) if after else []}
            bars = {when: _by_option(prompt, votes) for when, votes in rounds.items() if votes}
            caption = ". ".join(f"Votes {when.lower()}: {len(rounds[when])}" for when in bars)
            yield Exhibit(column.words, caption, max(map(len, rounds.values())), bars=bars)
        elif prompt.measure and (sample := Distribution.of_tally(room.pooled(lesson, id_))):
            is_real, exact = column.kind == "results", prompt.curve if is_released else None
            trials = [Trial("Class", sample, exact, colour=CLASS_COLOUR if is_real else None)]
            source = "Our own results" if is_real else "All of our computers together"
            caption = ". Exact: ".join(captions(prompt.measure, trials))
            picture = histogram(prompt.measure, trials, as_counts=is_real).picture()
            yield Exhibit(f"{source}. {column.words}", caption, len(given), picture)
    if questions := [each for each in columns.values() if each.kind == "question"]:
        answered = {
            f"Question {at}": len(answers.given(each)) for at, each in enumerate(questions, 1)
        }
        yield Exhibit("Who has had a go?", "", max(answered.values()), dots=answered)


def _by_option(prompt: Prompt, given: list[str]) -> dict[str, int]:
    """Only the lesson's own words are shown, never any that a pupil typed."""
    counts = Counter(given)
    return {option: counts[option] for option in prompt.options}


def _estimates(column: Column, values: list[float], answer: float | None) -> Exhibit:
    caption = f"Predictions: {len(values)}. Their median is {median(values):,.4g}."
    if answer is not None:
        caption += f" The exact answer is {answer:,.4g}."
    return Exhibit(column.words, caption, len(values), dot_plot(values, answer))
