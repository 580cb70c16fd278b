"""Blocks that go together: those that share a game, and a vote that is taken twice."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from boardwidgets.activities.authoring.cells import short_id
from boardwidgets.activities.authoring.code_cells import (
    assignments,
    needs_of,
    unused_name,
    with_needs_met,
    with_statement,
)
from boardwidgets.activities.authoring.document import Block, Document
from boardwidgets.activities.authoring.draft import Draft
from boardwidgets.activities.authoring.game_options import Game
from boardwidgets.activities.authoring.piece import KEY
from boardwidgets.activities.authoring.pieces.kit import VOTE
from boardwidgets.activities.authoring.scope import Source
from boardwidgets.activities.authoring.statements import statements_in
from boardwidgets.activities.authoring.values import (
    Call,
    Value,
    Values,
    Variable,
    built,
    described,
    is_rules,
)
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.errors import RefusalError, RulesError
from boardwidgets.language import _

_ASKED_TWICE = ("ask", "options")


class GameUse(NamedTuple):
    """One of a block's options that holds a game."""

    block: Block
    name: str
    option: Game
    screen: int
    variable: str  # that holds its rules, if one does
    source: Source | None  # where that is set

    @property
    def key(self) -> str:
        return f"{self.block.id} {self.name}"

    @property
    def words(self) -> str:
        number = self.screen + 1
        if self.name == "other":
            return _("Screen %(number)s: the second game in its lab", number=number)
        # Translators: piece is the name of something on it, such as "Dice lab".
        return _("Screen %(number)s: %(piece)s", number=number, piece=self.block.title)

    @property
    def rules(self) -> Value:
        return described(self.option.rules_of(built(self.block.values.get(self.name))))


def games_in(document: Document) -> Iterator[GameUse]:
    for at, screen in enumerate(document.screens):
        for block in screen.blocks:
            for name, argument in block.piece.arguments.items() if block.piece else ():
                option = argument.option
                if isinstance(option, Game) and option.can_be_shared:
                    yield GameUse(block, name, option, at, *_variable(document, block, name))


def games_to_share(document: Document, block: Block) -> list[GameUse]:
    """Return the games that pupils see in other blocks, with the nearest first."""
    places = list(document.blocks)
    here = places.index(block.id)
    screen = document.screens.index(document.screen_of(block.id))
    others = [
        use
        for use in games_in(document)
        if use.block.id != block.id
        and use.option.is_shown
        and use.block.values.get(use.name) not in use.option.ready.values()
    ]

    def distance(use: GameUse) -> tuple[bool, int]:
        return use.screen > screen, abs(places.index(use.block.id) - here)

    return sorted(others, key=distance)


def shared_keys(document: Document, block: Block, others: list[GameUse]) -> dict[str, str]:
    """Return the key of the game that each of a block's options shares."""
    own = [use for use in games_in(document) if use.block.id == block.id and use.source]
    return {
        use.name: other.key
        for use in own
        for other in reversed(others)
        if (other.source, other.variable) == (use.source, use.variable)
    }


def share_game(draft: Draft, block: str, name: str, key: str) -> None:
    """Make an option follow another block's game. With no key, it keeps a copy of its own."""
    uses = {use.key: use for use in games_in(draft.document)}
    if not key:
        _give_variable(draft, uses[f"{block} {name}"], uses[f"{block} {name}"].rules)
        return
    leader = uses[key]
    if not (leader.source and leader.variable in leader.source.statement.assigns):
        _give_variable(draft, leader, leader.rules)
        leader = next(use for use in games_in(draft.document) if use.key == key)
    needs = needs_of(draft.document)
    sources = draft.document.readings[leader.block.id].sources[leader.variable]
    needs[block] = needs[block] | {leader.variable: sources}
    _point_at(draft, draft.document.block(block), name, leader.variable)
    draft.set_cells(with_needs_met(draft.contents.cells, needs))


def follow_nearest_race(draft: Draft, block: str) -> None:
    """Link a quiz to the nearest game that has exact answers, if the lesson has one."""
    for use in games_to_share(draft.document, draft.document.block(block)):
        with suppress(RefusalError):
            if isinstance(built(use.rules), NumberedRace):
                share_game(draft, block, "game", use.key)
                return


def _variable(document: Document, block: Block, name: str) -> tuple[str, Source | None]:
    reading = document.readings[block.id]
    written = reading.shows.arguments.get(name) if reading.shows else None
    if isinstance(written, Call) and written.name == "Match":
        written = written.arguments.get("rules")
    if isinstance(written, Variable) and is_rules(reading.variables[written.name]):
        return written.name, reading.sources[written.name][-1]
    return "", None


def _give_variable(draft: Draft, use: GameUse, rules: Value) -> None:
    variable = unused_name("game", draft.document.variable_names)
    last = (statements_in(use.block.source) or ())[-1]
    text = "\n".join([*assignments({variable: rules}), last.text])
    draft.set_sources({use.block.id: with_statement(use.block.source, last, text)})
    _point_at(draft, draft.document.block(use.block.id), use.name, variable)


def _point_at(draft: Draft, block: Block, name: str, variable: str) -> None:
    draft.set_values(block, block.values | {name: Variable(variable)})


def twins_of(document: Document, block: Block) -> list[Block]:
    """Return the other round of a vote that is taken on two screens."""
    key = block.values.get(KEY) if block.piece is VOTE and block.values.get("when") else None
    votes = (each for each in document.blocks.values() if each.piece is VOTE and each is not block)
    return [it for it in votes if key and it.values.get("when") and it.values.get(KEY) == key]


def set_vote(draft: Draft, block: Block, values: Values) -> None:
    """Both rounds of a vote ask the same. One that becomes a second round finds its first."""
    twins = twins_of(draft.document, block)
    if values.get("when") != block.values.get("when"):
        if values.get("when") == "after":
            first = _first_round(draft.document, block).values
            values = values | {name: first[name] for name in (KEY, *_ASKED_TWICE)}
        elif twins:
            values = values | {KEY: short_id()}
        twins = []
    ids = [twin.id for twin in twins]
    draft.set_values(block, values, ids)
    asked = {name: values[name] for name in _ASKED_TWICE if name in values}
    for id_ in ids:
        twin = draft.document.block(id_)
        draft.set_values(twin, twin.values | asked, [block.id])


def _first_round(document: Document, block: Block) -> Block:
    blocks = list(document.blocks.values())
    waiting = [
        each
        for each in reversed(blocks[: blocks.index(block)])
        if each.piece is VOTE
        and each.values.get("when") == "before"
        and each.values.keys() >= {KEY, *_ASKED_TWICE}
        and not twins_of(document, each)
    ]
    if not waiting:
        raise RulesError(_("First choose Before for a vote on an earlier screen."))
    alike = (each for each in waiting if each.values["ask"] == block.values.get("ask"))
    return next(alike, waiting[0])
