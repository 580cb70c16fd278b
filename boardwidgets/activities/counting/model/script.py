"""What the board says during count-on play. Numbers are in words, so every voice agrees."""

from collections.abc import Sequence

from boardwidgets.activities.counting.model.numerals import in_tens, name, some
from boardwidgets.activities.counting.model.slips import LOOK_ALIKES, Slip
from boardwidgets.activities.counting.model.turn import DEMONSTRATE, HINT, Turn
from boardwidgets.engine.events import Jumped
from boardwidgets.match import Match
from boardwidgets.phrases import listed

YOUR_TRY = "Now you try."

_LIKENESSES = {
    Slip.SWAPPED: "The same digits, the other way round.",
    Slip.TEEN: "Those two sound alike.",
    Slip.UPTURNED: "Six has its loop at the bottom. Nine has its loop at the top.",
}
_UPTURNED_DIGIT = "The digit six has its loop at the bottom. The digit nine has it at the top."


def square(position: int) -> str:
    return name(position) if position else "the start"


def animal(match: Match, player: int) -> str:
    return str(match.players[player].token).title()


def invitation(match: Match, by_computer: bool) -> str:
    if match.over:
        winners = listed(animal(match, player) for player in match.winners)
        return f"{winners} {'win' if len(match.winners) > 1 else 'wins'}! Well counted, everyone."
    whose = f"{animal(match, match.turn)}'s turn."
    return whose if by_computer else f"{whose} Tap to roll."


def rolled(match: Match, turn: Turn, straight: bool) -> str:
    who = animal(match, turn.player)
    score = turn.throw.score
    if not turn.path:
        gap = match.rules.home - turn.start
        need = f" {who} needs just {name(gap)}." if score else ""
        return f"{who} rolled {name(score)}.{need} No move this time."
    faces = turn.throw.faces
    said = [f"{who} rolled {listed(map(name, faces)) if len(faces) == 2 else name(score)}."]
    if len(turn.path) < score and turn.path[-1] == match.rules.home:
        said.append(f"It is only {some(len(turn.path), 'hop')} to the end.")
    return " ".join([*said, request(turn, straight)])


def request(turn: Turn, straight: bool) -> str:
    hops = some(len(turn.ahead), "hop").capitalize()
    if straight and turn.is_going_back:
        return f"{hops} back from {square(turn.at)}. Where do you land?"
    if straight:
        return _joined(
            f"{hops} from {square(turn.at)}.", _turning(turn.at, turn.ahead), "Where do you land?"
        )
    if not turn.steps:
        return _joined(_count_from(turn), _turning(turn.at, turn.ahead))
    more = some(len(turn.ahead), "more hop").capitalize()
    if turn.is_going_back:
        return f"{more}. {_count_from(turn)}"
    return f"{more}. Tap the next square."


def jumped(jump: Jumped) -> str:
    return f"{'Up the ladder' if jump.end > jump.start else 'Down the snake'} to {name(jump.end)}!"


def both(tapped: int, wanted: int) -> str:
    """Return two numbers side by side, as tens and ones where that tells them apart."""
    if max(tapped, wanted) <= 10:
        return f"That is {name(tapped)}. We need {name(wanted)}."
    that, this = (f"{name(n)}: {in_tens(n)}" if n >= 10 else name(n) for n in (tapped, wanted))
    return f"That is {that}. We need {this}."


def look_alike(slip: Slip, tapped: int, wanted: int) -> str:
    is_one_digit_of_several = slip is Slip.UPTURNED and wanted > 9
    likeness = _UPTURNED_DIGIT if is_one_digit_of_several else _LIKENESSES[slip]
    return f"{likeness} {both(tapped, wanted)}"


def landing_hint(slip: Slip, at: int, ahead: Sequence[int], tapped: int) -> str:
    """Return what was wrong with a landing square, and how to find the right one."""
    verdict = _wrong_landing(slip, at, ahead[-1], tapped)
    if slip in LOOK_ALIKES:
        return verdict
    hops = some(len(ahead), "hop")
    if ahead[0] < at:
        count = f"Count {hops} back from {square(at)}."
    else:
        count = f"Count {hops} from {square(at)}."
    arrow = "Follow the arrow." if slip is Slip.WRONG_WAY else "The arrow shows the first hop."
    return _joined(verdict, count, arrow, _turning(at, ahead))


def how_to_move(turn: Turn) -> str:
    return f"{_count_from(turn)} Tap the next square, where the hand is."


def too_far(hops: int, landing: int, is_staying: bool) -> str:
    count = some(hops, "hop").capitalize()
    if is_staying:
        return f"{count}, and stop. You stay on {name(landing)}."
    return f"{count}, and stop. Your count ended on {name(landing)}."


def help_with(slip: Slip, turn: Turn, straight: bool) -> str:
    tapped = turn.misses[-1]
    wanted = turn.wanted(straight)
    if turn.help_level == DEMONSTRATE:
        if turn.is_going_back:
            return f"Watch me count back from {square(turn.at)}."
        return f"Watch me count on from {square(turn.at)}."
    if not straight:
        words = _hop_hint(slip, turn, tapped)
        return words if turn.help_level == HINT else f"{words} Here is {name(wanted)}."
    if turn.help_level == HINT:
        return landing_hint(slip, turn.at, turn.ahead, tapped)
    return f"{_wrong_landing(slip, turn.at, wanted, tapped)} Follow the hops."


def _hop_hint(slip: Slip, turn: Turn, tapped: int) -> str:
    if slip in LOOK_ALIKES:
        return look_alike(slip, tapped, turn.ahead[0])
    match slip:
        case Slip.COUNTED_START:
            return f"You begin on {square(turn.at)}. The first hop goes to the next square."
        case Slip.SKIPPED:
            missed = abs(tapped - turn.ahead[0])
            squares = "a square" if missed == 1 else some(missed, "square")
            return f"That jumps over {squares}. Every square gets one hop."
        case Slip.WRONG_WAY:
            return "Not that way. Follow the arrow."
    return f"That is {square(tapped)}. You are on {square(turn.at)}. {_count_from(turn)}"


def _wrong_landing(slip: Slip, at: int, wanted: int, tapped: int) -> str:
    if slip in LOOK_ALIKES:
        return look_alike(slip, tapped, wanted)
    is_one_out = abs(tapped - wanted) == 1
    match slip:
        case Slip.SHORT if tapped == at:
            return "That is where you begin."
        case Slip.SHORT:
            return "Nearly. That is one hop short." if is_one_out else "That is not far enough."
        case Slip.TOO_FAR:
            return "Nearly. That is one too far." if is_one_out else "That is too far."
        case Slip.WRONG_WAY:
            return "Not that way."
    return f"That is {square(tapped)}."


def _count_from(turn: Turn) -> str:
    if turn.is_going_back:
        return f"Count back from {square(turn.at)}."
    return f"Count on from {square(turn.at)}."


def _turning(at: int, ahead: Sequence[int]) -> str:
    """Return where a bounce turns round, or nothing if these hops go one way."""
    furthest = max(ahead)
    return f"Turn back at {name(furthest)}." if furthest > max(at, ahead[-1]) else ""


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
