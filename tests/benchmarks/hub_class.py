"""A class playing at once on a real JupyterHub, beside one pupil alone on it.

python -m tests.benchmarks.hub_class [PUPILS]

It needs `jupyterhub` in this environment, and `configurable-http-proxy` on the PATH.
"""

import asyncio
import json
import os
import secrets
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random

import numpy as np
import psutil
from tornado.httpclient import AsyncHTTPClient, HTTPClientError

import boardwidgets as bw
from boardwidgets.activities.tournament.model.table_codes import Fixture
from tests.benchmarks.hub_pupil import Pupil

CONFIG = Path(__file__).parents[2] / "docs" / "hub" / "jupyterhub_config.py"
SECONDS = 120
GAMES = bw.SnakesAndLadders(minutes=30), bw.Ludo(enter_on=(1, 6), minutes=30)
# On top of the documented configuration: spare ports, and a token for starting pupils' servers.
EXTRA = """
load_subconfig({config!r})
c.JupyterHub.bind_url = "http://127.0.0.1:{0}"
c.JupyterHub.hub_port = {1}
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{2}"
c.JupyterHub.services = [dict(name="benchmark", api_token={token!r})]
scopes = ["admin:users", "admin:servers", "tokens"]
c.JupyterHub.load_roles = [dict(name="benchmark", scopes=scopes, services=["benchmark"])]
"""


def spare_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Hub:
    def __init__(self, home):
        ports = [spare_port() for _ in range(3)]
        self.address, self._token = f"127.0.0.1:{ports[0]}", secrets.token_hex(16)
        self.password = secrets.token_hex(8)
        (home / "hub.py").write_text(EXTRA.format(*ports, config=str(CONFIG), token=self._token))
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        with (home / "hub.log").open("w") as log:
            self.process = psutil.Popen(
                [sys.executable, "-m", "jupyterhub", "-f", "hub.py"],
                cwd=home,
                env=os.environ | {"CLASS_PASSWORD": self.password, "PATH": path},
                stdout=log,
                stderr=subprocess.STDOUT,
            )

    async def ask(self, what, method="POST"):
        answer = await AsyncHTTPClient().fetch(
            f"http://{self.address}/hub/api/{what}",
            method=method,
            body=b"" if method == "POST" else None,
            headers={"Authorization": f"token {self._token}"},
            request_timeout=600,
        )
        return json.loads(answer.body or "null")

    async def started(self):
        async with asyncio.timeout(120):
            while True:
                with suppress(OSError, HTTPClientError):
                    return await self.ask("users", "GET")
                await asyncio.sleep(0.5)

    async def seat(self, number):
        user = f"users/pupil{number}"
        await self.ask(user)
        await self.ask(f"{user}/server")
        async with asyncio.timeout(600):
            while not (await self.ask(user, "GET"))["server"]:
                await asyncio.sleep(1)
        token = (await self.ask(f"{user}/tokens"))["token"]
        fixture = Fixture(GAMES[number % 2], mark=1, round=1, table=number + 1, seats=4)
        pupil = Pupil(f"{self.address}/user/pupil{number}", token, fixture)
        await pupil.sit_down()
        return pupil

    def processes(self):
        return [self.process, *self.process.children(recursive=True)]

    def megabytes(self, measure):
        return sum(getattr(each.memory_full_info(), measure) for each in self.processes()) / 1e6

    def cpu_seconds(self):
        return sum(sum(each.cpu_times()[:2]) for each in self.processes())


@contextmanager
def running_hub():
    with tempfile.TemporaryDirectory() as home:
        hub = Hub(Path(home))
        try:
            yield hub
        finally:
            everything = hub.processes()
            hub.process.terminate()
            for left in psutil.wait_procs(everything, 60)[1]:
                left.kill()


async def lesson(hub, pupils, seconds):
    cpu = hub.cpu_seconds()
    each = await asyncio.gather(*(p.play(seconds, Random(at)) for at, p in enumerate(pupils)))
    waits = np.concatenate(each) * 1000
    median, slow = np.percentile(waits, [50, 95])
    print(
        f"{len(pupils)} playing: {len(waits):,} moves; median {median:.0f} ms, 95th percentile "
        f"{slow:.0f} ms, slowest {waits.max():.0f} ms; {(hub.cpu_seconds() - cpu) / seconds:.2f} "
        f"cores; {sum(pupil.lost_nothing() for pupil in pupils)} games with no move lost"
    )
    return slow


async def measure(hub, count):
    AsyncHTTPClient.configure(None, max_clients=2 * count)
    await hub.started()
    empty = {kind: hub.megabytes(kind) for kind in ("pss", "rss")}
    began, cpu = time.monotonic(), hub.cpu_seconds()
    pupils = await asyncio.gather(*map(hub.seat, range(count)))
    print(
        f"All {count} logged in at once, and had a board in {time.monotonic() - began:.0f} s, "
        f"using {(hub.cpu_seconds() - cpu) / count:.1f} s of processor each"
    )
    together = await lesson(hub, pupils, SECONDS)
    for kind, base in empty.items():
        print(f"{kind}: hub {base:.0f} MB, and {(hub.megabytes(kind) - base) / count:.0f} MB each")
    alone = await lesson(hub, [await hub.seat(count)], SECONDS)
    print(f"The class's 95th percentile is {together / alone:.1f} times one pupil's")


if __name__ == "__main__":
    with running_hub() as hub:
        asyncio.run(measure(hub, int(sys.argv[1]) if sys.argv[1:] else 30))
