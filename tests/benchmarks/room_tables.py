"""Eight tables of four on one core, with scripted players on another, and the host's page open.

python -m tests.benchmarks.room_tables ["Ludo" ...]
"""

import asyncio
import random
import re
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

import psutil

from tests.classes import ClassProcess
from tests.guests import Client
from tests.players import change_kept_games, equals_its_replay, go, has_seen_the_end, is_to_play

PUPILS = 32
GAMES = ["Snakes and Ladders", "Ludo", "Moksha Patam", "Pachisi"]


async def play(pupil, screens, luck):
    """Return the milliseconds from each tap until the last of the table's screens has its move."""
    times = []
    while True:
        await pupil.until(lambda: is_to_play(pupil) or has_seen_the_end(pupil), 400)
        await asyncio.sleep(luck.uniform(0.2, 0.8))
        if has_seen_the_end(pupil):
            return times
        seen, began = [len(each.painted_at) for each in screens], time.perf_counter()
        await go(pupil, luck.choice)
        for each, count in zip(screens, seen, strict=True):
            await each.until(lambda each=each, count=count: each.painted_at[count:])
        last = max(each.painted_at[count] for each, count in zip(screens, seen, strict=True))
        times.append(1000 * (last - began))


async def one_round(room, game):
    host = await Client(room.base, remembers=False).teach(room.teacher, "host")
    joining = (Client(room.base, False).join(room.pupils, f"Pupil {n}") for n in range(PUPILS))
    pupils, tables = await asyncio.gather(*joining), {}
    await host.tap("Set up")
    await host.press(game)
    await host.type("Time limit", "5 minutes")
    await host.press("Deal the tables")
    for each in pupils:
        await each.sees("Round 1, table")
        await each.set(each.showing("bw-bridge")[0], board_pixels=1098)
        tables.setdefault(re.search(r"table (\d+)", each.words)[1], []).append(each)
    began = time.perf_counter()
    await host.tap("Start the round")
    for each in pupils:
        await each.until(lambda each=each: each.showing("bw-shared"))
    print(f"{game}: all {PUPILS} have their boards in {time.perf_counter() - began:.1f} s")
    playing = (
        play(each, own, random.Random(n)) for own in tables.values() for n, each in enumerate(own)
    )
    return [one for own in await asyncio.gather(*playing) for one in own]


def main(games):
    psutil.Process().cpu_affinity([1])
    for game in games:
        with (
            tempfile.TemporaryDirectory() as home,
            ClassProcess(Path(home), command="club") as room,
        ):
            psutil.Process(room.process.pid).cpu_affinity([0])
            times, megabytes, kept = asyncio.run(one_round(room, game)), room.megabytes(), []
            room.kill_and_restart(lambda kept=kept: change_kept_games(room.book, kept.append))
        replayed = sum(each.now.state.over and equals_its_replay(each) for each in kept)
        print(
            f"  {len(times)} moves reach four screens: median {median(times):.0f} ms, "
            f"95th percentile {quantiles(times, n=20)[-1]:.0f} ms, longest {max(times):.0f} ms. "
            f"{replayed} of {len(kept)} games equal their replays. {megabytes:.0f} MB",
            flush=True,
        )


if __name__ == "__main__":
    main(sys.argv[1:] or GAMES)
