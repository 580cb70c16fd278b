"""Mark books for tests: filling, copying, merging and reading them."""

from contextlib import closing

from boardwidgets.activities.dashboard.model.marks import ClassMarks
from boardwidgets.mark_book import book_copies
from boardwidgets.mark_book.book import Column
from boardwidgets.mark_book.merging import Merge
from boardwidgets.mark_book.scratch import ScratchFile
from boardwidgets.ui.classroom import Prompt, Reply

LESSON = "ours.ipynb"


def copy_of(book):
    with closing(ScratchFile()) as scratch:
        list(book_copies.copying(book.database.rows, scratch.connection))
        return scratch.file.read()


def begin_merge(book, content):
    scratch = ScratchFile()
    scratch.file.write(content)
    copy = book_copies.BookCopy(scratch)
    try:
        copy.check()
    except BaseException:
        copy.close()
        raise
    merging = Merge(book, copy)
    list(merging.finding_strangers())
    return merging


def merge(book, content, choices=()):
    """Merge a copy, with some choices by name. Return whom the teacher was asked about."""
    merging = begin_merge(book, content)
    with closing(merging.copy):
        for stranger in merging.strangers.values():
            stranger.choose(dict(choices).get(stranger.name))
        list(merging.steps())
    return {each.name: each.doubt for each in merging.strangers.values()}


def sheets(book, name="5B"):
    (own,) = (each for each in book.register.classes() if each.name == name)
    return {name: table.rows for name, table in ClassMarks(book, own.id).sheets().items()}


def begin_class(book, *names, name="5B"):
    """Return a new class's sitting, and its pupils' ids."""
    class_id = book.register.add_class(name)
    book.name_lesson(LESSON, "Ours")
    book.add_column(LESSON, Column("q", "question", "2 + 2", 0, 0))
    pupils = [book.register.add_pupil(class_id, each).id for each in names]
    return book.sittings.begin(class_id, LESSON), *pupils


def answer(book, pupil, sitting, given):
    book.note_reply(
        pupil, sitting, "q", Reply(Prompt("q", "question", "2 + 2"), given, given == "4")
    )


def outcomes(book, name="5B"):
    return [(row[0], row[6]) for row in sheets(book, name)["Answers"]]
