"""Writes a lesson's TOML files, leaving alone the layout and comments of what has not changed."""

import tomllib
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import Item, Table

Tables = dict[str, Any]


def toml_text(before: str, wanted: Tables) -> str:
    old = tomllib.loads(before)
    if repr(old) == repr(wanted):  # in which order counts
        return before
    with suppress(TOMLKitError, tomllib.TOMLDecodeError, LookupError):
        text = _changed(before, old, wanted)
        if tomllib.loads(text) == wanted:
            return text
    return _changed("", {}, wanted)  # it was laid out in a way that cannot be kept


def _changed(before: str, old: Tables, wanted: Tables) -> str:
    document = tomlkit.parse(before if before.endswith("\n") or not before else before + "\n")
    for key in old.keys() - wanted.keys():
        del document[key]
    for key, value in wanted.items():
        if repr(old.get(key)) == repr(value):
            continue
        if isinstance(value, dict):
            document[key] = _table(document.get(key), old.get(key, {}), value)
        elif _is_tables(value):
            document[key] = _tables(document.get(key, []), old.get(key, []), value)
        else:
            document[key] = _item(value)
    return document.as_string().strip("\n") + "\n"


def _is_tables(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(it, dict) for it in value)


def _tables(written: list[Any], old: list[Tables], wanted: list[Tables]) -> Item:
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
                table.add(tomlkit.key([key, inner]), _item(each))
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
