"""Says why some rules might never end, and what would mend them."""

from collections.abc import Iterator

from boardwidgets.engine.dice import AnyDie
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.engine.state import State
from boardwidgets.engine.traps import Counting, Trap, find_trap
from boardwidgets.errors import RulesError
from boardwidgets.language import _
from boardwidgets.phrases import listed


def refuse_endless(rules: NumberedRace, state: State, reaching: Counting) -> None:
    """`reaching` counts as "Reach or pass the end" does, which is often the simplest cure."""
    trap = find_trap(rules, state)
    if trap is None:
        return
    if trap.player is None:
        raise RulesError(_endless_swaps(rules, trap))
    die = rules.die_of(trap.player)
    said = [_("Player %(number)s could get stuck.", number=trap.player + 1)] if rules.seats else []
    in_code = ""
    if waits := [at for at in trap.squares if rules.waits.get(at) not in (None, *die.scores)]:
        said.append(_hopeless_wait(rules, waits[-1]))
    else:
        said.extend(_stuck_on(rules, trap))
        if find_trap(rules, state, reaching):
            said.append(_cure(rules, trap, die))
        else:
            said.append(_('Change the finish to "Reach or pass the end".'))
            in_code = 'In code, that is finish="reach".'
    raise RulesError(" ".join(said), in_code=in_code)


def _endless_swaps(rules: NumberedRace, trap: Trap) -> str:
    return _(
        "With these dice, swapping on square %(swaps)s might keep everybody from getting past "
        "square %(square)s. Move the swap, or give the players the same die.",
        swaps=listed(map(rules.numeral, sorted(rules.swaps)), "or"),
        square=rules.numeral(trap.squares[-1]),
    )


def _hopeless_wait(rules: NumberedRace, square: int) -> str:
    return _(
        "A token on square %(square)s would wait for ever, because its die cannot score "
        "%(score)s. Wait for another score, or use another die.",
        square=rules.numeral(square),
        score=rules.waits[square],
    )


def _stuck_on(rules: NumberedRace, trap: Trap) -> Iterator[str]:
    *others, furthest = trap.squares
    if furthest:
        yield _("A token on square %(square)s could never finish.", square=rules.numeral(furthest))
    else:
        yield _("A token on the start could never finish.")
    if others:
        yield _("The same goes for %(squares)s.", squares=listed(map(rules.numeral, others[::-1])))
    if trap.needs_a_swap:
        yield _("A swap could take it there.")


def _cure(rules: NumberedRace, trap: Trap, die: AnyDie) -> str:
    if die.scores == (0,):
        return _("Use a die or a spinner that can score more than 0.")
    ahead = [trap.squares[-1] + score for score in die.scores]
    setbacks = [at for at in ahead if rules.all_jumps.get(at, at) < at]
    waits = [at for at in trap.squares if at in rules.waits]
    if own := sorted({*setbacks, *waits} & rules.squares.keys()):
        return _(
            "Change the rule on square %(squares)s, or use another die.",
            squares=listed(map(rules.numeral, own), "or"),
        )
    if setbacks:
        return _(
            "Move one of the snakes on %(squares)s, or use another die.",
            squares=listed(map(rules.numeral, setbacks)),
        )
    return _("Move a snake or ladder, or use another die.")
