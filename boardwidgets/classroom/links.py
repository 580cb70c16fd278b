"""Binder links to the lessons in a teacher's own copy of the repository."""

import re
from urllib.parse import quote, urlencode

from boardwidgets.errors import RulesError

BINDER = "https://mybinder.org"
_ADDRESS = re.compile(
    r"(?:https?://|git@|ssh://git@)?(?:www\.)?(?P<host>[a-z0-9-]+(?:\.[a-z0-9-]+)+)[/:]"
    r"(?P<path>[\w.-]+(?:/(?!-/|tree/|blob/)[\w.-]+)+)"
    r"(?:/(?:-/)?(?:tree|blob)/(?P<branch>[\w.-]+)(?:/\S*)?)?/?(?:[?#]\S*)?",
    re.IGNORECASE | re.ASCII,
)


def binder_link(address: str, lesson: str, *, with_code: bool, branch: str | None = None) -> str:
    """Return the link that opens a lesson, given by its path under `lessons/`."""
    found = _ADDRESS.fullmatch(address.strip()) if len(address) < 500 else None
    # The address of a running session lets anybody into it, and must never reach a QR code.
    if not found or re.search("binder\\.org/|token=", address, re.IGNORECASE):
        raise RulesError(
            "That is not the address of a repository. Copy it from the browser while "
            "you look at your copy, such as github.com/YOUR-NAME/YOUR-COPY."
        )
    host, path = found["host"].lower(), found["path"].removesuffix(".git")
    if host == "github.com":
        place = "gh/" + "/".join(path.split("/")[:2])
    elif host == "gitlab.com":
        place = f"gl/{quote(path, safe='')}"
    else:
        place = f"git/{quote(f'https://{host}/{path}', safe='')}"
    page = f"{'doc/tree' if with_code else 'voila/render'}/lessons/{lesson}"
    reference = quote(branch or found["branch"] or "HEAD", safe="")
    return f"{BINDER}/v2/{place}/{reference}?{urlencode({'urlpath': page})}"
