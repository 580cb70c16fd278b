"""The longest that any reader, or the marker, takes over awkward input that is within the limits.

python -m tests.benchmarks.slowest_input [ROUNDS]

Anything raised other than a refusal stops the run. The yardstick is an ordinary deck of 500.
"""

import io
import sys
import time
import zipfile
from contextlib import suppress
from functools import partial
from random import Random

from openpyxl import Workbook

import boardwidgets as bw
from boardwidgets.activities.labs.model.tally_tables import TalliesReader
from boardwidgets.checks import read_counts
from boardwidgets.decks.reading.tables import DeckReader
from boardwidgets.errors import RefusalError
from boardwidgets.files.board_tables import BoardReader
from boardwidgets.files.imports import Import
from boardwidgets.files.rows import MOST_CELLS, MOST_COLUMNS, MOST_ROWS
from boardwidgets.files.spreadsheets import LARGEST_FILE
from boardwidgets.marking.marker import Rubric, mark
from boardwidgets.room.class_lists import NamesReader

READERS = {
    "decks": DeckReader(),
    "class lists": NamesReader(),
    "tallies of a die": TalliesReader(bw.Die(6)),
    "game lengths": TalliesReader(None),
    "boards": BoardReader(100, 20),
}
PIECES = [
    *"19 0.,/-+=?_%()<>&|#'\"xa\n\t;\u00bd\u00b2\u00a3\u00e9\ufdfa\0",
    *("1 ", "1,", "1 + ", " of ", "one ", "hundred and ", "a ", "cm ", "1 h ", "about ", "ab "),
    *("<b", "&amp", "Sam ", "name ", "class ", "Total ", "Reds", "also ", "in ", "1/2 ", "x = "),
]
HEADINGS = [
    *([], ["Question", "Answer"], ["Question", *"ABCD", "Answer"], ["Name"], ["from", "to"]),
    *(["First name", "Surname"], ["Score", "Count", "Group"], ["Group", *"123456"], ["Score"]),
    ["#html:true"],
]
SHAPES = [
    *((1, 1), (20, 2), (500, 2), (500, 6), (200, 2), (MOST_ROWS - 1, 1)),
    *((MOST_ROWS - 1, 2), (MOST_ROWS - 1, MOST_CELLS // MOST_ROWS), (20, MOST_COLUMNS)),
    *((MOST_CELLS // MOST_COLUMNS - 1, MOST_COLUMNS), (499, MOST_CELLS // 500)),
]


def repeated(luck, length):
    """A few pieces over and over, then a different end: what makes a pattern backtrack."""
    unit = "".join(luck.choices(PIECES, k=luck.choice([1, 1, 2, 3])))
    ending = luck.choice(["", " + 1 = 2", "!", str(luck.randrange(10**6))])
    return (unit * length)[: max(1, length - len(ending))] + ending


def table(luck):
    (height, width), heading = luck.choice(SHAPES), luck.choice(HEADINGS)
    room = max(1, LARGEST_FILE // (height * width) - 4)
    length = min(room, luck.choice([8, 39, 99, 299, 1199, 40_000, room]))
    pattern = repeated(luck, length)
    cell = luck.choice(
        [
            lambda: pattern,
            lambda: repeated(luck, length),
            lambda: str(luck.randint(1, 6)),
            lambda: str(luck.randrange(10 ** min(length, 9))),
            lambda: "".join(luck.choices("abcdefgh", k=min(length, 8))).title(),
        ]
    )
    if heading and luck.random() < 0.5:
        heading = heading + [
            luck.choice([cell(), heading[-1]]) for _ in range(width - len(heading))
        ]
    return [heading, *([cell() for _ in range(width)] for _ in range(height))]


def as_text(rows):
    return "\n".join(map("\t".join, rows)).encode()[:LARGEST_FILE]


def as_workbook(rows, number_format="General"):
    book, file = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for row in book.active:
        for cell in row:
            cell.number_format = number_format
    book.save(file)
    return file.getvalue()


def padded(part, before, filling):
    """A small workbook, with more XML in one of its parts."""
    source, file = zipfile.ZipFile(io.BytesIO(as_workbook([["a", "b"]]))), io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in source.namelist():
            xml = source.read(name)
            archive.writestr(name, xml.replace(before, filling + before) if part in name else xml)
    return file.getvalue()


def awkward_files(luck, rounds):
    yield ("9" * 40_000 + " + 1 = 2").encode()
    for filling in (b"\n", b",", b'"', b" ", b"=\n", b"a\n", b"\x81", b"\n,", b"#html:true\n"):
        yield (filling * LARGEST_FILE)[:LARGEST_FILE]
    yield luck.randbytes(LARGEST_FILE)
    for count in (1_000, 2_000, 4_000, 8_000, 16_000, 32_000, 64_000, 128_000):
        rows = [range(at, at + 10) for at in range(count // 10)]
        yield as_workbook(map(list, rows), "0.00")
        yield as_workbook([f"Sam {number}" for number in row] for row in rows)
        yield padded("sheet1", b"</sheetData>", b'<row ><c r="XFD1"><v>1</v></c></row>' * count)
        yield padded("sheet1", b"</sheetData>", b'<row ><c s="0"/></row>' * count)
        yield padded("styles", b"</cellXfs>", b'<xf numFmtId="2" fontId="0"/>' * count)
        yield padded("styles", b"</fonts>", b"<font><b/></font>" * count)
        yield padded(
            "workbook.xml", b"</sheets>", b'<sheet name="a" sheetId="1" r:id="rId1"/>' * 49
        )
    for piece in PIECES:  # a full deck, in which every option has to be compared with the answer
        cells = (f"{(piece * 90)[:90]}{at}" for at in range(5000))
        yield as_text([["Question", *"ABCDEFGH", "Answer"], *zip(*[cells] * 10, strict=True)])
    for _ in range(rounds):
        yield as_text(table(luck))


def seconds(work):
    began = time.perf_counter()
    with suppress(RefusalError):
        work()
    return time.perf_counter() - began


def preview(content, reader):
    opened = Import(content, reader)
    opened.left_out()
    reader.describe(opened.found())


def main(rounds):
    luck, slowest, tried = Random(1), {}, 0

    def note(name, work, given):
        slowest[name] = max(slowest.get(name, (0, "")), (seconds(work), ascii(given)[:70]))

    ordinary = as_text([["Question", "Answer"], *([f"{n} + 1", str(n + 1)] for n in range(500))])
    preview(as_workbook([["a", "1"]]), READERS["decks"])  # which imports the libraries
    yardstick = min(seconds(partial(preview, ordinary, READERS["decks"])) for _ in range(7))
    for content in awkward_files(luck, rounds):
        tried += 1
        kind = "xlsx" if content.startswith(b"PK") else "text"
        for name, reader in READERS.items():
            note(f"{name}, {kind}", partial(preview, content, reader), content[:200])
    for _ in range(10 * rounds):
        keys, mistakes = ([repeated(luck, 100) for _ in range(count)] for count in (10, 12))
        typed = repeated(luck, luck.choice([20, 100, LARGEST_FILE]))
        note("the marker", partial(mark, Rubric(repeated(luck, 500), keys, mistakes), typed), typed)
    for _ in range(rounds // 10):
        typed = repeated(luck, LARGEST_FILE)
        note("typed results", partial(read_counts, typed, 0, 99), typed)
    print(f"{tried} files, {10 * rounds} answers. An ordinary deck: {1000 * yardstick:.0f} ms.")
    for name, (taken, given) in slowest.items():
        print(f"{name}: {taken:.2f} s, {taken / yardstick:.0f} times that, for {given}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1000)
