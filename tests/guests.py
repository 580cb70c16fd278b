"""A client of our own that speaks a room's real protocol, for the tests and the benchmark."""

import asyncio
import json
import os
import re
import time
from contextlib import suppress
from html import unescape
from http.cookies import SimpleCookie
from itertools import count
from urllib.parse import urlencode, urljoin

from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import WebSocketClosedError, websocket_connect

from tests.panels import controls_in, elements_in

PROTOCOL = "v1.kernel.websocket.jupyter.org"
# All that `hosts/static` draws without fetching Jupyter's standard controls.
LIGHT_MODELS = {
    *("AnyModel", "BoxModel", "LayoutModel", "WidgetModel"),
    *("CanvasManagerModel", "CanvasModel"),
}
_ids = count()


def packed(kind, content, buffers=()):
    """Return a message's id, and its bytes."""
    id_ = f"m{next(_ids)}"
    header = {"msg_id": id_, "msg_type": kind, "session": "s", "username": "", "version": "5.2"}
    parts = [json.dumps(part).encode() for part in (header, {}, {}, content)]
    return id_, serialize_msg_to_ws_v1([*parts, *buffers], "shell")


def pictures_on(page):
    return sorted(re.findall('type="button" value="([0-9]+)"', page))


def secret_on(page):
    """Return the two pictures that our pupils always choose."""
    return " ".join(pictures_on(page)[:2])


class Client:
    """One device. Like a browser it keeps its cookies, and says when it has drawn a widget."""

    def __init__(self, base, remembers=True):
        self.base, self.cookies, self._remembers = base, {}, remembers
        self.socket, self.painted_at = None, []

    async def fetch(self, address, form=None, follow=True, **headers):
        address = urljoin(self.base, address)
        answer = await AsyncHTTPClient(max_clients=250).fetch(
            address,
            method="GET" if form is None else "POST",
            body=None if form is None else urlencode(form),
            headers={"Cookie": self.cookie, **headers},
            follow_redirects=False,
            raise_error=False,
            request_timeout=120,
        )
        for line in answer.headers.get_list("Set-Cookie"):
            self.cookies |= {name: each.value for name, each in SimpleCookie(line).items()}
        if follow and answer.code in (302, 303):
            return await self.fetch(urljoin(address, answer.headers["Location"]))
        return answer

    async def page(self, link, **form):
        """Return the page that a link, or a form sent to it, leads to."""
        return unescape((await self.fetch(link, form or None)).body.decode())

    async def download(self, action):
        """Work a control that makes a big file, and return the file's bytes."""
        earlier = len(self.requests)
        await self.do(action)
        await self.until(lambda: any("address" in each for each in self.requests[earlier:]))
        return (await self.fetch(self.asked("download")["address"])).body

    async def upload(self, file, piece=1_000_000):
        """Send a mark book from an open file. Return whether all of it was wanted."""
        address = re.search('data-books="([^"]+)"', self.html)[1]
        size = file.seek(0, os.SEEK_END)
        file.seek(0)
        for start in range(0, size, piece):
            answer = await self.put(f"{address}?start={start}&size={size}", file.read(piece))
            if not json.loads(answer.body)["wanted"]:
                return False
        return True

    async def put(self, address, body):
        return await AsyncHTTPClient(max_clients=250).fetch(
            urljoin(self.base, address),
            method="PUT",
            body=body,
            headers={"Cookie": self.cookie},
            raise_error=False,
        )

    async def ask_to_join(self, link, name):
        """Type a name, and tap it if it is somebody's already."""
        await self.fetch(link)
        page = await self.page(link, name=name)
        if 'value="another"' in page:
            listed = re.findall('name="pupil" value="([^"]*)"', page)
            if same := [each for each in listed if each.lower() == name.strip().lower()]:
                return await self.page(link, step="claim", pupil=same[0])
            return await self.page(link, step="another", name=name)
        return page

    async def join(self, link, name):
        """Come in as the pupil who has this name, or as a new one."""
        page = await self.ask_to_join(link, name)
        if 'value="guess"' in page:
            pupil = re.search('name="pupil" value="([^"]*)"', page)[1]
            page = await self.page(link, step="guess", pupil=pupil, pictures=secret_on(page))
        if 'value="choose"' in page:
            page = await self.page(link, step="choose", pictures=secret_on(page))
        assert "bw-widgets" in page, page
        await self.connect()
        await self.until(lambda: self.showing("bw-page"))
        return self

    async def teach(self, link, role="teacher"):
        await self.fetch(link)
        return await self.connect(role)

    async def is_admitted(self, role="pupil"):
        """Return whether a page in this role would be given its widgets."""
        return (await self.fetch(f"line/{role}")).code != 403

    async def open_socket(self, role="pupil", **headers):
        address = f"ws{self.base[4:]}line/{role}"
        request = HTTPRequest(
            address, headers={"Cookie": self.cookie, **headers}, request_timeout=120
        )
        self.socket = await websocket_connect(
            request, subprotocols=[PROTOCOL], compression_options={}, max_message_size=10**8
        )

    async def connect(self, role="pupil"):
        self.widgets, self.heard, self.requests, self.is_closed = {}, [], [], False
        self._typed = {}
        self._idle, self._greeted, self._news = {}, set(), asyncio.Event()
        await self.open_socket(role)
        self._listening = asyncio.create_task(self._listen(self.socket))
        await self.ask("request_states", {})
        await self.settle()
        return self

    def send(self, kind, content, buffers=()):
        id_, message = packed(kind, content, buffers)
        self.socket.write_message(message, binary=True)
        return id_

    async def ask(self, kind, content, buffers=()):
        """Send a message, and wait until the server has finished with it."""
        answered = self._idle[self.send(kind, content, buffers)] = asyncio.Event()
        await asyncio.wait_for(answered.wait(), 120)

    async def settle(self):
        await self.ask("ping", {})

    async def tell(self, widget, content, buffers=()):
        data = {"method": "custom", "content": content}
        await self.ask("comm_msg", {"comm_id": widget, "data": data}, buffers)

    async def set(self, widget, **state):
        await self.ask(
            "comm_msg", {"comm_id": widget, "data": {"method": "update", "state": state}}
        )

    async def press(self, label, nth=0):
        id_, control = self._find(label)[nth]
        await self.tell(id_, control.pressing() if control else {"event": "click"})

    async def type(self, label, words, nth=0):
        id_, control = self._find(label)[nth]
        if not control:
            await self.set(id_, value=words)
        elif message := control.filling(words):
            await self.tell(id_, message)

    async def open_file(self, label, content):
        id_, control = self._find(label)[0]
        await self.tell(id_, control.opening(), [content])

    async def do(self, *action):
        """Work one of a panel's controls."""
        drawn = [id_ for id_ in self.showing() if self.widgets[id_].get("html")]
        await self.tell(
            next(id_ for id_ in drawn if "data-do" in self.widgets[id_]["html"]), {"do": action}
        )

    async def do_in(self, class_, *action):
        """Send an action to the panel that has drawn this class, whether it is offered or not."""
        panel = next(
            each for each in self.showing() if class_ in self.widgets[each].get("html", "")
        )
        await self.tell(panel, {"do": action})

    def select(self, selector):
        """Return the elements that match a CSS selector, as Beautiful Soup's tags."""
        word = re.findall(r"[\w-]+", selector)[0]  # to save parsing every panel
        panels = (self.widgets[each].get("html", "") for each in self.showing())
        return [each for html in panels if word in html for each in elements_in(html, selector)]

    async def tap(self, label, *typed, nth=0):
        """Work the control of a panel that has these words, once it shows."""
        await self.until(lambda: self.controls(label)[nth:], 20)
        panel, action = self.controls(label)[nth]
        await self.tell(panel, {"do": [*action, *typed]})

    def controls(self, label):
        pattern = f"data-do='([^']*)'.*>{label}</button>"
        return [
            (id_, json.loads(action))
            for id_ in self.showing()
            for control in re.findall(
                "<form.*?</form>|<button.*?</button>", self.widgets[id_].get("html", ""), re.S
            )
            for action in re.findall(pattern, control, re.S)
        ]

    async def report(self, event, *details, buffers=()):
        await self.tell(self.showing("bw-bridge")[0], {"event": event, "details": details}, buffers)

    async def choose_language(self, code, role="pupil"):
        """Choose it in the settings, and come back as a browser would."""
        assets = next(id_ for id_, each in self.widgets.items() if each.get("choices"))
        await self.tell(assets, {"language": code})
        await self.come_back(role)

    async def come_back(self, role="pupil"):
        await self.until(lambda: self.is_closed)
        await self.connect(role)
        if role.startswith(("pupil", "homework")):
            await self.until(lambda: self.showing("bw-page"))
            await self.settle()

    @property
    def language(self):
        return next(each["language"] for each in self.widgets.values() if each.get("choices"))

    async def go(self, screen):
        old = self.showing("bw-page")
        await self.do("go", screen)
        await self.until(lambda: self.showing("bw-page") != old)
        await self.settle()

    async def predict(self, typed):
        await self.type(
            "Your prediction" if self.called("Your prediction") else "Your answer", typed
        )
        await self.press("Record it")

    async def until(self, is_so, seconds=60):
        async with asyncio.timeout(seconds):
            while not is_so():
                self._news.clear()
                await self._news.wait()

    async def sees(self, words):
        try:
            await self.until(lambda: words in self.words, 20)
        except TimeoutError:
            raise AssertionError(f"{words!r} is not in {self.words!r}") from None

    def showing(self, class_=None, hidden=False):
        """Return the ids of the widgets on the screen, in order."""
        found, waiting = [], ["root"]
        while waiting:
            state = self.widgets.get(id_ := waiting.pop(), {})
            layout = self.widgets.get(state.get("layout", "")[10:], {})
            if state and (hidden or layout.get("display") != "none"):
                found += [id_] if class_ in (None, *state["_dom_classes"]) else []
                waiting += [each[10:] for each in reversed(state.get("children", ()))]
        return found

    def called(self, label, hidden=False):
        """Return the ids of the controls that have this name, or of the panels that they are in."""
        return [id_ for id_, _ in self._find(label, hidden)]

    def _find(self, label, hidden=False):
        found = []
        for id_ in self.showing(hidden=hidden):
            state = self.widgets[id_]
            if state.get("description") == label:
                found.append((id_, None))
            found += [
                (id_, each) for each in controls_in(state.get("html", ""), self._typed, label)
            ]
        return found

    @property
    def html(self):
        states = (self.widgets[id_] for id_ in self.showing())
        return " ".join(str(each.get("html") or each.get("value", "")) for each in states)

    @property
    def words(self):
        return " ".join(unescape(re.sub("<[^>]+>", "", self.html)).split())

    @property
    def everything(self):
        """All that the server has sent, shown or not."""
        return "".join(self.heard)

    def asked(self, request):
        return [each for each in self.requests if each.get("do") == request][-1]

    def close(self):
        self.socket.close()

    @property
    def cookie(self):
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    async def _listen(self, socket):
        while (message := await socket.read_message()) is not None:
            _, (header, parent, _, content, *buffers) = deserialize_msg_from_ws_v1(message)
            kind, said = json.loads(header)["msg_type"], json.loads(content)
            if self._remembers:
                self.heard.append(content.decode())
            if said.get("execution_state") == "idle":
                self._greet()
                if answered := self._idle.pop(json.loads(parent).get("msg_id"), None):
                    answered.set()
            elif kind == "states":
                self.widgets = said["data"]["states"]
            elif kind.startswith("comm_"):
                self._take(kind, said["comm_id"], said["data"], buffers)
            self._news.set()
        if socket is self.socket:
            self.is_closed = True
            for each in (self._news, *self._idle.values()):
                each.set()

    def _take(self, kind, id_, data, buffers):
        if kind == "comm_open":
            self.widgets[id_] = data["state"]
        elif kind == "comm_close":
            self.widgets.pop(id_, None)
            self._greeted.discard(id_)
        elif data["method"] == "update" and id_ in self.widgets:
            self.widgets[id_] |= data["state"]
            if "bw-sections" in self.widgets[id_].get("_dom_classes", ()):
                self._greet(is_due=True)
        elif data["method"] == "custom":
            if self.widgets.get(id_, {}).get("_model_module") == "ipycanvas":
                self.painted_at.append(time.perf_counter())
            if self._remembers:
                self.requests.append(data["content"] | {"buffers": buffers})

    def _greet(self, is_due=False):
        if (self._greeted and not is_due) or self.socket.protocol is None:
            return
        reports = {
            "shell.js": {"event": "ready", "details": [{}, "ours"]},
            "pager.js": {"do": ["drawn"]},
        }
        for id_ in self.showing(hidden=True):
            if (said := reports.get(self.widgets[id_].get("module"))) and id_ not in self._greeted:
                self._greeted.add(id_)
                data = {"method": "custom", "content": said}
                with suppress(WebSocketClosedError):  # messages are still read after a close
                    self.send("comm_msg", {"comm_id": id_, "data": data})
