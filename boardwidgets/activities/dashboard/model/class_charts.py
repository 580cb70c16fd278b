"""One screen's charts for the projector: the class as a whole. Only a league has names."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from boardwidgets.activities.dashboard.model.answers import ClassAnswers, worded_columns
from boardwidgets.activities.dashboard.pictures import dot_plot
from boardwidgets.analysis.distribution import Distribution
from boardwidgets.analysis.histograms import CLASS_COLOUR, Trial, histogram, in_words
from boardwidgets.drawing.shapes import Picture
from boardwidgets.language import _
from boardwidgets.mark_book.book import Column
from boardwidgets.mark_book.members import Member
from boardwidgets.phrases import in_figures, ordinal
from boardwidgets.room.room import Room
from boardwidgets.strategy.share_chart import Score, ranked, share_chart
from boardwidgets.strategy.tournaments import TABLE
from boardwidgets.ui.classroom import BOARDS_SLOT, Prompt

MOST_QUESTIONS = 6  # that are shown one by one
LEAGUE_PLACES = 6
PODIUM_PLACES = 3
# A chart's writing is enlarged by as much as the chart is, which makes it 28 px or more.
WIDE_PLOT = 1040
NARROW_PLOT = 640  # beside the way in
PLOT_HEIGHT = 380


class Option(NamedTuple):
    words: str
    counts: tuple[int, ...] = ()  # in each round, unless they are held back
    is_right: bool = False


class PodiumStep(NamedTuple):
    place: int
    place_in_words: str
    winners: list[tuple[str, Member | None]]  # each one's name, and their picture unless hidden
    figure: str


class ClassChart(NamedTuple):
    id: str
    label: str  # on the button that shows it
    title: str
    pupils: int  # who have a part in it
    captions: Sequence[str] = ()
    picture: Picture | None = None
    options: Sequence[Option] = ()
    rounds: Sequence[str] = ()  # the names of a vote's, once it has had two
    podium: Sequence[PodiumStep] = ()
    answer: str = ""  # to a vote or a prediction, once it is released
    is_task: bool = False  # so it shows how many have had a go, and not what they said

    @property
    def is_only_asked(self) -> bool:
        """Whether there is nothing to draw but the question, and how many have had a go."""
        return not (self.picture or self.podium or any(each.counts for each in self.options))


def charts_of(room: Room, lesson: str, screen: int, is_wide: bool) -> list[ClassChart]:
    """Return a screen's charts in order, with a number on any label that is shared."""
    charts = list(_ScreensCharts(room, lesson, screen, is_wide).all())
    uses = Counter(each.label for each in charts)
    seen: Counter[str] = Counter()
    for at, chart in enumerate(charts):
        seen[chart.label] += 1
        if uses[chart.label] > 1:
            # Translators: tells apart two charts of one kind, as in "Question 2".
            label = _("%(kind)s %(number)s", kind=chart.label, number=seen[chart.label])
            charts[at] = chart._replace(label=label)
    return charts


class _ScreensCharts:
    def __init__(self, room: Room, lesson: str, screen: int, is_wide: bool) -> None:
        self._room = room
        self._answers = ClassAnswers.in_room(room, room.sitting(lesson), lesson, room.pupils())
        self._prompts = room.prompts.get(lesson, {})
        self._shown = self._answers.shown
        self._columns = {each.id: each for each in worded_columns(room.book, lesson, self._shown)}
        self._screen = screen
        self._is_last = screen == room.route(lesson)[-1]
        self._is_released = screen in room.plan(lesson).released
        self._width = WIDE_PLOT if is_wide else NARROW_PLOT

    def all(self) -> Iterator[ClassChart]:
        known = [each for each in self._columns.values() if each.id in self._prompts]
        own = [each for each in known if each.screen == self._screen]
        questions = [each for each in own if each.kind == "question"]
        # On a board, or in a long quiz, no one question is the class's.
        is_on_board = any(each.id.startswith(f"{BOARDS_SLOT}/") for each in questions)
        together = questions if is_on_board or len(questions) > MOST_QUESTIONS else []
        for column in own:
            if column.kind != "question" or not together:
                yield from map(self._worded, self._charts(column, self._prompts[column.id]))
        if together:
            pupils = {pupil for each in together for pupil, _found in self._answers.given(each)}
            title = _("Who has had a go?")
            yield ClassChart("questions", _("Questions"), title, len(pupils), is_task=True)
        for column in known if self._is_last else ():
            if column.kind == "league" and column.screen != self._screen:
                # With no pupils of its own, it waits until the last task is done.
                yield from (each._replace(pupils=0) for each in self._podium(column))

    def _charts(self, column: Column, prompt: Prompt) -> Iterator[ClassChart]:
        given = self._answers.latest(column)
        chart = ClassChart(column.id, self._label(column), column.words, len(given))
        if self._is_released:
            chart = chart._replace(answer=self._shown(prompt.verdict))
        match column.kind:
            case "choice":
                caption = _("Predictions: %(number)s", number=len(given))
                yield chart._replace(captions=[caption], options=_options(prompt, given))
            case "estimate":
                yield self._estimates(chart, column, prompt)
            case "before" | "after":
                yield from self._votes(chart, column, prompt)
            case "question":
                yield self._question(chart, column, prompt)
            case "written" | "round":
                yield chart._replace(is_task=True)
            case "league":
                yield from self._league(chart, column)
                yield from self._podium(column)
            case _:
                yield from self._results(chart, column, prompt)

    def _worded(self, chart: ClassChart) -> ClassChart:
        """Choices are counted by their English, whatever each pupil read them in."""
        options = [each._replace(words=self._shown(each.words)) for each in chart.options]
        return chart._replace(options=options)

    def _label(self, column: Column) -> str:
        if column.kind in ("before", "after"):
            return _("Vote")
        # Translators: names a chart of the results that pupils' computers simulated.
        return _("Computers") if column.kind == "simulated" else self._answers.kind(column)

    def _estimates(self, chart: ClassChart, column: Column, prompt: Prompt) -> ClassChart:
        earliest_first = sorted(self._answers.given(column), key=lambda pair: pair[1].at)
        values = [float(found.latest) for _pupil, found in earliest_first if found.latest]
        if not values:
            return chart
        answer = prompt.answer if self._is_released else None
        middle = in_figures(median(values), ".4g")
        captions = [
            _(
                "Predictions: %(number)s. Their median is %(median)s.",
                number=len(values),
                median=middle,
            )
        ]
        if answer is not None:
            captions.append(_("The exact answer is %(answer)s.", answer=in_figures(answer, ".4g")))
        return chart._replace(captions=captions, picture=dot_plot(values, answer, self._width))

    def _votes(self, chart: ClassChart, column: Column, prompt: Prompt) -> Iterator[ClassChart]:
        stem = column.id.removesuffix(column.kind)
        first = self._columns.get(f"{stem}before")
        second = self._columns.get(f"{stem}after")
        if column == second and first and first.screen == self._screen:
            return  # which has shown both
        before = self._answers.latest(first) if first else []
        after = self._answers.latest(second) if second and second.screen == self._screen else []
        rounds = {
            _("Votes before: %(number)s", number=len(before)): before,
            _("Votes after: %(number)s", number=len(after)): after,
        }
        held = {caption: votes for caption, votes in rounds.items() if votes}
        is_second = bool(after) or column == second
        shown = [before, after] if before and is_second else [before or after]
        yield chart._replace(
            pupils=max(len(before), len(after)),
            captions=list(held),
            options=_options(prompt, *shown),
            rounds=[_("before"), _("after")] if len(shown) > 1 else [],
        )

    def _question(self, chart: ClassChart, column: Column, prompt: Prompt) -> ClassChart:
        """Once it is released, it shows how the class first chose among the lesson's options."""
        found = [each for _pupil, each in self._answers.given(column)]
        options = [Option(words) for words in prompt.options]
        if self._is_released:
            counted = _options(prompt, [each.first for each in found])
            options = [each._replace(is_right=each.words == prompt.verdict) for each in counted]
        return chart._replace(pupils=len(found), options=options, is_task=True)

    def _results(self, chart: ClassChart, column: Column, prompt: Prompt) -> Iterator[ClassChart]:
        sample = Distribution.of_tally(self._room.pooled(self._answers.sitting, column.id))
        if not (prompt.measure and sample):
            return
        is_real = column.kind == "results"
        exact = prompt.curve if self._is_released else None
        trial = Trial(_("Class"), sample, exact, None, CLASS_COLOUR if is_real else None, is_real)
        only = "mean" if prompt.is_simple else ""
        captions = [in_words(prompt.measure, sample, only)]
        if exact:
            captions.append(_("Exact: %(summary)s", summary=in_words(prompt.measure, exact, only)))
        if is_real:
            # Translators: a chart's title: results thrown by hand. measure says what was counted.
            title = _("Our own results. %(measure)s", measure=column.words)
        else:
            title = _("All of our computers together. %(measure)s", measure=column.words)
        bars = histogram(prompt.measure, [trial])
        picture = bars._replace(width=self._width, height=PLOT_HEIGHT).picture()
        yield chart._replace(title=title, captions=captions, picture=picture)

    def _league(self, chart: ClassChart, column: Column) -> Iterator[ClassChart]:
        if scores := list(self._scores(column).values()):
            top = ranked(scores)[:LEAGUE_PLACES]
            captions = [_("Bots entered: %(number)s.", number=len(scores))]
            if top[0].games:
                captions.append(_("%(name)s is top.", name=top[0].name))
            picture = share_chart(top, 1 / TABLE, self._width)
            yield chart._replace(pupils=len(scores), captions=captions, picture=picture)

    def _podium(self, column: Column) -> Iterator[ClassChart]:
        """Rank only the bots that have played as many games as any, and let a tie share a step."""
        scores = self._scores(column)
        games = max((each.games for each in scores.values()), default=0)
        finished = {pupil: each for pupil, each in scores.items() if each.games == games}
        if not games or len(finished) < 2:
            return
        pictured = (
            {} if self._room.state.hides_names else {it.id: it for it in self._answers.pupils}
        )
        steps = []
        place = 1
        for wins in sorted({each.wins for each in finished.values()}, reverse=True):
            tied = {pupil: each for pupil, each in finished.items() if each.wins == wins}
            if place <= PODIUM_PLACES:
                winners = [(each.name, pictured.get(pupil)) for pupil, each in tied.items()]
                figure = _("%(wins)s of %(games)s", wins=wins, games=games)
                steps.append(PodiumStep(place, ordinal(place), winners, figure))
            place += len(tied)
        caption = _("Games won by each pupil's bot. Close places may be luck.")
        # It takes over by itself only when no bot is still playing.
        pupils = len(scores) if len(finished) == len(scores) else 0
        id_ = f"{column.id}/podium"
        yield ClassChart(id_, _("Podium"), column.words, pupils, [caption], podium=steps)

    def _scores(self, column: Column) -> dict[str, Score]:
        found = self._room.findings(self._answers.sitting, column.id)
        return {pupil: Score.of_tally(name, finding.tally) for pupil, name, finding in found}


def _options(prompt: Prompt, *rounds: list[str]) -> list[Option]:
    """Only the lesson's own words are shown, never any that a pupil typed."""
    return [Option(it, tuple(given.count(it) for given in rounds)) for it in prompt.options]
