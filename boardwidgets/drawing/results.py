"""Exact answers and simulations as HTML, for when they are the result of a cell."""

from html import escape

from boardwidgets.analysis.distribution import Distribution
from boardwidgets.analysis.exact import Analysis
from boardwidgets.analysis.simulation import Simulation
from boardwidgets.analysis.workings import Matrix, Tree
from boardwidgets.drawing.histograms import Measure, Trial, histogram, in_words
from boardwidgets.drawing.shapes import Picture
from boardwidgets.drawing.share_chart import Score, share_chart
from boardwidgets.drawing.svg import to_svg
from boardwidgets.drawing.tree_art import tree_in_words, tree_picture
from boardwidgets.strategy.tournaments import Tournament
from boardwidgets.tables import Table

TURNS = Measure("Turns in the game", "games")
_LARGEST_MATRIX = 120


def results_html(result: object) -> str:
    if isinstance(result, Tournament):
        scores = scores_of(result)
        stopped = f" <b>Stopped early.</b> {escape(result.problem)}" if result.problem else ""
        chart = figure(share_chart(scores, result.fair_share), repr(result))
        return f"{chart}<p>Games: {result.games:,}, with 95% margins of error.{stopped}</p>"
    if isinstance(result, Tree):
        return figure(tree_picture(result), " ".join(tree_in_words(result.root)))
    if isinstance(result, Matrix):
        if len(result) > _LARGEST_MATRIX:
            return f"<p>A matrix of {len(result):,} rows is too big to show. Use matrix[4][14].</p>"
        rows = [[square, *row.values()] for square, row in result.items()]
        return Table(["From", *(f"To {square}" for square in result)], rows).html()
    turns = result.turns if isinstance(result, Analysis | Simulation) else result
    assert isinstance(turns, Distribution)
    trial = Trial("Games", exact=turns) if turns.count is None else Trial("Games", sample=turns)
    summary = f"{'Exact' if turns.count is None else 'Simulated'}: {in_words(TURNS, turns)}."
    html = f"{figure(histogram(TURNS, [trial]).picture(), 'Chart of game lengths')}<p>{summary}</p>"
    if isinstance(result, Simulation) and result.players > 1:
        seats = enumerate(zip(result.wins, result.win_margins, strict=True), 1)
        wins = [
            [seat, f"{won:,}", f"{won / result.games:.1%} ± {margin:.1%}"]
            for seat, (won, margin) in seats
        ]
        html += Table(["Order of play", "Wins", "Share"], wins).html()
    return html


def scores_of(tournament: Tournament) -> list[Score]:
    return list(map(Score, tournament.names, tournament.wins, tournament.played))


def figure(picture: Picture, words: str, widest: int = 640) -> str:
    style = f"max-width: {min(picture.width, widest)}px"
    return f'<div role="img" aria-label="{escape(words)}" style="{style}">{to_svg(picture)}</div>'
