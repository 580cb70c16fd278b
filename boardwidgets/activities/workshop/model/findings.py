"""What a workshop's test has found, as a sentence, as bars and as a chart."""

from typing import NamedTuple

from boardwidgets.activities.workshop.model.tester import FIRST_WINS, MEAN, GameTester
from boardwidgets.analysis.fairness import Fairness
from boardwidgets.analysis.histograms import Trial
from boardwidgets.language import _, ngettext
from boardwidgets.phrases import in_figures, listed
from boardwidgets.strategy.share_chart import Score

_MOST_WITH_ROOM = 3  # players. Any more, and each bar shares a line with its name


class Bar(NamedTuple):
    """One seat's share of the wins, with the fields that the labs' `shares.html` reads."""

    name: str
    figure: str
    share: float
    margin: float
    games: int  # 0 for an exact chance
    prediction: float | None


def headline(tester: GameTester) -> str:
    """Return the answer in a few words, or why it is not there. Nothing until it is asked for."""
    found = tester.answer.result
    if tester.answer.is_under_way:
        return _("Working it out\u2026")
    if not found:
        return tester.answer.refusal
    if tester.work.asks_length:
        return _average(found, tester.answer_before.result)
    if found.is_exact:
        chances = listed(f"{chance:.2%}" for chance in found.win_chances)
        return _("Exact chances: %(chances)s.", chances=chances)
    chances = listed(f"{chance:.1%}" for chance in found.win_chances)
    return _("Simulated chances: %(chances)s.", chances=chances)


def details(tester: GameTester) -> list[str]:
    """Return what goes under the bars or the chart."""
    found = tester.answer.result
    if not found:
        return []
    lines = []
    if not tester.work.asks_length:
        turns = (
            in_figures(found.turns.mean, ".2f")
            if found.is_exact
            else in_figures(found.turns.mean, ".1f")
        )
        lines.append(_("The winner takes %(turns)s turns, on average.", turns=turns))
    elif tester.subject.players > 1:
        lines.append(_("These are the winner's turns."))
    if found.games:
        lines.append(_("Simulated with %(games)s games.", games=in_figures(found.games)))
    if tester.draft.rules.minutes:
        lines.append(_("This leaves out the clock."))
    return lines


def bars(tester: GameTester) -> list[Bar]:
    found = tester.answer.result
    wins = tester.work.wins or [0] * tester.subject.players
    rows = []
    for seat, won in enumerate(wins):
        name = _("Player %(number)s", number=seat + 1)
        if seat == 0 and len(wins) <= _MOST_WITH_ROOM:
            name = _("Player 1, who goes first")
        guess = None if seat else tester.work.predictions.get(FIRST_WINS)
        if found:
            chance = found.win_chances[seat]
            margin = found.win_margins[seat]
            figure = f"{chance:.2%}" if found.is_exact else f"{chance:.1%} ± {margin:.1%}"
            rows.append(Bar(name, figure, chance, margin, found.games or 0, guess))
        else:
            score = Score(name, won, tester.made())
            # Translators: how many games a player won, and that as a percentage.
            figure = ngettext(
                "%(count)s win, %(share)s",
                "%(count)s wins, %(share)s",
                won,
                count=in_figures(won),
                share=f"{score.share:.1%}",
            )
            figure = figure if score.games else score.figure
            rows.append(Bar(name, figure, score.share, score.margin, score.games, guess))
    return rows


def games_played(tester: GameTester) -> str:
    """Return the computer's results in words, which stay when the answer takes over the bars."""
    if not (games := tester.made()):
        return ""
    if not tester.answer.result:
        return tester.news()
    return _(
        "In %(games)s games, Player 1 won %(share)s.",
        games=in_figures(games),
        share=f"{tester.work.wins[0] / games:.1%}",
    )


def trials(tester: GameTester) -> list[Trial]:
    guess = tester.work.predictions.get(MEAN)
    found = tester.answer.result
    before = tester.answer_before.result
    if not found:
        return [Trial(_("Computer"), tester.played, prediction=guess)]
    if not found.is_exact:
        return [Trial(_("Computer"), found.turns, prediction=guess)]
    if before and before.is_exact and not tester.played:
        now = Trial(_("Now"), exact=found.turns, prediction=guess)
        return [now, Trial(_("Before"), exact=before.turns)]
    return [Trial(_("Computer"), tester.played, found.turns, guess)]


def _average(found: Fairness, before: Fairness | None) -> str:
    if not found.is_exact:
        return _("Simulated average: %(turns)s turns.", turns=in_figures(found.turns.mean, ".1f"))
    mean = in_figures(found.turns.mean, ".2f")
    if before and before.is_exact:
        was = in_figures(before.turns.mean, ".2f")
        # Translators: before is what the average was before the last change.
        return _("Average: %(turns)s turns, was %(before)s.", turns=mean, before=was)
    return _("Average: %(turns)s turns.", turns=mean)
