"""Tells whether a pupil's function, or anything of theirs that it uses, has changed."""

import dis
from collections.abc import Iterator
from functools import partial
from hashlib import sha256
from itertools import islice
from types import CodeType, FunctionType, MethodType

_MOST_ITEMS = 200  # a bot may keep long notes of its own
_MOST_PARTS = 20_000


def fingerprint(function: object) -> str:
    """Return the same text in any kernel for the same code, wherever its cell has moved."""
    parts = islice(_parts(function), _MOST_PARTS)
    return sha256("\n".join(parts).encode(errors="replace")).hexdigest()[:16]


def _parts(thing: object) -> Iterator[str]:
    waiting = [thing]
    seen = set()
    while waiting:
        thing = waiting.pop()
        if isinstance(thing, int | float | str | bytes | None):
            yield repr(thing)[:10_000]
        elif id(thing) not in seen:
            yield str(getattr(thing, "__name__", type(thing).__name__))
            if not isinstance(thing, tuple | frozenset):  # which Python may or may not share
                seen.add(id(thing))
            waiting.extend(_inside(thing))


def _inside(thing: object) -> list[object]:
    if isinstance(thing, FunctionType):
        if str(thing.__module__).startswith("boardwidgets."):
            return []
        enclosed = [cell.cell_contents for cell in thing.__closure__ or ()]
        used = [thing.__globals__.get(name) for name in _names(thing.__code__)]
        return [
            thing.__code__,
            thing.__defaults__,
            *(thing.__kwdefaults__ or {}).values(),
            *enclosed,
            *used,
        ]
    if isinstance(thing, CodeType):
        return [thing.co_code, thing.co_consts, thing.co_names]
    if isinstance(thing, partial):
        return [thing.func, thing.args, thing.keywords]
    if isinstance(thing, MethodType):
        return [thing.__func__, thing.__self__]
    if isinstance(thing, dict):
        return [len(thing), *islice(thing.items(), _MOST_ITEMS)]
    if isinstance(thing, set | frozenset):
        return [len(thing), *sorted(map(repr, islice(thing, _MOST_ITEMS)))]
    if isinstance(thing, list | tuple):
        return [len(thing), *thing[:_MOST_ITEMS]]
    if getattr(thing, "__module__", "") == "__main__":  # a class of the pupil's, or one of them
        return [type(thing), *getattr(thing, "__dict__", {}).items()]
    return []


def _names(code: CodeType) -> Iterator[str]:
    """Yield the global names that some code reads, its inner functions too."""
    yield from (step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL")
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)
