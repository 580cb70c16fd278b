"""Games outlive reloads, stopped kernels and each other."""

import pytest
from playwright.sync_api import expect

import boardwidgets as bw
from tests.browser.settling import double_click, set_intervals

SNAKES = "bw.play(bw.SnakesAndLadders())"


@pytest.mark.slow
def test_a_single_board_is_repainted_after_a_reload_and_plays_on(run):
    tab = run(SNAKES)
    board = tab.board()
    board.step()
    board.step()
    positions, pixels = board.positions(), board.pixels()
    assert len(set(pixels)) == 3  # the board, the tokens, and an empty layer for the mover
    tab.command("docmanager:save")
    tab.reload()
    board.wait_for_pixels(pixels)
    assert board.positions() == positions
    board.step()
    assert board.positions() != positions
    assert board.pixels()[1] != pixels[1]


def test_after_a_reload_run_all_offers_to_carry_on(run):
    tab = run(SNAKES, still=True)
    board = tab.board()
    board.step()
    positions = board.positions()
    tab.page.on("dialog", lambda dialog: dialog.accept())  # the notebook has not been saved
    tab.reload()
    tab.run_all()
    board.button("Carry on").click()
    board.wait()
    assert board.positions() == positions


@pytest.mark.slow
def test_two_like_boards_each_carry_on_their_own_game_after_a_kernel_restart(run):
    tab = run(f"display({SNAKES})\n{SNAKES}", SNAKES, still=True)
    boards = [tab.board(index) for index in range(3)]
    boards[0].step()
    untouched = boards[0].pixels()
    for _ in range(4):
        boards[1].step()
    assert boards[0].pixels() == untouched
    before = [board.positions() for board in boards]
    tab.restart_kernel()
    expect(boards[0].root.get_by_role("alert")).to_contain_text("choose Run All Cells")
    tab.run_all()
    for board in boards[:2]:
        board.button("Carry on").click()
    for board in boards:
        board.wait()
    assert [board.positions() for board in boards] == before
    boards[1].step()
    expect(boards[1].message).to_contain_text("rolled")


@pytest.mark.slow
def test_a_board_whose_kernel_has_stopped_says_what_to_do(run):
    tab = run(SNAKES, still=True)
    board = tab.board()
    board.step()
    positions = board.positions()
    tab.cull_kernel()
    set_intervals(tab.page, patience=100)
    board.button("Roll").click()
    expect(board.root.get_by_role("alert")).to_contain_text("choose Run All Cells")
    tab.run_all()
    board.button("Carry on").click()
    board.wait()
    assert board.positions() == positions


@pytest.mark.slow
def test_a_game_is_downloaded_and_opened_and_a_wrong_file_does_no_harm(run, tmp_path):
    tab = run("bw.play(bw.Match(bw.SnakesAndLadders(), ['Zoë', 'Owl'], first=0))", still=True)
    board, file = tab.board(), tmp_path / "game.json"

    def open_file():
        with tab.page.expect_file_chooser() as chooser:
            board.button("Open a saved game").click()
        chooser.value.set_files(file)

    board.button("More").click()
    board.root.get_by_role("checkbox", name="Use a real die").check()
    board.button("More").click()
    board.act(board.button("Real die: 4").click)
    board.button("More").click()
    with tab.page.expect_download() as download:
        board.button("Download game").click()
    download.value.save_as(file)
    assert repr(bw.Match.load(file)) == "<Snakes and Ladders: Zoë [14], Owl [0]>"

    file.write_text("name,score")
    open_file()
    expect(board.message).to_contain_text("not a saved game")
    assert "Zoë: on 14" in board.positions()

    choosing = bw.Match(bw.Ludo(), first=0, positions=[(10, 20, 0, 0), (0, 0, 0, 0)])
    choosing.roll(3)
    choosing.save(file)
    open_file()
    board.confirm()
    expect(board.targets).to_have_count(2)


@pytest.mark.slow
def test_two_browsers_on_one_notebook_each_keep_their_own_game(run, server):
    notebook = server.notebook(SNAKES)
    first = run(lesson=notebook, still=True)
    first.board().step()
    second = run(lesson=notebook, still=True)
    for _ in range(3):
        second.board().step()
    second.command("docmanager:save")
    first.board().step()
    positions = first.board().positions()
    first.page.on("dialog", lambda dialog: dialog.accept())
    first.reload()
    expect(first.board().root.get_by_role("alert")).to_contain_text("belongs to another browser")
    second.board().step()
    first.run_all()
    first.board().button("Carry on").click()
    expect(first.board().root.get_by_role("img")).to_have_attribute("aria-label", positions)
    second.board().step()


@pytest.mark.slow
def test_a_second_tab_takes_over_and_the_first_says_so(run):
    tab = run(SNAKES, still=True)
    tab.board().step()
    other = tab.twin().open().run_all()
    other.board().button("Carry on").click()
    expect(tab.page.locator(".bw-game")).to_have_count(0)  # the words must outlast the widget
    expect(tab.page.get_by_role("alert").filter(has_text="another tab")).to_be_visible()
    tab.run_all()
    expect(tab.page.locator("p[role=alert]")).to_have_count(0)


@pytest.mark.slow
def test_a_renamed_notebook_keeps_its_work_after_a_restart(run):
    tab = run(SNAKES, still=True)
    tab.board().step()
    positions = tab.board().positions()
    tab.page.evaluate("jupyterapp.shell.currentWidget.context.rename('renamed.ipynb')")
    session = "jupyterapp.shell.currentWidget.sessionContext.session"
    tab.page.wait_for_function(f"{session}.path === 'renamed.ipynb'")
    tab.restart_kernel()
    tab.run_all()
    tab.board().button("Carry on").click()
    expect(tab.board().root.get_by_role("img")).to_have_attribute("aria-label", positions)


def test_a_double_click_is_one_click_and_a_question_can_be_turned_down(run):
    tab = run("bw.dice_lab()")
    lab = tab.board()
    lab.root.get_by_label("Your prediction").fill("20")
    double_click(lab.button("Record it"))
    double_click(lab.button("Throw 10"))
    expect(lab.root).to_contain_text("Computer: 10 throws")
    lab.button("More").click()
    double_click(lab.button("Start again"))
    expect(lab.button("No, go back")).to_be_focused()
    assert lab.faults() == []
    tab.page.keyboard.press("Escape")
    expect(lab.root).to_contain_text("Computer: 10 throws")
    lab.button("Start again").click()
    lab.confirm()
    expect(lab.root.get_by_label("Your prediction")).to_be_visible()
