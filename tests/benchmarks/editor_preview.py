"""How soon the editor's preview follows an edit, in a lesson of 40 screens, in Chromium.

python -m tests.benchmarks.editor_preview

Each time runs from a key to the first frame that has the new words. A lesson of four screens is
timed in the same run, for comparison. The aim is 300 ms.
"""

import tempfile
from itertools import islice
from pathlib import Path
from statistics import median

import psutil

from boardwidgets.activities.authoring import library
from boardwidgets.activities.authoring.document import read_document
from boardwidgets.activities.authoring.editing import OpenLesson
from boardwidgets.content.notebooks import SHIPPED, notebooks_under
from tests.browser.devices import Devices
from tests.browser.lab import chromium
from tests.browser.settling import settle
from tests.classes import ClassProcess

EDITS = 15
TIME_THE_NEXT_KEY = """wanted => {
  window.took = new Promise((resolve) => addEventListener("input", ({ timeStamp }) => {
    const page = document.querySelector("iframe").contentDocument;
    const look = () => page.body.textContent.includes(wanted) && !page.querySelector(
      ".bw-scripted:not([data-drawn])"
    ) ? resolve(performance.now() - timeStamp) : requestAnimationFrame(look);
    look();
  }, { once: true, capture: true }));
}"""


def our_screens():
    for path in notebooks_under(SHIPPED):
        if path.startswith("probability/"):
            document = read_document(SHIPPED, path)
            yield from ((document, it.id) for it in document.screens if not it.is_for_teacher)


def lesson_of(folder, count):
    """Return the address of each of its last screens, before which all other cells must run."""
    lesson = OpenLesson(folder, library.new_lesson(folder))
    last_pieces = {"quiz": "Question", "play": "Heading", "game_lab": "Heading"}
    for document, screen in islice(our_screens(), count - 1 - len(last_pieces)):
        lesson.borrow_screen(document, screen)
    places = {}
    for kind, label in last_pieces.items():
        screen = lesson.add_screen()
        lesson.add_block(screen, kind)
        places[kind] = f"#edit/{lesson.path}?{screen}", label
    assert len(lesson.document.screens) == count
    return places


def times(page, label):
    box = page.get_by_role("textbox", name=label, exact=True)
    box.fill(typed := "Edit ")
    for letter in "abcdefghijklmnopqrstuvwxyz"[:EDITS]:
        settle(page)
        page.wait_for_timeout(400)
        typed += letter
        page.evaluate(TIME_THE_NEXT_KEY, typed)
        box.press(letter)
        yield page.evaluate("took")


def main():
    with tempfile.TemporaryDirectory() as home, ClassProcess(Path(home)) as room:
        lessons = {count: lesson_of(room.folder, count) for count in (4, 40)}
        server = psutil.Process(room.process.pid)
        with chromium() as browser:
            page = Devices(browser).new(room.teacher)
            for kind in lessons[40]:
                taken = {}
                work = {}
                for count, places in lessons.items():
                    fragment, label = places[kind]
                    page.goto("about:blank")
                    page.goto(f"{room.base}teach{fragment}")
                    page.frame_locator("iframe").locator(".bw-game").wait_for()
                    before = sum(server.cpu_times()[:2])
                    taken[count] = list(times(page, label))
                    work[count] = 1000 * (sum(server.cpu_times()[:2]) - before) / (EDITS + 1)
                print(
                    f"{kind}: median {median(taken[40]):.0f} ms, slowest {max(taken[40]):.0f} ms, "
                    f"{median(taken[40]) / median(taken[4]):.2f} times that with 4 screens. "
                    f"The server works for {work[40]:.0f} ms an edit",
                    flush=True,
                )


if __name__ == "__main__":
    main()
