"""A live class on one core, with scripted guests that speak the real protocol from another core.

python -m tests.benchmarks.room_class [arrive] [taps] [memory] [crowd]
"""

import asyncio
import random
import re
import sys
import tempfile
import time
from contextlib import contextmanager
from html import unescape
from pathlib import Path
from statistics import median, quantiles

import psutil

from boardwidgets.content.notebooks import FRONT_PAGE, SHIPPED
from boardwidgets.room.lessons import lessons_in, read_lesson
from tests.browser.lab import Server
from tests.classes import ClassProcess
from tests.guests import Client

PUPILS, SECONDS = 30, 40


@contextmanager
def served(lesson):
    with (
        tempfile.TemporaryDirectory() as home,
        ClassProcess(Path(home), f"--lesson={lesson}") as room,
    ):
        psutil.Process(room.process.pid).cpu_affinity([0])
        yield room


async def arrive(base, link, name):
    """Join, and have the first screen painted at a phone's size."""
    pupil = await Client(base, remembers=False).join(link, name)
    for bridge in pupil.showing("bw-bridge"):
        await pupil.set(bridge, board_pixels=1098)
    return pupil


async def assemble(base, teachers, link=None, pupils=PUPILS):
    teacher = await Client(base, remembers=False).teach(teachers)
    projector = Client(base, remembers=False)
    projector.cookies = dict(teacher.cookies)
    await projector.teach("projector", "projector")
    link = link or unescape(re.search(r'href="([^"]+/join/\w+)"', teacher.html)[1])
    await asyncio.sleep(5)  # the teacher is there before the pupils are
    began = time.perf_counter()
    class_ = await asyncio.gather(*(arrive(base, link, f"Pupil {n}") for n in range(pupils)))
    return teacher, class_, time.perf_counter() - began


async def arrivals():
    for lesson in ("start-here", "snakes-and-ladders", "race-to-ten", "how-long-is-a-game"):
        with served(lesson) as room:
            *_, seconds = await assemble(room.base, room.teacher)
            print(f"{PUPILS} arrive at {lesson}: {seconds:.1f} s", flush=True)


async def tapping(pupil, tap, rest):
    times, luck, end = [], random.Random(pupil.words), time.monotonic() + SECONDS
    while time.monotonic() < end:
        await asyncio.sleep(luck.uniform(*rest))
        began = time.perf_counter()
        if await tap(pupil):
            times.append(1000 * (time.perf_counter() - began))
    return times


async def roll(pupil):
    if not re.search('bw-roll[^>]*aria-disabled="false"', pupil.html):
        return False
    await pupil.do_in("bw-roll", "roll")
    return True


async def keep_running(pupil):
    """Change the chart while it runs, and start it again whenever it has stopped."""
    if "is full" in pupil.words:
        if not pupil.called("Clear simulation"):
            await pupil.press("More")
        await pupil.press("Clear simulation")
        await pupil.report("confirmed")
    elif pupil.called("Run"):
        await pupil.press("Run")
    elif pupil.called("Counts, not shares"):
        await pupil.type("Counts, not shares", " checked" not in pupil.html)
    else:
        await pupil.press("Pause")
    return True


async def taps():
    trials = [
        ("snakes-and-ladders", 0, roll, (0.3, 1)),
        ("how-long-is-a-game", 2, keep_running, (1, 4)),
        ("two-dice-and-six-cowries", 1, keep_running, (1, 4)),
        ("write-your-own-ludo-bot", 1, keep_running, (1, 4)),
    ]
    for lesson, screen, tap, rest in trials:
        with served(lesson) as room:
            _, class_, _ = await assemble(room.base, room.teacher)
            for pupil in class_:
                if screen:
                    await pupil.go(screen)
                if pupil.called("Record it"):
                    await pupil.predict("30")
            each = await asyncio.gather(*(tapping(pupil, tap, rest) for pupil in class_))
            times = [one for own in each for one in own]
            print(
                f"{len(times)} taps in {lesson}: median {median(times):.0f} ms, "
                f"95th percentile {quantiles(times, n=20)[-1]:.0f} ms",
                flush=True,
            )


async def memory():
    """Lead a class through every screen of every lesson, twice: far more than an hour's changes."""
    with tempfile.TemporaryDirectory() as home, Server(Path(home)) as server:
        process = psutil.Process(server._process.pid)
        process.cpu_affinity([0])

        def report(when):
            print(f"Jupyter server {when}: {process.memory_info().rss / 1e6:.0f} MB", flush=True)

        report("alone")
        base, start = f"{server.url}/class/", f"start/how-long-is-a-game?token={server.token}"
        teacher, class_, seconds = await assemble(base, start)
        report(f"with {PUPILS} pupils, who arrived in {seconds:.1f} s")
        changes = 0
        for _ in range(2):
            for path in lessons_in(SHIPPED).keys() - {FRONT_PAGE}:
                sections = read_lesson(SHIPPED, path).sections
                for screen in (at for at, each in enumerate(sections) if not each.is_for_teacher):
                    before = [each.showing("bw-page") for each in class_]
                    if screen == 0:
                        await teacher.do("pause", True)
                        await teacher.do("choose_lesson", path)
                        await teacher.do("pace", True)
                    await teacher.do("go", screen)
                    for each, old in zip(class_, before, strict=True):
                        await each.until(
                            lambda each=each, old=old: each.showing("bw-page") not in (old, [])
                        )
                    changes += 1
            report(f"after {changes} changes of screen")


async def crowd():
    with served("how-long-is-a-game") as room:
        teacher, class_, seconds = await assemble(room.base, room.teacher, pupils=200)

        async def work(pupil, n):
            await pupil.go(2)
            await pupil.predict(str(10 + n))
            await pupil.press("Add our own results")
            await pupil.type("Turns in the game", str(10 + n))
            await pupil.press("Add my results")

        await asyncio.gather(*(work(pupil, n) for n, pupil in enumerate(class_)))
        for pupil in class_:
            await pupil.until(lambda pupil=pupil: "200 games" in pupil.words)
        late = await Client(room.base).ask_to_join(room.pupils, "One more")
        megabytes = psutil.Process(room.process.pid).memory_info().rss / 1e6
        room.kill_and_restart()
        teacher = Client(room.base)
        await teacher.teach(room.teacher)
        kept = (await teacher.download("download_csv")).count(b"How long is a game?")
        print(f"200 pupils arrive in {seconds:.1f} s and use {megabytes:.0f} MB.")
        print(f"After a kill, {kept} of 400 answers are in the mark book.")
        print("The 201st reads:", re.search('role="alert">(.*?)<', late)[1])


if __name__ == "__main__":
    psutil.Process().cpu_affinity([1])
    parts = {"arrive": arrivals, "taps": taps, "memory": memory, "crowd": crowd}
    for name in sys.argv[1:] or parts:
        asyncio.run(parts[name]())
