"""What the board says during count-on play. Numbers are in words, so every voice agrees."""

from boardwidgets.activities.counting.model.numerals import in_tens, name, some
from boardwidgets.activities.counting.model.slips import LOOK_ALIKES, Slip
from boardwidgets.activities.counting.model.turn import DEMONSTRATE, HINT, Turn
from boardwidgets.engine.checks import listed
from boardwidgets.engine.events import Jumped
from boardwidgets.engine.match import Match

YOUR_TRY = "Now you try."

_HINTS = {
    Slip.COUNTED_START: "You begin on {at}. The first hop goes to the next square.",
    Slip.SKIPPED: "That jumps over a square. Every square gets one hop.",
    Slip.WRONG_WAY: "Not that way. Follow the arrow.",
    Slip.OTHER: "That is {tapped}. You are on {at}. Count on from there.",
    Slip.SWAPPED: "The same digits, the other way round.",
    Slip.TEEN: "Those two sound alike.",
    Slip.UPTURNED: "Six has its loop at the bottom. Nine has its loop at the top.",
}
_LANDING_HINTS = _HINTS | {
    Slip.COUNTED_START: "Nearly. The square you stand on is not a hop. Start with the next one.",
    Slip.SKIPPED: "Nearly. That is one too far. Every square gets one hop.",
}


def square(position: int) -> str:
    return name(position) if position else "the start"


def animal(match: Match, player: int) -> str:
    return str(match.players[player].token).title()


def invitation(match: Match, by_computer: bool) -> str:
    if match.over:
        winners = listed(animal(match, player) for player in match.winners)
        return f"{winners} {'win' if match.winners[1:] else 'wins'}! Well counted, everyone."
    whose = f"{animal(match, match.turn)}'s turn."
    return whose if by_computer else f"{whose} Tap to roll."


def rolled(match: Match, turn: Turn, straight: bool) -> str:
    who, score = animal(match, turn.player), turn.throw.score
    if not turn.path:
        gap = match.rules.home - turn.start
        need = f" {who} needs just {name(gap)}." if score else ""
        return f"{who} rolled {name(score)}.{need} No move this time."
    parts = listed(map(name, turn.throw.faces))
    said = [f"{who} rolled {parts if len(turn.throw.faces) == 2 else name(score)}."]
    if len(turn.path) < score:
        said.append(f"It is only {some(len(turn.path), 'hop')} to the end.")
    return " ".join([*said, request(turn, straight)])


def request(turn: Turn, straight: bool) -> str:
    if straight:
        hops = some(len(turn.ahead), "hop").capitalize()
        return f"{hops} from {square(turn.at)}. Where do you land?"
    if turn.steps:
        return f"{some(len(turn.ahead), 'more hop').capitalize()}. Tap the next square."
    return f"Count on from {square(turn.at)}."


def jumped(jump: Jumped) -> str:
    return f"{'Up the ladder' if jump.end > jump.start else 'Down the snake'} to {name(jump.end)}!"


def both(tapped: int, wanted: int) -> str:
    """Return two numbers side by side, as tens and ones where that tells them apart."""
    if max(tapped, wanted) <= 10:
        return f"That is {name(tapped)}. We need {name(wanted)}."
    that, this = (f"{name(n)}: {in_tens(n)}" if n >= 10 else name(n) for n in (tapped, wanted))
    return f"That is {that}. We need {this}."


def hint(slip: Slip, at: int, tapped: int, wanted: int, straight: bool) -> str:
    words = (_LANDING_HINTS if straight else _HINTS)[slip]
    if slip in LOOK_ALIKES:
        return f"{words} {both(tapped, wanted)}"
    return words.format(at=square(at), tapped=square(tapped))


def how_to_move(turn: Turn) -> str:
    return f"Count on from {square(turn.at)}. Tap the next square, where the hand is."


def too_far(hops: int, landing: int, is_there: bool) -> str:
    count = some(hops, "hop").capitalize()
    if is_there:
        return f"{count}, and stop. You stay on {name(landing)}."
    return f"{count}, and stop. Your hops ended on {name(landing)}."


def help_with(slip: Slip, turn: Turn, straight: bool) -> str:
    if turn.help_level == DEMONSTRATE:
        return f"Watch me count on from {square(turn.at)}."
    wanted = turn.wanted(straight)
    words = hint(slip, turn.at, turn.misses[-1], wanted, straight)
    if turn.help_level == HINT:
        return words
    return f"{words} {'Follow the hops.' if straight else f'Here is {name(wanted)}.'}"
