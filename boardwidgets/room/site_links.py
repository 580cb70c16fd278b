"""A link that sets homework on the website. Anybody may see it, so it holds no name and no mark."""

import re
from datetime import date
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from boardwidgets.errors import RulesError
from boardwidgets.language import _

LESSON_FILE_PAGE = "lesson-file"  # on which a pupil opens a lesson that the site does not have
LONGEST_ADDRESS = 300
_ID = re.compile("[0-9a-f]{16}")
_SCREENS = re.compile(r"[1-9][0-9]{0,2}(-[1-9][0-9]{0,2}){0,199}")
_FRONT_PAGE = re.compile(r"/(index|start-here)(\.html)?$")


class SiteLink(NamedTuple):
    homework: str
    screens: tuple[int, ...]  # from 0
    due: date
    practice: str = ""  # its path, which names skills. It opens in place of the front page

    @classmethod
    def from_query(cls, query: str) -> "SiteLink | None":
        """Return None for an address that sets no homework, and refuse one that is damaged."""
        fields = dict(parse_qsl(query.removeprefix("?")))
        if "homework" not in fields:
            return None
        damaged = RulesError(_("Some of this homework's link is missing. Ask for it again."))
        screens = fields.get("screens", "")
        if not (_ID.fullmatch(fields["homework"]) and _SCREENS.fullmatch(screens)):
            raise damaged
        try:
            due = date.fromisoformat(fields.get("due", ""))
        except ValueError:
            raise damaged from None
        from_nought = tuple(sorted({int(number) - 1 for number in screens.split("-")}))
        return cls(fields["homework"], from_nought, due, fields.get("practice", ""))

    @property
    def query(self) -> str:
        """The date comes last, so that a link which has been cut short is noticed."""
        fields = {
            "homework": self.homework,
            **({"practice": self.practice} if self.practice else {}),
            "screens": "-".join(str(screen + 1) for screen in self.screens),
            "due": self.due.isoformat(),
        }
        return urlencode(fields)

    def address(self, site: str, lesson: str) -> str:
        page = "index" if self.practice else quote(lesson.removesuffix(".ipynb"))
        return f"{site}{page}.html?{self.query}"


def site_address(typed: str) -> str:
    """Return the address of a site's front page, ending with a slash."""
    typed = typed.strip()
    refusal = RulesError(
        _("Give the address of the website's front page, such as https://example.org/lessons/.")
    )
    if len(typed) > LONGEST_ADDRESS or re.search(r"[\s<>\"\\]", typed):
        raise refusal
    try:
        parts = urlsplit(typed if "://" in typed else f"https://{typed}")
        _port = parts.port  # which refuses one that is no number
    except ValueError:
        raise refusal from None
    folder = _FRONT_PAGE.sub("", parts.path).rstrip("/")
    is_a_site = parts.scheme in ("http", "https") and parts.hostname and not parts.username
    if not is_a_site or folder.endswith(".html"):
        raise refusal
    return f"{parts.scheme}://{parts.netloc}{folder}/"
