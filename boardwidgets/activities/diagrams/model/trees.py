"""Tree diagrams, of probabilities or of frequencies."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from math import prod
from typing import NamedTuple

from boardwidgets import checks
from boardwidgets.activities.diagrams.model.diagram import Diagram, Piece, Step, authors_words
from boardwidgets.activities.kit.model.questions import checked_text
from boardwidgets.errors import RulesError
from boardwidgets.language import _
from boardwidgets.marking.quantities import read_number
from boardwidgets.ui.lesson_text import lesson_text

MOST_STAGES = 3
MOST_PATHS = 12
Route = tuple[str, ...]


class Fork(NamedTuple):
    """Where a branch ends. `row` counts the paths from the top."""

    id: str
    name: str
    stage: int
    row: float
    from_row: float
    is_end: bool


def laid_out(routes: Mapping[Route, str]) -> dict[str, object]:
    """Return what the template needs, given each route's id."""

    def twigs(route: Route) -> list[Route]:
        return [each for each in routes if each[:-1] == route]

    def ends(route: Route) -> Iterator[Route]:
        for twig in twigs(route):
            yield from ends(twig) if twigs(twig) else [twig]

    def row(route: Route) -> float:
        below = twigs(route)
        return (row(below[0]) + row(below[-1])) / 2 if below else paths.index(route)

    paths = list(ends(()))
    forks = [
        Fork(id_, route[-1], len(route), row(route), row(route[:-1]), route in paths)
        for route, id_ in routes.items()
    ]
    return {"forks": forks, "rows": len(paths), "root": row(()), "stages": max(map(len, routes))}


def tree(*, branches: Mapping[str, object], ask: str | None = None) -> Diagram:
    """A branch is named by its route, such as "6, not 6"."""
    pairs = checks.instance("branches", branches, Mapping, '{"6": "1/6", "not 6": "5/6"}').items()  # type: ignore[type-abstract]
    written = {
        tuple(part.strip() for part in checked_text(route).split(",")): read_number(str(n)).value
        for route, n in checks.items("The branches", pairs, 2, MOST_STAGES * MOST_PATHS)
    }
    chances = {tuple(map(lesson_text, route)): chance for route, chance in written.items()}
    ids = {route: str(at) for at, route in enumerate(chances)}
    ends = [route for route in chances if not any(each[:-1] == route for each in chances)]
    _check_branches(chances, len(ends))
    hint = _("What is the probability of just this step? The branches from one point add up to 1.")
    labels = [
        # Translators: of a tree diagram. route is such as "Heads, then Tails".
        Piece(ids[route], _("Branch %(route)s", route=_named(route)), str(chance), hint)
        for route, chance in chances.items()
    ]
    products = [
        _path(f"end-{ids[route]}", route, [chances[route[: at + 1]] for at in range(len(route))])
        for route in ends
    ]
    ask = _("Label each branch.") if ask is None else authors_words(ask)
    steps = [
        Step("write", ask, labels),
        Step(
            "write", _("Find the probability of each whole path."), products, _("They add up to 1.")
        ),
    ]
    return Diagram("tree", steps, laid_out(ids) | {"total": None})


def _check_branches(chances: Mapping[Route, Fraction], paths: int) -> None:
    if paths > MOST_PATHS or max(map(len, chances)) > MOST_STAGES:
        raise RulesError(f"A tree has room for {MOST_STAGES} stages and {MOST_PATHS} paths.")
    for fork in dict.fromkeys(route[:-1] for route in chances):
        if fork and fork not in chances:
            raise RulesError(f"The branch {', '.join(fork)!r} needs a probability too.")
        own = [chance for route, chance in chances.items() if route[:-1] == fork]
        if sum(own) != 1 or min(own) < 0:
            where = repr(", ".join(fork)) if fork else "the start"
            raise RulesError(f"The branches from {where} must be probabilities that add up to 1.")


def _path(id_: str, route: Route, chances: list[Fraction]) -> Piece:
    added = {}
    if sum(chances) != prod(chances):
        words = _("That is the sum of the branches. For \u201cand then\u201d, multiply.")
        added[str(sum(chances))] = words
    hint = (
        _("Multiply along the path.") if len(chances) > 1 else _("This path has just one branch.")
    )
    return Piece(id_, _("Path %(route)s", route=_named(route)), str(prod(chances)), hint, added)


def _named(route: Route) -> str:
    *before, last = route
    if not before:
        return last
    # Translators: the steps of a path through a tree diagram.
    return _("%(first)s, then %(next)s", first=_named(tuple(before)), next=last)
