"""Sentences for the events of a match, and for where its tokens stand.

Nothing here is kept: each page that shows a match words its events in its own language.
"""

from collections.abc import Iterable, Iterator
from typing import assert_never

from boardwidgets.decks.deck import Deck
from boardwidgets.engine import events
from boardwidgets.engine.events import Event
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.engine.players import Bot
from boardwidgets.engine.record import Record
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.square_rules import SquareRule
from boardwidgets.engine.state import Answer, Decline, Move, Positions, Tokens
from boardwidgets.language import _, gettext, gettext_noop, ngettext
from boardwidgets.phrases import listed, ordinal, with_commas
from boardwidgets.rule_book import describe_rule

_STAKES = {
    "ladder": gettext_noop("A ladder! Answer to climb it."),
    "snake": gettext_noop("A snake! Answer to escape it."),
    "forward": gettext_noop("This square sends you forward! Answer to go."),
    "back": gettext_noop("This square sends you back! Answer to stay."),
    "square": gettext_noop("Answer to stay there."),
    "nothing": gettext_noop("Here is a question all the same."),
}
_ONE_WINS = {
    "finish": gettext_noop("%(name)s wins!"),
    "distance": gettext_noop("%(name)s wins by getting furthest!"),
    # Translators: a roll-off is a throw of the die that settles a tie.
    "roll-off": gettext_noop("%(name)s wins on the roll-off!"),
}
_PARTNERS_WIN = {
    "finish": gettext_noop("%(names)s win!"),
    "distance": gettext_noop("%(names)s win by getting furthest!"),
    "roll-off": gettext_noop("%(names)s win on the roll-off!"),
}
_RIVALS_SHARE = {
    "finish": gettext_noop("%(names)s share the win!"),
    "distance": gettext_noop("%(names)s share the win by getting furthest!"),
    "roll-off": gettext_noop("%(names)s share the win on the roll-off!"),
}


def latest(record: Record, for_onlookers: bool = False) -> str:
    """Return what happened last, and why."""
    return " ".join(tell(record, len(record.history) - 1, for_onlookers))


def tell(record: Record, index: int, for_onlookers: bool = False) -> list[str]:
    """Return the sentences for one moment in the history. Onlookers are not asked to choose."""
    if index == 0:
        return list(_opening(record))
    actor = record.name_to_act(record.history[index - 1])
    before = record.history[index - 1].state
    happened = record.history[index].events
    step = record.history[index].step
    is_a_bot = isinstance(record.players[before.turn], Bot)
    if is_a_bot or for_onlookers:
        happened = tuple(each for each in happened if not isinstance(each, events.MustChoose))
    if is_a_bot and isinstance(step, Move | Decline):
        # A bot's roll is told again with the move that it makes.
        happened = (events.Threw(before.turn, before.score), *happened)
    goes_on = not record.history[index].state.over
    said = [_sentence(event, record, actor, goes_on) for event in happened]
    if isinstance(step, Answer):
        said.insert(0, _verdict(record.deck_of(before.turn), step, actor))
    # Two tokens captured together need saying only once.
    return [sentence for sentence in dict.fromkeys(said) if sentence]


def whereabouts(rules: Rules, position: int) -> str:
    """Return where a token is, for somebody who cannot see the board."""
    if position == rules.home:
        # Translators: where a token is, once it has finished.
        return _("home")
    if (square := rules.label(position)) is not None:
        if not position:
            # Translators: where a token is. It fills the blank "where", as "on 14" does.
            return _("at the start")
        # Translators: where a token is, as in "on 14".
        return _("on %(square)s", square=square)
    if not position:
        return gettext(rules.base.waiting)
    # Translators: where a token is. Home is the end of its route. It fills the blank "where".
    return ngettext("%(num)s square from home", "%(num)s squares from home", rules.home - position)


def standing(rules: Rules, tokens: Tokens, over: bool) -> str:
    """Return how far a player has got, short enough for a scoreboard."""
    if rules.label(rules.home) is not None:
        # Translators: on a scoreboard, for a token that has not left the start.
        return _squares(rules, tokens) if any(tokens) else _("start")
    if over or rules.timed or rules.tokens == 1:  # then the total says who leads
        return ngettext("%(num)s square", "%(num)s squares", sum(tokens))
    # Translators: on a scoreboard, how many of a player's tokens have finished.
    return ngettext("%(num)s home", "%(num)s home", tokens.count(rules.home))


def _squares(rules: Rules, tokens: Tokens) -> str:
    if rules.numeral(0) == "0" and rules.numeral(1) == "1":
        return " + ".join(map(str, tokens))
    return listed(rules.numeral(at) if at else _("start") for at in tokens)


def describe_positions(record: Record, positions: Positions | None = None) -> str:
    rules = record.rules
    said = [_("%(game)s board.", game=gettext(rules.title))]
    for player, tokens in zip(record.players, positions or record.now.state.positions, strict=True):
        places = listed(whereabouts(rules, at) for at in tokens)
        # Translators: where a player's tokens are, as in "Asha: on 14 and at the start."
        said.append(_("%(name)s: %(places)s.", name=player.shown_name, places=places))
    return " ".join(said)


def describe_jump(rules: Rules, start: int, end: int) -> str:
    first = rules.numeral(start)
    last = rules.numeral(end)
    if end > start:
        return _("ladder from %(start)s to %(end)s", start=first, end=last)
    return _("snake from %(start)s to %(end)s", start=first, end=last)


def describe_jumps(rules: NumberedRace) -> str:
    jumps = [describe_jump(rules, start, end) for start, end in sorted(rules.jumps.items())]
    return _("Its snakes and ladders: %(jumps)s.", jumps=listed(jumps, most=40)) if jumps else ""


def jump_aside(rules: NumberedRace, square: int) -> str:
    """Return ", ladder from 4 to 14" to follow a square's name, or its rule, or nothing."""
    if rule := rules.squares.get(square):
        return with_commas(["", rule.title])
    end = rules.jumps.get(square)
    return with_commas(["", describe_jump(rules, square, end)]) if end else ""


def describe_square(rules: NumberedRace, square: int) -> str:
    name = rules.label(square)
    if rule := describe_rule(rules, square):
        return " ".join([_("Square %(square)s.", square=name), rule])
    if not (end := rules.jumps.get(square)):
        return _("Square %(square)s.", square=name)
    if end > square:
        return _("Square %(square)s. A ladder goes to %(end)s.", square=name, end=rules.label(end))
    return _("Square %(square)s. A snake goes to %(end)s.", square=name, end=rules.label(end))


def describe_longest(rules: Rules, start: int, end: int) -> str:
    if end > start:
        return ngettext(
            "The longest ladder goes up %(num)s square, from %(start)s to %(end)s.",
            "The longest ladder goes up %(num)s squares, from %(start)s to %(end)s.",
            end - start,
            start=rules.numeral(start),
            end=rules.numeral(end),
        )
    return ngettext(
        "The longest snake goes down %(num)s square, from %(start)s to %(end)s.",
        "The longest snake goes down %(num)s squares, from %(start)s to %(end)s.",
        start - end,
        start=rules.numeral(start),
        end=rules.numeral(end),
    )


def winners_sentence(record: Record, winners: tuple[int, ...], won_by: str = "finish") -> str:
    names = _names(record, winners)
    if len(winners) <= 1:
        return _(_ONE_WINS[won_by], name=names)
    are_partners = winners in record.rules.sides(len(record.players))
    return _(_PARTNERS_WIN[won_by] if are_partners else _RIVALS_SHARE[won_by], names=names)


def _names(record: Record, players: Iterable[int]) -> str:
    return listed(record.players[player].shown_name for player in players)


def _opening(record: Record) -> Iterator[str]:
    start = record.history[0]
    if record.steps_lost:
        yield _("The moves in this save do not fit the rules, so it opens where it left off.")
    rounds = [
        with_commas(f"{record.players[player].shown_name}\u00a0{score}" for player, score in thrown)
        for thrown in record.start_rounds
    ]
    # The first round has everybody's roll, and the last one settles any tie.
    if rounds:
        # Translators: everybody throws, to see who goes first. throws lists their scores.
        yield _("Rolling for the start: %(throws)s.", throws=rounds[0])
    if len(rounds) > 1:
        yield _("After a tie: %(throws)s.", throws=rounds[-1])
    for bot in record.players if record.rules.deck else ():
        if isinstance(bot, Bot):
            yield ngettext(
                "%(name)s gets %(num)s in 10 questions right.",
                "%(name)s gets %(num)s in 10 questions right.",
                round(10 * bot.share_right),
                name=bot.shown_name,
            )
    if start.state.over:
        yield winners_sentence(record, start.state.places[0])
    elif any(start.throws):
        yield _("%(name)s goes next.", name=record.name_to_act(start))
    else:
        yield _("%(name)s goes first.", name=record.name_to_act(start))


def _sentence(event: Event, record: Record, actor: str, goes_on: bool) -> str | None:
    rules = record.rules
    names = [player.shown_name for player in record.players]
    match event:
        case events.Threw(score=score):
            return _("%(name)s rolled %(score)s.", name=actor, score=score)
        case events.MustChoose() if rules.may_decline:
            return _("Choose a glowing token, or pass.")
        case events.MustChoose():
            return _("Choose a glowing token.")
        case events.Moved():
            return _moved(event, rules)
        case events.Jumped(start=start, end=end):
            return _jumped(rules, start, end)
        case events.LandedOnRule(player, rule=rule):
            return _rule_acts(rule, names[player])
        case events.Swapped(player, rival, start, end):
            return _(
                "%(name)s goes up to %(end)s, and %(rival)s goes back to %(start)s.",
                name=names[player],
                rival=names[rival],
                start=rules.label(start),
                end=rules.label(end),
            )
        case events.NobodyAhead(player):
            return _("Nobody is ahead, so %(name)s stays.", name=names[player])
        case events.MissedTurn(player):
            return _("%(name)s misses this turn.", name=names[player])
        case events.Asked(stake=stake):
            return _(_STAKES[stake])
        case events.Stayed(player, square):
            return _(
                "%(name)s stays on %(square)s.", name=names[player], square=rules.label(square)
            )
        case events.Captured(player):
            return _(rules.base.captured, name=names[player])
        case events.Sheltered():
            return _("Nobody is captured on this safe square.")
        case events.TokenHome():
            # Translators: it has reached the end of its route.
            return _("That token is home!")
        case events.Stuck(player):
            return " ".join(_stuck(event, names[player], rules)) or _("No move.")
        case events.Declined():
            return _("%(name)s chooses not to move.", name=actor)
        case events.Ruled(rule=reason) | events.ThrowsAgain(earned_by=reason):
            return gettext(rules.words[reason])
        case events.Finished(player, place) if rules.play_on:
            # Translators: place is "1st", "2nd" and so on.
            return _("%(name)s finishes %(place)s.", name=names[player], place=ordinal(place))
        case events.TurnEnded() | events.Judged() | events.Finished():
            return None
        case events.FinalRound(player, square):
            goal = rules.numeral(square)
            said = _("%(name)s has got as far as %(square)s.", name=names[player], square=goal)
            return " ".join([said, _("Everyone else has one more turn.")]) if goes_on else said
        case events.BellRang():
            return _("Time is up!")
        case events.RollOffDue(tied):
            return _("%(names)s are level, so they roll for the win.", names=_names(record, tied))
        case events.GameOver(winners, won_by):
            return winners_sentence(record, winners, won_by)
        case unknown:
            assert_never(unknown)


def _rule_acts(rule: SquareRule, name: str) -> str:
    match rule.kind:
        case "miss a turn":
            return _("%(name)s must miss a turn!", name=name)
        case "roll again":
            return _("%(name)s rolls again!", name=name)
        case "back":
            return ngettext("Go back %(num)s square!", "Go back %(num)s squares!", rule.amount)
        case "forward":
            return ngettext(
                "Go forward %(num)s square!", "Go forward %(num)s squares!", rule.amount
            )
        case "swap":
            return _("Swap places!")
        case "wait for":
            return _(
                "%(name)s must wait here for a roll of %(score)s!", name=name, score=rule.amount
            )


def _verdict(deck: Deck, answer: Answer, actor: str) -> str:
    right = deck[answer.card].answer
    if answer.right:
        return _("%(name)s answers %(answer)s. Right!", name=actor, answer=answer.given or right)
    if answer.given:
        return _(
            "%(name)s answers %(given)s. The right answer is %(answer)s.",
            name=actor,
            given=answer.given,
            answer=right,
        )
    return _("%(name)s does not get it. The answer is %(answer)s.", name=actor, answer=right)


def _jumped(rules: Rules, start: int, end: int) -> str:
    square = rules.label(end)
    if (cause := rules.meaning(start)) and (effect := rules.meaning(end)):
        if end > start:
            # Translators: cause and effect are the meanings of two squares, such as "charity".
            return _(
                "From %(cause)s up to %(effect)s! Now on %(square)s.",
                cause=cause,
                effect=effect,
                square=square,
            )
        return _(
            "From %(cause)s down to %(effect)s! Now on %(square)s.",
            cause=cause,
            effect=effect,
            square=square,
        )
    if end > start:
        return _("Up the ladder to %(square)s!", square=square)
    return _("Down the snake to %(square)s!", square=square)


def _moved(move: events.Moved, rules: Rules) -> str:
    square = rules.label(move.path[-1])
    if move.kind == "enter":
        return gettext(rules.base.leaving)
    if move.kind == "back":
        # Translators: a token has moved backwards, to the square of that number.
        return _("Back to %(square)s.", square=square) if move.path[-1] else _("Back to the start.")
    if move.kind == "sent":
        return _("Now on %(square)s.", square=square)
    if move.kind == "bounce":
        return _("Up to the end, and bounce back to %(square)s.", square=square)
    if not square:
        return ngettext("Forward %(num)s square.", "Forward %(num)s squares.", len(move.path))
    if (step := getattr(rules, "count_in", 1)) != 1:
        # Translators: on a board that counts in steps, as in "3 hops of 5, on to 35."
        return ngettext(
            "%(num)s hop of %(step)s, on to %(square)s.",
            "%(num)s hops of %(step)s, on to %(square)s.",
            len(move.path),
            step=step,
            square=square,
        )
    # Translators: a token has moved forwards, to the square of that number.
    return _("On to %(square)s.", square=square)


def _stuck(stuck: events.Stuck, name: str, rules: Rules) -> Iterator[str]:
    """Yield a sentence for each reason. Only the first begins with "No move"."""
    if stuck.obstacle:
        yield _(rules.words[stuck.obstacle], name=name)
    if scores := listed(stuck.waits_for, "or"):
        yield _("No move: %(name)s is waiting for a roll of %(scores)s.", name=name, scores=scores)
    if scores := listed(stuck.needs_exactly, "or"):
        if stuck.obstacle or stuck.waits_for:
            yield _("Another token needs exactly %(scores)s to get home.", scores=scores)
        else:
            yield _(
                "No move: %(name)s needs exactly %(scores)s to get home.", name=name, scores=scores
            )
    if scores := listed(stuck.needs_to_enter, "or"):
        if stuck.obstacle or stuck.needs_exactly:
            yield _("It takes a %(scores)s to bring a token out.", scores=scores)
        else:
            yield _(
                "No move: %(name)s needs a %(scores)s to bring a token out.",
                name=name,
                scores=scores,
            )
