"""A live class on one core, with scripted guests that speak the real protocol from another core.

python -m tests.benchmarks.room_class [arrive] [taps] [memory] [crowd] [languages]

The last is run only when it is named. It compares a class in four languages with one in English.
"""

import asyncio
import random
import re
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from html import unescape
from pathlib import Path
from statistics import median, quantiles

import psutil

from boardwidgets.content.notebooks import FRONT_PAGE, SHIPPED
from boardwidgets.room.lessons import lessons_in, read_lesson
from boardwidgets.translations.languages import open_language
from tests.browser.lab import Server
from tests.classes import ClassProcess
from tests.guests import Client

PUPILS, SECONDS = 30, 40
ALL_ENGLISH, FOUR_LANGUAGES = ("en",), ("en", "hi", "es", "ar")
ARRIVED_AT = "start-here", "snakes-and-ladders", "race-to-ten", "how-long-is-a-game"
LAB_IS_FULL = "The lab is full, at %(most)s. Clear it to make more."


class Pupil(Client):
    """Their browser asks for a language, and their controls are still found by the English."""

    def __init__(self, base, code):
        super().__init__(base, remembers=False)
        self.code, self.said = code, open_language(code).gettext

    async def fetch(self, address, form=None, follow=True):
        return await super().fetch(address, form, follow, **{"Accept-Language": self.code})

    def _find(self, label, hidden=False):
        return super()._find(self.said(label), hidden)


@contextmanager
def served(lesson):
    with (
        tempfile.TemporaryDirectory() as home,
        ClassProcess(Path(home), f"--lesson={lesson}") as room,
    ):
        psutil.Process(room.process.pid).cpu_affinity([0])
        yield room


async def arrive(base, link, name, code):
    """Join, and have the first screen painted at a phone's size."""
    pupil = await Pupil(base, code).join(link, name)
    assert pupil.language == code
    for bridge in pupil.showing("bw-bridge"):
        await pupil.set(bridge, board_pixels=1098)
    return pupil


async def assemble(base, teachers, link=None, pupils=PUPILS, codes=ALL_ENGLISH):
    teacher = await Client(base, remembers=False).teach(teachers)
    projector = Client(base, remembers=False)
    projector.cookies = dict(teacher.cookies)
    await projector.teach("projector", "projector")
    link = link or unescape(re.search(r'href="([^"]+/join/\w+)"', teacher.html)[1])
    for code in codes:
        open_language(code)  # for our own scripts, before the clock starts
    await asyncio.sleep(5)  # the teacher is there before the pupils are
    began = time.perf_counter()
    class_ = await asyncio.gather(
        *(arrive(base, link, f"Pupil {n}", codes[n % len(codes)]) for n in range(pupils))
    )
    return teacher, class_, time.perf_counter() - began


async def arrival_at(lesson, codes=ALL_ENGLISH):
    with served(lesson) as room:
        *_, seconds = await assemble(room.base, room.teacher, codes=codes)
        used = psutil.Process(room.process.pid).cpu_times()
        return {
            "wait, s": seconds,
            "processor since starting, s": used.user + used.system,
            "memory, MB": room.megabytes(),
        }


async def arrivals():
    for lesson in ARRIVED_AT:
        print(f"{PUPILS} arrive at {lesson}: {in_words(await arrival_at(lesson))}", flush=True)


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
    if pupil.said(LAB_IS_FULL).partition("%")[0] in pupil.words:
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


TAPPED = {
    "snakes-and-ladders": (0, roll, (0.3, 1)),
    "how-long-is-a-game": (2, keep_running, (1, 4)),
    "two-dice-and-six-cowries": (1, keep_running, (1, 4)),
    "write-your-own-ludo-bot": (1, keep_running, (1, 4)),
}


async def taps_in(lesson, codes=ALL_ENGLISH):
    screen, tap, rest = TAPPED[lesson]
    with served(lesson) as room:
        _, class_, _ = await assemble(room.base, room.teacher, codes=codes)
        for pupil in class_:
            if screen:
                await pupil.go(screen)
            if pupil.called("Record it"):
                await pupil.predict("30")
        each = await asyncio.gather(*(tapping(pupil, tap, rest) for pupil in class_))
        times = [one for own in each for one in own]
        return {
            "taps": len(times),
            "median, ms": median(times),
            "95th percentile, ms": quantiles(times, n=20)[-1],
            "memory, MB": room.megabytes(),
        }


async def taps():
    for lesson in TAPPED:
        print(f"Tapping in {lesson}: {in_words(await taps_in(lesson))}", flush=True)


async def four_languages():
    """Take turns with an English class, so that a change in the machine's speed falls on both."""
    trials = [(f"Arriving at {it}", partial(arrival_at, it), 5) for it in ARRIVED_AT]
    trials += [(f"Tapping in {it}", partial(taps_in, it), 2) for it in TAPPED]
    for title, trial, rounds in trials:
        runs = {ALL_ENGLISH: [], FOUR_LANGUAGES: []}
        for round_ in range(rounds):
            for codes in sorted(runs, reverse=round_ % 2):
                runs[codes].append(await trial(codes))
        print(title)
        for name in runs[ALL_ENGLISH][0]:
            english, mixed = (sorted(run[name] for run in each) for each in runs.values())
            print(
                f"  {name}: ratio {median(mixed) / median(english):.2f}; "
                f"English {with_range(english)}, four languages {with_range(mixed)}",
                flush=True,
            )


def with_range(figures):
    return f"{median(figures):.4g} ({min(figures):.4g} to {max(figures):.4g})"


def in_words(figures):
    return "; ".join(f"{name} {figure:.4g}" for name, figure in figures.items())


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
        asyncio.run((parts | {"languages": four_languages})[name]())
