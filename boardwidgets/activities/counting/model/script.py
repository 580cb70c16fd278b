"""What the board says during count-on play. Numbers are in words, so every voice agrees."""

from collections.abc import Sequence

from boardwidgets.activities.counting.model.confusions import current_confusions
from boardwidgets.activities.counting.model.numerals import count_of, in_tens, name
from boardwidgets.activities.counting.model.slips import LOOK_ALIKES, Slip
from boardwidgets.activities.counting.model.turn import DEMONSTRATE, HINT, Turn
from boardwidgets.engine.events import Jumped
from boardwidgets.engine.players import token_name
from boardwidgets.language import _, ngettext
from boardwidgets.match import Match
from boardwidgets.phrases import listed


def sentences(*each: str) -> str:
    """Return whole sentences in a row. One may begin with a number, so each is given a capital."""
    return " ".join(sentence[0].upper() + sentence[1:] for sentence in each if sentence)


def square(position: int) -> str:
    # Translators: fills a blank that usually holds a square's number, as in "Count on from six."
    return name(position) if position else _("the start")


def animal(match: Match, player: int) -> str:
    return token_name(match.players[player].token)


def invitation(match: Match, by_computer: bool) -> str:
    if match.over:
        winners = listed(animal(match, player) for player in match.winners)
        won = ngettext("%(names)s wins!", "%(names)s win!", len(match.winners), names=winners)
        return sentences(won, _("Well counted, everyone."))
    whose = _("%(name)s's turn.", name=animal(match, match.turn))
    return whose if by_computer else sentences(whose, _("Tap to roll."))


def standing(who: str, position: int) -> str:
    return _("%(name)s is on %(square)s.", name=who, square=square(position))


def rolled(match: Match, turn: Turn, straight: bool) -> str:
    who = animal(match, turn.player)
    score = turn.throw.score
    faces = turn.throw.faces
    shown = listed(map(name, faces)) if turn.path and len(faces) == 2 else name(score)
    roll = _("%(name)s rolled %(score)s.", name=who, score=shown)
    if not turn.path:
        gap = name(match.rules.home - turn.start)
        # Translators: the throw was too big. number is the score that would reach the last square.
        need = _("%(name)s needs just %(number)s.", name=who, number=gap) if score else ""
        return sentences(roll, need, _("No move this time."))
    hops = len(turn.path)
    near_the_end = ngettext(
        "It is only %(count)s hop to the end.",
        "It is only %(count)s hops to the end.",
        hops,
        count=count_of("hops", hops),
    )
    is_cut_short = hops < score and turn.path[-1] == match.rules.home
    return sentences(roll, near_the_end if is_cut_short else "", request(turn, straight))


def request(turn: Turn, straight: bool) -> str:
    hops = len(turn.ahead)
    if straight and turn.is_going_back:
        # Translators: a hop is a move of one square. count and square are number words.
        back = ngettext(
            "%(count)s hop back from %(square)s.",
            "%(count)s hops back from %(square)s.",
            hops,
            count=count_of("hops", hops),
            square=square(turn.at),
        )
        return sentences(back, _("Where do you land?"))
    if straight:
        turning = _turning(turn.at, turn.ahead)
        return sentences(hops_from(hops, turn.at), turning, _("Where do you land?"))
    if not turn.steps:
        return sentences(_count_from(turn), _turning(turn.at, turn.ahead))
    more = ngettext(
        "%(count)s more hop.", "%(count)s more hops.", hops, count=count_of("hops", hops)
    )
    return sentences(more, _count_from(turn) if turn.is_going_back else _("Tap the next square."))


def hops_from(hops: int, start: int) -> str:
    return ngettext(
        "%(count)s hop from %(square)s.",
        "%(count)s hops from %(square)s.",
        hops,
        count=count_of("hops", hops),
        square=square(start),
    )


def jumped(jump: Jumped) -> str:
    if jump.end > jump.start:
        return _("Up the ladder to %(square)s!", square=name(jump.end))
    return _("Down the snake to %(square)s!", square=name(jump.end))


def that_is(words: str) -> str:
    return _("That is %(number)s.", number=words)


def both(tapped: int, wanted: int) -> str:
    """Return two numbers side by side, as tens and ones where that tells them apart."""
    is_in_tens = max(tapped, wanted) > 10
    that = that_is(name(tapped))
    if is_in_tens and tapped >= 10:
        # Translators: as in "That is twelve: one ten and two ones."
        that = _("That is %(number)s: %(parts)s.", number=name(tapped), parts=in_tens(tapped))
    need = _("We need %(number)s.", number=name(wanted))
    if is_in_tens and wanted >= 10:
        need = _("We need %(number)s: %(parts)s.", number=name(wanted), parts=in_tens(wanted))
    return sentences(that, need)


def look_alike(slip: Slip, tapped: int, wanted: int) -> str:
    if slip is Slip.SWAPPED and current_confusions().says_ones_first:
        # Translators: said only in a language that names 21 as "one and twenty".
        likeness = _("We say the ones first, but the tens go on the left.")
    elif slip is Slip.SWAPPED:
        likeness = _("The same digits, the other way round.")
    elif slip in (Slip.TEEN, Slip.SOUND_ALIKE):
        likeness = _("Those two sound alike.")
    elif slip is Slip.LOOK_ALIKE:
        likeness = sentences(_("Those two look alike."), _("Look at how they differ."))
    elif wanted > 9:
        likeness = _("The digit six has its loop at the bottom. The digit nine has it at the top.")
    else:
        likeness = _("Six has its loop at the bottom. Nine has its loop at the top.")
    return sentences(likeness, both(tapped, wanted))


def landing_hint(slip: Slip, at: int, ahead: Sequence[int], tapped: int) -> str:
    """Return what was wrong with a landing square, and how to find the right one."""
    verdict = _wrong_landing(slip, at, ahead[-1], tapped)
    if slip in LOOK_ALIKES:
        return verdict
    blanks = {"count": count_of("hops", len(ahead)), "square": square(at)}
    if ahead[0] < at:
        count = ngettext(
            "Count %(count)s hop back from %(square)s.",
            "Count %(count)s hops back from %(square)s.",
            len(ahead),
            **blanks,
        )
    else:
        count = ngettext(
            "Count %(count)s hop from %(square)s.",
            "Count %(count)s hops from %(square)s.",
            len(ahead),
            **blanks,
        )
    is_wrong_way = slip is Slip.WRONG_WAY
    arrow = _("Follow the arrow.") if is_wrong_way else _("The arrow shows the first hop.")
    return sentences(verdict, count, arrow, _turning(at, ahead))


def how_to_move(turn: Turn) -> str:
    return sentences(_count_from(turn), _("Tap the next square, where the hand is."))


def too_far(hops: int, landing: int, is_staying: bool) -> str:
    stop = ngettext(
        "%(count)s hop, and stop.", "%(count)s hops, and stop.", hops, count=count_of("hops", hops)
    )
    if is_staying:
        return sentences(stop, _("You stay on %(square)s.", square=name(landing)))
    return sentences(stop, _("Your count ended on %(square)s.", square=name(landing)))


def help_with(slip: Slip, turn: Turn, straight: bool) -> str:
    tapped = turn.misses[-1]
    wanted = turn.wanted(straight)
    if turn.help_level == DEMONSTRATE:
        if turn.is_going_back:
            return _("Watch me count back from %(square)s.", square=square(turn.at))
        return _("Watch me count on from %(square)s.", square=square(turn.at))
    if not straight:
        here = "" if turn.help_level == HINT else _("Here is %(square)s.", square=name(wanted))
        return sentences(_hop_hint(slip, turn, tapped), here)
    if turn.help_level == HINT:
        return landing_hint(slip, turn.at, turn.ahead, tapped)
    return sentences(_wrong_landing(slip, turn.at, wanted, tapped), _("Follow the hops."))


def _hop_hint(slip: Slip, turn: Turn, tapped: int) -> str:
    if slip in LOOK_ALIKES:
        return look_alike(slip, tapped, turn.ahead[0])
    match slip:
        case Slip.COUNTED_START:
            begin = _("You begin on %(square)s.", square=square(turn.at))
            return sentences(begin, _("The first hop goes to the next square."))
        case Slip.SKIPPED:
            missed = abs(tapped - turn.ahead[0])
            over = ngettext(
                "That jumps over a square.",
                "That jumps over %(count)s squares.",
                missed,
                count=count_of("squares", missed),
            )
            return sentences(over, _("Every square gets one hop."))
        case Slip.WRONG_WAY:
            return sentences(_("Not that way."), _("Follow the arrow."))
    you = _("You are on %(square)s.", square=square(turn.at))
    return sentences(that_is(square(tapped)), you, _count_from(turn))


def _wrong_landing(slip: Slip, at: int, wanted: int, tapped: int) -> str:
    if slip in LOOK_ALIKES:
        return look_alike(slip, tapped, wanted)
    is_one_out = abs(tapped - wanted) == 1
    match slip:
        case Slip.SHORT if tapped == at:
            return _("That is where you begin.")
        case Slip.SHORT if is_one_out:
            return _("Nearly. That is one hop short.")
        case Slip.SHORT:
            return _("That is not far enough.")
        case Slip.TOO_FAR:
            return _("Nearly. That is one too far.") if is_one_out else _("That is too far.")
        case Slip.WRONG_WAY:
            return _("Not that way.")
    return that_is(square(tapped))


def _count_from(turn: Turn) -> str:
    if turn.is_going_back:
        return _("Count back from %(square)s.", square=square(turn.at))
    # Translators: to count on is to carry on counting upwards from a number.
    return _("Count on from %(square)s.", square=square(turn.at))


def _turning(at: int, ahead: Sequence[int]) -> str:
    """Return where a bounce turns round, or nothing if these hops go one way."""
    furthest = max(ahead)
    turns = furthest > max(at, ahead[-1])
    # Translators: the token bounces back from the last square.
    return _("Turn back at %(square)s.", square=name(furthest)) if turns else ""
