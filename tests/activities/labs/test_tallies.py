"""A class's own results in a lab: typed, pasted, corrected and opened again."""

import pytest

import boardwidgets as bw
from tests.helpers import first_work

REDS = b"Group;1;2;3;4;5;6\nReds;1;2;3;4;5;6"


def pooling(show, *arguments, make=bw.dice_lab, **options):
    page = show(*arguments, make=make, **options)
    page.predict("10")
    page.press("Add our own results")
    return page


def take(page, content, button="Add these results"):
    page.open_file(content)
    page.press(button)


def test_nothing_changes_until_the_preview_is_accepted(show):
    page = pooling(show)
    before = page.stored
    page.open_file(REDS + b"\nPercent;5;10;14;19;24;29")
    assert "Reds (21): 1, 2, 3, 4, 5 and 6" in page.words
    assert "Row 3, &#39;Percent&#39;" in page.words
    page.press("Cancel")
    assert page.stored == before
    page.open_file(b"Score,Count\n9,1")
    assert "Row 2" in page.words
    assert not page.find(named="Add these results")


def test_the_heading_row_and_the_columns_can_be_picked(show):
    page = pooling(show)
    page.open_file(b"Augen,Anzahl\n6,4\n1,3")
    assert "Check this." in page.words
    for column, role in enumerate(["results", "counts"]):
        page.panel_controls("Headings")[0][0]._handle_custom_msg(
            {"do": ["set_role", column, role]}, []
        )
    page.press("Add these results")
    assert "Our class: 7 throws, 4 with score 6" in page.words


@pytest.mark.parametrize("content", [REDS, b"1\t2\t3\t4\t5\t6"])
def test_a_corrected_group_counts_once(show, content):
    page = pooling(show)
    take(page, content)
    take(page, content, "Replace the old results")
    take(page, content[:-1] + b"9", "Replace the old results")
    assert "Our class: 24 " in page.words
    take(page, content, "Add as other groups")
    assert "Our class: 45 " in page.words


def test_a_group_typed_again_asks_before_it_replaces_itself(show):
    page = pooling(show)
    take(page, REDS)
    page.fill({"Group's name": "reds", "6": "2"})
    page.press("Add this group")
    assert "Our class: 21 " in page.words
    page.confirm()
    assert "Our class: 2 " in page.words


@pytest.mark.parametrize(
    ("make", "step", "content", "ours"),
    [
        (bw.dice_lab, "Throw 100", REDS + b"\n=Blues;1;1;1;1;1;1", "Our class: 27 throws"),
        (bw.game_lab, "Play 100", b"Reds,22,31,18\nBlues,45,67", "Our class: 5 games"),
    ],
)
def test_the_labs_own_download_counts_once_and_never_the_computer(show, make, step, content, ours):
    page = pooling(show, make=make)
    take(page, content)
    for label in (step, "Show the exact answer", "More", "Download CSV", "Add our own results"):
        page.press(label)
    download = page.asked("download")["text"].encode()
    take(page, download, "Replace the old results")
    take(fresh := pooling(show, make=make), download)
    assert ours in page.words
    assert ours in fresh.words


def test_a_mistyped_prediction_is_mended_and_the_tallies_stay(show):
    page = pooling(show)
    take(page, REDS)
    page.press("More")
    page.press("Predict again")
    assert page.find(named="Your prediction")[0].value == "10%"
    page.predict("20")
    assert list(page.widget.model.work.predictions.values()) == [0.2]
    assert "Our class: 21 " in page.words


def test_pachisis_form_has_its_seven_scores_and_opens_the_old_twenty_four(show):
    old = first_work(groups={"own/scores/": [["Old", "3", *[""] * 4, "9", *[""] * 17, "1"]]})
    page = pooling(show, bw.Pachisi().die, stored=old)
    assert not page.find(named="7")
    take(page, b"Reds\t1\t1\t1\t1\t1\t1\t2")
    assert "Our class: 12 throws, 3 with score 25" in page.words
    assert "no throw scores it: 7" in page.text("bw-tally-groups")


def test_a_late_second_press_does_not_add_a_group_twice(show):
    page = pooling(show)
    page.fill({"6": "4"})
    panel, add = page.panel_controls("Add this group")[0]
    for _ in range(2):
        panel._handle_custom_msg(add.pressing(), [])
    assert "Our class: 4 throws" in page.words


def test_a_table_that_names_no_group_takes_the_name_that_was_typed(show):
    page = pooling(show)
    page.fill({"Group's name": "Greens"})
    take(page, b"Score,Count\n6,4\n1,3")
    assert page.find(named="Change Greens: 3, 0, 0, 0, 0 and 4")
