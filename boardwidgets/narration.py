"""Sentences for the events of a match, and for where its tokens stand."""

from collections.abc import Iterable
from typing import assert_never

from boardwidgets.engine import events
from boardwidgets.engine.events import Event
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.engine.players import Bot
from boardwidgets.engine.record import Record
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.state import Answer, Decline, Move, Positions, Tokens
from boardwidgets.phrases import counted, listed, ordinal

_WON_BY = {"finish": "", "distance": " by getting furthest", "roll-off": " on the roll-off"}
_CHOOSE = "Choose a glowing token."
_CHOOSE_OR_PASS = "Choose a glowing token, or pass."
_STAKES = {
    "ladder": "A ladder! Answer to climb it.",
    "snake": "A snake! Answer to escape it.",
    "square": "Answer to stay there.",
    "nothing": "Here is a question all the same.",
}


def tell(record: Record, index: int) -> list[str]:
    """Return the sentences for one moment in the history."""
    if index == 0:
        return list(_opening(record))
    actor = record.name_to_act(record.history[index - 1])
    before = record.history[index - 1].state
    happened = record.history[index].events
    if isinstance(record.players[before.turn], Bot):
        # A bot is not asked to choose, and its roll is told again with the move that it makes.
        happened = tuple(each for each in happened if not isinstance(each, events.MustChoose))
        if isinstance(record.history[index].step, Move | Decline):
            happened = (events.Threw(before.turn, before.score), *happened)
    goes_on = not record.history[index].state.over
    said = [_sentence(event, record, actor, goes_on) for event in happened]
    if isinstance(step := record.history[index].step, Answer):
        said.insert(0, _verdict(record, step, actor))
    # Two tokens captured together need saying only once.
    return [sentence for sentence in dict.fromkeys(said) if sentence]


def for_onlookers(message: str) -> str:
    """Return a message without what it tells the player to do."""
    return message.removesuffix(_CHOOSE).removesuffix(_CHOOSE_OR_PASS).strip()


def whereabouts(rules: Rules, position: int) -> str:
    """Return where a token is, for somebody who cannot see the board."""
    if position == rules.home:
        return "home"
    if (square := rules.label(position)) is None:
        return (
            f"{counted(rules.home - position, 'square')} from home"
            if position
            else f"in {rules.base}"
        )
    return f"on {square}" if position else "at the start"


def standing(rules: Rules, tokens: Tokens, over: bool) -> str:
    """Return how far a player has got, short enough for a scoreboard."""
    if rules.label(rules.home) is None:
        by_distance = over or rules.timed  # then the total is what decides the places
        return counted(sum(tokens), "square") if by_distance else f"{tokens.count(rules.home)} home"
    return _squares(rules, tokens) if any(tokens) else "start"


def _squares(rules: Rules, tokens: Tokens) -> str:
    if rules.numeral(0) == "0" and rules.numeral(1) == "1":
        return " + ".join(map(str, tokens))
    return listed(rules.numeral(at) if at else "start" for at in tokens)


def describe_positions(record: Record, positions: Positions | None = None) -> str:
    rules = record.rules
    rows = (
        f"{player.name}: {listed(whereabouts(rules, at) for at in tokens)}."
        for player, tokens in zip(
            record.players, positions or record.now.state.positions, strict=True
        )
    )
    return " ".join([f"{rules.title} board.", *rows])


def describe_jump(rules: Rules, start: int, end: int) -> str:
    kind = "ladder" if end > start else "snake"
    return f"{kind} from {rules.numeral(start)} to {rules.numeral(end)}"


def describe_jumps(rules: NumberedRace) -> str:
    jumps = [describe_jump(rules, start, end) for start, end in sorted(rules.jumps.items())]
    return f"It has a {listed(jumps, most=40)}." if jumps else ""


def jump_aside(rules: NumberedRace, square: int) -> str:
    """Return ", ladder from 4 to 14" to follow a square's name, or nothing if no jump starts."""
    end = rules.jumps.get(square)
    return f", {describe_jump(rules, square, end)}" if end else ""


def describe_square(rules: NumberedRace, square: int) -> str:
    end = rules.jumps.get(square)
    jump = f" A {'ladder' if end > square else 'snake'} goes to {rules.label(end)}." if end else ""
    return f"Square {rules.label(square)}.{jump}"


def describe_longest(rules: Rules, start: int, end: int) -> str:
    kind, way = ("ladder", "up") if end > start else ("snake", "down")
    length = counted(abs(end - start), "square")
    ends = rules.numeral(start), rules.numeral(end)
    return f"The longest {kind} goes {way} {length}, from {ends[0]} to {ends[1]}."


def _opening(record: Record) -> Iterable[str]:
    start = record.history[0]
    if record.steps_lost:
        yield "The moves in this save do not fit the rules, so it opens where it left off."
    # The first round has everybody's roll, and the last one settles any tie.
    rounds = record.start_rounds[:1] + record.start_rounds[1:][-1:]
    for heading, thrown in zip(("Rolling for the start", "After a tie"), rounds, strict=False):
        throws = (f"{record.players[player].name}\u00a0{score}" for player, score in thrown)
        yield f"{heading}: {', '.join(throws)}."
    for bot in record.players if record.rules.deck else ():
        if isinstance(bot, Bot):
            yield f"{bot.name} gets {round(10 * bot.share_right)} in 10 questions right."
    if start.state.over:
        yield winners_sentence(record, start.state.places[0])
    else:
        yield f"{record.name_to_act(start)} goes {'next' if any(start.throws) else 'first'}."


def winners_sentence(record: Record, winners: tuple[int, ...], how: str = "") -> str:
    names = listed(record.players[player].name for player in winners)
    together = winners in record.rules.sides(len(record.players))
    return (
        f"{names} {'wins' if len(winners) <= 1 else 'win' if together else 'share the win'}{how}!"
    )


def _sentence(event: Event, record: Record, actor: str, goes_on: bool) -> str | None:
    players = record.players
    match event:
        case events.Threw(_, score):
            return f"{actor} rolled {score}."
        case events.MustChoose() if record.rules.may_decline:
            return _CHOOSE_OR_PASS
        case events.MustChoose():
            return _CHOOSE
        case events.Moved():
            return _moved(event, record.rules)
        case events.Jumped(_, _, start, end):
            return _jumped(record.rules, start, end)
        case events.Asked(_, stake):
            return _STAKES[stake]
        case events.Stayed(player, square):
            return f"{players[player].name} stays on {record.rules.label(square)}."
        case events.Captured(player):
            return f"{players[player].name} is captured and goes back to {record.rules.base}!"
        case events.Sheltered():
            return "Nobody is captured on this safe square."
        case events.TokenHome():
            return "That token is home!"
        case events.Stuck():
            return _stuck(event, players[event.player].name, record.rules)
        case events.Declined():
            return f"{actor} chooses not to move."
        case events.Ruled(_, reason) | events.ThrowsAgain(_, reason):
            return record.rules.words[reason]
        case events.TurnEnded() | events.Judged():
            return None
        case events.Finished(player, place):
            return (
                f"{players[player].name} finishes {ordinal(place)}."
                if record.rules.play_on
                else None
            )
        case events.FinalRound(player, square):
            others = " Everyone else has one more turn." if goes_on else ""
            return (
                f"{players[player].name} has got as far as {record.rules.numeral(square)}.{others}"
            )
        case events.BellRang():
            return "Time is up!"
        case events.RollOffDue(tied):
            return f"{listed(players[p].name for p in tied)} are level, so they roll for the win."
        case events.GameOver(winners, won_by):
            return winners_sentence(record, winners, _WON_BY[won_by])
        case _:
            assert_never(event)


def _verdict(record: Record, answer: Answer, actor: str) -> str:
    assert record.rules.deck
    right = record.rules.deck[answer.card].answer
    if answer.right:
        return f"{actor} answers {answer.given or right}. Right!"
    if answer.given:
        return f"{actor} answers {answer.given}. The right answer is {right}."
    return f"{actor} does not get it. The answer is {right}."


def _jumped(rules: Rules, start: int, end: int) -> str:
    if (cause := rules.meaning(start)) and (effect := rules.meaning(end)):
        way = "up" if end > start else "down"
        return f"From {cause} {way} to {effect}! Now on {rules.label(end)}."
    return f"{'Up the ladder' if end > start else 'Down the snake'} to {rules.label(end)}!"


def _moved(move: events.Moved, rules: Rules) -> str:
    square = rules.label(move.path[-1])
    if move.kind == "enter":
        return f"A token comes out of {rules.base}."
    if move.kind == "back":
        return f"Back to {square}." if move.path[-1] else "Back to the start."
    if move.kind == "bounce":
        return f"Up to the end, and bounce back to {square}."
    if square and (step := getattr(rules, "count_in", 1)) != 1:
        return f"{counted(len(move.path), 'hop')} of {step}, on to {square}."
    return f"On to {square}." if square else f"Forward {counted(len(move.path), 'square')}."


def _stuck(stuck: events.Stuck, name: str, rules: Rules) -> str:
    reasons = [rules.words[stuck.obstacle]] if stuck.obstacle else []
    if stuck.needs_exactly:
        reasons.append(f"needs exactly {listed(stuck.needs_exactly, 'or')} to get home")
    if stuck.needs_to_enter:
        reasons.append(f"needs a {listed(stuck.needs_to_enter, 'or')} to bring a token out")
    return f"No move: {name} {listed(reasons)}." if reasons else "No move."
