"""Every answer in a quiz, and every figure in a hint or a guide, against the package.

Every lesson's answers are held to its guide. Those that are worked out here are held to that too.
"""

import re
from fractions import Fraction
from itertools import product
from math import comb
from random import Random
from statistics import mean, median, mode

import nbformat
import pytest

import boardwidgets as bw
from boardwidgets.activities.diagrams.model.kinds import named_diagram
from boardwidgets.activities.kit.model import worksheets
from boardwidgets.analysis.distribution import share_margin
from boardwidgets.analysis.duels import Duel
from boardwidgets.analysis.throws import exact_wait
from boardwidgets.content.lesson_folders import QUESTIONS
from boardwidgets.engine import events
from boardwidgets.engine.players import TIPS
from boardwidgets.games.ludo import danger
from boardwidgets.games.ludo.priorities import following
from boardwidgets.marking.quantities import read_number
from boardwidgets.printing import pages
from boardwidgets.printing.sandbox import worksheet_template
from tests.lesson_parts import GUIDE_FILES, NAMED_DIAGRAMS, QUIZZES, VOTE_ANSWERS

GUIDES = {folder.name_for(QUESTIONS): guide for folder, guide in GUIDE_FILES.items()}


def exact(extra=(), **options):
    board = bw.Board(bw.Board.named("classic").jumps | dict(extra))
    return bw.analyse(bw.SnakesAndLadders(board, **options))


def tiny(jumps):
    return bw.analyse(bw.SnakesAndLadders(bw.Board(jumps, size=8), die=bw.Die(2), finish="reach"))


DIE, TWO, SHELLS = bw.Die(6).chances, bw.Dice(2).chances, bw.Cowries(6).chances
CLASSIC, TINY, WAIT = exact(), tiny({2: 7, 3: 1}), exact_wait(1 / 6)
TURNS, BOUNCE, SNAKE, LADDER = (
    each.turns for each in (CLASSIC, exact(finish="bounce"), exact({29: 27}), exact({79: 81}))
)


def change(turns):
    return "Lengthens it" if turns.mean > TURNS.mean else "Shortens it"


def margin(games):
    return f"{1.96 * TURNS.sd / games**0.5:.1f}"


def ways(die, pieces_ways):
    return ", ".join(str(chance * pieces_ways) for chance in die.chances.values())


def sheet(name):
    """Return the numbers that a worksheet sets at its top."""
    source = worksheets.resolved(name).read_text("utf-8")
    template = worksheet_template(source, pages.helpers() | worksheets._FOR_TEMPLATES)
    return template.make_module({"paper": None})


def commas(items):
    return ", ".join(map(str, items))


TEN, HUNDRED, LADDERS = map(sheet, ["race-to-ten", "to-a-hundred", "ladders"])
GENTLE, BIG = (
    {start: end - start for start, end in bw.Board.named(name).jumps.items()}
    for name in ("gentle-30", "classic")
)
PLAIN = bw.SnakesAndLadders(bw.Board(zigzag=False))


def hit(*rivals, target=45):
    """The chance against a token at `target`, given each rival's tokens that are still out."""
    rows = [(target, 0, 0, 0), *(row + (57,) * (4 - len(row)) for row in rivals)]
    return danger.after_turn(bw.Ludo(), tuple(rows), 0, 0)


def behind(gap):
    return danger.exactly(hit((19 - gap,)))


def mean_of(rules):
    return bw.analyse(rules).turns.mean


def journey(start):
    end = OLD.jumps[start]
    return f"{OLD.meaning(start)} {'climbs' if end > start else 'slides'} to {OLD.meaning(end)}"


OLD, LOST, BY_DIE = (
    bw.GyanChaupar(),
    bw.GyanChaupar(overshoot="lost"),
    bw.GyanChaupar(die=bw.Die(6)),
)
TODAY, THEN = bw.Pachisi().die.chances, bw.Pachisi(throws="tylor-1879").die.chances
LONG_DICE = bw.Dice(3, die=bw.Die(6, weights=[1, 1, 0, 0, 1, 1])).chances
SCORES = {
    name: 10 * captures + before * start - after * end
    for name, (start, end, captures, before, after) in sheet("own-bot").moves.items()
}

FACTS, TIMES, FAIR = map(sheet, ["dots-and-pairs", "times", "fair"])
TOOK_AND_WON, TOOK_AND_LOST, ONLY_WON, _ = Duel(bw.SnakesAndLadders(), 28).exact()
TOOK, WON = TOOK_AND_WON + TOOK_AND_LOST, TOOK_AND_WON + ONLY_WON
FIVE_GAMES = 12, 30, 18, 90, 20


def binomial(hits, throws=30, chance=DIE[6]):
    return comb(throws, hits) * chance**hits * (1 - chance) ** (throws - hits)


def at_least(hits, throws=30, chance=DIE[6]):
    return sum(binomial(n, throws, chance) for n in range(hits, throws + 1))


def percents(chances):
    return commas(f"{float(chance):.1%}" for chance in chances)


def from_square(square, happens):
    """The probability of something, given where one roll lands and how far that jumps."""
    return sum(DIE[roll] for roll in DIE if happens(square + roll, BIG.get(square + roll, 0)))


def in_words(chance):
    ends = {0: "Impossible", Fraction(1, 2): "Even chance", 1: "Certain"}
    return ends.get(chance, "Likely" if chance > 0.5 else "Unlikely")


def on_a_snake(square, jump):
    return jump < 0


def on_a_ladder(square, jump):
    return jump > 0


def answers(name, step=0):
    return [piece.answer for piece in named_diagram(name).steps[step].pieces]


ANSWERS = {
    "ladders/ticket": [BIG[1], -BIG[56], 46 + 30],
    "times/facts": [7 * 3, 27 // 3, 8 * 3],
    "times/ticket": [6 * 3, next(str(n) for n in (14, 28, 34) if n % 4 == 0), 3 * 5],
    "likely/new": [
        in_words(from_square(59, on_a_snake)),
        in_words(1 - from_square(25, on_a_ladder)),
    ],
    "likely/ticket": [
        in_words(from_square(30, on_a_snake)),
        in_words(from_square(40, lambda square, _: square % 2 == 0)),
        "1",
    ],
    "six/ticket": [1 - DIE[6], 60 * DIE[6], "As likely as ever to be a 6"],
    "two-dice/ticket": [6 * DIE[1] ** 2, TWO[2] + TWO[3], 180 * TWO[10]],
    "game-length/ticket": [median(FIVE_GAMES), mean(FIVE_GAMES), "The mean"],
    "snake/ticket": [
        Fraction(1, 2) + Fraction(2 + 6, 4),
        1 / DIE[1],
        "When fewer turns are left from its tail than from its head",
    ],
    "tips/ticket": [behind(7), Fraction(330, 1000), "Only that tip"],
    "own-bot/ticket": ["Captures", 200 // 4, "400 wins in 1,000"],
    "given/table": [Fraction(21, 31), Fraction(21, 53)],
    "given/independent": [TOOK_AND_WON / TOOK, TOOK_AND_WON / TOOK > WON and "No"],
    "given/new": [Fraction(60, 60 + 90)],
    "given/ticket": [40 - 24 - 18 + 12, Fraction(12, 24), Fraction(18 - 12, 40 - 24)],
    "fair/binomial": [binomial(1, 3), 30 * DIE[6], binomial(5)],
    "fair/test": [
        "H₀: p = 1/6. H₁: p > 1/6",
        at_least(9),
        at_least(9) > 0.05 and "There is not enough evidence that it is loaded",
    ],
    "fair/errors": [
        10_000 * at_least(10),
        1 - at_least(10, chance=Fraction(1, 3)),
        "Throw more times",
    ],
    "fair/geometric": [WAIT.chance(3), 1 - WAIT.at_most(12)],
    "fair/ticket": [
        binomial(3, 4, Fraction(1, 2)),
        "A fair die gives a result this extreme 3% of the time",
        "A Type II error",
    ],
    "moksha/objects": ["Jains had the game by 1834", "It was meant for an English reader too"],
    "moksha/ticket": ["A good way of acting", "India", "The words on their boards"],
    "pachisi/ticket": [1 / bw.Cowries(3).chances[3], 320 * TODAY[25], "The cross-shaped board"],
    "toy-shop/objects": [
        "The game existed by 1782",
        "Its maker wrote the date on it",
        "British people in India knew the game",
        "Squares that teach right and wrong",
    ],
    "toy-shop/ticket": [
        "What is the evidence?",
        "Check it, and change their account",
        "The same board with each",
    ],
    "tips/zone": [behind(3), behind(8), hit((29,), (15,))],
    "tips/luck": [
        Fraction(1, 4),
        min(share_margin(0.7, 10), share_margin(0.5, 10)) > 0.25 and "We cannot tell yet",
        round(share_margin(0.5, 100), 1) == 0.1
        and round(share_margin(0.5, 10**4), 2) == 0.01
        and 10**4,
    ],
    "tips/new": [hit((0, 0, 0, 0), target=30)],
    "own-bot/reading": ["The one furthest on"],
    "own-bot/judging": [
        0.53 - share_margin(0.53, 100) < 0.5 and "We cannot tell yet",
        "Probably worse",
    ],
    "moksha/explore": [
        OLD.jumps[17],
        next(OLD.meaning(start).title() for start, end in OLD.jumps.items() if end == OLD.home),
        sum(end < start for start, end in OLD.jumps.items()),
    ],
    "moksha/compare": [mean_of(OLD) < mean_of(LOST) and "Stopping on 72, and sliding"],
    "pachisi/shells": [TODAY[25], THEN[25]],
    "pachisi/dice": [LONG_DICE[18]],
    "toy-shop/claims": ["Attested", "Legend", "Disputed", "Attested", "Legend", "Disputed"],
    "toy-shop/changes": [
        mean_of(OLD) < TURNS.mean and "The classic board with a die",
        mean_of(OLD) < mean_of(BY_DIE) and "Longer",
    ],
    "ladders/small": [GENTLE[7], -GENTLE[15]],
    "ladders/new": [
        BIG[36] == 8 and bw.SnakesAndLadders().destination(32, 4),
        next(start for start, change in BIG.items() if (start + change, change) == (73, -20)),
    ],
    "six/waiting": [
        DIE[6],
        DIE[2] == DIE[6] and "They take just as long",
        WAIT.at_most(6) < 1 and "No",
    ],
    "six/due": [DIE[6]],
    "six/new": [DIE[1] + DIE[6], 1 / (DIE[1] + DIE[6])],
    "two-dice/dice": [1 / TWO[12], TWO[11], TWO[7]],
    "two-dice/cowries": [1 / SHELLS[6], SHELLS[3]],
    "two-dice/mystery": ["The second"],
    "two-dice/new": [TWO[4]],
    "game-length/averages": [
        TURNS.mode < TURNS.median < TURNS.mean and "Mode, median, mean",
        TURNS.median,
        f"{1000 * 2**2:,}",
    ],
    "game-length/first": [CLASSIC.win_chances(2)[0]],
    "game-length/bounce": [change(BOUNCE)],
    "game-length/new": [exact(finish="reach").turns.mean],
    "snake/tree": [TINY.fractions.chance(2), TINY.fractions.chance(3)],
    "snake/mean": [TINY.fractions.turns_left[1]],
    "snake/why": [change(SNAKE), LADDER.mean],
    "snake/matrix": [sum(TINY.matrix[1].values())],
}
FOUR_SIXES = at_least(4, 12)
DOTS = NAMED_DIAGRAMS["game-length/dots"]["values"]
ON_THE_SHEET = [
    from_square(sheet("likely").square, happens)
    for happens in (on_a_snake, on_a_ladder, lambda at, _: at % 2, lambda at, _: at < 70)
]
FIGURES = {
    "dots-and-pairs": [
        f"the dice make {commas(map(sum, FACTS.rolls))}.",
        f"missing parts are {commas(5 - n for n in FACTS.seen)}.",
        f"frames need {commas(10 - n for n in FACTS.frames)} more",
        f"doubles are {commas(2 * n for n in FACTS.doubles)}.",
        f"numbers are {commas('odd' if n % 2 else 'even' for n in FACTS.piles)}.",
    ],
    "times": [
        f"missing squares are {commas(TIMES.gaps)}.",
        f"both marks are {commas(n for n in range(1, 31) if n % 3 == n % 4 == 0)}.",
        f"Extension.** {commas(n for n in range(2, 13) if 60 % n == 0)}.",
    ],
    "likely": [
        "a snake is {}, a ladder is {}, an odd number is an {}, and a number under 70 is {}".format(
            *(in_words(chance).lower() for chance in ON_THE_SHEET)
        ),
        list(map(Fraction, ("2/6", 0, "3/6", 1))) == ON_THE_SHEET and "at 2/6, 0, 3/6, 1.",
        commas(
            f"{letter} {in_words(Fraction(chance)).lower()}"
            for letter, chance in zip(
                "ABCDE", NAMED_DIAGRAMS["likely/words"]["events"].values(), strict=True
            )
        ),
        "A {}/6, B {}/6, C {}/6, D {}/6".format(*answers("likely/numbers")),
    ],
    "given": [
        f"given a win, is {TOOK_AND_WON / WON:.0%}",
        f"given the ladder, is {TOOK_AND_WON / TOOK:.1%}",
        f"in only {TOOK:.0%} of games",
        f"with probability {TOOK:.3f}, and takes it and wins with probability {TOOK_AND_WON:.3f}",
        f"Fox wins {WON:.1%} of all games",
        "both {}, won only {}, neither {}".format(*(answers("given/venn")[at] for at in (0, 2, 3))),
        "{} splits into {} and {}, and {} into {} and {}".format(*answers("given/tree")),
    ],
    "fair": [
        f"The p-value, {float(at_least(9)):.4f},",
        *(f"P(X \u2264 {n}) = {float(1 - at_least(n + 1)):.4f}" for n in (8, 9)),
        f"P(X \u2265 10) = {at_least(10, chance=1 / 3):.3f}",
        f"The paths are {commas(answers('fair/throws', 1))}.",
        commas(f"{float(binomial(n, 3)):.3f}" for n in range(4)),
        f"accused {percents(map(at_least, FAIR.cut_offs))} of",
        f"missed {percents(1 - at_least(n, chance=1 / 3) for n in FAIR.cut_offs)} of",
        f"sixes {float(1 - (1 - at_least(10)) ** 30):.0%} of the time",
        max(at_least(20, 80), 1 - at_least(20, 80, 1 / 3)) < 0.05
        and "80 throws will do, with a cut-off of 20",
    ],
    "tips": [
        f"the probabilities are {commas(map(behind, (1, 3, 6, 7, 8, 12, 13, 18)))}.",
        Fraction(answers("tips/ten", 1)[0]) == behind(10)
        and f"The paths are {commas(answers('tips/ten', 1))}.",
    ],
    "own-bot": [
        f"the scores are {commas(f'{score:g}' for score in SCORES.values())}",
        f"so it picks {max(SCORES, key=SCORES.get)}",
    ],
    "moksha": [
        "; ".join(map(journey, sheet("moksha").starts)),
        f"{mean_of(OLD):.1f} throws against {mean_of(LOST):.1f}",
        f"about {mean_of(OLD):.0f} throws for one pawn",
    ],
    "pachisi": [
        f"the ways are {ways(bw.Cowries(6), 64)}.",
        f"so {LONG_DICE[9] * 64} ways",
        f"Commoner: {float(bw.Pachisi(mouth_up=0.45).die.chances[25]):.1%}",
        f"in place of {float(TODAY[25]):.1%}",
    ],
    "toy-shop": [
        f"{mean_of(OLD):.1f}, {mean_of(BY_DIE):.1f} and {TURNS.mean:.1f} turns",
        f"{TURNS.mean:.1f} turns against {mean_of(OLD):.1f}",
        f"from {mean_of(OLD):.1f} turns to {mean_of(BY_DIE):.1f}",
    ],
    "race-to-ten": [
        f"the dots are {commas(TEN.dots)}.",
        f"hidden numbers are {commas(TEN.gaps)}.",
        f"Fox lands on {commas(PLAIN.destination(*move) for move in TEN.moves)}.",
        f"ahead are {commas('Fox' if fox > owl else 'Owl' for fox, owl in TEN.pairs)}.",
    ],
    "to-a-hundred": [
        f"blocks make {commas(HUNDRED.built)}.",
        f"hidden numbers are {commas(gap for _, gaps in HUNDRED.rows for gap in gaps)}.",
        f"you land on {commas(PLAIN.destination(*move) for move in HUNDRED.moves)}.",
        commas(f"{middle + 10} and {middle - 10}" for middle in HUNDRED.middles),
        f"Ten hops from 23 land on {PLAIN.destination(23, 10)}",
    ],
    "ladders": [
        f"1: the gaps are {commas(map(abs, GENTLE.values()))}.",
        f"3: the gaps are {commas(abs(BIG[start]) for start, _ in LADDERS.puzzles)}.",
        f"9 to 31 adds {BIG[9]}, and from 71 to 91 adds {BIG[71]}",
        f"ladder adds {max(BIG.values())}, and the longest snake takes away {-min(BIG.values())}",
    ],
    "six": [
        f"exact mean wait is {WAIT.mean:g} rolls",
        f"commonest wait is {WAIT.mode} roll",
        f"no 6 in six rolls is {1 - WAIT.at_most(6):.1%}",
        f"in {1 - WAIT.at_most(12) ** 30:.0%} of classes of 30",
    ],
    "two-dice": [
        f"have {ways(bw.Dice(2), 36)} ways",
        answers("two-dice/totals", 2) == [str(TWO[8])] and f"P(8) = {TWO[8]}",
        "; then ".join(ways(bw.Cowries(shells), 2**shells) for shells in range(3, 7)),
        round(1 / FOUR_SIXES) == 8 and "about one time in eight",
    ],
    "game-length": [
        f"mode is {mode(DOTS)}, the median {median(DOTS)}, the mean {mean(DOTS)} and the range 6",
        f"mean is {TURNS.mean:.1f} turns, the median {TURNS.median} and the mode {TURNS.mode}",
        f"mode is {TURNS.mode}, the median {TURNS.median} and the mean {TURNS.mean:.1f}",
        f"only just over half, at {TURNS.at_most(32):.3%}",
        f"shortest game is {CLASSIC.shortest} turns",
        f"about {margin(100)} turns for 100 games and {margin(10_000)} for 10,000",
        f"For 1,000 games this margin is {margin(1000)}.",
        f"from {TURNS.mean:.1f} to {BOUNCE.mean:.1f} turns",
        f"{BOUNCE.mean:.1f} turns with bounce back",
        f"15 faces, with a mean of {exact(die=bw.Die(15)).turns.mean:.1f}",
    ],
    "snake": [
        f"The paths are {commas(answers('snake/turns', 1))}.",
        f"is {TINY.fractions.mean} turns with the snake and {tiny({2: 7}).turns.mean:.2f} without",
        f"Without the snake it is {tiny({2: 7}).turns.mean:.2f}",
        f"mean is {TURNS.mean:.2f} turns; it is {SNAKE.mean:.2f} with the snake",
        f"46 to 100 gives {exact({46: 100}).turns.mean:.2f}",
        "square 1 has {1:.2f} turns left and square 3 has {3:.2f}".format(
            *(tiny({2: 7}).turns_left.get(square) for square in range(4))
        ),
        f"{LADDER.mean:.2f} with the ladder",
        f"{CLASSIC.turns_left[29]:.1f} turns are left on average from square 29",
        f"{CLASSIC.turns_left[27]:.1f} from square 27",
        f"margin of about {margin(1000)} turns",
        "after turn 3 is {}, at {:.1%}".format(
            *max(CLASSIC.after(3).items(), key=lambda at: at[1])
        ),
        tiny({2: 7, 4: 3, 1: 3}).turns.mean > tiny({2: 7, 4: 3}).turns.mean
        and "`{2: 7, 4: 3, 1: 3}` takes longer than `{2: 7, 4: 3}`",
    ],
}


def guide(lesson):
    return "\n".join(cell.source for cell in nbformat.read(GUIDES[lesson], 4).cells)


WORKED_OUT = [name for name in QUIZZES if name.partition("/")[0] in FIGURES]


@pytest.mark.parametrize("name", QUIZZES)
def test_each_answer_is_in_the_guide_and_each_wrong_option_has_a_hint(name):
    rows = guide(name.partition("/")[0]).splitlines()
    for question in QUIZZES[name]:
        printed = [row.split("**")[1] for row in rows if f" {question.ask} |" in row]
        assert any(question.mark(answer).is_right for answer in printed)
        assert not any(question.mark(wrong).is_right for wrong in question.hints)
        assert set(question.options) - {question.answer} <= question.hints.keys()


@pytest.mark.parametrize("name", sorted({*WORKED_OUT, *ANSWERS}))
def test_each_answer_is_the_packages(name):
    for question, truth in zip(QUIZZES[name], ANSWERS[name], strict=True):
        if question.options:
            assert question.answer == truth
        else:
            assert abs(read_number(question.answer).value / Fraction(truth) - 1) < 1e-12


def halfway_share(ties):
    return (100 - ties) / 200 + ties / 100


# For each question that rounds its figures: what a pupil works out from its decimals, in order.
FROM_FIGURES = {
    ("fair/test", 1): lambda at_most_8, at_most_9: 1 - at_most_8,
    ("fair/errors", 0): lambda at_most_9: 10_000 * (1 - at_most_9),
    ("fair/errors", 1): lambda caught: 1 - caught,
    ("game-length/first", 0): lambda ties, *_: halfway_share(ties),
    ("game-length/new", 0): lambda: Fraction(35_835, 1000),
    ("given/independent", 0): lambda ladder, both: both / ladder,
    ("snake/why", 1): lambda climbs, extra, before: before + climbs * extra,
}
TYPED = [
    (name, at)
    for name in WORKED_OUT
    for at, question in enumerate(QUIZZES[name])
    if not question.options
]


def as_a_calculator_shows(value):
    """The value to three figures and more, as a decimal and as a percentage."""
    for figures in range(3, 11):
        yield f"{float(value):#.{max(figures, len(str(int(value))))}g}"
        if 0 < value < 1:
            yield f"{100 * float(value):#.{figures}g}%"


@pytest.mark.parametrize(("name", "at"), TYPED)
def test_the_true_answer_and_what_the_questions_figures_give_are_right_to_any_length(name, at):
    question, values = QUIZZES[name][at], [ANSWERS[name][at]]
    figures = [Fraction(each) for each in re.findall(r"\d+\.\d+", question.ask)]
    if figures or (name, at) in FROM_FIGURES:
        values.append(FROM_FIGURES[name, at](*figures))
    forms = [form for value in values for form in as_a_calculator_shows(value)]
    forms += [str(value) for value in values if isinstance(value, Fraction)]
    forms.append(question.shown_answer)
    assert [form for form in forms if not question.mark(form).is_right] == []
    assert len(question.shown_answer) <= 12


@pytest.mark.parametrize(("name", "at"), TYPED)
def test_a_known_mistake_gets_its_own_hint_however_it_is_written(name, at):
    question = QUIZZES[name][at]
    for mistake, hint in question.hints.items():
        value = float(read_number(mistake).value)
        for typed in (mistake, f"{value:.4f}", f"{value:.2%}"):
            mark = question.mark(typed)
            assert (mark.verdict, question.hint_for(mark)) == ("wrong", hint), typed


@pytest.mark.parametrize(
    ("name", "at", "right", "wrong"),
    [
        ("given/independent", 0, ["208/344", "26/43", "0.6047", "0.605", "60%"], ["0.6", "0.62"]),
        ("given/ticket", 1, ["12 of 24", "a half"], ["12"]),
        ("fair/errors", 0, ["197 dice", "197 of 10,000", "about 197"], ["200", "196"]),
        ("fair/errors", 1, ["0.4320", "0.4317"], ["0.44"]),
        ("fair/binomial", 2, ["0.19210813", "19%"], ["0.2"]),
        ("snake/why", 1, ["41.9482", "41.95 turns", "42"], ["41"]),
        ("times/facts", 1, ["9 hops", "nine"], ["8 hops"]),
        ("game-length/first", 0, ["51%"], ["50%", "0.50"]),
        ("game-length/new", 0, ["36"], ["35"]),
    ],
)
def test_answers_that_pupils_give(name, at, right, wrong):
    verdicts = [QUIZZES[name][at].mark(typed).verdict for typed in right + wrong]
    assert verdicts == ["right"] * len(right) + ["wrong"] * len(wrong)


@pytest.mark.parametrize("lesson", FIGURES)
def test_each_figure_in_the_prose_is_the_packages(lesson):
    reasons = (q.because for name, quiz in QUIZZES.items() if name.startswith(lesson) for q in quiz)
    prose = guide(lesson) + " ".join(reasons)
    assert [figure for figure in FIGURES[lesson] if not figure or figure not in prose] == []


def test_each_event_on_a_scale_is_read_from_its_picture():
    def misses_all(square, jump):
        return not jump

    events = {
        "likely/words": [
            lambda at, _: at == 97,
            on_a_snake,
            on_a_ladder,
            lambda at, _: at > 92,
            lambda at, _: at != 98,
        ],
        "likely/numbers": [on_a_snake, on_a_ladder, misses_all, lambda _, jump: jump <= 0],
    }
    for name, each in events.items():
        scale = NAMED_DIAGRAMS[name]
        square = int(scale["picture"].removeprefix("classic "))
        assert [from_square(square, it) for it in each] == list(
            map(Fraction, scale["events"].values())
        )


def played(rules, seed):
    match = bw.Match(rules, first=0, seed=seed)
    while not match.over:
        match.roll()
    return match


@pytest.mark.parametrize(("name", "first_seed"), [("given/table", 800), ("given/venn", 200)])
def test_the_counted_games_were_really_played(name, first_seed):
    results = []
    for seed in range(first_seed, first_seed + 100):
        match = played(bw.SnakesAndLadders(), seed)
        happened = [event for step in match.record.history for event in step.events]
        results.append((events.Jumped(0, 0, 28, 84) in happened, 0 in match.winners))
    counts = [results.count(each) for each in product([True, False], repeat=2)]
    assert NAMED_DIAGRAMS[name]["counts"] == counts


def test_the_move_that_opens_the_bot_lesson_is_a_capture():
    match = bw.Match(bw.Ludo(), first=0, positions=[(22, 45, 0, 0), (2, 15, 0, 0)])
    match.roll(6)
    match.move(0)
    assert match.positions[1].count(0) == 3


@pytest.mark.parametrize(
    ("rules", "words"),
    [(bw.Pachisi(), "about {} turns in Pachisi"), (bw.Ludo(), "about {} in Ludo")],
)
def test_the_simulated_lengths_in_the_guide_are_near_a_fresh_run(rules, words):
    mean = round(bw.simulate(rules, 200, seed=1).turns.mean)
    assert any(words.format(near) in guide("toy-shop") for near in range(mean - 3, mean + 4))


def share_near(lesson, figure, entrants, games=300):
    result = bw.tournament(bw.Ludo(), entrants, games, seed=1)
    assert figure in guide(lesson)
    assert abs(result.shares[0] - int(re.search("([0-9]+)%", figure)[1]) / 100) < result.margins[0]


@pytest.mark.slow
def test_the_tournament_figures_in_the_guides_are_near_a_fresh_run():
    luck, rivals, names = Random(1), ["random"] * 3, {}

    def eager(moves):
        return luck.choice([move for move in moves if move.enters] or moves)

    share_near("tips", "only about 13%", [eager, *rivals])
    share_near("tips", "Capture | 54%", [bw.Bot("medium", without="capture"), *rivals])
    share_near("tips", "Hard wins 38%", ["hard", "medium", "medium", "medium"])
    share_near("tips", "All five | 34%", [bw.Bot("medium", without=list(TIPS)), *rivals])
    share_near("own-bot", "about 63%", [following(["capture", "enter", "front"]), *rivals])
    exec(re.search("```python(.*?)```", guide("own-bot"), re.DOTALL)[1], names)
    share_near("own-bot", "about 56%", [lambda moves: max(moves, key=names["score"]), "medium"])


def test_each_votes_answer_has_the_packages_figures():
    figures = {
        "game-length/vote": f"{bw.analyse(bw.SnakesAndLadders()).win_chances(2)[0]:.1%}",
        "given/vote": f"{TOOK_AND_WON / WON:.0%}",
        "fair/vote": f"{float(at_least(9)):.2%}",
        "pachisi/vote": f"out of {1 / TODAY[25]}",
        "ladders/vote": f"adds {31 - 9}, and the other adds {91 - 71}",
    }
    assert [name for name, figure in figures.items() if figure not in VOTE_ANSWERS[name]] == []
    lessons = "".join(folder.notebook.read_text("utf-8") for folder in GUIDE_FILES)
    assert sorted(re.findall(r'answer=\\"([\w-]+/[a-z-]+)\\"', lessons)) == sorted(VOTE_ANSWERS)
