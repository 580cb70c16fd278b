"""Fresh questions are solved again here from their words and pictures alone, mostly by listing."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product
from statistics import mean, median, mode

import pytest
from hypothesis import given
from hypothesis import strategies as st

import boardwidgets as bw
from boardwidgets.activities.counting.model.tasks import ACTIVITIES, skill_of
from boardwidgets.activities.diagrams.model.kinds import named_diagram
from boardwidgets.decks.card_pictures import KINDS, read_picture
from boardwidgets.decks.deck import ready_decks, skill_of_card
from boardwidgets.decks.fresh.cards import GENERATORS
from boardwidgets.drawing.question_pictures import question_picture
from boardwidgets.drawing.shapes import Oval
from tests.lesson_parts import NAMED_DIAGRAMS, QUIZZES

NUMBER = r"\d+(?:[./]\d+)?"
SOLVERS = {}


def solves(pattern):
    """The function is given the question's numbers, and returns the answer or a test of it."""
    return lambda solver: SOLVERS.setdefault(pattern, solver)


def value(text):
    plain = text.replace("\u2212", "-").replace(",", "")
    if re.fullmatch(f"-?{NUMBER}%?", plain):
        return Fraction(plain.rstrip("%")) / (100 if "%" in plain else 1)
    return text


def numbers_in(text):
    found = map(Fraction, re.findall(NUMBER, text))
    return [int(each) if each.denominator == 1 else each for each in found]


def share(outcomes, test):
    outcomes = list(outcomes)
    return Fraction(sum(map(test, outcomes)), len(outcomes))


def faces(sides):
    return range(1, sides + 1)


def trials(chance):
    return [each < chance.numerator for each in range(chance.denominator)]


def drawn(card):
    return question_picture(read_picture(card.picture))[0].shapes


def bag(card):
    return list(Counter(dict(zip("rby", numbers_in(card.picture), strict=True))).elements())


def only(values):
    (found,) = values
    return found


@solves(r"How many dots\?")
def _(card):
    return sum(isinstance(shape, Oval) for shape in drawn(card))


@solves("What number is this|the arrow point at")
def _(card):
    described = numbers_in(question_picture(read_picture(card.picture))[1])
    if "arrow" in card.ask:
        return Fraction(described[1], 10) * described[2]
    return sum([10] * described[0] + [1] * described[1])


@solves(r"^[\d?\u2212].* = ")
def _(card, *_):
    python = card.ask.translate(str.maketrans("\u2212\u00d7\u00f7", "-*/")).replace("=", "==")
    return lambda option: eval(python.replace("?", f"({option})"))


@solves("Which is (larg|small)est")
def _(card, *numbers):
    return sorted(numbers)[-1 if "largest" in card.ask else 0]


@solves(r"^\d+, ")
def _(card, *_):
    def fits(option):
        row = numbers_in(card.ask.replace("?", str(option)))
        return row in (list(range(row[0], row[0] + 4 * way, way)) for way in (1, -1))

    return fits


SOLVERS |= {
    "Fox is on": lambda _, start, roll: range(start, 99)[roll],
    "10 more than": lambda _, ten, number: lambda option: option - ten == number,
    "10 less than": lambda _, ten, number: lambda option: option + ten == number,
    "odd or even": lambda _, number: "Even" if number in range(0, 100, 2) else "Odd",
    "is double": lambda _, number: number + number,
    "is half": lambda _, number: lambda option: option + option == number,
    "A ladder goes": lambda _, low, high: len(range(low, high)),
    "A snake goes": lambda _, high, low: len(range(low, high)),
    "a multiple of": lambda _, table: lambda option: option in range(0, 200, table),
    "Fox hops": lambda _, zero, fox, owl, __: min({*range(fox, 99, fox)} & {*range(owl, 99, owl)}),
    rf"What is {NUMBER} of": lambda _, part, amount: part * amount,
    "as a (decimal|percentage)": lambda _, fraction: fraction,
    "that it is red[?]": lambda card: share(bag(card), "r".__eq__),
    "it is not red": lambda card: share(bag(card), "by".__contains__),
    "red or blue": lambda card: share(bag(card), "rb".__contains__),
    "that this spinner scores": lambda card, score: share(numbers_in(card.picture), score.__eq__),
    "does not win": lambda _, chance: share(trials(chance), False.__eq__),
    "that the next is": lambda _, sides, *rest: f"Exactly {share(faces(sides), rest[-1].__eq__)}",
    "is spun": lambda card, spins, score: spins * share(numbers_in(card.picture), score.__eq__),
    "expected score": lambda card: mean(map(Fraction, numbers_in(card.picture))),
    "How many outcomes": lambda _, red, blue: len(list(product(faces(red), faces(blue)))),
    "a total of": lambda _, __, sides, total: share(
        product(faces(sides), repeat=2), lambda pair: sum(pair) == total
    ),
    "that both do": lambda _, fox, owl: share(product(trials(fox), trials(owl)), all),
    "at least one": lambda _, fox, owl: share(product(trials(fox), trials(owl)), any),
    "the first success": lambda _, chance, throw: share(
        product(trials(chance), repeat=throw), lambda row: row[-1] and not any(row[:-1])
    ),
    "bring a token out": lambda _, sides, ways: (
        lambda wait: wait == 1 + share(faces(sides), ways.__lt__) * wait
    ),
    "successes is exactly": lambda _, throws, chance, wanted: share(
        product(trials(chance), repeat=throws), lambda row: sum(row) == wanted
    ),
    "relative frequency": lambda _, wins, games: share(range(games), wins.__gt__),
    "is the mean": lambda _, *games: mean(games),
    "is the median": lambda _, *games: median(games),
    "is the mode": lambda _, *games: mode(games),
    "most reliable": lambda _, *results: "{1} of {0}".format(
        *max(zip(results[1::2], results[::2], strict=True))
    ),
    "margin of error": lambda _, games, factor: (
        lambda more: (0.25 / games) ** 0.5 / (0.25 / more) ** 0.5 == pytest.approx(factor)
    ),
    "you conclude": lambda _, found, level: (
        "There is evidence that it is loaded"
        if 100 * found < level
        else "There is not enough evidence"
    ),
    "Imagine a board": lambda _, made, claimed: f"The game existed by {made}",
}


@solves("How likely")
def _(card):
    chance = share(bag(card), "r".__eq__)
    exactly = {0: "Impossible", Fraction(1, 2): "Even chance", 1: "Certain"}
    return exactly.get(chance, "Likely" if chance > 0.5 else "Unlikely")


@solves("Who is likelier")
def _(card, *_):
    fox, owl = (
        share(numbers_in(card.picture), numbers_in(part).__contains__)
        for part in card.ask.split("Owl")
    )
    assert fox + owl == 1
    return "Neither: it is fair" if fox == owl else "Fox" if fox > owl else "Owl"


@solves("transition matrix")
def _(card, sides, head, tail, square, end):
    rules = bw.SnakesAndLadders(bw.Board({head: tail}), die=bw.Die(sides), finish="reach")
    return share(faces(sides), lambda score: rules.destination(square, score) == end)


@solves("do neither")
def _(card, games, ladder, won, both):
    with_ladder = set(range(ladder))
    wins = set(range(ladder - both, ladder - both + won))
    return len(set(range(games)) - with_ladder - wins)


@solves("Given that")
def _(card):
    counts = zip(product((True, False), repeat=2), numbers_in(card.picture), strict=True)
    games = list(Counter(dict(counts)).elements())  # each says: with the ladder? won?
    is_given = 1 if "Given that Fox won" in card.ask else 0
    return share((game for game in games if game[is_given]), all)


@solves("What is the p-value")
def _(card, six, sixes, throws, fewer, below, same, up_to):
    chances = [1.0]
    for _throw in range(throws):
        chances = [(5 * a + b) / 6 for a, b in zip([*chances, 0], [0, *chances], strict=True)]
    assert sum(chances[: fewer + 1]) == pytest.approx(below, abs=5e-5)
    assert sum(chances[: same + 1]) == pytest.approx(up_to, abs=5e-5)
    return lambda option: option == pytest.approx(sum(chances[sixes:]), abs=5e-5)


@solves("compare it with")
def _(card, *own):
    changes = ["the die" in card.ask, "the snakes" in card.ask]
    return lambda option: [a != b for a, b in zip(own, numbers_in(option), strict=True)] == changes


@solves("A bot does")
def _(card):
    rules, possible = card.ask.split(":")[1].split(". ")[:2]
    return next(rule for rule in re.split(", | and ", rules.strip()) if rule in possible)


def right_options(card):
    solver = only(SOLVERS[each] for each in SOLVERS if re.search(each, card.ask))
    solved = solver(card, *numbers_in(card.ask))
    is_right = solved if callable(solved) else lambda option: option == solved
    return [option for option in card.options if is_right(value(option))]


def cards_of(skill, seeds):
    return {card for seed in seeds for card in bw.Deck.for_skill(skill, seed=seed)}


def check_answers(skill, seeds):
    for card in cards_of(skill, seeds):
        assert right_options(card) == [card.answer], card
        assert [each for each in card.options if card.is_right(each)] == [card.answer]
        assert card.hint
        assert all(map(card.hint_for, card.wrong))


@pytest.mark.parametrize("skill", GENERATORS)
def test_exactly_one_choice_is_right_by_a_second_method(skill):
    check_answers(skill, range(3))


@pytest.mark.slow
@pytest.mark.parametrize("skill", GENERATORS)
def test_that_holds_over_hundreds_of_seeds(skill):
    check_answers(skill, range(200))
    assert {len(bw.Deck.for_skill(skill, seed=seed)) for seed in range(200, 220)} == {20}


@pytest.mark.parametrize("skill", GENERATORS)
def test_the_answer_cannot_be_told_from_its_place_or_its_size(skill):
    cards = cards_of(skill, range(3))
    places = Counter(card.options.index(card.answer) for card in cards)
    sizes = Counter(
        sorted(card.options, key=value).index(card.answer)
        for card in cards
        if not isinstance(value(card.answer), str)
    )
    assert max([*places.values(), *sizes.values()]) < 0.8 * len(cards)


def test_every_skill_has_words_an_age_codes_and_twenty_different_questions():
    assert len(bw.skills()) >= 25
    assert bw.skills().keys() == GENERATORS.keys()
    for id_, (words, age, codes) in bw.skills().items():
        deck = bw.Deck.for_skill(id_)
        assert deck.title == words
        assert 4 <= age <= 16
        assert codes
        assert len({card.key for card in deck}) == 20
        assert {card.skill for card in deck} == {id_}
        assert bw.Deck(card.row for card in deck) == deck


def test_a_seed_fixes_the_questions_and_without_one_they_are_fresh():
    assert bw.Deck.for_skill("averages", seed=1) == bw.Deck.for_skill(" Averages", seed=1)
    assert bw.Deck.for_skill("averages", seed=1) != bw.Deck.for_skill("averages", seed=2)
    assert bw.Deck.for_skill("averages") != bw.Deck.for_skill("averages")


def test_an_unknown_skill_is_refused_with_the_nearest():
    with pytest.raises(bw.RulesError, match="Did you mean sample-space"):
        bw.Deck.for_skill("sample spaces")


@given(st.sampled_from([*KINDS, "photo"]), st.lists(st.integers(-1, 31), max_size=4))
def test_a_cards_picture_is_drawn_or_refused_when_the_deck_is_made(kind, numbers):
    wanted = " ".join(map(str, [kind, *numbers]))
    try:
        (card,) = bw.Deck([("How many?", 1, [], "", {"picture": wanted})])
    except bw.RulesError:
        return
    picture, words = question_picture(read_picture(card.picture))
    assert min(picture.width, picture.height) > 0
    assert words.endswith(".")


def test_every_marked_question_in_the_lessons_and_on_the_path_has_a_skill():
    tags = {
        (name, question.id): question.skill for name, quiz in QUIZZES.items() for question in quiz
    }
    tags |= {name: named_diagram(name).skill for name in NAMED_DIAGRAMS}
    tags |= {(kind, n): skill_of(kind, n) for kind in ACTIVITIES for n in (3, 13, 30)}
    tags |= {card: skill_of_card(card) for deck in ready_decks().values() for card in deck}
    assert [name for name, skill in tags.items() if skill not in bw.skills()] == []


@pytest.mark.parametrize(
    ("skill", "words", "applies"),
    [
        ("teen-numbers", "there is one ten", lambda card: value(card.answer) < 20),
        ("teen-numbers", "place of the 0", lambda card: value(card.answer) % 10),
        ("tens-and-ones", "place of the 0", lambda card: value(card.answer) % 10),
        ("sample-space", "A double", lambda card: numbers_in(card.ask)[-1] % 2 == 0),
        (
            "negative-numbers",
            "0 is one of the numbers",
            lambda card: value(card.ask.split()[0]) * value(card.answer) < 0,
        ),
    ],
)
def test_a_hint_is_given_only_where_it_is_true(skill, words, applies):
    hinted = [card for card in cards_of(skill, range(10)) if words in " ".join(card.hints)]
    assert hinted
    assert [card for card in hinted if not applies(card)] == []


def test_taking_away_too_many_is_not_called_stopping_too_soon():
    cards = (card for card in cards_of("add-and-subtract", range(3)) if "+" not in card.ask)
    hints = {card.hint_for(str(int(card.answer) - 1)) for card in cards}
    assert "That takes away one too many." in hints
    assert not any("too soon" in hint for hint in hints)
