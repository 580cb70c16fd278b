"""Version 1 of the labs' work, which kept experiments by name and groups' results as typed."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from boardwidgets.checks import read_counts
from boardwidgets.migrations import first_release
from boardwidgets.migrations.old_work import Fields, OldWork, Widget

_LARGEST_NUMBER = 100_000
_LOWEST_SCORES = {"die": 1, "loaded": 1, "mystery": 1, "two dice": 2, "cowries": 0}


def heat_map(old: OldWork, widget: Widget) -> Fields:
    return old.settings | _predictions(old)


def designer(old: OldWork, widget: Widget) -> Fields:
    codes = old.answers.get("boards", [widget.blank["game"]])
    return old.settings | _predictions(old) | {"board_codes": codes}


def bot_lab(old: OldWork, widget: Widget) -> Fields:
    results = {}
    for line_up, (games, *wins_then_played) in old.counts.items():
        entrants = len(wins_then_played) // 2
        results[line_up] = [games, wins_then_played[:entrants], wins_then_played[entrants:]]
    return old.settings | _predictions(old) | {"results": results}


def dice_lab(old: OldWork, widget: Widget) -> Fields:
    def first_box(experiment: str) -> int | None:
        die, view, _ = experiment.split("/")
        if view in ("waits", "streaks"):
            return None
        if die == "own":
            return _lowest_score(widget.choices[0])
        name, _, _weights = die.partition(" [")
        return _LOWEST_SCORES[name]

    return old.settings | {"thrown": old.counts} | _predictions(old) | _groups(old, first_box)


def game_lab(old: OldWork, widget: Widget) -> Fields:
    _, _, names, players = widget.description
    given = dict(zip(names, ("first", "second"), strict=False))
    is_race = players is not None and players > 1

    def id_of(name: str) -> str:
        return given.get(name) or first_release.id_of(name)

    fields: Fields = {"turns": {}, "wins": {}}
    for key, numbers in old.counts.items():
        part, _, name = key.partition("/")
        fields[part][id_of(name)] = numbers
    if "other" in old.settings:
        fields["other"] = id_of(old.settings["other"])
    return fields | _predictions(old, id_of) | _groups(old, lambda _: 1 if is_race else None)


def _predictions(old: OldWork, id_of: Callable[[str], str] = str) -> Fields:
    return {
        "seed": old.seed,
        "predictions": {id_of(name): guess for name, guess in old.predictions.items()},
        "revealed": [id_of(name) for name in old.revealed],
    }


def _groups(old: OldWork, first_box: Callable[[str], int | None]) -> Fields:
    """A form had a box for each number from `first_box` on, or with None, one box for a list."""
    groups = {
        experiment: [[name, _tally(typed, first_box(experiment))] for name, *typed in rows]
        for experiment, rows in old.groups.items()
    }
    return {"groups": groups, "as_counts": bool(old.settings.get("counts"))}


def _tally(typed: Sequence[str], first_box: int | None) -> dict[int, int]:
    if first_box is None:
        return Counter(read_counts(typed[0], 1, _LARGEST_NUMBER))
    boxes = enumerate(typed, first_box)
    return {number: sum(read_counts(text, 0, _LARGEST_NUMBER)) for number, text in boxes}


def _lowest_score(die: Any) -> int:
    """`die` is as a saved game holds it. A face that has no chance had no box."""
    if die["kind"] == "die":
        weights = die["weights"] or [1]
        return next(face for face, weight in enumerate(weights, 1) if weight)
    if die["kind"] == "dice":
        return int(die["count"]) * _lowest_score(die["die"])
    scores: Sequence[int] = die.get("table") or range(die["count"] + 1)  # by mouths up
    if die["mouth_up"] == 0:
        return scores[0]
    if die["mouth_up"] == 1:
        return scores[-1]
    return min(scores)
