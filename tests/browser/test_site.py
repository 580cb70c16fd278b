"""The built site, from a plain host."""

import json
import re
import shutil
import zlib
from urllib.parse import quote, unquote, urljoin

import pytest
from playwright.sync_api import expect

import boardwidgets as bw
from boardwidgets.activities.kit.model import worksheets
from boardwidgets.cli import main
from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.files.tables import Table, workbook
from boardwidgets.hosts.site.lesson_files import site_lesson
from boardwidgets.hosts.site_builder import building
from boardwidgets.hosts.site_builder.fetching import HERE
from boardwidgets.hosts.site_builder.pages import notebooks_in
from boardwidgets.mark_book.hand_ins import HandIn
from tests.activities.chain.test_build_the_chain import MATRIX, SOLVING
from tests.browser.devices import faults, fits_across, press
from tests.browser.lab import PHONE, Board
from tests.browser.other_widgets import CONTROLS, use_the_controls
from tests.browser.settling import set_intervals, settle
from tests.browser.site import StaticHost, follow, sign_in
from tests.classes import ClassProcess

pytestmark = pytest.mark.slow
SNAKE, BOT = "probability/4-can-a-snake-shorten-the-game", "probability/6-write-your-own-ludo-bot"
CHAIN = "probability/11-build-the-chain"
LENGTH = "probability/3-how-long-is-a-game"
TWO_SWITCHES = """() => {
  localStorage.setItem("boardwidgets/access", JSON.stringify({ version: 1, switches: 2 }));
  dispatchEvent(new Event("bw-preferences"));
}"""
# Taps a link when Python first says something, and makes Python as slow to open it as a phone's is.
TAP_A_SLOW_PAGE = """
window.Worker = class extends Worker {
  opens = 0;
  line = Promise.resolve();
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => {
      if (data.do !== MOMENT || !this.opens || this.hasTapped) return;
      this.hasTapped = true;
      document.querySelector('#bw-words a[href*="play/ludo"]').click();
    });
  }
  postMessage(message) {
    const slowly = () => new Promise((done) => setTimeout(done, 9000));
    if (message[0] === "open" && this.opens++) this.line = this.line.then(slowly);
    this.line = this.line.then(() => super.postMessage(message));
  }
};
"""
# Chromium on Linux has none.
SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
  if (navigator.userActivation.isActive) window.shared = [file.name, file.type, await file.text()];
};
"""
FIGURES = """
games = [bw.SnakesAndLadders(), bw.SnakesAndLadders(die=bw.Dice(2), finish="bounce")]
games.append(bw.SnakesAndLadders(bw.Board.named("gentle-30"), finish="reach"))
turns = [bw.analyse(each).turns for each in games] + [bw.simulate(games[0], 5000, seed=1).turns]
print(*(f"{each.mean:.10f} {each.median} {each.mode}" for each in turns))
print(bw.tournament(bw.Ludo(), ["hard", "medium"], 100, seed=1).wins)
"""


def address_of(name, cell):
    sections = site_lesson(SHIPPED, f"{name}.ipynb").sections
    at = next(at for at, each in enumerate(sections) if cell in (it.id for it in each.cells))
    return f"{name}.html?screen={at + 1}"


def run_code(page, code, box=0):
    editor = page.get_by_label("Python code").nth(box)
    editor.fill(code)
    editor.press("Shift+Enter")


def wait_until_kept(page):
    page.wait_for_selector("[data-offline-ready]", state="attached", timeout=90_000)


@pytest.mark.parametrize("devices", ["browser", "firefox"], indirect=True)
def test_after_one_visit_it_works_offline_and_gives_the_same_figures(devices, host, capsys):
    page = devices.new(host.url)
    page.get_by_role("link", name="Snakes and Ladders", exact=True).click()  # before Python is up
    board = Board(page.locator(".bw-game"))
    expect(page.get_by_role("progressbar")).to_have_count(0, timeout=90_000)
    board.step("click")
    played = board.positions()
    wait_until_kept(page)
    assert sum("asm.wasm" in name for name, _ in host.sent) <= 2  # once to run, and once to keep

    host.is_down = True
    page.reload()
    press(page, "Carry on")
    expect(board.root.get_by_role("img")).to_have_attribute("aria-label", played)
    press(page, "New game")
    expect(page.get_by_role("checkbox", name="Timed round")).to_be_visible()
    page.evaluate("window.isSamePage = true")
    page.get_by_role("link", name="All the lessons").click()
    expect(page.get_by_text("Ready to use offline")).to_be_visible()
    follow(page, host, address_of(SNAKE, "cell-20"))
    run_code(sign_in(page), FIGURES)
    capsys.readouterr()
    exec(FIGURES, {"bw": bw})
    expect(page.locator("pre")).to_have_text(capsys.readouterr().out)
    page.go_back()
    expect(page.get_by_role("heading", name="Shall we play?")).to_be_visible()
    assert page.evaluate("window.isSamePage")
    devices.errors[:] = [each for each in devices.errors if "service-worker" not in each]


def test_each_kind_of_widget_opens_and_a_made_game_travels_by_its_link(devices, host):
    page = devices.new(f"{host.url}play/make-a-game.html", PHONE)
    seen = {"start_class"}  # the site has a link in its place
    deck = workbook({"Deck": Table(["question", "answer"], [["Legs on a spider?", 8]])})
    press(page, "Questions")
    with page.expect_file_chooser() as chooser:
        press(page, "Open a file")
    chooser.value.set_files({"name": "deck.xlsx", "mimeType": "", "buffer": deck})
    expect(page.get_by_text("Legs on a spider?").first).to_be_visible()
    page.locator(".bw-previews .bw-primary").click()
    press(page, "Share")
    link = page.get_by_label("The game's link").input_value()
    assert link.startswith(f"{host.url}play/make-a-game.html#game=")
    Board(devices.new(link).locator(".bw-game").last).wait()

    for path in notebooks_in(SHIPPED):
        for at, section in enumerate(site_lesson(SHIPPED, path).sections):
            code = "".join(cell.source for cell in section.cells if cell.is_code and cell.is_shown)
            if new := set(re.findall(r"bw\.([a-z_]+)\(", code)) - seen:
                seen |= new
                follow(page, host, f"{path[:-6]}.html?screen={at + 1}")
                screen = page.locator(f'[data-screen="{path}/{at}"]')
                as_guest = page.get_by_role("button", name="Go on with no name")
                no = page.get_by_role("button", name="No", exact=True)
                for question in (no, as_guest):
                    expect(screen.or_(no).or_(as_guest)).to_be_attached()
                    if question.count():
                        question.click()
                        expect(question).to_have_count(0)
                expect(screen).to_be_attached()
                nothing_to_press = page.get_by_text("No nicknames yet")  # in a guide
                expect(page.locator(".bw-game button").or_(nothing_to_press).first).to_be_attached()
                assert fits_across(page), new
    assert {"count_on", "game_lab", "host_tournament", "join_tournament", "diagram"} < seen


def test_a_pupil_writes_a_bot_and_stops_an_endless_loop(devices, host):
    page = sign_in(devices.new(host.url + address_of(BOT, "score")))
    boxes = page.locator(".bw-editor")
    page.get_by_label("Python code").first.fill("def score(move:")
    boxes.last.get_by_role("button", name="Run").click()
    expect(boxes.first).to_contain_text("Line 1: def score(move: The bracket ( is opened")
    expect(boxes.last).to_contain_text("It ran.")
    assert faults(page) == []
    run_code(page, "def score(move):\n    return 1")
    expect(boxes.first).to_contain_text("It ran.")
    set_intervals(page, patience=100)
    run_code(page, "while True:\n    pass")
    page.get_by_label("Python code").first.fill("while True:\n    pass  # typed while stuck")
    press(page, "Stop my code")
    expect(page.get_by_text("Your code was stopped")).to_be_visible()
    expect(page.get_by_label("Python code").first).to_have_value(re.compile("typed while stuck"))
    expect(boxes.first).to_contain_text("Your last code that worked is running instead")
    press(page, "Use the lesson's code")
    expect(page.get_by_label("Python code").first).to_have_value(re.compile("captures"))
    run_code(page, "def my_bot(moves):\n    return moves[9]", box=1)
    expect(page.get_by_text("It ran.")).to_be_visible()
    page.locator(".bw-game").get_by_role("textbox").first.fill("50")
    press(page, "Record it")
    press(page, "Play 100")
    expect(page.locator(".bw-game")).to_contain_text("moves[9]")


def test_a_pupil_builds_the_classic_chain_with_numpy_alone_and_finds_its_mean(devices, host):
    page = sign_in(devices.new(host.url + address_of(CHAIN, "classic")))
    run_code(page, MATRIX.replace("jumps.get(landing, landing)", "landing"))
    expect(page.get_by_text("It leaves a token on 1, a ladder's foot.")).to_be_visible()
    assert faults(page) == []
    run_code(page, MATRIX)
    expect(page.get_by_text("Every row is right.")).to_be_visible()
    for title in ("How many turns are left?", "Why does it work?", "Solve a hundred equations"):
        page.get_by_role("button", name="Next", exact=True).click()
        expect(page.get_by_role("heading", name=title)).to_be_visible()
    run_code(page, f"{SOLVING}\nprint(round(t[0], 4))")
    expect(page.locator("pre")).to_have_text("39.2251")


def test_jupyters_own_controls_are_fetched_for_code_that_makes_some(devices, host):
    page = sign_in(devices.new(host.url + address_of(SNAKE, "cell-20")))
    expect(page.locator(".bw-editor")).to_be_visible()
    expect(page.locator("script[src*='jupyter-js-widgets']")).to_have_count(0)
    run_code(page, CONTROLS)
    use_the_controls(page)


def test_a_later_visit_starts_from_kept_memory_with_new_luck_or_else_the_long_way(devices, host):
    page = sign_in(devices.new(host.url + address_of(SNAKE, "cell-20")))
    run_code(page, "import random\nprint(hash(random.getstate()[1]))")
    luck = page.locator("pre").inner_text()
    page.reload()
    assert page.locator("pre").inner_text() != luck

    page.evaluate("""async () => { const cache = await caches.open((await caches.keys())[0]);
        const memory = (await cache.keys()).find(({ url }) => url.endsWith("/memory"));
        await cache.put(memory, new Response(new Uint8Array(64))) }""")
    page.reload()
    press(page, "Try again")
    expect(page.locator("pre")).to_be_visible()
    devices.errors[:] = [each for each in devices.errors if "Snapshot" not in each]


def test_work_outlasts_a_new_version_and_reaches_the_mark_book(devices, host, tmp_path):
    lesson = "probability/3-how-long-is-a-game"
    page = sign_in(devices.new(f"{host.url}{lesson}.html"))
    press(page, "Over 50")
    wait_until_kept(page)
    (old,) = (each.name for each in (host.folder / "files").iterdir())
    usual = host.content

    def content(name):
        found = None if old in name else usual(name.replace("newer", old))
        return found and found.replace(old.encode(), b"newer")

    host.content = content
    update = """async () => { (await navigator.serviceWorker.ready).update();
        await new Promise(done => navigator.serviceWorker.oncontrollerchange = done) }"""
    page.evaluate(update)
    page.reload()
    expect(page.get_by_text("Your prediction: Over 50")).to_be_visible()
    assert "files/newer/" in page.content()

    follow(page, host, address_of(lesson, "hand-in"))
    with page.expect_download() as download:
        press(page, "Download my work")
    assert faults(page) == []
    with ClassProcess(tmp_path) as room:
        teacher = devices.new(room.teacher)
        press(teacher, "Mark book")
        with teacher.expect_file_chooser() as chooser:
            press(teacher, "Merge a file in")
        chooser.value.set_files([download.value.path()] * 2)
        press(teacher, "Add their work")
        expect(teacher.get_by_role("row", name="Asha")).to_contain_text("Over 50")
        teacher.goto("about:blank")


def test_children_share_a_browser_by_touch_keyboard_and_switch(devices, host):
    address = f"{host.url}{LENGTH}.html"
    prediction = "Your prediction: Over 50"
    page = devices.new(address, PHONE)
    expect(page.get_by_role("heading", name="Who are you?")).to_be_visible(timeout=90_000)
    assert faults(page) == []
    press(sign_in(page, "Sam"), "Over 50")
    page.reload()
    expect(page.get_by_text(prediction)).to_be_visible(timeout=90_000)

    page.goto(address)
    expect(page.get_by_role("alert").filter(has_text="Are you Sam?")).to_be_visible(timeout=90_000)
    assert faults(page) == []
    page.get_by_role("button", name="No", exact=True).tap()
    page.get_by_label("Your name").fill("Sam")
    page.get_by_label("Your name").press("Enter")
    expect(page.get_by_role("button", name="Over 50")).to_be_visible()
    assert fits_across(page)

    page.evaluate(TWO_SWITCHES)
    choose_by_switch(page, "Not Sam (2)?")
    expect(page.get_by_role("heading", name="Who are you?")).to_be_visible()
    choose_by_switch(page, "Sam")
    expect(page.get_by_text(prediction)).to_be_visible()

    page.evaluate("() => { const now = Date.now; Date.now = () => now() + 3_600_000 }")
    expect(page.get_by_role("heading", name="Are you Sam?")).to_be_visible()


def choose_by_switch(page, name):
    wanted = page.get_by_role("button", name=name, exact=True)
    lit = page.locator("[data-scanned]")
    for _ in range(30):
        expect(lit.first).to_be_attached()
        if wanted.get_attribute("data-scanned") is None:
            page.keyboard.press(" ")
            continue
        is_alone = lit.count() == 1
        page.keyboard.press("Enter")
        settle(page)
        if is_alone:
            return
    pytest.fail(f"No switch reaches {name}")


@pytest.mark.parametrize("is_granted", [True, False])
def test_lasting_storage_is_asked_for_and_failing_that_a_download(devices, host, is_granted):
    page = devices.new("about:blank")
    page.add_init_script(
        "if (navigator.storage) navigator.storage.persist = "
        f"async () => (window.hasAsked = true) && {json.dumps(is_granted)}"
    )
    page.goto(f"{host.url}{LENGTH}.html")
    press(sign_in(page), "Over 50")
    page.wait_for_function("window.hasAsked")
    if is_granted:
        expect(page.get_by_role("button", name="Save my work")).to_have_count(0)
        return
    press(page, "Save my work")
    expect(page.get_by_text("Download it before you leave")).to_be_visible()
    with page.expect_download() as download:
        press(page, "Download my work")
    assert HandIn.from_text(download.value.path().read_bytes()).answered == 1
    assert faults(page) == []
    press(page, "Erase me from this device")
    press(page, "Yes, wipe it all")
    expect(page.get_by_role("heading", name="Who are you?")).to_be_visible()
    assert "Asha" not in page.evaluate("JSON.stringify(localStorage)")


@pytest.mark.parametrize("moment", ["progress", "message"])
def test_a_slow_lesson_that_is_tapped_while_the_site_loads_opens(devices, host, moment):
    page = devices.new("about:blank")
    page.add_init_script(TAP_A_SLOW_PAGE.replace("MOMENT", json.dumps(moment)))
    page.goto(host.url)
    expect(page.locator("body[data-live] .bw-roll")).to_be_visible(timeout=90_000)
    assert "play/ludo.html" in page.url


def test_a_lesson_with_any_name_opens_offline_and_its_outputs_are_not_published(
    built, devices, tmp_path, monkeypatch
):
    names = ["Is it fair?", "Game #1", "50% off", "100%25", "D\u00e9s & p\u00e2te"]
    lessons = tmp_path / "lessons"
    shutil.copytree(SHIPPED, lessons, ignore=shutil.ignore_patterns("teachers", "probability"))
    for at, name in enumerate(names):
        words = f"# Page {at}\n$x^2$ [Onward]({quote(names[(at + 1) % len(names)])}.ipynb)"
        ran = {"cell_type": "code", "source": "print(6 * 7)", "outputs": [{"text": "Zelda"}]}
        cells = [{"cell_type": "markdown", "source": words}, ran]
        (lessons / f"{name}.ipynb").write_text(json.dumps({"cells": cells}))
    monkeypatch.setattr(building, "SHIPPED", lessons)
    main(["site", str(tmp_path / "site")])
    (pack,) = tmp_path.glob("site/files/*/python/own.pack")
    assert b"print(6 * 7)" in zlib.decompress(pack.read_bytes())
    assert b"Zelda" not in zlib.decompress(pack.read_bytes())

    with StaticHost(tmp_path / "site").running() as host:
        page = devices.new(f"{host.url}{quote(names[0])}.html")
        wait_until_kept(page)
        assert host.missing == []
        host.is_down = True
        for at in range(1, len(names)):
            page.get_by_role("link", name="Onward").click()
            expect(page.get_by_role("heading", name=f"Page {at}")).to_be_visible()
            page.reload()
            expect(page.locator("body[data-live] pre")).to_have_text("42", timeout=90_000)
            expect(page.locator("math msup")).to_be_visible()
    devices.errors[:] = [each for each in devices.errors if "service-worker" not in each]


def test_every_link_and_pdf_is_there_and_nothing_is_on_another_host(built):
    for file in built.rglob("*.html"):
        html = re.sub(
            r"<script.*?>.*?</script>|<a target[^>]*>",
            _only_src,
            file.read_text("utf-8"),
            flags=re.S,
        )
        # A translated page is shown at its English page's address.
        address = re.sub(r"^files/\w+/languages/\w+/", "", file.relative_to(built).as_posix())
        for link in re.findall(r'(?:href|src)="([^"#]+)"', html):
            assert (built / unquote(urljoin(address, link))).is_file()
    guides = [f"guide-{each.stem}" for each in SHIPPED.glob("teachers/*.ipynb")]
    for name in (*worksheets.sheet_names(), *guides):
        for paper, size in (("a4", rb"59\d[.\d]* 84\d"), ("letter", rb"612 792")):
            assert re.search(
                rb"MediaBox \[0 0 " + size, (built / f"print/{name}-{paper}.pdf").read_bytes()
            )
    licences = {each.stem: each.read_text("utf-8") for each in built.glob("licences/*")}
    pinned = re.findall(r"(?m)^(\S+)==", (HERE / "requirements.txt").read_text())
    assert [name for name in (*pinned, "pyodide") if len(licences[name.lower()]) < 500] == []
    assert not (built / "files/old").exists()
    assert (built / "notes.txt").read_text() == "kept?"


def _only_src(tag):
    return "" if tag[0].startswith("<a") else tag[0].partition(">")[0]


def test_homework_goes_out_as_a_link_and_comes_back_by_the_share_sheet(devices, host, tmp_path):
    shutil.copytree(SHIPPED, tmp_path / "lessons")
    with ClassProcess(tmp_path) as room:
        teacher = devices.new(room.teacher)
        press(teacher, "Homework")
        press(teacher, "Set homework")
        teacher.get_by_label("What to set").select_option(f"{LENGTH}.ipynb")
        teacher.get_by_label("The whole lesson").uncheck()
        teacher.locator("#bw-homework-screen-0").check()
        press(teacher, "Set it")
        teacher.get_by_label("Website's address").fill(host.url)
        press(teacher, "Keep it")

        page = devices.new("about:blank", PHONE)
        page.add_init_script(SHARE_SHEET)
        page.goto(teacher.get_by_label("Website link").input_value())
        press(sign_in(page), "Over 50")
        page.reload()
        expect(page.get_by_text("Screen 1 of 2")).to_be_visible(timeout=90_000)
        press(page, "Next")
        press(page, "Send my work")
        name, kind, text = page.wait_for_function("window.shared").json_value()
        assert (name, kind) == ("Asha-how-long-is-a-game.txt", "text/plain")

        with teacher.expect_file_chooser() as choosing:
            press(teacher, "Add pupils' files")
        choosing.value.set_files({"name": name, "mimeType": kind, "buffer": text.encode()})
        press(teacher, "Add their work")
        expect(teacher.get_by_role("row", name="Asha")).to_contain_text("On time")
        assert faults(teacher) == []
        teacher.close()
