"""A game's rules written out, for its printed page, the workshop and the gallery."""

from collections.abc import Iterator

from boardwidgets.engine.dice import AnyDie, Cowries, Dice, Die, Spinner
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.engine.options import in_words
from boardwidgets.engine.rules import Rules, in_minutes
from boardwidgets.engine.square_rules import SquareRule
from boardwidgets.language import _, gettext, ngettext
from boardwidgets.phrases import listed


def written_rules(rules: Rules) -> list[str]:
    """Return the rules in the page's language, with a short paragraph to each item."""
    if not isinstance(rules, NumberedRace):
        usual = _("Play by the usual rules of %(game)s.", game=gettext(rules.title))
        # Translators: makes a sentence of a rule. Only the full stop is to be translated.
        return [usual, *(_("%(house_rule)s.", house_rule=each) for each in in_words(rules))]
    paragraphs = [
        _setting_up(rules),
        _moving(rules),
        _jumping(rules),
        *([sentence] for sentence in _square_rules(rules)),
        _asking(rules),
        _ending(rules),
    ]
    return [text for sentences in paragraphs if (text := " ".join(sentences))]


def describe_rule(rules: NumberedRace, square: int) -> str:
    """Return the sentence for the rule on a square, or nothing if it has none."""
    rule = rules.squares.get(square)
    return _rule_on(rules.numeral(square), rule) if rule else ""


def describe_die(die: AnyDie) -> str:
    """Return words such as "a spinner marked 0, 1, 1 and 5", to go in a sentence."""
    if isinstance(die, Spinner):
        return _("a spinner marked %(scores)s", scores=listed(die.sectors, most=len(die.sectors)))
    if isinstance(die, Die) and die.weights:
        return _(
            "a loaded die numbered 1 to %(sides)s, with the weights %(weights)s",
            sides=die.sides,
            weights=listed(die.weights, most=20),
        )
    if isinstance(die, Die):
        return _("a die numbered 1 to %(sides)s", sides=die.sides)
    if isinstance(die, Dice):
        # Translators: die is such as "a die numbered 1 to 6".
        return ngettext(
            "%(die)s",
            "%(num)s dice added together (each is %(die)s)",
            die.count,
            die=describe_die(die.die),
        )
    if type(die) is Cowries:
        return ngettext(
            "%(num)s cowrie shell, scoring 1 if it lands mouth up",
            "%(num)s cowrie shells, scoring 1 for each that lands mouth up",
            die.count,
        )
    return _("something that scores %(scores)s", scores=listed(die.scores, "or"))


def _setting_up(rules: NumberedRace) -> Iterator[str]:
    if rules.seats:
        yield ngettext(
            "This game is for %(num)s player.", "This game is for %(num)s players.", rules.seats
        )
    else:
        yield _("Up to %(most)s can play.", most=rules.most_players)
    if rules.tokens > 1:
        yield _("Each player has two tokens.")
    if rules.head_start and any(rules.head_start):
        for number, square in enumerate(rules.head_start, 1):
            if square:
                yield _(
                    "Player %(number)s starts on square %(square)s.",
                    number=number,
                    square=rules.numeral(square),
                )
            else:
                yield _("Player %(number)s starts off the board.", number=number)
        if any(at in rules.jumps or at in rules.squares for at in rules.head_start):
            yield _("Nothing happens on the square where you start.")
    elif rules.origin:
        yield _("Everybody starts on square %(square)s.", square=rules.numeral(rules.origin))
    else:
        yield _("Everybody starts off the board.")
    yield _("Player 1 goes first.") if rules.seats else _("The highest throw goes first.")


def _moving(rules: NumberedRace) -> Iterator[str]:
    if len(set(rules.dice)) == 1:
        # Translators: die is such as "a die numbered 1 to 6" or "a spinner marked 1, 2, 3".
        yield _("Take turns with %(die)s.", die=describe_die(rules.die_of(0)))
    else:
        for number, die in enumerate(rules.dice, 1):
            yield _("Player %(number)s uses %(die)s.", number=number, die=describe_die(die))
    if rules.tokens > 1:
        yield _("Move one of your tokens on by your score. If you can move, you must.")
    else:
        yield _("Move your token on by your score.")
    if any(0 in die.scores for die in rules.dice):
        yield _("A score of 0 does not move.")


def _jumping(rules: NumberedRace) -> Iterator[str]:
    if any(end > start for start, end in rules.jumps.items()):
        yield _("If you stop at the foot of a ladder, climb it.")
    if any(end < start for start, end in rules.jumps.items()):
        yield _("If you stop on the head of a snake, slide down it.")
    if not rules.all_jumps.keys() & set(rules.all_jumps.values()):
        return
    if rules.chain:
        yield _("If you are sent to a square that sends you on, keep going.")
    else:
        yield _("You can be sent up or down only once in a move.")


def _square_rules(rules: NumberedRace) -> Iterator[str]:
    """Yield one sentence for all the squares that share a rule."""
    squares_with: dict[SquareRule, list[str]] = {}
    for square, rule in rules.squares.items():
        squares_with.setdefault(rule, []).append(rules.numeral(square))
    for rule, squares in squares_with.items():
        yield _rule_on(listed(squares, "or", most=len(squares)), rule)
    if rules.has_swap:
        yield _(
            "If several are furthest ahead, swap with the next of them to play. "
            "After a swap, nothing happens on either square."
        )


def _rule_on(square: str, rule: SquareRule) -> str:
    match rule.kind:
        case "miss a turn":
            # Translators: here and in like sentences, square may be a list, as in "5, 9 or 14".
            return _("If you stop on %(square)s, miss your next turn.", square=square)
        case "roll again":
            return _("If you stop on %(square)s, roll again.", square=square)
        case "back":
            return ngettext(
                "If you stop on %(square)s, go back %(num)s square.",
                "If you stop on %(square)s, go back %(num)s squares.",
                rule.amount,
                square=square,
            )
        case "forward":
            return ngettext(
                "If you stop on %(square)s, go forward %(num)s square.",
                "If you stop on %(square)s, go forward %(num)s squares.",
                rule.amount,
                square=square,
            )
        case "swap":
            return _(
                "If you stop on %(square)s and anybody is ahead of you, swap places with whoever "
                "is furthest ahead.",
                square=square,
            )
        case "wait for":
            return _(
                "If you stop on %(square)s, wait there until you score %(score)s, and then move "
                "by that score.",
                square=square,
                score=rule.amount,
            )


def _asking(rules: NumberedRace) -> Iterator[str]:
    if not rules.deck:
        return
    yield _("Before a square sends you up or down, answer a question.")
    yield _("You go up only if you are right, and down only if you are wrong.")
    if rules.every_turn:
        yield _("Every other square asks a question too, and a wrong answer takes your move back.")


def _ending(rules: NumberedRace) -> Iterator[str]:
    last = rules.numeral(rules.home)
    if rules.tokens > 1:
        yield _("The first with both tokens on square %(square)s wins.", square=last)
    else:
        yield _("The first to reach square %(square)s wins.", square=last)
    yield rules.how_to_finish
    if rules.play_on:
        # Translators: to decide who is second, third and so on.
        yield _("The others play on for the places.")
    if rules.short_game:
        yield _(
            "Once anybody stops on or past square %(square)s, the others have one more turn, and "
            "then whoever is furthest wins.",
            square=rules.numeral(rules.short_game),
        )
    if rules.minutes:
        yield _(
            "If nobody has finished after %(time)s, whoever is furthest wins.",
            time=in_minutes(rules.minutes),
        )
        if rules.tie == "roll":
            yield _("If they are level, the highest throw wins.")
