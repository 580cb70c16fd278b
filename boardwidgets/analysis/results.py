"""Exact answers and simulations as HTML, for when they are the result of a cell."""

from boardwidgets.analysis.distribution import Distribution
from boardwidgets.analysis.exact import Analysis
from boardwidgets.analysis.histograms import Measure, Trial, histogram, in_words
from boardwidgets.analysis.simulation import Simulation
from boardwidgets.analysis.tree_art import tree_in_words, tree_picture
from boardwidgets.analysis.workings import Matrix, Tree
from boardwidgets.drawing.svg import figure
from boardwidgets.files.tables import Table

TURNS = Measure("Turns in the game", "games")
_LARGEST_MATRIX = 120


def results_html(result: object) -> str:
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
