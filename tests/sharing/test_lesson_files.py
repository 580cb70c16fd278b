"""A lesson is sent as one file, and opening that runs nothing and replaces nothing."""

import json
import shutil
import struct
from base64 import b64encode
from datetime import date
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import nbformat
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from boardwidgets.activities.authoring import library
from boardwidgets.activities.authoring.document import read_document
from boardwidgets.activities.authoring.editing import OpenLesson
from boardwidgets.activities.sharing import lesson_file
from boardwidgets.activities.sharing.lesson_file import is_lesson_file, pack, unpack
from boardwidgets.activities.sharing.receiving import open_for_pupil, receive
from boardwidgets.content.lesson_folders import QUESTIONS, WORKSHEET, find_file
from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.errors import SaveError
from boardwidgets.hosts.screens.prose import prose_html
from boardwidgets.room.lessons import lessons_in, read_lesson
from boardwidgets.room.site_links import SiteLink
from tests.photographs import SECRET, photograph, written

SAMPLE = Path(__file__).parents[1] / "samples/v1-lesson.bwlesson"
SIX = "probability/1-is-a-six-harder.ipynb"
PATH = "my-lessons/coins-abc123.ipynb"
LINK = SiteLink("0123456789abcdef", (0, 1), date(2030, 1, 2))
PICTURE = photograph(40, 30, orientation=1)
NO_TABLES = PICTURE.replace(b"\xff\xdb", b"\xff\xfe")  # which makes comments of them
TALL, SHORT = (written(Image.new("L", (9, height)), "PNG") for height in (9, 1))
FEW_PIXELS = TALL[:33] + SHORT[33:]  # the header of one, and the pixels of the other


def by_hand(*sources, files=None, how=ZIP_DEFLATED, **changes):
    """Return a file as anybody might write one. A source that begins with # or < is Markdown."""
    files = files or {}
    cells = [
        {"id": f"c{at}", "kind": "markdown" if it[0] in "#<" else "code", "source": it, "tags": []}
        for at, it in enumerate(("# Coins", "import boardwidgets as bw", *sources))
    ]
    index = {"path": PATH, "title": "Coins", "homework": "", "cells": cells, "files": list(files)}
    file = BytesIO()
    with ZipFile(file, "w", how) as archive:
        archive.writestr("lesson.json", json.dumps(lesson_file.FORMAT.heading | index | changes))
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def all_in(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def unzipped(data):
    with ZipFile(BytesIO(data)) as archive:
        return b"".join(map(archive.read, archive.namelist()))


def edit_notebook(folder, path, change):
    notebook = json.loads((folder / path).read_bytes())
    change(notebook)
    (folder / path).write_text(json.dumps(notebook))


def test_a_colleague_gets_the_whole_lesson_under_its_own_name(made, colleague):
    folder, path = made
    name, data = pack(folder, path)
    assert name == "Coins & b tails b.bwlesson"
    assert is_lesson_file(data)
    assert receive(unpack(data), colleague).path == path
    lesson = read_lesson(colleague, path)
    assert lesson.sections == read_lesson(folder, path).sections
    assert "data:image/jpeg" in prose_html(lesson, lesson.sections[1].cells[1].source)
    nbformat.validate(nbformat.read(colleague / path, 4))
    assert pack(colleague, path) == (name, data)


def test_the_sample_opens(colleague):
    shared = unpack(SAMPLE.read_bytes())
    document = read_document(colleague, receive(shared, colleague).path)
    assert [block.piece.id for block in document.blocks.values()] == ["quiz", "picture", "vote"]
    assert shared.homework == LINK


@pytest.mark.slow
@pytest.mark.parametrize("path", list(lessons_in(SHIPPED))[1:])
def test_a_copy_of_any_of_ours_needs_no_agreement(path, tmp_path):
    copy = library.copy_lesson(tmp_path, path, source_root=SHIPPED)
    assert unpack(pack(tmp_path, copy)[1]).code == ()


def test_nothing_private_is_sent(made):
    folder, path = made
    own = (folder / path).with_suffix("")
    (own / "class list.csv").write_text(SECRET)
    (own / "unused.jpg").write_bytes(photograph(8, 8))
    (own / "by hand.jpg").write_bytes(photograph(2000, 100))
    (own.parent / "beside.jpg").write_bytes(photograph(50, 20))

    def leave_secrets(notebook):
        notebook["metadata"] |= {"widgets": SECRET, "voila": {"template": SECRET}}
        notebook["cells"][2] |= {"outputs": [{"text": SECRET}], "metadata": {"note": SECRET}}
        pasted = {"a.jpg": {"image/jpeg": b64encode(PICTURE).decode()}}
        source = f"![](attachment:a.jpg) ![]({own.name}/by%20hand.jpg) <img src='beside.jpg'>"
        notebook["cells"] += [
            {"id": "raw", "cell_type": "raw", "source": SECRET},
            {"id": "more", "cell_type": "markdown", "source": source, "attachments": pasted},
        ]

    edit_notebook(folder, path, leave_secrets)
    data = pack(folder, path)[1]
    assert SECRET.encode() not in unzipped(data)
    shared = unpack(data)
    assert shared.code == ()
    assert sum(name.endswith(".jpg") for name in shared.contents.files) == 4


def test_a_question_can_have_a_long_row_of_dots():
    files = {QUESTIONS: f"vote = 'It is {'.' * 200}'".encode()}
    assert unpack(by_hand(files=files)).contents.files == files


def test_a_picture_that_arrives_loses_its_location():
    shared = unpack(by_hand(files={"a.jpg": PICTURE}))
    assert SECRET.encode() not in shared.contents.files["a.jpg"]


@pytest.mark.parametrize(
    "source",
    [
        "print(1)",
        "import os",
        "!echo hello",
        "%%html\n<b>Hello</b>",
        "get_ipython().system('echo hello')",
        'sx : str = "$(echo hello)"',
        "words = 'a\u2028!echo hello'",
        "words = 1  # \f!echo hello",
        'bw.vote(f"{print(1)}", ["a", "b"])',
        'bw.vote("A", ["a", "b"], picture=print(1))',
        'bw.vote.__globals__["x"]',
        'bw.quiz(bw.Deck.from_csv("marks.csv"))',
        'bw.quiz("../private/ticket")',
        "bw.play(bw.Ludo()); print(1)",
        "from random import choice\nprint(1)",
        "<script>alert(1)</script>",
        "<img src=x onerror=alert(1)>",
        "# ![](https://example.invalid/seen.png)",
        "# ![](/logout)",
        "# ![](coins-abc123/../../logout)",
        "<div>\n```\n\n## Next\n![](//example.invalid/seen.png)",
    ],
)
def test_code_is_shown_and_needs_a_teachers_agreement(source, colleague, tmp_path):
    shared = unpack(by_hand(source))
    (code,) = shared.code
    assert code.source.replace("\n", "").isprintable()
    for agreed in ("", "yes", unpack(by_hand("print(2)")).digest):
        with pytest.raises(SaveError, match="code of its own"):
            receive(shared, colleague, agreed)
    with pytest.raises(SaveError, match="tell your teacher"):
        open_for_pupil(shared, colleague)
    assert list(colleague.iterdir()) == []
    assert (colleague / receive(shared, colleague, shared.digest).path).is_file()


def test_one_of_our_cells_is_code_if_it_is_fed_the_senders_values():
    ours = "bw.check_matrix(P, tiny)"
    assert unpack(by_hand(ours)).code == ()
    (code,) = unpack(by_hand("P = ['theirs']", ours)).code
    assert code.source == ours


def test_more_pieces_on_one_screen_than_a_room_can_make_in_a_moment_are_code():
    labs = ["bw.heat_map()"] * 30
    assert unpack(by_hand(*labs, "## Next", *labs)).code == ()
    assert unpack(by_hand(*labs, *labs)).code


@pytest.mark.parametrize("name", [WORKSHEET, "drawing.svg"])
def test_a_template_or_a_drawing_that_is_not_ours_is_code(name):
    (code,) = unpack(by_hand(files={name: "<svg>{{ 1 }}</svg>"})).code
    assert code == (f"The file {name}", "<svg>{{ 1 }}</svg>")


def test_letters_that_could_hide_code_are_spelled_out():
    (code,) = unpack(by_hand("a = 1  # \u202e" + "\n" * 90 + "print(1)")).code
    assert code.source == "a = 1  # \\u202e\n\nprint(1)"


def with_false_size(data, size):
    at = data.rindex(b"PK\x01\x02") + 24
    return data[:at] + struct.pack("<I", size) + data[at + 4 :]


REFUSED = {
    "empty": (b"", "not a lesson file"),
    "notebook": (b'{"cells": []}', "not a lesson file"),
    "cut short": (by_hand()[:-30], "damaged"),
    "too big": (by_hand() + bytes(8_000_000), "8 MB at most"),
    "unpacks too big": (by_hand(files={"a.png": bytes(12_000_001)}), "12 MB at most"),
    "false size": (with_false_size(by_hand(files={"a.png": bytes(10**6)}), 10), "damaged"),
    "other packing": (by_hand(how=ZIP_BZIP2), "damaged"),
    "newer": (by_hand(version=2), "newer boardwidgets"),
    "screens": (by_hand(*["## Screen"] * 60), "60 screens at most"),
    "pictures": (by_hand(files={f"{n}.jpg": PICTURE for n in range(41)}), "40 pictures at most"),
    "files": (by_hand(files={f"{n}.svg": "" for n in range(101)}), "100 files at most"),
    "words": (by_hand(*["#" * 9000] * 40), "300 kB"),
    "letters": (by_hand(*["#" * 9000] * 12), "100,000 letters"),
    "long cell": (by_hand("#" * 10_001), "10,000 letters"),
    "module": (by_hand(files={"numpy.py": "print(1)"}), "such as numpy.py"),
    "page as picture": (by_hand(files={"a.png": "<script>"}), "a.png is damaged"),
    "big picture": (by_hand(files={"a.jpg": photograph(1281, 8, 1)}), "a.jpg is damaged"),
    "jpeg with no tables": (by_hand(files={"a.jpg": NO_TABLES}), "a.jpg is damaged"),
    "png with few pixels": (by_hand(files={"a.png": FEW_PIXELS}), "a.png is damaged"),
    "toml": (by_hand(files={QUESTIONS: "= ="}), "questions.toml is damaged"),
    "slow toml": (by_hand(files={QUESTIONS: "a." * 50_000 + "a = 1"}), "is damaged"),
    "details": (by_hand(files={"lesson.toml": "name = '../six'"}), "damaged"),
    "quoted name": (by_hand(files={"lesson.toml": """name = '"+x+"'"""}), "damaged"),
    "twins": (by_hand(files={"a.jpg": PICTURE, "A.jpg": PICTURE}), "damaged"),
    "half a letter": (by_hand("# \ud800"), "damaged"),
    "outputs": (by_hand(cells=[{"id": "", "kind": "code", "outputs": []}]), "damaged"),
    "metadata": (by_hand(metadata={"kernelspec": {}}), "damaged"),
    "homework": (by_hand(homework="homework=1"), "damaged"),
    **{
        f"file {name}": (by_hand(files={name: PICTURE}), "cannot hold the name")
        for name in ("../a.jpg", "/a.jpg", "c:a.jpg", ".a.jpg", "CON.jpg")
    },
    # On Windows, zipfile changes this name, so that it no longer matches the list of files.
    "backslash": (by_hand(files={"b\\a.jpg": PICTURE}), "cannot hold the name|damaged"),
    **{
        f"path {path}": (by_hand(path=path), "cannot hold the name|damaged")
        for path in ("../a.ipynb", "/a.ipynb", "a.py", "teachers/a.ipynb", "start-here.ipynb")
    },
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_damaged_or_oversized_file_is_refused(name):
    data, reason = REFUSED[name]
    with pytest.raises(SaveError, match=reason):
        unpack(data)


@given(st.data())
def test_a_changed_byte_is_noticed_or_does_no_harm(data):
    whole = SAMPLE.read_bytes()
    at = data.draw(st.integers(0, len(whole) - 1) | st.integers(len(whole) - 300, len(whole) - 1))
    changed = whole[:at] + data.draw(st.binary(max_size=2)) + whole[at + 1 :]
    try:
        shared = unpack(changed)
    except SaveError:
        return
    assert shared == unpack(whole)


def test_opening_it_again_or_another_version_of_it_destroys_nothing(made, colleague):
    folder, path = made
    first = unpack(pack(folder, path)[1])
    receive(first, colleague)
    before = all_in(colleague)
    assert "already" in receive(first, colleague).message
    assert all_in(colleague) == before

    OpenLesson(colleague, path).add_screen()
    before = all_in(colleague)
    OpenLesson(folder, path).set_title("Coins again")
    second = unpack(pack(folder, path)[1])
    paths = [receive(each, colleague).path for each in (second, first, second, first)]
    assert paths[:2] == paths[2:]
    assert set(library.own_lessons(colleague)) == {path, *paths}
    assert len(set(library.own_lessons(colleague).values())) == 3
    assert before.items() < all_in(colleague).items()
    assert len(read_document(colleague, paths[0]).pictures) == 1

    library.remove_lesson(colleague, paths[0])
    assert (colleague / receive(second, colleague).path).is_file()


@pytest.mark.parametrize(
    ("path", "details"),
    [
        (SIX, "name = 'six'"),
        ("my-lessons/six.ipynb", ""),
        (PATH, "name = 'six'"),
        (PATH, "name = 'coins-abc123'\nworksheet = 'six'\ngroup = 'Ours'"),
    ],
)
def test_it_never_takes_the_place_or_the_name_of_one_of_ours(path, details, colleague):
    shutil.copytree(SHIPPED / "probability", colleague / "probability")
    (colleague / "start-here.ipynb").write_text('{"cells": []}')
    before = all_in(colleague)
    files = {"lesson.toml": details, QUESTIONS: "vote = 'Theirs'", WORKSHEET: "Theirs"}
    shared = unpack(by_hand(files=files, path=path))
    near = (colleague / receive(shared, colleague, shared.digest).path).parent
    assert before.items() < all_in(colleague).items()
    for file in (QUESTIONS, WORKSHEET):
        assert find_file("six", file, near) == (colleague / SIX).with_suffix("") / file


def test_a_full_disk_leaves_no_part_of_the_lesson(made, colleague, monkeypatch):
    shared = unpack(pack(*made)[1])

    def fail(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "replace", fail)
    with pytest.raises(SaveError, match="No space left"):
        receive(shared, colleague)
    assert all_in(colleague) == {}


def test_a_pupil_opens_homework_under_the_teachers_own_path(made, tmp_path):
    shared = unpack(pack(*made, LINK)[1])
    assert shared.homework == LINK
    folder, path = open_for_pupil(shared, tmp_path / "pupil")
    assert (path, read_lesson(folder, path).title) == (made[1], "Coins & <b>tails</b>")
    assert open_for_pupil(shared, tmp_path / "pupil") == (folder, path)


def test_a_teacher_is_told_when_pupils_could_not_open_the_homework(made):
    cell = {"id": "own", "cell_type": "code", "source": "print(1)"}
    edit_notebook(*made, lambda notebook: notebook["cells"].append(cell))
    with pytest.raises(SaveError, match="will not run for pupils"):
        pack(*made, LINK)
