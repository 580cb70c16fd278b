"""Which question comes next, and how a bot does. Both are fixed by the seed, as throws are."""

from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import pairwise

from boardwidgets.engine.record import Record
from boardwidgets.engine.state import Answer


def card_due(record: Record) -> int:
    """Return the place in the deck of the question for the player to act.

    Players draw from one shuffled pile, or each from their own deck in its order. One that was
    missed comes back after a new one, so that a player who keeps missing still meets the rest.
    """
    turn = record.now.state.turn
    missed: dict[int, deque[int]] = defaultdict(deque)
    just_drawn: dict[int, int | None] = {}  # by player, unless their latest had come back
    drawn = 0

    def coming_back(player: int) -> int | None:
        waiting = missed[player]
        return waiting[0] if waiting and just_drawn[player] not in (None, waiting[0]) else None

    for player, answer in _answers(record):
        if record.own_decks and player != turn:
            continue
        if answer.card == coming_back(player):
            missed[player].popleft()
            just_drawn[player] = None
        else:
            drawn = drawn + 1
            just_drawn[player] = answer.card
        if not answer.right and answer.card not in missed[player]:
            missed[player].append(answer.card)
    if (card := coming_back(turn)) is not None:
        return card
    cards = range(len(record.deck_of(turn)))
    shuffles, place = divmod(drawn, len(cards))
    if record.own_decks:
        return place
    return sorted(cards, key=lambda card: record.cup.luck(f"card/{shuffles}/{card}"))[place]


def bots_answer(record: Record, share_right: float) -> Answer:
    player = record.now.state.turn
    answered = sum(whose == player for whose, _ in _answers(record))
    return Answer(card_due(record), record.cup.luck(f"answer/{player}/{answered}") < share_right)


def _answers(record: Record) -> Iterator[tuple[int, Answer]]:
    for before, after in pairwise(record.history):
        if isinstance(after.step, Answer):
            yield before.state.turn, after.step
