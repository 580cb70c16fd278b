"""Writes a class's marks to a spreadsheet's file, a little at a time."""

from boardwidgets.activities.dashboard.model.marks import ClassMarks
from boardwidgets.files.tables import Table, writing_workbook
from boardwidgets.language import gettext
from boardwidgets.mark_book.long_work import Steps, as_part
from boardwidgets.mark_book.scratch import ScratchFile


def writing_xlsx(marks: ClassMarks, scratch: ScratchFile) -> Steps:
    sheets: dict[str, Table] = {}
    yield from as_part(marks.filling(sheets), 0, 0.1)
    named = {gettext(name): table for name, table in sheets.items()}
    yield from as_part(writing_workbook(named, scratch.file), 0.1, 1)


def writing_answers(marks: ClassMarks, scratch: ScratchFile) -> Steps:
    sheets: dict[str, Table] = {}
    yield from as_part(marks.filling(sheets), 0, 0.4)
    yield from as_part(writing_csv(sheets["Answers"], scratch), 0.4, 1)


def writing_csv(table: Table, scratch: ScratchFile) -> Steps:
    for done, line in enumerate(table.csv_lines()):
        scratch.file.write(line.encode())
        yield done / (len(table.rows) + 1)
