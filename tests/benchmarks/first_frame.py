"""How soon a board shows something after a tap, on a line that takes 200 ms there and back.

python -m tests.benchmarks.first_frame
"""

import tempfile
from pathlib import Path
from statistics import median, quantiles

from tests.browser.lab import LAPTOP, SLOW_LINE, Server, Tab, chromium

TAPS = {"bw.SnakesAndLadders()": 60, "bw.Ludo(enter_on=(1, 6))": 40}
PLAIN_BUTTON = """
import ipywidgets
plain = ipywidgets.Button(description="0").add_class("plain")
plain.on_click(lambda _: setattr(plain, "description", str(int(plain.description) + 1)))
plain"""

# The browser itself reports how long an event took to reach the screen, if that is over 16 ms.
# The time counts only if the frame had a new animation in it.
STOPWATCH = """() => {
  new PerformanceObserver((found) => {
    for (const each of found.getEntries()) if (each.name === lap.event) lap.painted = each.duration;
  }).observe({ type: "event", durationThreshold: 16 });
  for (const name of ["pointerdown", "click"]) {
    addEventListener(name, ({ target, timeStamp }) => {
      const isToken = target.closest(".bw-tokens");
      if (name === "pointerdown") window.lap = { event: isToken ? name : "click", painted: 16 };
      if (name === "click") lap.clicked = timeStamp;
      if (name !== lap.event) return;
      const moving = () => (isToken ?? target.parentElement).getAnimations({ subtree: true });
      const before = moving();
      requestAnimationFrame(() => (lap.moved = moving().some((each) => !before.includes(each))));
    }, true);
  }
  const answered = () => (lap.answered ??= performance.now() - lap.clicked);
  new MutationObserver(answered).observe(document.querySelector(".plain"), { childList: true });
}"""


def measure(browser, server, game):
    notebook = server.notebook(f"bw.play(bw.Match({game}, seed=3))", PLAIN_BUTTON)
    tab = Tab(browser, server, notebook, **LAPTOP, device_scale_factor=2)
    tab.page.add_init_script(SLOW_LINE)
    tab.open().run_all()
    tab.page.wait_for_timeout(2000)
    tab.page.evaluate(f"window.lineDelay = 200; ({STOPWATCH})()")
    laps, plain_times = [], []
    while len(laps) < TAPS[game] and not tab.page.locator(".bw-won").count():
        tab.board().step()
        tab.page.wait_for_timeout(450)
        laps.append(tab.page.evaluate("lap"))
    for _ in range(10):
        tab.page.locator(".plain").click()
        plain_times.append(tab.page.wait_for_function("lap.answered").json_value())
    tab.close()
    times = [each["painted"] if each["moved"] else float("inf") for each in laps]
    print(
        f"{game}: {sum(time <= 50 for time in times)} of {len(times)} within 50 ms; "
        f"median {median(times):.0f}, 95th percentile {quantiles(times, n=20)[-1]:.0f}; "
        f"plain button {(plain := median(plain_times)):.0f} ms; ratio {median(times) / plain:.2f}"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, Server(Path(home)) as server, chromium() as browser:
        for game in TAPS:
            measure(browser, server, game)
