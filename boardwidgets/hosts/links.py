"""Binder links to the lessons in a teacher's own copy of the repository."""

import re
from collections.abc import Sequence
from urllib.parse import quote, unquote, urlencode

import segno
from markupsafe import Markup

from boardwidgets.content.notebooks import short_name
from boardwidgets.errors import RulesError
from boardwidgets.printing import pages

BINDER = "https://mybinder.org"
_ADDRESS = re.compile(
    r"(?:(?:https?://|ssh://git@)?(?:www\.)?(?P<host>[a-z0-9.-]+(?::[0-9]+)?)/|git@(?P<ssh>[a-z0-9.-]+):)"
    r"(?P<path>[\w.%+/-]+)(?P<query>[?#]\S*)?",
    re.IGNORECASE | re.ASCII,
)
# Sites that show a repository's files, or run them, and are not the repository.
_NOT_A_HOST = re.compile(
    r".*(binder\.org|github\.io|gitlab\.io|\.github\.com|githubusercontent\.com|google\.com)"
    r"|nbviewer\..*|github\.dev|[^.]*|[0-9.:]+"
)
_FLAT_HOSTS = ("github.com", "bitbucket.org", "codeberg.org")  # always owner/name
_VIEWS = ("tree", "blob", "commit", "commits", "src")  # each is followed by a branch
_OTHER_PAGES = ("-", "issues", "pulls", "releases", "lab", "voila", "notebooks")
_ONE_WORD_BRANCH = re.compile(r"main|master|HEAD|[0-9a-f]{7,40}")
_BRANCH_FOLDERS = ("feature", "features", "feat", "fix", "bugfix", "hotfix", "release", "releases")


def binder_link(address: str, lesson: str, *, with_code: bool, branch: str | None = None) -> str:
    """Return the link that opens a lesson, given by its path under `lessons/`."""
    page = f"{'doc/tree' if with_code else 'voila/render'}/lessons/{lesson}"
    return _link_to(address, page, branch)


def class_link(address: str, lesson: str, *, branch: str | None = None) -> str:
    """Return the link that starts a live class, for whoever opens it."""
    return _link_to(address, f"class/start/{short_name(lesson)}", branch)


def club_link(address: str, *, branch: str | None = None) -> str:
    """Return the link that opens a games club, with whoever opens it as its host."""
    return _link_to(address, "club/start", branch)


def _link_to(address: str, page: str, branch: str | None) -> str:
    host, repository, view = _parts(address)
    if host == "github.com":
        place = f"gh/{repository}"
    elif host == "gitlab.com":
        place = f"gl/{quote(repository, safe='')}"
    else:
        place = f"git/{quote(f'https://{host}/{repository}', safe='')}"
    reference = quote(branch or _branch_in(view), safe="")
    return f"{BINDER}/v2/{place}/{reference}?{urlencode({'urlpath': page})}"


def link_sheet(links: Sequence[tuple[str, str]]) -> str:
    """Return a page with a QR code for each title and link."""
    coded = [
        (title, link, Markup(segno.make_qr(link).svg_inline(omitsize=True)))
        for title, link in links
    ]
    return pages.render("links.html", __package__, links=coded)


def _parts(address: str) -> tuple[str, str, list[str]]:
    """Return the host, the repository's path, and what follows that in a browser's address."""
    refusal = RulesError(
        "That is not the address of a repository. Copy it from the browser while "
        "you look at your copy, such as github.com/YOUR-NAME/YOUR-COPY."
    )
    found = _ADDRESS.fullmatch(address.strip()) if len(address) < 500 else None
    # The address of a running session lets anybody into it, and must never reach a QR code.
    if not found or "token=" in address.lower():
        raise refusal
    host = (found["host"] or found["ssh"]).lower()
    words = found["path"].strip("/").split("/")
    ends = (at for at, word in enumerate(words) if at > 1 and word in (*_VIEWS, *_OTHER_PAGES))
    end = 2 if host in _FLAT_HOSTS else next(ends, len(words))
    is_other_page = words[0] in ("user", "users", "hub", "orgs", "groups", "settings", "topics")
    if _NOT_A_HOST.fullmatch(host) or is_other_page or len(words) < 2 or not all(words):
        raise refusal
    if re.search(r"[?&](ref|at|version)=", found["query"] or ""):
        return host, "/".join(words[:end]).removesuffix(".git"), [found["query"]]
    return host, "/".join(words[:end]).removesuffix(".git"), [w for w in words[end:] if w != "-"]


def _branch_in(view: list[str]) -> str:
    """Return the branch in such as tree/main/lessons. Only the host knows where a branch ends."""
    if not view or view[0] == "issues":
        return "HEAD"
    page, *words = view
    if (page, *words[:1]) in (("src", "branch"), ("src", "tag"), ("releases", "tag")):
        page = "tree"
        words = words[1:]
    if page in _VIEWS and words:
        if len(words) <= 1 or _ONE_WORD_BRANCH.fullmatch(words[0]):
            return unquote(words[0])
        ours = [at for at, word in enumerate(words) if word in ("lessons", "README.md")]
        if len(ours) == 1 and (name := words[: ours[0]]) and name[-1] not in _BRANCH_FOLDERS:
            return unquote("/".join(name))
    raise RulesError(
        f"It is not clear which branch {'/'.join(view)!r} means. "
        "Add --branch and the branch's whole name, or give the repository's own address."
    )
