"""A host and a table in separate browsers, with nothing between them but codes."""

import io

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

import boardwidgets as bw
from tests.browser.lab import TABLET

pytestmark = pytest.mark.slow
PASTE = """(box, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
CLASS = "Year 5\nName;Form\n=1+1;5\n<i>Zoë</i>;5\n" + "Sam;5\n" * 28


def open_file(board, button, content):
    with board.root.page.expect_file_chooser() as chooser:
        board.button(button).click()
    chooser.value.set_files({"name": "file", "mimeType": "text/plain", "buffer": content})


def downloaded(board, button):
    with board.root.page.expect_download() as download:
        board.button(button).click()
    return download.value.path().read_bytes()


def test_a_class_of_30_from_its_list_to_its_standings(run):
    tab = run("bw.host_tournament(bw.Board(size=8))")
    host, keys = tab.board(), tab.page.keyboard
    open_file(host, "Open a class list", CLASS.encode("cp1252"))
    host.root.get_by_label("Use row 3", exact=True).uncheck()
    expect(host.root).to_contain_text("Names found: 29.")
    assert host.faults() == []
    host.root.get_by_label("Use row 3", exact=True).check()
    expect(host.root).to_contain_text("Names found: 30.")
    host.button("Use these names").click()
    expect(host.root).to_contain_text("30 pupils: 8 tables of 3 or 4.")
    host.button("House rules").click()  # a narrow form shows one part at a time
    host.root.get_by_label("Or paste a link").evaluate(PASTE, "From\tTo\n2\t7\n")
    host.button("Use this board").click()
    host.root.get_by_label("Finish").select_option("Reach or pass the end")
    assert host.faults() == []
    host.button("Deal the tables").click()
    tables = host.root.locator(".bw-tables")
    expect(tables).to_contain_text("<i>Zoë</i>")
    host.button("Full screen").click()
    expect(tables).to_be_in_viewport(ratio=0.99)
    assert host.faults() == []
    host.button("Full screen").click()
    code = tables.get_by_role("img").last.inner_text()
    host.button("More").click()
    board_file = downloaded(host, "Download board")
    assert bw.Board.from_code(board_file.decode()).jumps == {2: 7}
    assert host.faults() == []

    table = run(lesson="play/tournament-table.ipynb", device=TABLET, still=True).board()
    table.root.get_by_label("Table code").fill(code.lower())
    table.button("Play").tap()
    open_file(table, "Open the board's file", board_file)
    table.play_to_the_end(lambda: table.step("tap"))
    result = table.root.locator(".bw-result").get_by_role("img")
    expect(result).to_be_in_viewport(ratio=0.99)
    assert table.faults() == []

    host.root.get_by_label("Result code").click()
    keys.type("123456789\n")
    expect(host.root).to_contain_text("mistyped")
    tab.page.wait_for_function("document.activeElement.selectionStart === 0")  # to be typed over
    keys.type(f"{result.inner_text()}\n")
    expect(host.root).to_contain_text("Round 1, table 8:")
    tables.get_by_role("button").first.press("Enter")
    expect(host.root.locator(".bw-hand select").first).to_be_focused()
    keys.press("Home")
    assert host.faults() == []
    host.button("Save").click()
    expect(host.root).to_contain_text("Waiting for tables 2, 3, 4, 5, 6 and 7.")

    standings = host.root.locator(".bw-league").text_content()
    tab.restart_kernel()
    tab.run_all()
    expect(host.root.locator(".bw-league")).to_have_text(standings)
    host.button("Game lengths").click()
    expect(host.root).to_contain_text("Our games: 1 game;")
    assert host.faults() == []
    host.button("More").click()
    sheet = load_workbook(io.BytesIO(downloaded(host, "Standings for Excel"))).active
    assert {"=1+1", "<i>Zoë</i>", "Sam (28)"} <= {cell.value for cell in sheet["B"]}
