"""Writes plain values as Python, in which text can only ever be text."""

from boardwidgets.activities.authoring.values import Call, Member, Value, Variable

WIDTH = 100
ALL_UNNAMED = "*"  # the argument that holds all those of a call such as `printables`
_INDENT = "    "
_Item = tuple[str, Value]  # what is written before a value, and the value


def in_one_line(value: Value) -> str:
    if brackets := _bracketed(value):
        opening, items, closing = brackets
        return opening + _joined(items) + closing
    match value:
        case Member(owner, name, turns):
            return f"{in_one_line(owner)}.{name}" + ("" if turns is None else f"({turns})")
        case Variable(name):
            return name
        case str():
            return '"' + "".join(map(_escaped, value)) + '"'
    return repr(value)


def in_lines(value: Value, before: str = "", indent: str = "") -> str:
    """Return a value after `before`, broken at its brackets if it is too long for one line."""
    line = indent + before + in_one_line(value)
    brackets = _bracketed(value)
    if len(line) + bool(indent) <= WIDTH or not brackets:
        return line
    opening, items, closing = brackets
    deeper = indent + _INDENT
    inside = deeper + _joined(items)
    if len(inside) > WIDTH:
        inside = "\n".join(in_lines(each, label, deeper) + "," for label, each in items)
    return f"{indent}{before}{opening}\n{inside}\n{indent}{closing}"


def _joined(items: list[_Item]) -> str:
    return ", ".join(label + in_one_line(each) for label, each in items)


def _bracketed(value: Value) -> tuple[str, list[_Item], str] | None:
    match value:
        case Call():
            return f"bw.{value.name}(", _arguments(value), ")"
        case dict():
            return "{", [(f"{in_one_line(key)}: ", each) for key, each in value.items()], "}"
        case list():
            return "[", [("", each) for each in value], "]"
    return None


def _arguments(call: Call) -> list[_Item]:
    named = dict(call.arguments)
    items = [("", each) for each in named.pop(ALL_UNNAMED, [])]
    for name in call.unnamed:
        if name not in named:
            break
        items.append(("", named.pop(name)))
    return items + [(f"{name}=", each) for name, each in named.items()]


def _escaped(letter: str) -> str:
    return '\\"' if letter == '"' else repr(letter)[1:-1]
