"""A match as the JSON document that `save.schema.json` describes, and back."""

from contextlib import suppress
from typing import Any

from boardwidgets import checks
from boardwidgets.decks.deck import Deck
from boardwidgets.engine.cup import Cup
from boardwidgets.engine.dice import Throw
from boardwidgets.engine.numbered import as_race
from boardwidgets.engine.players import Bot, Player, Team, seat_players
from boardwidgets.engine.record import Moment, Record
from boardwidgets.engine.rules import Rules, checked_rules
from boardwidgets.engine.state import (
    Answer,
    Asking,
    Bell,
    Decline,
    Move,
    RollOff,
    State,
    Step,
    with_token,
)
from boardwidgets.errors import RulesError, StepError
from boardwidgets.files.formats import Format
from boardwidgets.language import _, gettext_noop
from boardwidgets.migrations.saved_games import upgrade
from boardwidgets.saving import encoding as options

MOST_STEPS = 20_000
FORMAT = Format(
    "boardwidgets-match",
    4,
    # Translators: fills the blank "kind", as in "This saved game is damaged."
    gettext_noop("saved game"),
    __package__,
    "save.schema.json",
    MOST_STEPS,
    upgrade,
)

Document = dict[str, Any]


def to_document(record: Record) -> Document:
    """Return the record as JSON values. Of a very long match, the last steps are kept."""
    start, *later = record.history[-MOST_STEPS - 1 :]
    now = record.now
    undone = [
        (key, throw) for key, throw in record.cup.made.items() if key[1] >= now.throws[key[0]]
    ]
    own_decks = {"decks": list(map(options.encode, record.own_decks))} if record.own_decks else {}
    return {
        **FORMAT.heading,
        "version": FORMAT.version if own_decks or options.needs_latest_format(record.rules) else 3,
        "rules": options.encode(record.rules),
        "players": [vars(player) for player in record.players],
        **own_decks,
        "seed": str(record.cup.seed),  # as text, because many JSON tools round long numbers
        "start_rounds": record.start_rounds if start is record.history[0] else (),
        "start": _write_moment(start),
        "steps": [_write_step(moment.step) for moment in later],
        "undone": [
            {"player": player, "number": n, **_write_step(throw)}
            for (player, n), throw in sorted(undone, key=lambda made: made[0][::-1])[:MOST_STEPS]
        ],
        "position": _write_moment(now),
        "seconds_left": record.seconds_left,
    }


def from_document(document: Document) -> Record:
    """Return the record in a document that fits the schema, or raise a RulesError."""
    rules = checked_rules(options.decode(document["rules"]))
    entries = [_read_player(entry) for entry in document["players"]]
    players = seat_players(rules, entries)
    final = _read_moment(document["position"], rules, len(players))
    start = _read_moment(document["start"], rules, len(players))
    rounds = tuple(
        tuple((_seat(player, len(players)), score) for player, score in thrown)
        for thrown in document["start_rounds"]
    )
    seconds = None
    if rules.minutes is not None:
        seconds = checks.number(_("The time left"), document["seconds_left"], 0, rules.minutes * 60)
    cup = Cup(rules.die, int(document["seed"]))
    record = Record(rules, players, cup, rounds, [start], seconds)
    if "decks" in document:
        record.deal([_read_deck(entry) for entry in document["decks"]])
    with suppress(StepError):
        for step in document["steps"]:
            record.take(_read_step(step))
    arrived = record.now._replace(step=None, events=()) == final
    if not arrived or len(record.history) <= len(document["steps"]):
        # The rules may have been corrected since; the position is what the players need.
        cup = Cup(cup.die, cup.seed)
        record = Record(rules, players, cup, (), [final], seconds, True, record.own_decks)
    for entry in document["undone"]:
        throw = _read_throw(entry)
        player = _seat(entry["player"], len(players))
        die = rules.die_of(player)
        if not die.can_give(throw):
            raise RulesError(_("%(die)s cannot throw %(score)s.", die=repr(die), score=throw.score))
        record.cup.made[player, entry["number"]] = throw
    return record


def _read_deck(entry: Document) -> Deck:
    return checks.instance("A player's deck", options.decode(entry), Deck, "bw.Deck(...)")


def _read_player(entry: Document) -> Player:
    return (Team if "members" in entry else Bot if "level" in entry else Player)(**entry)


def _write_step(step: Step | None) -> Document:
    if isinstance(step, Throw):
        return {"throw": step.score, "faces": step.faces}
    if isinstance(step, Answer):
        return {"card": step.card, "right": step.right, "given": step.given}
    if isinstance(step, Move):
        return {"move": step.token}
    return {"decline" if isinstance(step, Decline) else "bell": True}


def _read_step(entry: Document) -> Step:
    if "throw" in entry:
        return _read_throw(entry)
    if "card" in entry:
        return Answer(entry["card"], entry["right"], entry["given"])
    return Move(entry["move"]) if "move" in entry else Decline() if "decline" in entry else Bell()


def _read_throw(entry: Document) -> Throw:
    return Throw(entry["throw"], tuple(entry["faces"]))


def _write_moment(moment: Moment) -> Document:
    state = moment.state
    seldom = {
        "unmoved": state.unmoved,
        "asking": state.asking and state.asking._asdict(),
        "missing": state.missing,
        "free": state.free,
    }
    return {
        "tokens": state.positions,
        "turn": state.turn,
        "places": state.places,
        "sixes": state.streak,
        "unused_throw": state.score if state.choices else None,
        "final_round_by": state.closer,
        "roll_off": state.roll_off and state.roll_off._asdict(),
        "throws": moment.throws,
        "turns": moment.turns,
    } | {name: value for name, value in seldom.items() if value}


def _read_moment(entry: Document, rules: Rules, count: int) -> Moment:
    closer = entry["final_round_by"]
    roll_off = entry["roll_off"]
    unused = entry["unused_throw"]
    state = State(
        rules.on_the_board(entry["tokens"], count),
        _seat(entry["turn"], count),
        tuple(tuple(_seat(player, count) for player in tied) for tied in entry["places"]),
        streak=entry["sixes"],
        unmoved=tuple(_seat(player, count) for player in entry.get("unmoved", ())),
        missing=tuple(_seat(player, count) for player in entry.get("missing", ())),
        free=tuple(_seat(player, count) for player in entry.get("free", ())),
        closer=None if closer is None else _seat(closer, count),
        roll_off=roll_off
        and RollOff(tuple(_seat(p, count) for p in roll_off["players"]), tuple(roll_off["scores"])),
    )
    if "asking" in entry:
        state = _with_question(state, Asking(**entry["asking"]), rules)
    rules.check_state(_before_the_move(state))
    _check_standings(_before_the_move(state), rules)
    if unused is not None:
        # The choices come from today's rules, so that they are always legal.
        scores = rules.die_of(state.turn).scores
        if state.over or state.roll_off or state.asking or unused not in scores:
            raise RulesError(
                _("A throw of %(score)s cannot be waiting for a move here.", score=unused)
            )
        state = rules.after_throw(state, unused)
    throws = checks.items(_("The counts of throws"), entry["throws"], count, count)
    return Moment(
        state, throws, checks.items(_("The counts of turns"), entry["turns"], count, count)
    )


def _with_question(state: State, asking: Asking, rules: Rules) -> State:
    race = as_race(rules)
    token, back_to = asking
    if race and race.deck and token < race.tokens and not (state.over or state.roll_off):
        square = state.positions[state.turn][token]
        if (
            square in race.all_jumps
            if back_to is None
            else race.every_turn and back_to <= race.last
        ):
            return state._replace(asking=asking)
    raise RulesError(_("No question can be waiting here."))


def _before_the_move(state: State) -> State:
    """A token that has yet to answer for its square has not finished, even at home."""
    token, back_to = state.asking or (0, None)
    if back_to is None:
        return state
    return state._replace(positions=with_token(state.positions, state.turn, token, back_to))


def _check_standings(state: State, rules: Rules) -> None:
    placed = set(state.placed)
    home = {player for side in rules.finished(state.positions) for player in side}
    if len(placed) < len(state.placed) or not (state.over or placed == home):
        raise RulesError(_("The places do not fit the tokens' positions."))
    if state.positions[state.turn] == rules.all_home and not (state.over or state.roll_off):
        raise RulesError(_("It is the turn of a player who has finished."))
    if state.roll_off and state.roll_off.players[len(state.roll_off.scores) :][:1] != (state.turn,):
        raise RulesError(_("The roll-off does not fit the turn."))


def _seat(player: int, count: int) -> int:
    return checks.whole_number(_("A player's number"), player, 0, count - 1)
