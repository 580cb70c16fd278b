"""Work outlives a second browser, a second tab and a renamed notebook."""

import shutil

import pytest

import boardwidgets as bw
from boardwidgets.saving import saves

SNAKES = bw.SnakesAndLadders()


def test_another_browser_running_the_cell_leaves_this_ones_widget_alone(show, run_cell):
    pages = []
    for browser in ("A", "B", "A"):
        run_cell()
        pages.append(show(SNAKES, browser=browser))
        pages[-1].time.passes(2)
        assert pages[:2][-1].widget.comm is not None
        assert (pages[0].widget.comm is None) == (len(pages) == 3)
    assert pages[0].asked("goodbye")


def test_a_second_tab_offers_the_first_tabs_game_and_writes_nothing_over_it(show):
    page, other = (show(bw.Match(bw.Ludo(minutes=5), first=first)) for first in (0, 1))
    for each in (other, page):
        each.press("Roll", then=3)
    other.hear_from_another_tab(kept := page.stored)
    other.time.passes(60)
    assert other.stored == kept
    other.press("Carry on")
    assert other.widget.match.record.history == page.widget.match.record.history


def test_a_reloaded_page_gets_the_moves_that_it_missed(show):
    page = show(SNAKES)
    page.press("Roll")
    earlier = dict(page.bridge.device.entries)
    page.press("Roll")
    page.report("ready", earlier, "ours")
    assert len(saves.from_text(page.stored).history) == 3
    assert not page.find(named="Carry on")


@pytest.mark.parametrize(
    ("change", "is_found"),
    [
        (lambda old, new: old.rename(new), True),
        (lambda old, new: (old.rename(new), old.touch()), True),
        (lambda old, new: (shutil.copy(old, new), old.unlink()), True),
        (shutil.copy, False),
    ],
    ids=["renamed", "renamed, with a fresh copy in its place", "saved as", "copied"],
)
def test_work_follows_a_renamed_notebook_but_not_a_copy(show, run_cell, tmp_path, change, is_found):
    (old := tmp_path / "5A.ipynb").touch()
    run_cell(old)
    page = show("Which?", ["A", "B"], make=bw.predict)
    page.press("B")
    change(old, new := tmp_path / "5B.ipynb")
    run_cell(new)
    later = show("Which?", ["A", "B"], make=bw.predict, shared=page.bridge.device.entries)
    assert ("Your prediction: B" in later.words) == is_found


def test_an_edited_lesson_does_not_take_the_work_of_one_whose_number_it_is_given(
    show, run_cell, tmp_path
):
    old, new = (tmp_path / "my-lessons" / name for name in ("5A.ipynb", "5B.ipynb"))
    for notebook in (old, new):
        notebook.with_suffix("").mkdir(parents=True)
    old.touch()
    run_cell(old)
    page = show("Which?", ["A", "B"], make=bw.predict)
    page.press("B")
    old.rename(new)  # as the disk may number them, once both are saved again
    old.touch()
    for notebook in (new, old):
        run_cell(notebook)
        later = show("Which?", ["A", "B"], make=bw.predict, shared=page.bridge.device.entries)
        assert ("Your prediction: B" in later.words) == (notebook == old)


def test_carry_on_brings_back_the_real_die_the_coach_and_the_speed(show, run_cell):
    run_cell()
    page = show(bw.Ludo())
    for label in ("Roll", "Teach me", "More"):
        page.press(label)
    page.fill({"Use a real die": True, "Speed": "Fast"})
    run_cell()
    later = show(bw.Ludo(), shared=page.bridge.device.entries)
    later.press("Carry on")
    assert later.select(".bw-keypad")
    assert later.find(named="Teach me")[0].element["aria-pressed"] == "true"
    later.press("More")
    assert later.find(named="Speed")[0].value == "Fast"


@pytest.mark.parametrize("how", ["Start", "a file"])
def test_an_unfinished_game_is_replaced_only_after_asking(show, how):
    page = show(match := bw.Match(SNAKES, ["Asha", "Ben"]))
    page.press("Roll")
    kept = page.stored
    page.press("New game")
    if how == "Start":
        page.press(how)
    else:
        page.open_file(saves.to_text(bw.Match(bw.Ludo()).record).encode())
    assert (page.widget.match, page.stored) == (match, kept)
    assert "unfinished game of Snakes and Ladders with Asha and Ben" in page.confirm()
    assert page.widget.match is not match


def test_a_finished_game_is_back_on_the_board_after_a_restart(show, run_cell):
    def nearly_home():
        return bw.Match(bw.SnakesAndLadders(finish="reach"), ["Fox"], positions=[[99]])

    run_cell()
    page = show(nearly_home())
    page.press("Roll")
    run_cell()
    later = show(nearly_home(), shared=page.bridge.device.entries)
    assert "Fox took 1 turn!" in later.words
    later.press("New game")
    later.press("Start")
    assert later.widget.match.positions == ((99,),)


def test_another_tabs_finished_game_replaces_an_unfinished_one_only_after_asking(show):
    page = show(SNAKES)
    page.press("Roll")
    other = bw.Match(SNAKES)
    while not other.over:
        other.roll()
    page.hear_from_another_tab(saves.to_text(other.record))
    assert not page.widget.match.over
    page.press("Show it")
    assert page.widget.match.over
