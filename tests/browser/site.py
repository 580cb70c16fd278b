"""A static host on loopback, as plain as any: a sub-path, gzip, and no special headers."""

import gzip
from contextlib import contextmanager
from functools import cache
from http.server import SimpleHTTPRequestHandler
from urllib.parse import unquote, urlsplit

from boardwidgets.hosts.site_builder.browsing import serving

SUB_PATH = "some/school/"
_KINDS = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}
zipped = cache(lambda content: gzip.compress(content, 6))


def follow(page, host, address):
    """Go where a link would, without hunting for one."""
    go = "to => { history.pushState(null, '', to); dispatchEvent(new PopStateEvent('popstate')) }"
    page.evaluate(go, host.url + address)


def sign_in(page, name="Asha"):
    page.get_by_label("Your name").fill(name, timeout=90_000)
    page.get_by_role("button", name="Start", exact=True).click()
    page.locator(".bw-sign-in").wait_for(state="detached")
    return page


class StaticHost:
    def __init__(self, folder, compresses=False):
        self.folder, self.compresses, self.is_down = folder, compresses, False
        self.sent, self.missing = [], []

    def content(self, name):
        file = self.folder / name
        return file.read_bytes() if file.is_file() else None

    @contextmanager
    def running(self):
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                if host.is_down:
                    return
                name = (
                    unquote(urlsplit(self.path).path).removeprefix(f"/{SUB_PATH}") or "index.html"
                )
                if name.startswith("/") or (content := host.content(name)) is None:
                    host.missing.append(name)
                    self.send_error(404)
                    return
                ending = name[name.rfind(".") :]
                self.send_response(200)
                self.send_header("Content-Type", _KINDS.get(ending, "application/octet-stream"))
                if host.compresses and ending not in (".zip", ".png"):
                    content = zipped(content)
                    self.send_header("Content-Encoding", "gzip")
                self.send_header("Content-Length", str(len(content)))
                self.end_headers()
                host.sent.append((name, len(content)))
                self.wfile.write(content)

            def log_message(self, *_):
                pass

        with serving(Handler) as address:
            self.url = address + SUB_PATH
            yield self
