"""Tells whether a copy of the mark book still has all that the book has."""

from hashlib import sha256

from boardwidgets.mark_book import schema
from boardwidgets.mark_book.book_copies import Query

_OF_THE_LESSONS = ("lessons", "prompts", "layouts")  # which merely looking at a lesson can fill


def fingerprint(rows: Query) -> str:
    """Return a digest that a book and its copy share, until either one's records change."""
    digest = sha256()
    for table in schema.COPIED_TABLES:
        if table not in _OF_THE_LESSONS:
            digest.update(table.encode())
            for row in rows(f"SELECT * FROM {table} ORDER BY rowid", take=iter):
                digest.update(repr(row).encode())
    return digest.hexdigest()
