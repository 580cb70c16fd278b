"""How long a slow phone waits for a room's first tap, beside another checkout in the same run.

python -m tests.benchmarks.first_tap [OTHER_CHECKOUT]

The phone has a quarter of the processor's speed, 4 Mbit/s, 40 ms of delay and an empty cache.
Its pupil has joined already, so the time that a child takes to type is left out.
"""

import os
import sys
import tempfile
import time
from contextlib import chdir
from pathlib import Path
from statistics import median
from unittest.mock import patch

from tests.browser.devices import tap_secret
from tests.browser.lab import PHONE, chromium
from tests.classes import ClassProcess

RUNS = 3
LINE = {"offline": False, "latency": 40, "downloadThroughput": 500_000, "uploadThroughput": 500_000}


def join(browser, room, name):
    """Return the pupil's cookies, and the address of their lesson."""
    page = browser.new_context(**PHONE).new_page()
    page.goto(room.pupils)
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Join", exact=True).click()
    page.locator(".bw-secret, .bw-guest").first.wait_for(state="attached")
    if page.locator(".bw-secret").count():
        tap_secret(page)
    page.get_by_role("button", name="Over 50").wait_for()
    found = page.context.storage_state(), page.url
    page.context.close()
    return found


def first_tap(browser, cookies, address):
    """Return the seconds until a tap has been answered, the requests made, and their megabytes."""
    page = browser.new_context(storage_state=cookies, **PHONE).new_page()
    device = page.context.new_cdp_session(page)
    sizes, requests = {}, set()
    device.on("Network.requestWillBeSent", lambda sent: _note(requests, sent))
    device.on("Network.loadingFinished", lambda it: sizes.update({it["requestId"]: it}))
    device.send("Network.enable")
    device.send("Network.emulateNetworkConditions", LINE)
    device.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    began = time.perf_counter()
    page.goto(address, wait_until="commit")
    page.get_by_role("button", name="Over 50").tap(timeout=120_000)
    page.get_by_text("Your prediction: Over 50").wait_for(timeout=120_000)
    seconds = time.perf_counter() - began
    page.context.close()
    megabytes = sum(sizes[each]["encodedDataLength"] for each in requests & set(sizes)) / 1e6
    return seconds, len(requests), megabytes


def _note(requests, sent):
    if sent["request"]["url"].startswith("http"):
        requests.add(sent["requestId"])


def measure(browser, checkout, name):
    with (
        tempfile.TemporaryDirectory() as home,
        chdir(checkout),
        patch.dict(os.environ, PYTHONPATH=str(checkout)),
        ClassProcess(Path(home), "--lesson=how-long-is-a-game") as room,
    ):
        return first_tap(browser, *join(browser, room, name))


if __name__ == "__main__":
    checkouts = [Path(__file__).parents[2], *(Path(each).resolve() for each in sys.argv[1:])]
    results = {each: [] for each in checkouts}
    with chromium() as browser:
        for run in range(RUNS):
            for checkout in checkouts:
                results[checkout].append(measure(browser, checkout, f"Pupil {run}"))
    medians = {each: [*map(median, zip(*runs, strict=True))] for each, runs in results.items()}
    for checkout, (seconds, requests, megabytes) in medians.items():
        ratio = seconds / medians[checkouts[-1]][0]
        print(f"{checkout}: {seconds:.1f} s ({ratio:.2f}), {requests} requests, {megabytes:.1f} MB")
