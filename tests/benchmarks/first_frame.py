"""How soon a board answers a click, beside a plain ipywidgets button in the same page.

python -m tests.benchmarks.first_frame
"""

import tempfile
from pathlib import Path
from statistics import median

from tests.browser.lab import LAPTOP, Server, Tab, chromium

CLICKS = 30
PLAIN_BUTTON = """
import ipywidgets
plain = ipywidgets.Button(description="0").add_class("plain")
plain.on_click(lambda _: setattr(plain, "description", str(int(plain.description) + 1)))
plain"""

# Notes when the click came, the first screen refresh after a change, and the last change.
STOPWATCH = """() => {
  const changed = () => {
    const lap = window.lap;
    if (!lap) return;
    if (!lap.last) requestAnimationFrame(() => (lap.first = performance.now() - lap.click));
    lap.last = performance.now();
  };
  const drawImage = CanvasRenderingContext2D.prototype.drawImage;
  CanvasRenderingContext2D.prototype.drawImage = function (...image) {
    drawImage.apply(this, image);
    if (this.canvas.isConnected) changed();
  };
  new MutationObserver(changed).observe(document.querySelector(".plain"), { childList: true });
  addEventListener("click", (click) => (window.lap = { click: click.timeStamp }), true);
}"""


def measure(browser, server, game):
    notebook = server.notebook(f"bw.play(bw.Match({game}, seed=3))", PLAIN_BUTTON)
    tab = Tab(browser, server, notebook, **LAPTOP, device_scale_factor=2)
    drawings = []

    def count_drawing(frame):
        if isinstance(frame, bytes) and b'"dtype"' in frame:
            drawings.append(len(frame))

    tab.page.on("websocket", lambda socket: socket.on("framereceived", count_drawing))
    tab.open().run_all()
    tab.page.wait_for_timeout(2000)
    tab.page.evaluate(STOPWATCH)
    drawings.clear()
    board_times, plain_times, overruns = [], [], []
    for _ in range(CLICKS):
        tab.board().step()
        ready = tab.page.evaluate("performance.now()")
        tab.page.wait_for_timeout(500)
        board_times.append(tab.page.evaluate("lap.first"))
        overruns.append(tab.page.evaluate("lap.last") - ready)
        tab.page.locator(".plain").click()
        plain_times.append(tab.page.wait_for_function("lap.first").json_value())
    tab.close()
    typical, plain = median(board_times), median(plain_times)
    print(
        f"{game}: first frame {typical:.0f} ms (slowest {max(board_times):.0f}, "
        f"{sum(time <= 100 for time in board_times)} of {CLICKS} within 100); "
        f"plain button {plain:.0f} ms; ratio {typical / plain:.1f}; "
        f"{len(drawings)} drawing messages for {CLICKS} clicks, "
        f"median {median(drawings) / 1000:.1f} kB; "
        f"last frame at most {max(overruns):+.0f} ms from the next tap being allowed"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, Server(Path(home)) as server, chromium() as browser:
        for game in ("bw.SnakesAndLadders()", "bw.Ludo(enter_on=(1, 6))"):
            measure(browser, server, game)
