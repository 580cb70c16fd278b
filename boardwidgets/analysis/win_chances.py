"""Every player's exact chance of winning, at any point of a game without choices."""

from collections.abc import Sequence

from boardwidgets.analysis.exact import analyse
from boardwidgets.analysis.races import has_exact_winner
from boardwidgets.analysis.slices import Slices
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.state import State
from boardwidgets.errors import RulesError


def finding_chances(rules: Rules, states: Sequence[State]) -> Slices[list[tuple[float, ...]]]:
    """Return, for each state, every player's chance of coming first."""
    if not all(has_exact_winner(rules, len(state.positions)) for state in states):
        raise RulesError("The chances in this game cannot be worked out exactly.")
    exact = analyse(rules)
    found = []
    for state in states:
        yield
        if state.places:
            found.append(tuple(float(at in state.places[0]) for at in range(len(state.positions))))
        else:
            found.append(exact._race([tokens[0] for tokens in state.positions], state.turn))
    return found
