"""The memory that one pupil uses, opening every page of `boardwidgets app` in turn.

python -m tests.benchmarks.app_memory
"""

import tempfile
import time
from pathlib import Path

from tests.browser.lab import LAPTOP, Server, Tab, chromium

if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as home,
        Server(Path(home), app=True) as server,
        chromium() as browser,
    ):
        tab, sizes = Tab(browser, server, None, **LAPTOP), []
        tab.page.goto(f"{server.url}/?token={server.token}")
        for lesson in sorted(server.folder.glob("*/*.ipynb")):
            began = time.perf_counter()
            tab.page.goto(
                f"{server.url}/voila/render/{lesson.relative_to(server.folder).as_posix()}"
            )
            tab.page.locator(".bw-page").first.wait_for()
            sizes.append(server.megabytes())
            taken = time.perf_counter() - began
            kernels = len(server.kernels())
            print(f"{lesson.stem}: {taken:.0f} s, {sizes[-1]:.0f} MB, {kernels} kernels")
        print(f"At most {max(sizes):.0f} MB, which is {max(sizes) / 450:.2f} of Binder's 450.")
        print("Errors on the pages:", set(tab.errors))
