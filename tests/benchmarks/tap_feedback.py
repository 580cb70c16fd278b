"""How soon count-on play answers a finger, beside a plain ipywidgets button in the same page.

python -m tests.benchmarks.tap_feedback
"""

import tempfile
from pathlib import Path
from statistics import median

from tests.benchmarks.first_frame import PLAIN_BUTTON
from tests.browser.lab import TABLET, Server, Tab, chromium

GAME = """
six = bw.Die(6, weights=[0, 0, 0, 0, 0, 1])
rules = bw.SnakesAndLadders(bw.Board(zigzag=False), die=six, finish="reach")
bw.count_on(rules, players="alone")"""

# The first screen refresh after each kind of change, from the finger's landing or lifting.
STOPWATCH = """() => {
  const watch = (selector, options, name, since) =>
    new MutationObserver(() => {
      const lap = window.lap;
      requestAnimationFrame(() => (lap[name] ??= performance.now() - lap[since]));
    }).observe(document.querySelector(selector), { subtree: true, ...options });
  watch(".bw-window .bw-taps", { attributeFilter: ["data-touched"] }, "flash", "down");
  watch(".bw-window .bw-cast", { attributeFilter: ["data-end"] }, "hop", "up");
  watch(".plain", { childList: true }, "plain", "up");
  addEventListener("pointerdown", (event) => (window.lap = { down: event.timeStamp }), true);
  addEventListener("pointerup", (event) => (lap.up = event.timeStamp), true);
}"""


def measure(browser, server):
    tab = Tab(browser, server, server.notebook(GAME, PLAIN_BUTTON), **TABLET).open().run_all()
    page, board = tab.page, tab.board()
    page.wait_for_timeout(3000)
    page.evaluate(STOPWATCH)
    times = {"flash": [], "hop": [], "plain": []}
    for square in range(1, 49):
        if square % 6 == 1:
            board.button("Roll").tap()
            page.wait_for_timeout(1200)
        board.button(f"Square {square}").tap()
        page.wait_for_timeout(600)
        for name in ("flash", "hop"):
            times[name].append(page.evaluate(f"lap.{name}"))
    page.wait_for_timeout(3000)
    for _ in times["hop"]:
        page.locator(".plain").tap()
        page.wait_for_timeout(600)
        times["plain"].append(page.evaluate("lap.plain"))
    tab.close()
    for name, taken in times.items():
        print(
            f"{name}: median {median(taken):.0f} ms, slowest {max(taken):.0f}, "
            f"{sum(time <= 100 for time in taken)} of {len(taken)} within 100; "
            f"{median(taken) / median(times['plain']):.1f} times the plain button"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, Server(Path(home)) as server, chromium() as browser:
        measure(browser, server)
