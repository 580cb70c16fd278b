"""Writes a lesson's TOML files, leaving alone the layout and comments of what has not changed."""

import re
import tomllib
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import DottedKey, Item, KeyType, SingleKey, Table

Tables = dict[str, Any]


def toml_text(before: str, old: Tables, wanted: Tables) -> str:
    """`old` is what the text says now."""
    if repr(old) == repr(wanted):  # in which order counts
        return before
    for change in (_with_one_part_changed, _changed):
        with suppress(TOMLKitError, LookupError, ValueError):
            text = _evenly_spaced(change(before, old, wanted))
            if tomllib.loads(text) == wanted:
                return text
    return _changed("", {}, wanted)  # it was laid out in a way that cannot be kept


def _with_one_part_changed(before: str, old: Tables, wanted: Tables) -> str:
    """tomlkit would take longer over a long lesson's whole file than a key press can."""
    key = next((key for key in wanted if repr(old.get(key)) != repr(wanted[key])), "")
    headers = list(re.finditer(r"^\[\[?([\w-]+)", before, re.MULTILINE))
    own = [each.start() for each in headers if each[1] == key]
    end = next((each.start() for each in headers if each.start() > own[-1]), len(before))
    part = _changed(before[own[0] : end], {key: old[key]}, {key: wanted[key]})
    return before[: own[0]] + part + before[end:]


def _evenly_spaced(text: str) -> str:
    """Return it with one blank line before each table, unless a comment is there."""
    return re.sub(r"^([^#\n].*\n)\n*(?=\[)", r"\1\n", text, flags=re.MULTILINE)


def _changed(before: str, old: Tables, wanted: Tables) -> str:
    document = tomlkit.parse(before if before.endswith("\n") or not before else before + "\n")
    for key in old.keys() - wanted.keys():
        del document[key]
    for key, value in wanted.items():
        if repr(old.get(key)) == repr(value):
            continue
        if key in old and type(old[key]) is not type(value):
            del document[key]
        if isinstance(value, dict):
            document[key] = _table(document.get(key), old.get(key, {}), value)
        elif _is_tables(value):
            was = old[key] if _is_tables(old.get(key)) else []
            document[key] = _tables(document[key] if was else [], was, value)
        else:
            document[key] = _item(value)
    return document.as_string().strip("\n") + "\n"


def _is_tables(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(it, dict) for it in value)


def _tables(written: Any, old: list[Tables], wanted: list[Tables]) -> Item:
    """Questions are matched by their ids."""
    earlier = {was.get("id"): (table, was) for table, was in zip(written, old, strict=True)}
    tables = tomlkit.aot()
    for each in wanted:
        table, was = earlier.pop(each.get("id"), (None, {}))
        tables.append(_table(table, was, each))
    return tables


def _table(written: object, old: Tables, wanted: Tables) -> Table:
    if isinstance(written, Table) and old.keys() == wanted.keys():
        changed = [key for key in wanted if repr(old[key]) != repr(wanted[key])]
        if not any(isinstance(wanted[key], dict) for key in changed):
            for key in changed:
                written[key] = _item(wanted[key])
            return written
    table = tomlkit.table()
    for key, value in wanted.items():
        if isinstance(value, dict) and value:
            for inner, each in value.items():
                table.add(DottedKey([SingleKey(key), SingleKey(inner, KeyType.Basic)]), _item(each))
        else:
            table.add(key, _item(value))
    for line in written.as_string().split("\n") if isinstance(written, Table) else ():
        if line.startswith("#"):
            table.add(tomlkit.comment(line.lstrip("# ")))
    return table


def _item(value: Any) -> Item:
    if isinstance(value, dict):
        inline = tomlkit.inline_table()
        inline.update(value)
        return inline
    item: Item = tomlkit.item(value)
    return item
