"""Python's errors, in words that a pupil of thirteen can act on."""

import re
from textwrap import shorten

from boardwidgets.errors import RefusalError
from boardwidgets.language import _, gettext_noop

# Python tells most of its errors apart only by their wording. The first that matches is used.
_CANNOT_READ = {
    r"'(?P<bracket>.)' was never closed": gettext_noop(
        "The bracket %(bracket)s is opened but never closed. Add its partner."
    ),
    r"unmatched '(?P<bracket>.)'": gettext_noop(
        "The bracket %(bracket)s closes something that was never opened."
    ),
    r"parenthesis '(?P<closing>.)' does not match .* '(?P<opening>.)'": gettext_noop(
        "The bracket %(opening)s is closed with %(closing)s. Brackets come in pairs of one shape."
    ),
    r"unterminated .*string": gettext_noop(
        "Some text starts with a quotation mark but has none at its end."
    ),
    r"expected ':'": gettext_noop(
        "Python expected a colon (:) here. Lines with def, if or for end in one."
    ),
    r"expected '\('": gettext_noop(
        "A function needs round brackets after its name, as in def score(move):"
    ),
    r"expected an indented block": gettext_noop(
        "After a line that ends in a colon, the next line must start four spaces further in."
    ),
    r"unexpected indent": gettext_noop(
        "This line starts too far in. Take some spaces from its start."
    ),
    r"unindent does not match": gettext_noop(
        "This line does not line up with those above. Check the spaces at its start."
    ),
    r"inconsistent use of tabs": gettext_noop(
        "These lines start with both tabs and spaces. Use only spaces."
    ),
    r"invalid character '(?P<sign>[\u2018\u2019\u201c\u201d])'": gettext_noop(
        "Python cannot read the curly quotation mark %(sign)s. Use a straight one."
    ),
    r"invalid character '(?P<sign>.)'": gettext_noop(
        "Python cannot read the sign %(sign)s. For sums, use + - * and /."
    ),
    r"non-printable character|null bytes": gettext_noop(
        "There is an invisible character here, perhaps from pasting. Type the line again."
    ),
    r"'return' outside function": gettext_noop(
        "return only works inside a function. Start it further in, under its def."
    ),
    r"'(?P<word>break|continue)' (outside|not properly in) loop": gettext_noop(
        "%(word)s only works in a loop."
    ),
    r"forgot a comma": gettext_noop("Something is missing between two things here. Is it a comma?"),
    r"Maybe you meant '=='|cannot assign to": gettext_noop(
        "One = gives a value to the name before it. To ask if two things are equal, use ==."
    ),
    r"Missing parentheses in call to 'print'": gettext_noop(
        "print needs round brackets, as in print(score)."
    ),
    r"invalid decimal literal": gettext_noop(
        "A number is touching a letter. To multiply, write 2 * move and not 2move."
    ),
    r"leading zeros": gettext_noop("A whole number cannot start with 0. Write 7 and not 07."),
    r"expected 'else' after 'if'": gettext_noop(
        "An if in the middle of a line needs an else after it."
    ),
    r"": gettext_noop(
        "Python cannot read this line. Look for a missing or extra bracket, comma, colon or word."
    ),
}
_WRONG_KIND = {
    r"'NoneType'": gettext_noop(
        "Something here has no value. Does each function end with a return?"
    ),
    r"(?P<function>[\w<>]+)\(\) missing \d+ required .*: (?P<names>.*)": gettext_noop(
        "%(function)s needs more in its brackets. It was not given %(names)s."
    ),
    r"(?P<function>[\w<>]+)\(\) takes .* given": gettext_noop(
        "%(function)s was given the wrong number of things in its brackets."
    ),
    r"unexpected keyword argument '(?P<name>\w+)'": gettext_noop(
        "This function has no setting called %(name)s. Check its spelling."
    ),
    r"not callable": gettext_noop(
        "Round brackets follow something that is not a function. Is a * missing?"
    ),
    r"not subscriptable": gettext_noop("Square brackets follow something that is not a list."),
    r"not iterable": gettext_noop(
        "Python expected a list of things here, but was given just one thing."
    ),
    r"indices must be": gettext_noop("A place in a list must be a whole number, as in moves[0]."),
    r"unsupported operand|not supported between|concatenate|multiply sequence": gettext_noop(
        "These two kinds of thing cannot be used together, like a number and some text."
    ),
    r"": gettext_noop(
        "Something here is the wrong kind of thing, such as text where a number is needed."
    ),
}
_BY_KIND: dict[type[BaseException], str] = {
    ZeroDivisionError: gettext_noop("This divides by zero, which has no answer."),
    OverflowError: gettext_noop("A number here grew too big for Python."),
    IndexError: gettext_noop("That list has nothing at that place. Places are counted from 0."),
    RecursionError: gettext_noop("A function keeps calling itself, and never finishes."),
    MemoryError: gettext_noop("This makes something too big for the computer to hold."),
    AssertionError: gettext_noop("What this line checks with assert is not true."),
    SystemExit: gettext_noop("This tells Python to quit. Take it out."),
    OSError: gettext_noop("Python could not open or use that file."),
}


def explain_error(error: BaseException) -> str:
    match error:
        case RefusalError():
            return shorten(str(error), 400)
        case SyntaxError():
            return _first_that_matches(_CANNOT_READ, str(error.msg))
        case TypeError():
            return _first_that_matches(_WRONG_KIND, str(error))
        case UnboundLocalError():
            return _("A name is used here before this function has given it a value.")
        case NameError(name=str(name)):
            return _(
                "Python does not know the name %(name)s. Check its spelling and its capitals.",
                name=name,
            )
        case AttributeError(name=str(name)):
            return _(
                "The thing before .%(name)s has nothing of that name. Check its spelling.",
                name=name,
            )
        case ImportError():
            return _("Python could not find what this imports. Check its spelling.")
        case KeyError(args=[key]):
            name = shorten(repr(key), 60)
            return _("Nothing is stored under %(key)s. Check its spelling.", key=name)
        case ValueError() if "empty" in str(error):
            return _("That list is empty, so there is nothing to pick from it.")
    for kind, words in _BY_KIND.items():
        if isinstance(error, kind):
            return _(words)
    if message := shorten(str(error), 200):
        return _("Python could not do this. It says: %(message)s", message=message)
    return _("Python could not do this.")


def _first_that_matches(sentences: dict[str, str], message: str) -> str:
    return next(
        _(sentence, **found.groupdict())
        for pattern, sentence in sentences.items()
        if (found := re.search(pattern, message))
    )
