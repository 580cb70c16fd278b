"""What versions 0.1 and 0.2 kept in a browser, with their keys. Each made its own sample."""

import json
from html import unescape
from pathlib import Path

import pytest

import boardwidgets as bw
from boardwidgets.ui.host import Host
from tests.helpers import first_work

ROOT = Path(__file__).parents[1]
KEPT = json.loads((ROOT / "tests" / "samples" / "v1-browser.json").read_bytes())
KEPT_BY_0_2 = json.loads((ROOT / "tests" / "samples" / "v2-browser.json").read_bytes())
NO_LONGER_A_WIDGET = ("probability/6-write-your-own-ludo-bot.ipynb", "league")
WHOLE_CLASS = "Everybody"  # the summary's list of children has become their rows
REWORDED = {
    "StandingsPlaceNameHow far1EdStill in1FiStill in1GusSti": "1 Ed Still in 1 Fi Still in 1 Gus",
    "Likeliest after turn 9: square 44, at 5.1%": "in this run, after turn 9: square 44, at 5.1%",
    "Medium: 90.0% ± 30.4%": "Medium: 90.0% (60% to 100%)",
    "Medium without shelter: 100.0%": "Off: Use safe squares: 100.0%",
}


def bare(key):
    return key.removeprefix("boardwidgets/")


@pytest.mark.parametrize("sample", KEPT["widgets"], ids=lambda sample: sample["code"])
def test_every_widget_opens_what_it_kept_and_then_its_new_form(show, run_cell, sample):
    entries = {bare(key): text for key, text in sample["storage"].items()}
    for _ in ("as released", "as this version keeps it"):
        run_cell("/school/ours.ipynb", "sample")
        page = show(make=lambda: eval(sample["code"], {"bw": bw}), shared=entries)
        entries = dict(page.bridge.device.entries)
        for label in sample["press"]:
            page.press(label, 0.5)
        assert "cannot be opened" not in page.words
        seen = page.words
        for tab in reversed(range(3)) if sample["code"].startswith("bw.quiz") else ():
            labels = (each.description for _, each in page.panel_controls())
            page.press(next(each for each in labels if each.startswith(f"Question {tab + 1}")))
            seen += page.words
        shows = [REWORDED.get(words, words) for words in sample["shows"]]
        assert [words for words in shows if words not in unescape(seen)] == []
        if page.select(".bw-lab-tools"):
            panel, more = page.panel_controls("More")[0]
            panel._handle_custom_msg(more.pressing(), [])
        now = {each.description: each.value for _, each in page.panel_controls()}
        for tab in ("How long?", "Board", "Share", "Build") if "designer" in sample["code"] else ():
            page.press(tab)
            now |= {each.description: each.value for _, each in page.panel_controls()}
        controls = {label: it for label, it in sample["controls"].items() if it != WHOLE_CLASS}
        assert {label: now.get(label) for label in controls} == controls


@pytest.mark.parametrize("code", sorted({each["code"] for each in KEPT["widgets"]}))
def test_work_in_which_nothing_had_been_done_opens(show, code):
    is_a_game = code.startswith(("bw.play", "bw.join", "bw.count_on"))  # and so is never empty
    page = show(make=lambda: eval(code, {"bw": bw}), stored=first_work())
    assert ("cannot be opened" in page.words) == is_a_game


@pytest.mark.parametrize("host", ["lab", "app"])
@pytest.mark.parametrize("lesson", KEPT["lessons"])
@pytest.mark.slow
def test_every_lesson_still_looks_under_each_of_its_keys(
    show, run_cell, page_context, monkeypatch, lesson, host
):
    monkeypatch.setattr(Host, "notebook", f"/school/{lesson}")
    names = {}
    for cell in json.loads((ROOT / "lessons" / lesson).read_bytes())["cells"]:
        if cell["cell_type"] == "code":
            run_cell(cell=cell["id"] if host == "lab" else "")
            exec("".join(cell["source"]), names)
    sought = [key for shell in page_context.living.values() for key in shell.slot.past.keys]
    rows = [row for row in KEPT["lessons"][lesson] if (lesson, row["cell"]) != NO_LONGER_A_WIDGET]
    assert [row["request"] for row in rows if sought.count(bare(row[host])) != 1] == []


def test_a_reworded_and_moved_vote_keeps_its_hands(show, run_cell):
    lesson = "probability/1-is-a-six-harder.ipynb"
    vote = next(each for each in KEPT["widgets"] if each["code"].startswith("bw.vote"))
    entries = {bare(KEPT["lessons"][lesson][0]["lab"]): next(iter(vote["storage"].values()))}
    for cell, ask in (("moved", "Which comes up less?"), ("again", "Which is rarer?")):
        run_cell(f"/school/{lesson}", cell)
        page = show(ask, ["Six", "Two", "Neither"], key="harder", make=bw.vote, shared=entries)
        assert page.find(named="Before: Six")[0].value == 20
        entries = page.bridge.device.entries


@pytest.mark.parametrize("sample", KEPT_BY_0_2["widgets"], ids=lambda sample: sample["code"])
def test_every_widget_finds_what_version_0_2_kept_and_loses_none_of_it(show, run_cell, sample):
    run_cell("/school/ours.ipynb", "sample")
    page = show(make=lambda: eval(sample["code"], {"bw": bw}), shared=sample["storage"])
    assert "cannot be opened" not in page.words
    if not any(key.startswith("work/") for key in sample["storage"]):
        return  # it shows only what other widgets keep
    kept = json.loads(sample["storage"][page.shell.work_store.key])
    if kept.get("kind") in ("designer", "maker"):
        return  # see tests/activities/workshop/test_earlier_work.py
    if "work" in kept:
        assert is_within(kept, json.loads(page.shell.model.to_text()))


def is_within(old, new):
    """Fields may have been added since, and a saved game inside has a later version."""
    if isinstance(old, str) and old.startswith("{"):
        return is_within(json.loads(old), json.loads(new))
    if isinstance(old, dict):
        # A vote drops any option that has 0 hands.
        return all(is_within(old[name], new.get(name, 0)) for name in old.keys() - {"version"})
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_within, old, new))
    return old == new


@pytest.mark.parametrize("seats", [{"0": "Jo"}, {"0": "Gone"}])
def test_an_old_round_goes_to_the_child_who_is_playing(show, seats):
    pupil = (ROOT / "tests" / "samples" / "v1-pupil.json").read_text("utf-8")
    shared = {"counting/pupil/Jo": pupil, "counting/playing": first_work(settings=seats)}
    old = first_work(settings={"kind": "tens", "up_to": 10}, counts={"answers": [], "asked": []})
    page = show(make=bw.activity, stored=old, shared=shared)
    assert page.shell.model.round.seed == 1


@pytest.mark.parametrize(
    "die",
    [
        bw.Die(4, weights=[0, 1, 1, 1]),
        bw.Dice(3, die=bw.Die(3, weights=[0, 1, 1])),
        bw.Cowries(4),
        bw.Cowries(4, mouth_up=1),
        bw.Pachisi().die,
    ],
    ids=repr,
)
def test_an_old_groups_first_box_is_the_dies_lowest_score(show, die):
    blanks = [""] * (die.scores[-1] - die.scores[0])
    old = first_work(groups={"own/scores/": [["Reds", "3", *blanks]]})
    page = show(die, make=bw.dice_lab, stored=old)
    (group,) = page.shell.model.work.groups["own/scores/"]
    assert list(group.tally.elements()) == [die.scores[0]] * 3


def test_damaged_old_work_is_refused_and_left_as_it_is(show):
    old = first_work(counts={"Before": 7})
    page = show("Which?", ["Red", "Blue"], make=bw.vote, stored=old)
    assert "cannot be opened" in page.words
    assert page.stored == old


def test_the_sample_of_version_2_opens(show):
    page = show(
        "Which?",
        ["Red", "Blue"],
        make=bw.vote,
        stored=(ROOT / "tests" / "samples" / "v2-work.json").read_text(),
    )
    assert page.find(named="After: Blue")[0].value == 7
