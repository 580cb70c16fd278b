"""Saves every screen that a pupil sees in a room, as contact sheets, and measures how it fits.

python -m tests.benchmarks.contact_sheets FOLDER [--lessons six pachisi] [--sizes phone] [--light]
    [--language ar]

A screen's fill is the share of the window taken by the box round its words, pictures and controls.
Words are cut if they pass the edge of the window, of their button, or of a box that hides the rest.
"""

import argparse
import io
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw

from boardwidgets.content.notebooks import FRONT_PAGE, SHIPPED, WITH_OTHERS
from boardwidgets.language import in_language
from boardwidgets.room.lessons import lessons_in, read_lesson
from boardwidgets.translations.languages import open_language
from tests.benchmarks.sheet_languages import TranslatedDevices, add_language_option
from tests.browser.lab import chromium
from tests.browser.settling import settle
from tests.classes import ClassProcess

SIZES = {"laptop": (1366, 657), "tablet": (820, 1100), "phone": (390, 664)}
THUMBNAIL_WIDTHS = {"laptop": 640, "tablet": 330, "phone": 280}
SHEET_WIDTH = 2000
GAP = 20
LEAST_FILL = 0.35
MEASURE = """async () => {
  for (const frame of [1, 2]) await new Promise(requestAnimationFrame);
  const page = document.querySelector(".bw-page");
  const things = page.querySelectorAll("svg, canvas, img, button, input, select, textarea");
  const boxes = [...things].map(each => each.getBoundingClientRect());
  const words = document.createTreeWalker(page, NodeFilter.SHOW_TEXT);
  for (const range = new Range(); words.nextNode(); ) {
    range.selectNode(words.currentNode);
    if (words.currentNode.data.trim()) boxes.push(range.getBoundingClientRect());
  }
  const seen = boxes.filter(box => box.width > 1 && box.height > 1);
  const span = (start, end, most) => Math.min(most, Math.max(...seen.map(box => box[end])))
    - Math.max(0, Math.min(...seen.map(box => box[start])));
  const area = span("left", "right", innerWidth) * span("top", "bottom", innerHeight);
  const hidden = document.documentElement.scrollHeight - innerHeight;
  return [area / innerWidth / innerHeight, hidden];
}"""
FAULTS = """() => {
  const lesson = document.querySelector(".bw-lesson");
  const shows = each => each.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const overflow = each => getComputedStyle(each).overflowX;
  const small = [], drawn = [], cut = [];
  const words = document.createTreeWalker(lesson, NodeFilter.SHOW_TEXT);
  for (const range = new Range(); words.nextNode(); ) {
    const holder = words.currentNode.parentElement, text = words.currentNode.data.trim();
    range.selectNode(words.currentNode);
    const box = range.getBoundingClientRect();
    if (!text || !box.width || !shows(holder) || holder.closest("math")) continue;
    let edge = holder;
    while (edge !== lesson && overflow(edge) === "visible" && !edge.matches("button"))
      edge = edge.parentElement;
    const room = edge.getBoundingClientRect();
    if (room.width <= 1) continue; // it is for a screen reader
    const { a, b } = holder.getScreenCTM?.() ?? { a: 1, b: 0 };
    const size = parseFloat(getComputedStyle(holder).fontSize) * Math.hypot(a, b);
    const list = holder.closest("svg") ? drawn : small;
    if (size < 13.5) list.push(`${text} (${size.toFixed(0)} px)`);
    const passes = box.left < room.left - 1 || box.right > room.right + 1;
    if (passes && overflow(edge) !== "auto") cut.push(text);
  }
  const targets = [...lesson.querySelectorAll("button, select, input, textarea, summary")]
    .map(control => control.closest("label") ?? control)
    .filter(each => shows(each) && each.offsetWidth > 1)
    .filter(each => Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map(each => each.ariaLabel ?? each.textContent.trim());
  return {
    "small words": small, "small words in pictures": drawn,
    "cut words": cut, "small targets": targets,
  };
}"""
# Only the front page has links to the lessons, so one of its controls is given the job.
OPEN = """path => {
  const button = document.querySelector(".bw-top button");
  const own = button.dataset.do;
  button.dataset.do = JSON.stringify(["open", path]);
  button.click();
  button.dataset.do = own;
}"""


class Shot(NamedTuple):
    lesson: str
    screen: int
    fill: float
    hidden_pixels: int
    faults: dict[str, list[str]]
    picture: Image.Image

    @property
    def caption(self):
        scrolls = f", scrolls {self.hidden_pixels} px" if self.hidden_pixels > 1 else ""
        return f"{Path(self.lesson).stem[:22]} {self.screen + 1}: {self.fill:.0%}{scrolls}"


def visit(page, path):
    """Yield the number of each of a lesson's screens, once it is showing."""
    page.evaluate(OPEN, path)
    sections = read_lesson(SHIPPED, path).sections
    for at in (at for at, each in enumerate(sections) if not each.is_for_teacher):
        if at:
            page.locator("#bw-next").click()
        page.locator(f'[data-screen="{path}/{at}"]').wait_for(state="attached")
        page.locator(".bw-page:not([data-seen])").evaluate("page => (page.dataset.seen = '')")
        yield at


def shoot(page, path, at, size, scheme):
    width, height = SIZES[size]
    page.set_viewport_size({"width": width, "height": height})
    page.emulate_media(color_scheme=scheme)
    page.evaluate(MEASURE)  # after which boards ask to be painted at their new size
    settle(page)
    page.evaluate("window.boardwidgetsArrival?.release(), scrollTo(0, 0)")
    fill, hidden_pixels = page.evaluate(MEASURE)
    picture = Image.open(io.BytesIO(page.screenshot(type="jpeg", quality=90)))
    picture.thumbnail((THUMBNAIL_WIDTHS[size], height))
    return Shot(path, at, fill, hidden_pixels, page.evaluate(FAULTS), picture)


def save_sheet(shots, file):
    width, height = (side + GAP for side in shots[0].picture.size)
    columns = SHEET_WIDTH // width or 1
    rows = -(-len(shots) // columns)
    sheet = Image.new("RGB", (columns * width, rows * height), "#999")
    for at, shot in enumerate(shots):
        row, column = divmod(at, columns)
        sheet.paste(shot.picture, (column * width, row * height + GAP))
        ImageDraw.Draw(sheet).text((column * width, row * height + 4), shot.caption, "black")
    sheet.save(file)


def report(size, shots):
    scrolling = [each for each in shots if each.hidden_pixels > 1]
    sparse = [each for each in shots if each.fill < LEAST_FILL]
    print(f"{size}: of {len(shots)} screens, {len(scrolling)} scroll and {len(sparse)} are sparse")
    for each in (*scrolling, *sparse):
        print(f"  {each.caption}")
    for fault in shots[0].faults:
        faulty = [each for each in shots if each.faults[fault]]
        print(f"{size}: {len(faulty)} have {fault}")
        for each in faulty:
            print(f"  {each.caption}: {', '.join(each.faults[fault][:3])}")


def main(options):
    schemes = ["light"] if options.light else ["light", "dark"]
    paths = [path for path in lessons_in(SHIPPED) if any(name in path for name in options.lessons)]
    paths = [path for path in paths if path != WITH_OTHERS]  # in a room it leads to the tables
    paths.sort(key=lambda path: path == FRONT_PAGE)  # which is showing at first
    options.folder.mkdir(parents=True, exist_ok=True)
    by_size = defaultdict(list)
    with (
        tempfile.TemporaryDirectory() as home,
        ClassProcess(Path(home)) as room,
        chromium() as browser,
        in_language(open_language(options.language)),
    ):
        devices = TranslatedDevices(browser)
        page = devices.pupil(room.pupils, "Asha")
        page.locator(".bw-page").evaluate("page => (page.dataset.seen = '')")
        for path in paths:
            sheets = defaultdict(list)
            for at in visit(page, path):
                for size in options.sizes:
                    for scheme in schemes:
                        sheets[size, scheme].append(shoot(page, path, at, size, scheme))
            for (size, scheme), shots in sheets.items():
                save_sheet(shots, options.folder / f"{Path(path).stem}-{size}-{scheme}.png")
            for size in options.sizes:
                by_size[size] += sheets[size, "light"]
    for size, shots in by_size.items():
        report(size, shots)
    for error in dict.fromkeys(devices.errors):  # a broken script would spoil every figure
        print(f"The page had an error: {error}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--lessons", nargs="+", default=[""], help="parts of their paths")
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--light", action="store_true", help="leave out the dark theme")
    add_language_option(parser)
    main(parser.parse_args())
