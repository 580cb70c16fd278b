"""Shares of wins as bars, each with its margin of error."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from boardwidgets.analysis.distribution import share_margin
from boardwidgets.drawing.shapes import (
    INK,
    PAPER,
    WHITE,
    Area,
    Path,
    Picture,
    Shape,
    Text,
    box,
    cut_short,
    line,
)
from boardwidgets.files.tables import Table
from boardwidgets.language import _, joined, pgettext

_USUAL_WIDTH = 480
_LEFT = 22
_TOP = 36
_ROW = 50
LOST = 0  # in a tally of games
WON = 1
_BAR = "#9b8ae6"
_GUESS = "#d9480f"


class Score(NamedTuple):
    name: str
    wins: int
    games: int
    prediction: float | None = None

    @classmethod
    def of_tally(cls, name: str, tally: Mapping[int, int]) -> "Score":
        return cls(name, tally.get(WON, 0), sum(tally.values()))

    @property
    def share(self) -> float:
        return self.wins / max(1, self.games)

    @property
    def margin(self) -> float:
        return share_margin(self.share, self.games) if self.games else 0

    @property
    def figure(self) -> str:
        low = self.share - self.margin
        high = self.share + self.margin
        if low < 0 or high > 1:  # where a ± would reach a share that cannot be
            ends = {"low": f"{max(low, 0):.0%}", "high": f"{min(high, 1):.0%}"}
            # Translators: a percentage, and the ends of its margin of error.
            return _("%(share)s (%(low)s to %(high)s)", share=f"{self.share:.1%}", **ends)
        return f"{self.share:.1%} ± {self.margin:.1%}" if self.games else _("no games yet")


def score_tally(wins: int, games: int) -> dict[int, int]:
    """Return a score as a mark book keeps it, for `Score.of_tally` to read."""
    return {WON: wins, LOST: games - wins}


def ranked(scores: Iterable[Score]) -> list[Score]:
    return sorted(scores, key=lambda score: -score.share)


def share_table(scores: Sequence[Score]) -> Table:
    rows = [[each.name, each.games, each.wins, each.figure] for each in scores]
    return Table(_headings(), rows)


def share_table_in_numbers(scores: Sequence[Score]) -> Table:
    """Return it for a spreadsheet, which cannot add up 25% ± 3%."""
    rows = []
    for each in scores:
        share = [round(each.share, 4), round(each.margin, 4)] if each.games else ["", ""]
        rows.append([each.name, each.games, each.wins, *share])
    return Table([*_headings(), _("95%% margin of error")], rows)


def _headings() -> list[str]:
    return [_("Bot"), pgettext("games that were played", "Games"), _("Wins"), _("Share of wins")]


def share_chart(scores: Sequence[Score], fair: float, width: float = _USUAL_WIDTH) -> Picture:
    """Return a bar for each score, with a line at the share that luck alone would give."""
    floor = _TOP + _ROW * len(scores) + 4
    shapes: list[Shape] = [Path(box(Area(0, 0, width, floor + 34), 16), PAPER)]
    for share in (0, 0.25, 0.5, 0.75, 1):
        shapes.append(line([(_x(share, width), _TOP), (_x(share, width), floor)], "#ddd5c4", 1.5))
        shapes.append(Text(min(_x(share, width), width - 26), floor + 16, f"{share:.0%}", 16))
    shapes += [
        line([(_x(fair, width), _TOP - 6), (_x(fair, width), floor)], "#8a80a8", 2.5),
        # Translators: marks the share of wins that a player would get with no skill.
        Text(_x(fair, width), 20, _("Luck alone"), 16),
    ]
    for row, score in enumerate(scores):
        shapes += _bar(score, _TOP + _ROW * row, width)
    return Picture(width, floor + 34, shapes)


def _bar(score: Score, top: float, width: float) -> list[Shape]:
    y = top + 35
    low = _x(score.share - score.margin, width)
    high = _x(score.share + score.margin, width)
    shapes: list[Shape] = [Path(box(Area(_LEFT, y - 11, _x(score.share, width) - _LEFT, 22)), _BAR)]
    if score.games:
        whisker = [(low, y - 6), (low, y + 6), (low, y), (high, y), (high, y - 6), (high, y + 6)]
        shapes.append(line(whisker, INK, 2.5))
    if score.prediction is not None:
        x = _x(score.prediction, width)
        shapes.append(Path([(x, y - 11), (x + 8, y), (x, y + 11), (x - 8, y)], _GUESS, WHITE, 2))
    words = joined(": ", [cut_short(score.name, 32), score.figure])
    return [*shapes, Text(_LEFT + 2, top + 12, words, 17, INK, PAPER, 9, from_left=True)]


def _x(share: float, width: float) -> float:
    return _LEFT + (width - 2 * _LEFT) * min(1, max(0, share))
