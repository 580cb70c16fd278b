"""How much slower a pupil's taps are while the teacher watches them, in a class that is at work.

python -m tests.benchmarks.watching

The teacher's page takes turns to show the grid and the pupil, so that both meet the same noise.
"""

import asyncio
import random
import time
from collections import defaultdict
from statistics import median, quantiles

import psutil

from tests.benchmarks.room_class import assemble, roll, served

TURNS = 4
SECONDS_A_TURN = 8


async def write(pupil):
    await pupil.type("Your words", f"Seven can be made in {random.randrange(10**6)} ways")
    return True


async def fill_in(pupil):
    await pupil.type(pupil.select(".bw-box input")[0]["aria-label"], str(random.randrange(99)))
    return True


async def play(pupil):
    if "wins!" in pupil.words:
        await pupil.press("New game")
        await pupil.press("Start")
        return False
    return await roll(pupil)


async def keep_tapping(pupil, tap, rest, note=lambda _seconds: None):
    luck = random.Random(pupil.words)
    while True:
        await asyncio.sleep(luck.uniform(*rest))
        began = time.perf_counter()
        if await tap(pupil):
            note(time.perf_counter() - began)


async def compare(lesson, screen, tap):
    with served(lesson) as room:
        teacher, (watched, *others), _ = await assemble(room.base, room.teacher)
        server = psutil.Process(room.process.pid)
        for pupil in (watched, *others) if screen else ():
            await pupil.go(screen)
        await watched.set(watched.showing("bw-bridge")[0], reduced_motion=True)
        times = defaultdict(list)
        used = defaultdict(float)
        is_watching = False
        tasks = [asyncio.create_task(keep_tapping(each, tap, (1, 3))) for each in others]
        own = keep_tapping(watched, tap, (0.1, 0.3), lambda took: times[is_watching].append(took))
        tasks.append(asyncio.create_task(own))
        for is_watching in [True, False] * TURNS:
            await teacher.press("Pupil 0" if is_watching else "Back to the class")
            before = sum(server.cpu_times()[:2])
            await asyncio.sleep(SECONDS_A_TURN)
            used[is_watching] += sum(server.cpu_times()[:2]) - before
            assert bool(teacher.showing("bw-page")) == is_watching
        for task in tasks:
            task.cancel()
        middle = {key: median(each) for key, each in times.items()}
        slow = {key: quantiles(each, n=20)[-1] for key, each in times.items()}
        print(
            f"{tap.__name__}: watched over unwatched, median {middle[True] / middle[False]:.2f}, "
            f"95th percentile {slow[True] / slow[False]:.2f}, "
            f"the server's work {used[True] / used[False]:.2f} "
            f"({len(times[True])} and {len(times[False])} taps; {1000 * middle[False]:.0f} ms)",
            flush=True,
        )


if __name__ == "__main__":
    psutil.Process().cpu_affinity([1])
    asyncio.run(compare("two-dice-and-six-cowries", 4, write))
    asyncio.run(compare("two-dice-and-six-cowries", 2, fill_in))
    asyncio.run(compare("snakes-and-ladders", 0, play))
