"""Count-on play by touch, with an ear on what the page hands to speech."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.lab import TABLET, TABLET_ON_ITS_SIDE
from tests.browser.settling import QUICK_COUNTING, settle

EAR = """voices => {
  window.said = [];
  speechSynthesis.speak = ({ text }) => text && said.push(text);
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.dispatchEvent(new Event("voiceschanged"));
}"""
HAS_SAID_NUMBERS = "([names, count]) => said.filter(each => names.includes(each)).length >= count"
NAMES = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]


def listening(run, *cells, voices=(), **options):
    tab = run(*cells, **{"device": TABLET} | options)
    tab.page.evaluate(EAR, list(voices))
    return tab, tab.board()


def hear(tab, words):
    tab.page.wait_for_function("words => said.some(each => each.includes(words))", arg=words)


def square(board, number):
    return board.root.locator(f'.bw-window button[value="{number}"]')


def set_up(board, stage, at, throw, replacing=False):
    board.button("Grown-ups").press("Enter")
    board.button(stage).tap()
    if replacing:
        board.confirm()
    board.button("Grown-ups").press("Enter")
    expect(board.button(stage)).to_have_attribute("aria-pressed", "true")
    board.root.get_by_label("Fox on").fill(str(at))
    board.root.get_by_label("Next roll").select_option(label=str(throw))
    board.button("Set it up").tap()
    board.button("Roll").tap()
    expect(message(board)).to_contain_text("Fox rolled")


def message(board):
    return board.root.locator(".bw-said")


@pytest.mark.slow
def test_a_whole_race_to_ten_by_touch(run):
    tab, board = listening(run, lesson="counting/1-race-to-ten.ipynb")
    tab.execute(QUICK_COUNTING)
    assert board.faults() == []
    board.button("Grown-ups").tap()
    expect(message(board)).to_contain_text("keep that button pressed")
    board.button("Grown-ups").click(delay=1100)
    board.root.get_by_label("Players").select_option(label="Two children")
    expect(board.root.get_by_label("Owl's nickname")).to_be_visible()
    board.button("Back").tap()
    squares, tapped = {"Fox": 0, "Owl": 0}, []
    while max(squares.values()) < 10:
        board.button("Roll").tap()
        expect(message(board)).to_contain_text("rolled")
        who, throw = re.match(r"(\w+) rolled (\w+)", message(board).inner_text()).groups()
        for _ in range(min(NAMES.index(throw) + 1, 10 - squares[who])):
            squares[who] += 1
            square(board, squares[who]).tap()
            tapped.append(NAMES[squares[who] - 1])
        # The next move would cut short any number that is still to be said.
        tab.page.wait_for_function(HAS_SAID_NUMBERS, arg=[NAMES, len(tapped)])
    hear(tab, f"{who} wins!")
    assert [words for words in tab.page.evaluate("said") if words in NAMES] == tapped
    expect(board.button("Play again")).to_be_visible()


@pytest.mark.slow
def test_each_kind_of_error_gets_its_own_help_and_reaches_the_summary(run):
    tab, board = listening(run, 'bw.count_on(players="pair")', "bw.number_summary()", still=True)
    tab.execute(QUICK_COUNTING)
    board.button("Grown-ups").press("Enter")
    board.root.get_by_label("New nickname").fill("Jo")
    board.button("Add").tap()
    expect(message(board)).to_have_text("Added Jo, who is playing now.")
    board.button("Back").tap()
    errors = [
        ("1 to 10", 5, 5, "You begin on five", "counted the starting square"),
        ("1 to 10", 5, 7, "jumps over a square", "skipped a square"),
        ("1 to 10", 5, 9, "Six has its loop at the bottom", "6 and 9 (once)"),
        ("Zigzag with snakes", 10, 20, "Follow the arrow", "went the wrong way"),
        (
            "1 to 100",
            20,
            12,
            "That is twelve: one ten and two ones. We need twenty-one",
            "12 and 21",
        ),
        ("1 to 100", 12, 30, "That is thirty: three tens. We need thirteen", "13 and 30"),
    ]
    pictures = board.root.locator(".bw-window .bw-marks, .bw-signboard")
    drawn = "all => all.map(each => each.innerHTML).join()"
    for done, (stage, at, wrong, words, _) in enumerate(errors):
        set_up(board, stage, at, 2, replacing=done > 0)
        before = pictures.evaluate_all(drawn)
        square(board, wrong).tap()
        hear(tab, words)
        expect(message(board)).to_contain_text(words)
        assert pictures.evaluate_all(drawn) != before
    for _ in range(2):
        square(board, 30).tap()
    hear(tab, "Now you try.")
    assert tab.page.evaluate("said")[-4:-1] == [
        "Watch me count on from twelve.",
        "thirteen",
        "fourteen",
    ]
    tab.restart_kernel()
    tab.run_all()
    expect(message(board)).to_have_text("Count on from twelve.")
    tab.board(1).button("Jo").tap()
    for *_, noted in errors:
        expect(tab.board(1).root).to_contain_text(noted)


def test_no_quick_tap_is_lost_and_a_reload_keeps_the_count(run):
    tab, board = listening(run, 'bw.count_on("hundred", players="alone")')
    tab.execute(f"{QUICK_COUNTING}child.DOUBLE_TAP_SECONDS = 60")
    set_up(board, "1 to 100", 27, 6)
    square(board, 28).tap(trial=True)  # which waits for the view to stop sliding
    for box in [square(board, number).bounding_box() for number in (28, 29, 29, 30, 31, 32)]:
        tab.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    hear(tab, "thirty-two")
    assert tab.page.evaluate("said")[-5:] == [
        "twenty-eight",
        "twenty-nine",
        "thirty",
        "thirty-one",
        "thirty-two",
    ]
    for part in (".bw-roll", ".bw-map", ".bw-window", ".bw-parrot", ".bw-said"):
        expect(board.root.locator(part)).to_be_in_viewport(ratio=0.99)
    tab.command("docmanager:save")
    tab.reload()
    expect(board.root.get_by_role("img", name="Fox: on 32.")).to_be_visible()
    square(board, 32).focus()
    for key in ("ArrowRight", "Enter"):
        tab.page.keyboard.press(key)
    expect(board.root.locator(".bw-numeral")).to_contain_text("27 + 6 = 33")
    expect(board.button("Roll")).to_be_focused()


@pytest.mark.slow
def test_a_network_voice_is_never_used_and_the_number_is_shown_instead(run):
    voices = [{"lang": "en-US", "localService": False}]
    tab, board = listening(run, "bw.activity(seed=1)", voices=voices)
    tab.execute(QUICK_COUNTING)
    board.button("Begin").tap()
    expect(message(board)).to_contain_text("Find")
    number = NAMES.index(message(board).inner_text().split()[1].rstrip(".")) + 1
    expect(board.root.locator(".bw-backdrop ellipse")).to_have_count(number)
    board.button(str(number)).tap()
    expect(message(board)).to_contain_text("Yes!")
    assert tab.page.evaluate("said") == []


@pytest.mark.slow
def test_lifting_the_finger_from_grown_ups_presses_nothing_and_the_date_is_the_devices(run):
    tab = run("bw.number_check()", device=TABLET_ON_ITS_SIDE)
    board, touch = tab.board(), tab.page.context.new_cdp_session(tab.page)
    # Playwright's own clock cannot cancel a timer that is running, such as the one that scrolls.
    tab.page.evaluate("""() => { Date = class extends Date {
        constructor(...given) { super(...(given.length ? given : ["2031-05-06T12:00:00"])); }
    } }""")
    door = board.button("Grown-ups")
    tab.page.keyboard.press("Shift")  # after which the page no longer scrolls by itself
    door.tap(trial=True)
    box = door.bounding_box()
    finger = [{"x": box["x"] + box["width"] - 20, "y": box["y"] + 20}]
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": finger})
    expect(board.button("Back")).to_be_visible()
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    settle(tab.page)
    board.root.get_by_label("New nickname").fill("Jo")
    board.button("Add").tap()
    expect(message(board)).to_have_text("Added Jo, who is playing now.")
    board.button("Back").tap()
    expect(board.button("Jo")).to_have_attribute("aria-pressed", "true")
    assert board.faults() == []
    tab.command("notebook:insert-cell-below")
    tab.page.evaluate(
        "jupyterapp.shell.currentWidget.content.activeCell.model.sharedModel"
        ".setSource('[each.bridge.today for each in _.page.living.values()]')"
    )
    tab.command("notebook:run-cell")
    expect(tab.page.get_by_text("['2031-05-06']")).to_be_attached()


@pytest.mark.slow
def test_speech_is_woken_by_a_real_tap_and_never_uses_a_joke_voice(run):
    tab = run("bw.activity()", device=TABLET)
    tab.page.evaluate("""() => {
      window.said = [];
      window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
      speechSynthesis.speak = ({ text, voice }) => said.push([text, voice.name]);
      speechSynthesis.getVoices = () => ["Albert", "Samantha", "Zarvox"].map(
        name => ({ name, lang: "en-US", localService: true, default: true }));
      speechSynthesis.dispatchEvent(new Event("voiceschanged"));
    }""")
    tab.board().button("Say it again").evaluate("button => button.click()")
    assert tab.page.evaluate("said") == []
    tab.board().button("Begin").tap()
    assert tab.page.evaluate("said")[0] == ["", "Samantha"]
