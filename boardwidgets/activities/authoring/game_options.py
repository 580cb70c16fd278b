"""Choosing a game: its set-up form, and what an inventor can add to that."""

import dataclasses
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from boardwidgets import checks
from boardwidgets.activities.authoring.forms import (
    ON,
    Argument,
    Entry,
    Field,
    Spot,
    extra,
    field_for,
    fields_for,
    group,
    pick_field,
)
from boardwidgets.activities.authoring.options import (
    Line,
    Lines,
    Note,
    Pairs,
    Rows,
    Whole,
    Wholes,
)
from boardwidgets.activities.authoring.picture_options import Picture
from boardwidgets.activities.authoring.values import Value, Values, built, described, made_by
from boardwidgets.activities.play.model.house_rules import AmountField, HouseRules, PickField
from boardwidgets.catalogue import GAMES, rules_or_classic
from boardwidgets.decks.deck import Deck, ready_decks
from boardwidgets.decks.flashcards import LONGEST_QUESTION, MOST_FORMS, MOST_WRONG, Flashcard
from boardwidgets.engine.board import LARGEST, SMALLEST, Board
from boardwidgets.engine.dice import Spinner
from boardwidgets.engine.options import Pick, Switch
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RefusalError
from boardwidgets.games.snakes.rules import SnakesAndLadders
from boardwidgets.language import _, gettext, gettext_noop
from boardwidgets.saving.game_files import read_game

_MOST_CARDS = 50  # that a form lists. A longer deck is edited in the workshop


def _square(typed: str) -> int:
    return checks.whole_number(
        _("A square"), int(typed) if typed.isdecimal() else typed, 1, LARGEST
    )


_JUMPS = Pairs(gettext_noop("Snakes and ladders"), "4 > 14", " > ", _square, _square)
_SQUARES = Pairs(gettext_noop("Squares with rules"), "5: miss a turn", ": ", _square)
_SIZE = Whole(gettext_noop("Number of squares"), SMALLEST, LARGEST)
_HEAD_STARTS = Wholes(gettext_noop("Each player's first square"), 0, LARGEST, blank=None)
SECTORS = Wholes(gettext_noop("A spinner's numbers, in place of the die"), 0, 1000, blank=None)
_OWN_CARDS = Switch(gettext_noop("Ask questions that we write here"))
_CARD = {
    "ask": Argument(Line(gettext_noop("Question"), LONGEST_QUESTION), "", is_needed=True),
    "answers": Argument(Lines(gettext_noop("Right answers"), MOST_FORMS), [], is_needed=True),
    "wrong": Argument(Lines(gettext_noop("Wrong choices"), MOST_WRONG), [], is_needed=True),
    "hint": Argument(Line(gettext_noop("Hint"), LONGEST_QUESTION), "", is_needed=True),
    "picture": Argument(Picture(gettext_noop("Picture"), with_boards=False), is_needed=True),
}


class Sharing(NamedTuple):
    """In place of a game: the key of another in the lesson, or nothing for one of its own."""

    key: str


@dataclass(frozen=True)
class Game(Entry):
    """Rules. `ready` are other values that it can have, which need no form."""

    ready: Mapping[str, Value] = dataclasses.field(default_factory=dict)
    suits: Callable[[type[Rules]], bool] = lambda _kind: True
    rules_of: Callable[[Any], Rules] = rules_or_classic
    can_be_shared: bool = True
    is_shown: bool = True  # to pupils. If it is not, it is there to follow another

    def field(self, spot: Spot) -> Field:
        try:
            is_ready = spot.value in self.ready.values()
            rules = None if is_ready else self.rules_of(built(spot.value))
        except RefusalError:  # which the lesson's checks explain
            rules = None
        fields = [self._kind(spot, rules), self._sharing(spot)]
        if rules:
            own = spot._replace(value=rules, put=lambda new: spot.put(described(new)))
            fields += [*_house_rules(own), *map(extra, _inventions(own)), extra(_pasted(own))]
        return replace(group(spot, gettext(self.words), fields), more_words=_("More rules"))

    def _kind(self, spot: Spot, rules: Rules | None) -> Field | None:
        answers = dict(self.ready)
        for kind in filter(self.suits, (game.rules for game in GAMES.values())):
            answers[kind.title] = spot.value if type(rules) is kind else made_by(kind.__name__)
        for title, made in spot.offers.games.items():
            if self.suits(type(made)):
                answers[_("Made by us: %(title)s", title=title)] = made
        own = spot.inside("kind", spot.value, described)
        return field_for(Pick(gettext_noop("Game"), answers), own)

    def _sharing(self, spot: Spot) -> Field | None:
        if not (self.can_be_shared and spot.offers.games_elsewhere):
            return None
        answers = {words: key for key, words in spot.offers.games_elsewhere.items()}
        option = Pick(
            gettext_noop("The same game as"),
            {
                # Translators: the answer to "The same game as": it is shared with no other screen.
                gettext_noop("No other"): ""
            }
            | answers,
        )
        own = spot.inside("shared", spot.offers.shared.get(spot.path, ""), Sharing)
        made = pick_field(PickField(option, own.value), own)
        return replace(made, help=_("A change to either then changes both."))


def _house_rules(spot: Spot) -> Iterator[Field]:
    """The fields of the game's own set-up form. Its first few are enough for most lessons."""
    form = HouseRules(spot.value, without=("squares", "head_start"))
    for at, (name, shown) in enumerate(form.shown.items()):
        words = gettext(shown.option.words)
        if isinstance(shown, PickField):
            if name == "deck":
                shown.answers += spot.offers.decks.items()
            made = pick_field(shown, spot.inside(name, None, _changing(spot.value, name)))
        else:
            tick = _on_form(spot, name, lambda form, name, it: form.tick_option(name, bool(it)))
            made = Field(spot.path_to(name), "switch", words, ON * shown.is_ticked, fill=tick)
        yield replace(made, is_extra=at > 2)
        if isinstance(shown, AmountField) and shown.is_ticked:
            yield Field(
                spot.path_to(f"{name}-amount"),
                "number",
                gettext(shown.option.unit),
                shown.typed,
                is_extra=at > 2,
                fill=_on_form(spot, name, HouseRules.type_amount),
            )


def _on_form(
    spot: Spot, name: str, act: Callable[[HouseRules, str, str], None]
) -> Callable[[str], Values]:
    def fill(typed: str) -> Values:
        form = HouseRules(spot.value)
        act(form, name, typed)
        return spot.put(form.rules())

    return fill


def _changing(rules: Rules, name: str) -> Callable[[Any], Rules]:
    return lambda new: replace(rules, **{name: new})


def _inventions(spot: Spot) -> Iterator[Field | None]:
    rules = spot.value
    if not isinstance(rules, SnakesAndLadders):
        return
    board: Board = rules.board

    def with_board(jumps: Mapping[int, int], size: int) -> Rules:
        columns = board.columns if size == board.size else None
        labels = {square: words for square, words in board.labels.items() if square <= size}
        new = Board(jumps, size=size, columns=columns, zigzag=board.zigzag, labels=labels)
        return _changing(rules, "board")(new)

    def with_spinner(sectors: list[int] | None) -> Rules:
        return _changing(rules, "die")(Spinner(sectors) if sectors else type(rules)().die)

    def own(name: str) -> Spot:
        return spot.inside(name, described(getattr(rules, name)), _changing(rules, name))

    jumps = dict(board.jumps)
    yield _JUMPS.field(spot.inside("jumps", jumps, lambda new: with_board(new, board.size)))
    yield _SIZE.field(spot.inside("size", board.size, lambda new: with_board(jumps, new)))
    yield replace(
        _SQUARES.field(own("squares")),
        help=_(
            "One on each line, like this: %(example)s. The others are %(others)s.",
            example=_SQUARES.sample,
            others="roll again, back 3, forward 2, swap, wait for 6",
        ),
    )
    yield _HEAD_STARTS.field(own("head_start"))
    sectors = list(rules.die.sectors) if isinstance(rules.die, Spinner) else None
    yield SECTORS.field(spot.inside("spinner", sectors, with_spinner))
    yield from _cards(spot.inside("cards", rules.deck, _changing(rules, "deck")))


def _pasted(spot: Spot) -> Field:
    return Field(
        spot.path_to("link"),
        "line",
        _("Paste the link to an invented game"),
        fill=lambda typed: spot.put(read_game(typed).rules if typed.strip() else spot.value),
    )


def _cards(spot: Spot) -> Iterator[Field | None]:
    deck: Deck | None = spot.value
    is_own = deck is not None and deck not in ready_decks().values()
    started = Deck([_new_card([])])
    yield field_for(_OWN_CARDS, spot.inside("own", is_own, lambda on: started if on else None))
    if deck and is_own and len(deck) <= _MOST_CARDS:
        rows = Rows(
            gettext_noop("The board's questions"),
            _Card(gettext_noop("Question")),
            gettext_noop("Add a question"),
            _new_card,
            1,
            _MOST_CARDS,
        )
        yield rows.field(spot.inside("list", list(deck), lambda new: Deck(new, title=deck.title)))
    elif is_own:
        yield Note(gettext_noop("A deck as long as this is edited in the workshop.")).field(spot)


def _new_card(cards: list[Flashcard]) -> Flashcard:
    return Flashcard.of(f"{len(cards) + 3} + 4", len(cards) + 7)


@dataclass(frozen=True)
class _Card(Entry):
    def field(self, spot: Spot) -> Field:
        card: Flashcard = spot.value

        def put(new: Values) -> Values:
            hints = [card.hint_for(choice) for choice in new["wrong"]] if card.hints else []
            extras = {"picture": new["picture"], "skill": card.skill, "hints": hints}
            made = Flashcard.of(new["ask"], new["answers"], new["wrong"], new["hint"], extras)
            return spot.put(made)

        values = {name: described(getattr(card, name)) for name in _CARD}
        fields = fields_for(_CARD, spot._replace(value=values, put=put))
        return group(spot, gettext(self.words), fields)
