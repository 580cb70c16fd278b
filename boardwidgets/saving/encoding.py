"""Rules, boards and dice as plain JSON values, and back."""

from dataclasses import fields
from functools import cache
from typing import Any

from boardwidgets.catalogue import GAMES, game_of
from boardwidgets.decks.deck import Deck
from boardwidgets.engine.board import Board
from boardwidgets.engine.dice import AnyDie, Cowries, Dice, Die, ScoredCowries, Spinner
from boardwidgets.engine.options import all_options_of
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.square_rules import SquareRules
from boardwidgets.errors import RulesError, SaveError
from boardwidgets.language import _
from boardwidgets.phrases import listed

_DICE: dict[str, type[AnyDie]] = {
    "die": Die,
    "dice": Dice,
    "spinner": Spinner,
    "cowries": Cowries,
    "scored-cowries": ScoredCowries,
}


def _classes() -> dict[str, type]:
    return {**{kind: game.rules for kind, game in GAMES.items()}, **_DICE}


def can_encode(value: object) -> bool:
    return type(value) in _classes().values()


def unusual_options(rules: Rules) -> dict[str, object]:
    """Return what tells some rules from the usual. A release that adds an option keeps this."""
    usual = game_of(rules).rules()
    changed = {
        each.name: encode(value)
        for each in fields(usual)
        if (value := getattr(rules, each.name)) != getattr(usual, each.name)
    }
    return {"kind": rules.kind if can_encode(rules) else type(rules).__name__} | changed


def newer_options(value: Any) -> set[str]:
    """Return the `added_later` options that are in use."""
    usual = _later_options(value.__class__)
    return {name for name in usual if getattr(value, name) != usual[name]}


def needs_latest_format(rules: Rules) -> bool:
    """Return whether some rules use what came with version 4 of saves and 2 of made games.

    Other rules are written in the version before, so that a made game keeps its code and its id.
    """
    has_new_dice = rules.seats is not None or isinstance(rules.die_of(0), Spinner)
    has_new_options = bool(newer_options(rules) & {"squares", "colours", "tokens"})
    return has_new_dice or has_new_options or any(card.extras for card in rules.deck or ())


@cache
def _later_options(kind: Any) -> dict[str, object]:
    later = {name for name, option in all_options_of(kind).items() if option.added_later}
    return {each.name: each.default for each in fields(kind) if each.name in later}


def encode(value: Any) -> Any:
    """Return a game, a die, a board or one of their options as JSON would hold it."""
    if isinstance(value, Board):
        return {
            "kind": "board",
            "size": value.size,
            "columns": value.columns,
            "zigzag": value.zigzag,
            "jumps": sorted(value.jumps.items()),
            "labels": sorted(value.labels.items()),
        }
    if isinstance(value, Deck):
        return {"kind": "deck", "title": value.title, "cards": [card.row for card in value]}
    if isinstance(value, SquareRules):
        return {"kind": "squares", "rules": [[at, str(rule)] for at, rule in value.items()]}
    if isinstance(value, tuple) and any(isinstance(each, AnyDie) for each in value):
        return {"kind": "die-for-each", "dice": list(map(encode, value))}
    if isinstance(value, Rules | AnyDie):
        kinds = {made_by: kind for kind, made_by in _classes().items()}
        if type(value) not in kinds:
            raise SaveError(
                f"A {type(value).__name__} cannot be saved. Only {listed(kinds.values())} can."
            )
        # A made game's id is a hash of this, so an option that it does not use must not change it.
        unused = _later_options(type(value)).keys() - newer_options(value)
        names = (each.name for each in fields(value) if each.name not in unused)  # type: ignore[arg-type]
        options = {name: encode(getattr(value, name)) for name in names}
        return {"kind": kinds[type(value)], **options}
    return value


def decode(value: Any) -> Any:
    """Return what `encode` was given. The constructors check every value."""
    if not isinstance(value, dict):
        return value
    options = {name: decode(option) for name, option in value.items()}
    kind = options.pop("kind")
    if kind == "board":
        options |= {name: dict(options[name]) for name in ("jumps", "labels")}
        return Board(**options)
    if kind == "deck":
        return Deck(options["cards"], title=options["title"])
    if kind == "squares":
        return SquareRules(dict(options["rules"]))
    if kind == "die-for-each":
        return tuple(map(decode, options["dice"]))
    if not (build := _classes().get(kind)):
        raise _unknown(
            _("This save uses %(kind)s, which this boardwidgets does not know.", kind=repr(kind))
        )
    names = {each.name for each in fields(build)}
    if unknown := options.keys() - names:
        raise _unknown(
            _(
                "This save uses the option %(options)s, which this boardwidgets does not know.",
                options=listed(sorted(unknown)),
            )
        )
    if missing := names - _later_options(build).keys() - options.keys():
        raise RulesError(
            # Translators: said of a saved game. kind and options are names in its file, which stay
            # in English.
            _("Its %(kind)s lacks %(options)s.", kind=kind, options=listed(sorted(missing)))
        )
    return build(**options)


def _unknown(sentence: str) -> SaveError:
    return SaveError(" ".join([sentence, _("It is damaged, or needs a newer boardwidgets.")]))
