"""Counting records. Version 2 added notes, 3 a check's taps, 4 old checks, and 5 the path.

Version 6 added the digits and the language. Without them, a record is of 0 to 9 in English.
"""

from typing import Any


def upgrade(record: dict[str, Any]) -> dict[str, Any]:
    if record["version"] in (1, 2, 3, 4, 5):
        record = {"notes": []} | record | {"version": 6}
    # A record of any version may have been carrying a check since version 2.
    old_notes = [each["note"] for each in record.get("old_checks", ())]
    for note in [*record.get("notes", ()), *old_notes]:
        match note:
            case [_day, "check", _tasks, _answers]:
                note.append([])
    return record


def upgrade_file(document: dict[str, Any]) -> dict[str, Any]:
    records = {nickname: upgrade(record) for nickname, record in document["records"].items()}
    return document | {"records": records}
