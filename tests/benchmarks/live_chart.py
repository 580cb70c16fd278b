"""How fast a running lab's histogram redraws, and how soon Pause stops it.

python -m tests.benchmarks.live_chart
"""

import tempfile
from pathlib import Path

from tests.browser.lab import LAPTOP, Server, Tab, chromium

SECONDS = 10
LABS = [
    "bw.game_lab(bw.SnakesAndLadders(), bw.SnakesAndLadders(finish='bounce'))",
    "bw.dice_lab(watch='waits')",
]

# Notes each screen refresh that follows a change of canvas, and the time of the last click.
FRAME_COUNTER = """() => {
  window.painted = new Set();
  const drawImage = CanvasRenderingContext2D.prototype.drawImage;
  CanvasRenderingContext2D.prototype.drawImage = function (...image) {
    drawImage.apply(this, image);
    if (this.canvas.isConnected) requestAnimationFrame((time) => painted.add(time));
  };
  addEventListener("click", (click) => (window.clicked = click.timeStamp), true);
}"""


def measure(browser, server, code):
    tab = Tab(browser, server, server.notebook(code), **LAPTOP, device_scale_factor=2)
    lab, page = tab.open().run_all().board(), tab.page
    while not lab.button("Run").is_visible():
        lab.root.get_by_label("Your prediction").fill("20")
        lab.root.get_by_label("Your prediction").press("Enter")
        page.wait_for_timeout(1500)
    lab.button("Show the exact answer").click()
    page.wait_for_timeout(1000)
    page.evaluate(FRAME_COUNTER)
    lab.button("Run").click()
    started = page.evaluate("clicked")
    page.wait_for_timeout(SECONDS * 1000)
    lab.button("Pause").click()
    page.wait_for_timeout(2000)
    frames, paused = page.evaluate("[[...painted], clicked]")
    rate = sum(time < paused for time in frames) / (paused - started) * 1000
    print(
        f"{code}: {rate:.1f} frames a second; last frame {max(frames) - paused:.0f} ms after Pause"
    )
    tab.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, Server(Path(home)) as server, chromium() as browser:
        for code in LABS:
            measure(browser, server, code)
