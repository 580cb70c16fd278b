"""The host's screen and a table's, passing codes as pupils would."""

import re
from html import unescape

import pytest

import boardwidgets as bw
from tests.pseudo_language import in_brackets, on_bracketed_page, untranslated, walk

NAMES = "Asha\nBen\n<b>Cy</b>\nSam\nSam"
OURS = bw.Board({3: 9, 11: 2}, size=12)


def host(show, choices=(), *rules):
    page = show(*rules, make=bw.host_tournament)
    page.fill({"Names": NAMES, **dict(choices)})
    page.press("Deal the tables")
    return page


def cards(page):
    return [re.sub(' id="[^"]*"', "", str(card)) for card in page.select(".bw-tables button")]


def edit_result(page, table):
    page.press(page.select(".bw-tables button")[table - 1]["aria-label"])


def save_result(page, first=None, turns=""):
    """Send the form for a result as it stands, but for the seat that came first."""
    if first is not None:
        page.fill({page.select(".bw-hand select")[first]["aria-label"]: "1st"})
    page.fill({"Winner's turns, if counted": turns})
    page.press("Save")


def code_in(html):
    return re.search(r"bw-code-face[^>]*>([^<]+)", html)[1]


def joined(show, code):
    page = show(make=bw.join_tournament)
    page.fill({"Table code": code})
    page.press("Play")
    return page


def finish(table):
    while not table.widget.match.over:
        table.press("Roll", then=3)
    table.time.passes(10)
    return code_in(table.text("bw-caption"))


def enter(page, code):
    page.fill({"Result code": code})
    page.press("Enter")


def test_a_league_from_names_to_champion(show):
    page = host(show, {"Board": "Gentle, 30 squares"})
    assert "&lt;b&gt;Cy" in "".join(cards(page))
    assert "Sam (2)" in page.words
    first = finish(joined(show, code_in(cards(page)[0])))
    enter(page, first)
    assert "won. Waiting for table 2." in page.words
    assert page.find(named="Result code")[0].value == ""
    enter(page, first)
    assert "in already" in page.words

    edit_result(page, 2)
    save_result(page)
    assert "Nobody is 1st" in page.words
    save_result(page, first=1, turns="9")
    page.press("Game lengths")
    assert "Our games: 2 games" in page.words
    assert "Exact: mean" in page.words
    page.press("Finish the league")
    assert "share first place!" in page.text("bw-champions")
    page.press("Next round")
    assert "Round 2" in page.text("bw-round-title")


def test_the_form_and_then_the_tournament_come_back_in_a_new_kernel(show, monkeypatch):
    page = show(make=bw.host_tournament)
    monkeypatch.setattr("time.time", lambda: page.time.now)
    page.press("Ludo")
    page.open_file("Name;Form\nZoë;5\nAl;5\nBo;5".encode("cp1252"))
    assert "Left out Column &#39;Form&#39; Found Zoë Al Bo" in " ".join(page.words.split())
    page.press("Use these names")
    page.fill({"A capture earns another roll": True})
    page = show(make=bw.host_tournament, stored=page.stored)
    assert "3 pupils: 1 table of 3." in page.words
    page.press("Deal the tables")
    page.press("Start clock", then=61)
    again = show(make=bw.host_tournament, stored=page.stored)
    assert cards(again) == cards(page)
    assert again.widget.contest.rules == bw.Ludo(capture_bonus=True, minutes=10)
    assert "8:59" in again.words
    again.time.passes(540)
    assert "Time is up!" in again.words


def test_a_second_tab_follows_the_first(show):
    page = host(show)
    before = page.stored
    page.press("More")
    page.fill({"A latecomer's name": "Late", "Call Asha": "Ash"})
    for label in ("Add", "Rename", "Deal this round again"):
        page.press(label)
    assert "a game that has begun will not count" in page.confirm()
    tables, after = cards(page), page.stored
    assert ">Late<" in "".join(tables)
    assert ">Ash<" in "".join(tables)
    other = show(make=bw.host_tournament, stored=before)
    other.hear_from_another_tab(after)
    assert cards(other) == tables


def test_a_download_reopens_and_a_bad_file_or_a_new_tournament_loses_nothing(show):
    page = host(show)
    tables = cards(page)
    page.press("More")
    page.press("Download tournament")
    saved = page.asked("download")["text"].encode()
    page.press("Standings for Excel")
    assert page.asked("download")["buffers"][0].startswith(b"PK")
    page.press("New tournament")
    page.open_file(saved[:-9], "Open a saved tournament")
    assert "not a saved tournament, or it is damaged" in page.words
    page.press("Deal the tables")
    page.press("More")
    page.press("New tournament")
    page.press("Reopen the last one")
    assert cards(page) == tables
    elsewhere = show(make=bw.host_tournament)
    elsewhere.open_file(saved, "Open a saved tournament")
    assert cards(elsewhere) == tables


def test_our_own_board_travels_as_a_code_and_is_kept_for_the_next_round(show):
    page = show(make=bw.host_tournament)
    page.fill({"Names": NAMES, "Or paste a link": OURS.code})
    page.press("Use it")
    page.press("Deal the tables")
    first, second = map(code_in, cards(page))
    page.press("More")
    page.press("Download board")
    table = joined(show, first)
    assert "the host's own board" in unescape(table.words)
    table.fill({"Board's code": bw.Board({3: 8}, size=12).code})
    table.press("Use it")
    assert table.widget.match is None
    table.open_file(page.asked("download")["text"].encode())
    assert table.widget.match.rules.board == OURS
    table.press("Next game")
    table.fill({"Table code": second})
    table.press("Play")
    assert table.text("bw-caption") == "Round 1, table 2"


def test_a_table_keeps_its_game_and_its_result_code(show):
    code, neighbours = map(code_in, cards(host(show, {"Time limit": "5 minutes"})))
    table = joined(show, code)
    table.press("Roll")
    table.press("Next game")
    table.fill({"Table code": neighbours})
    table.press("Play")
    assert "replace the unfinished game" in table.asked("confirm")["question"]
    table.fill({"Table code": code})
    table.press("Play")
    assert any(table.widget.match.record.now.throws)
    table.press("Start clock", then=300)
    result = code_in(table.text("bw-caption"))
    assert code_in(show(make=bw.join_tournament, stored=table.stored).text("bw-caption")) == result


def test_any_other_game_is_refused_at_a_table(show):
    other = show(bw.Ludo())
    other.press("Roll")
    table = show(make=bw.join_tournament, stored=other.stored)
    assert "not opened from a table code" in table.words
    assert "mistyped" in joined(show, "222-222-223").words


def enter_by_hand(page, table):
    edit_result(page, table + 1)
    save_result(page, first=0)


def test_finishing_in_mid_round_asks_first(show):
    page = host(show)
    for table in range(2):
        enter_by_hand(page, table)
    page.press("Next round")
    page.press("Finish the league")
    assert len(page.widget.contest.rounds) == 2
    assert "result codes will not work" in page.confirm()
    assert page.widget.contest.over


def test_no_tournament_is_erased_unasked(show):
    page = host(show)
    first = cards(page)
    page.press("More")
    page.press("New tournament")
    ((form, deal),) = page.panel_controls("Deal the tables")
    for _ in range(2):
        form._handle_custom_msg(deal.pressing(), [])
    page.press("More")
    page.press("New tournament")
    page.press("Deal the tables")
    assert "Erase the one before last?" in page.asked("confirm")["question"]
    page.press("Reopen the last one")
    assert cards(page) == first


def test_a_knockout_deals_in_a_latecomer_and_says_truly_who_can_come_back(show):
    page = host(show, {"Play as": "A knockout"})
    page.press("More")
    page.fill({"A latecomer's name": "Late"})
    page.press("Add")
    page.confirm()
    assert ">Late<" in "".join(cards(page))
    contest = page.widget.contest
    for table in range(2):
        enter_by_hand(page, table)
    page.press("More")
    page.fill({"Change": contest.entrants[contest.rounds[0][0].seated[1]].name})
    for label in ("Leave out of later rounds", "Bring back"):
        page.press(label)
    assert "is out of the knockout" in page.words


def test_one_pupil_leaves_a_team(show):
    page = host(show, {"Pupils": "Teams of 3"})
    contest = page.widget.contest
    page.press("More")
    page.fill({"Change": f"Ben, of {contest.entrants[contest.entrant_of('Ben')].name}"})
    page.press("Take out of the team")
    page.confirm()
    page.press("Tables")
    assert "Ben" not in "".join(cards(page))
    assert "Asha" in "".join(cards(page))


def test_a_typed_list_with_a_line_left_out_is_shown_first_and_can_be_overruled(show):
    page = show(make=bw.host_tournament)
    page.fill({"Names": "Asha\nBen\nTotal"})
    page.press("Deal the tables")
    assert page.widget.contest is None
    page.fill({"Use row 3": True})
    page.press("Use these names")
    assert ">Total<" in "".join(cards(page))


def test_nicknames_come_from_a_class_list(show):
    page = show(make=bw.activity)
    page.press("Grown-ups")
    page.open_file(b"First name\nSam\nJo\nSam")
    assert page.widget.model.roster.nicknames == []
    page.press("Use these names")
    assert page.widget.model.roster.nicknames == ["Jo", "Sam (1)", "Sam (2)"]


def test_a_tournament_asks_for_lasting_storage_and_then_for_a_download(show):
    page = host(show)
    for card in cards(page):
        enter(page, finish(joined(show, code_in(card))))
    page.press("Next round")
    assert page.bridge.has_records
    page.report("storage_refused", True)
    assert "download it under More" in page.words
    page.report("storage_refused", False)
    assert "download it under More" not in page.words


def test_a_list_that_is_too_long_for_the_box_is_refused_and_not_cut_short(show):
    page = show(make=bw.host_tournament)
    page.fill({"Names": "Asha\nBen"})
    page.fill({"Names": "Cy\n" * 20_000})
    assert "too long for the box" in page.words
    assert page.widget.model.work.entries.names == "Asha\nBen"


@pytest.mark.parametrize(
    "choices", [{}, {"Play as": in_brackets("A knockout"), "Pupils": in_brackets("Teams of 2")}]
)
def test_the_hosts_screens_are_in_their_pages_language(show, choices):
    with on_bracketed_page():
        page = show(OURS, make=bw.host_tournament)
        names = {"Names": "\n".join("ABCDEFGH"), "Tables of": 2}
        missed = walk(page, ["Deal the tables", names | choices, "Deal the tables"])
        missed += walk(page, [{"Result code": "1"}, "Enter", "Game lengths", "More"])
        missed += walk(page, [{"A latecomer's name": "LATE"}, "Add"])
        page.press(in_brackets("Tables"))
        contest = page.widget.contest
        for ending in ("Next round", "Game lengths" if choices else "Finish the league"):
            for table in contest.waiting_for:
                edit_result(page, table)
                winner = page.select(".bw-hand select")[0]["aria-label"]
                page.fill({winner: in_brackets("1st")})
                missed += walk(page, ["Save"])
            if contest.can_go_on or not contest.knockout:
                missed += walk(page, [ending])
        assert contest.over
        assert missed + walk(page, ["More", "New tournament"]) == []
    assert "u27e6" not in page.stored


def test_a_tables_screens_are_in_their_pages_language(show):
    code = code_in(cards(host(show, {}, OURS))[0])
    with on_bracketed_page():
        table = show(make=bw.join_tournament)
        missed = walk(table, ["Play", {"Table code": code}, "Play"])
        missed += walk(table, [{"Board's code": OURS.code}, "Use it"])
        while not table.widget.match.over:
            table.press(in_brackets("Roll"))
        assert missed + untranslated(table) + walk(table, ["Next game"]) == []
