"""A game that a pupil finishes on a board joins the class's real results, with nothing typed."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from hashlib import sha256

from boardwidgets.engine.events import Jumped
from boardwidgets.engine.record import Record
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.state import Bell
from boardwidgets.language import ENGLISH, in_language
from boardwidgets.phrases import listed
from boardwidgets.ui.classroom import MOST_BOARD_GAMES, Classroom, Finding, Prompt, Reply

_BOARDS_OWN = "results/played"


def winners_turns(rules: Rules, players: int, record: Record) -> int | None:
    if not _is_whole_game(rules, players, record):
        return None
    return max(record.now.turns[seat] for seat in record.now.state.places[0])


def winner_in_order(rules: Rules, players: int, record: Record) -> int | None:
    """Return 1 if whoever went first won, 2 for the next, and so on."""
    if not _is_whole_game(rules, players, record):
        return None
    starter = record.history[0].state.turn
    return min((seat - starter) % players for seat in record.now.state.places[0]) + 1


def starters_jump(rules: Rules, start: int, record: Record) -> int | None:
    """Return 1 if whoever went first took a jump and won, 2 if they lost; or without it, 3 or 4."""
    if not (winner := winner_in_order(rules, 2, record)):
        return None
    events = (event for moment in record.history for event in moment.events)
    jumps = {(each.player, each.start) for each in events if isinstance(each, Jumped)}
    return winner if (record.history[0].state.turn, start) in jumps else winner + 2


def report_game(classroom: Classroom, record: Record, lessons_rules: Rules) -> None:
    """Add a game to the first lab that counts such games, or else to the board's own chart."""
    if not record.now.state.places:
        return
    for link, prompt in [*classroom.game_pools(), (classroom, _boards_own(lessons_rules))]:
        if prompt.outcome and (outcome := prompt.outcome(record)) is not None:
            # The dice's seed names the game, however it is undone, reloaded or passed on.
            name = sha256(str(record.cup.seed).encode()).hexdigest()[:12]
            _add(link, prompt, Finding(f"Game {name}", {outcome: 1}))
            return


def recall_chart(classroom: Classroom, lessons_rules: Rules) -> None:
    """Announce the board's own chart again, as a room that has restarted knows only the labs'."""
    if classroom.findings(_BOARDS_OWN):
        classroom.announce([_boards_own(lessons_rules)])


def played(findings: Iterable[Finding]) -> list[Finding]:
    """Return those that came from a board."""
    return [each for each in findings if each.is_from_a_board]


def total(findings: Iterable[Finding]) -> Counter[int]:
    return sum((Counter(each.tally) for each in findings), Counter[int]())


def _add(link: Classroom, prompt: Prompt, game: Finding) -> None:
    assert prompt.measure
    own = link.findings(prompt.id)
    others = (finding for _, finding in link.classmates(prompt.id))
    is_counted = any(each.label == game.label for each in (*own, *others))
    if is_counted or len(played(own)) >= MOST_BOARD_GAMES:
        return
    findings = [*own, game]
    with in_language(ENGLISH):  # as it is stored
        names = map(prompt.measure.name_of, total(findings).elements())
        given = listed(names, most=MOST_BOARD_GAMES)
    link.report([Reply(prompt, given, findings=findings)])


def _boards_own(rules: Rules) -> Prompt:
    from boardwidgets.analysis.histograms import (
        TURNS,  # and with it NumPy, which a board does without
    )

    outcome = partial(winners_turns, rules, 1)
    return Prompt(
        _BOARDS_OWN, "results", TURNS.title, measure=TURNS, is_simple=True, outcome=outcome
    )


def _is_whole_game(rules: Rules, players: int, record: Record) -> bool:
    """Whether it was played on these rules from the very start, and not cut short by a bell."""
    if record.rules != rules or len(record.players) != players or record.steps_lost:
        return False
    is_from_start = record.history[0].state.positions == rules.start(players, 0, None).positions
    return is_from_start and not any(isinstance(each.step, Bell) for each in record.history)
