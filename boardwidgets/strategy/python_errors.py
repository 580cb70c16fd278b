"""Python's errors, in words that a pupil of thirteen can act on."""

import re
from textwrap import shorten

from boardwidgets.errors import RefusalError

# Python tells most of its errors apart only by their wording. The first that matches is used.
_CANNOT_READ = {
    r"'(?P<bracket>.)' was never closed": (
        "The bracket {bracket} is opened but never closed. Add its partner."
    ),
    r"unmatched '(?P<bracket>.)'": "The bracket {bracket} closes something that was never opened.",
    r"closing parenthesis '(?P<closing>.)' does not match opening parenthesis '(?P<opening>.)'": (
        "The bracket {opening} is closed with {closing}. Brackets come in pairs of one shape."
    ),
    r"unterminated .*string": "Some text starts with a quotation mark but has none at its end.",
    r"expected ':'": "Python expected a colon (:) here. Lines with def, if or for end in one.",
    r"expected '\('": "A function needs round brackets after its name, as in def score(move):",
    r"expected an indented block": (
        "After a line that ends in a colon, the next line must start four spaces further in."
    ),
    r"unexpected indent": "This line starts too far in. Take some spaces from its start.",
    r"unindent does not match": (
        "This line does not line up with those above. Check the spaces at its start."
    ),
    r"inconsistent use of tabs": "These lines start with both tabs and spaces. Use only spaces.",
    r"invalid character '(?P<sign>[\u2018\u2019\u201c\u201d])'": (
        "Python cannot read the curly quotation mark {sign}. Use a straight one."
    ),
    r"invalid character '(?P<sign>.)'": (
        "Python cannot read the sign {sign}. For sums, use + - * and /."
    ),
    r"non-printable character|null bytes": (
        "There is an invisible character here, perhaps from pasting. Type the line again."
    ),
    r"'return' outside function": (
        "return only works inside a function. Start it further in, under its def."
    ),
    r"'(?P<word>break|continue)' (outside|not properly in) loop": "{word} only works in a loop.",
    r"forgot a comma": "Something is missing between two things here. Is it a comma?",
    r"Maybe you meant '=='|cannot assign to": (
        "One = gives a value to the name before it. To ask if two things are equal, use ==."
    ),
    r"Missing parentheses in call to 'print'": "print needs round brackets, as in print(score).",
    r"invalid decimal literal": (
        "A number is touching a letter. To multiply, write 2 * move and not 2move."
    ),
    r"leading zeros": "A whole number cannot start with 0. Write 7 and not 07.",
    r"expected 'else' after 'if'": "An if in the middle of a line needs an else after it.",
    r"": "Python cannot read this line. Look for a missing or extra bracket, comma, colon or word.",
}
_WRONG_KIND = {
    r"'NoneType'": "Something here has no value. Does each function end with a return?",
    r"(?P<function>[\w<>]+)\(\) missing \d+ required .*: (?P<names>.*)": (
        "{function} needs more in its brackets. It was not given {names}."
    ),
    r"(?P<function>[\w<>]+)\(\) takes .* given": (
        "{function} was given the wrong number of things in its brackets."
    ),
    r"unexpected keyword argument '(?P<name>\w+)'": (
        "This function has no setting called {name}. Check its spelling."
    ),
    r"not callable": "Round brackets follow something that is not a function. Is a * missing?",
    r"not subscriptable": "Square brackets follow something that is not a list.",
    r"not iterable": "Python expected a list of things here, but was given just one thing.",
    r"indices must be": "A place in a list must be a whole number, as in moves[0].",
    r"unsupported operand|not supported between|concatenate|multiply sequence": (
        "These two kinds of thing cannot be used together, like a number and some text."
    ),
    r"": "Something here is the wrong kind of thing, such as text where a number is needed.",
}
_BY_KIND: dict[type[BaseException], str] = {
    ZeroDivisionError: "This divides by zero, which has no answer.",
    OverflowError: "A number here grew too big for Python.",
    IndexError: "That list has nothing at that place. Places are counted from 0.",
    RecursionError: "A function keeps calling itself, and never finishes.",
    MemoryError: "This makes something too big for the computer to hold.",
    AssertionError: "What this line checks with assert is not true.",
    SystemExit: "This tells Python to quit. Take it out.",
    OSError: "Python could not open or use that file.",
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
            return "A name is used here before this function has given it a value."
        case NameError(name=str(name)):
            return f"Python does not know the name {name}. Check its spelling and its capitals."
        case AttributeError(name=str(name)):
            return f"The thing before .{name} has nothing of that name. Check its spelling."
        case ImportError():
            return "Python could not find what this imports. Check its spelling."
        case KeyError(args=[key]):
            return f"Nothing is stored under {shorten(repr(key), 60)}. Check its spelling."
        case ValueError() if "empty" in str(error):
            return "That list is empty, so there is nothing to pick from it."
    for kind, words in _BY_KIND.items():
        if isinstance(error, kind):
            return words
    if message := shorten(str(error), 200):
        return f"Python could not do this. It says: {message}"
    return "Python could not do this."


def _first_that_matches(sentences: dict[str, str], message: str) -> str:
    return next(
        sentence.format_map(found.groupdict())
        for pattern, sentence in sentences.items()
        if (found := re.search(pattern, message))
    )
