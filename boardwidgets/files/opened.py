"""A file that somebody has opened on a page, or dropped on it."""

from boardwidgets.language import _

LONGEST_NAME = 80


class OpenedFile(bytes):
    """Its content, which also knows the name by which they would find it again."""

    name: str

    def __new__(cls, content: bytes, name: str = "") -> "OpenedFile":
        file = super().__new__(cls, content)
        name = "".join(filter(str.isprintable, name[: 4 * LONGEST_NAME]))
        half = LONGEST_NAME // 2  # a pupil's name may be at either end
        file.name = name if len(name) <= LONGEST_NAME else f"{name[:half]}…{name[-half:]}"
        return file


def quoted_name(content: bytes) -> str:
    """Return nothing for what has no name, such as pasted cells."""
    if isinstance(content, OpenedFile) and content.name:
        # Translators: puts a file's name in your language's quotation marks.
        return _("\u201c%(name)s\u201d", name=content.name)
    return ""
