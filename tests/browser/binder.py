"""Stands in for a session on Binder, and for the page that launches one."""

from urllib.parse import parse_qs, urlsplit

from boardwidgets.hosts.links import BINDER
from tests.browser.lab import Server

REPOSITORY = "github.com/school/boards"
_REQUEST = "v2/gh/school/boards/HEAD"


class Binder(Server):
    """Its root is the repository's, with the lessons in a folder."""

    def __init__(self, home, port=0):
        home.mkdir()
        super().__init__(
            home,
            port=port,
            options=[f"--ServerApp.root_dir={home}"],
            BINDER_LAUNCH_HOST=f"{BINDER}/",
            BINDER_REQUEST=_REQUEST,
        )

    def launch(self, link):
        """Return where Binder would send whoever opened a link. Nothing is asked of Binder."""
        assert link.startswith(f"{BINDER}/{_REQUEST}?")
        (page,) = parse_qs(urlsplit(link).query)["urlpath"]
        return urlsplit(f"{self.url}/{page}")._replace(query=f"token={self.token}").geturl()
