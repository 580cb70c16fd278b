"""Exports, copies and merges of a year's mark book, on a real server, while a pupil taps.

python -m tests.benchmarks.big_books [--views] [CLASSES ...]

With --views, it only times how long each of the teacher's views takes to open, and compares the
last size with the first.
"""

import asyncio
import json
import os
import random
import re
import sqlite3
import sys
import tempfile
import time
from contextlib import asynccontextmanager, closing
from datetime import date, timedelta
from itertools import count
from pathlib import Path
from statistics import median
from urllib.parse import urljoin

import psutil
from tornado.simple_httpclient import SimpleAsyncHTTPClient

import boardwidgets as bw
from boardwidgets.activities.counting.model import tasks
from boardwidgets.activities.counting.model.record import MOST_NOTES, CountingRecord
from boardwidgets.activities.counting.model.roster import OWN_RECORD
from boardwidgets.mark_book import schema
from boardwidgets.mark_book.database import FILE_NAME
from boardwidgets.mark_book.disk_pacing import paced
from boardwidgets.mark_book.spare_copies import SpareCopies
from tests.classes import ClassProcess
from tests.guests import Client

PUPILS = 30
WEEKS = 39
QUESTIONS = 10
LESSON = "year.ipynb"  # every sitting is of one lesson, which is the slowest case
PRACTICE = "practice.ipynb"
SKILLS = list(bw.skills())[:25]
PATIENCE = 1800


def write_lesson(home):
    cells = ["import boardwidgets as bw", 'bw.question("2 + 2?", 4)']
    written = [{"cell_type": "code", "source": each} for each in cells]
    written.insert(0, {"cell_type": "markdown", "source": "# A year"})
    (home / "lessons").mkdir(parents=True)
    (home / "lessons" / LESSON).write_text(json.dumps({"cells": written}))


def full_counting_record():
    luck = random.Random(1)
    record = CountingRecord()
    for number in range(5 * MOST_NOTES):
        kind = luck.choice(["find", "match", "hidden", "double"])
        task = tasks.make(kind, luck.choice(tasks.ACTIVITIES[kind].numbers(20)[1:]), 20, luck)
        day = date.today() - timedelta(days=100 - number // 10)
        record.note_answer(day.isoformat(), task, luck.choice([task.answer, *task.options]))
    return record.to_text()


def write_book(path, classes):
    """Classes take turns week by week, so their rows are as scattered as real ones.

    Each week has a lesson, with the teacher's marking, and practice for homework. Every child has
    a full counting record.
    """
    luck = random.Random(1)

    def new_id():
        return luck.randbytes(8).hex()

    def add(table, *row):
        book.execute(schema.inserting(table, len(row)), row)

    def add_practice(pupil, sitting, at):
        for prompt in prompts:
            attempt = new_id(), 1, "4", luck.random() < 0.7, False, 1, "[]", at, wording
            add("attempts", pupil, sitting, prompt, *attempt, luck.choice(SKILLS), new_id(), False)

    def add_work(pupil, sitting, at, skill):
        for prompt in prompts:
            tries = luck.choice([1, 1, 1, 2, 3])
            for number in range(1, tries + 1):
                is_right = number == tries
                given = "4" if is_right else str(luck.randrange(5, 99))
                attempt = new_id(), number, given, is_right, False, number, "[]", at, wording
                add("attempts", pupil, sitting, prompt, *attempt, skill, "", False)
        if luck.random() < 0.2:
            about = pupil, sitting, prompt
            add("rulings", *about, new_id(), 1, attempt[0], False, at, False)
            add("comments", *about, new_id(), 0, "How many ways are there?", at)
        found = json.dumps([[f"game {n}", {luck.randrange(9, 99): 1}, True] for n in range(3)])
        attempt = new_id(), 1, "3 games", None, False, 1, found, at, wording
        add("attempts", pupil, sitting, "results/1", *attempt, "", "", False)
        add("progress", pupil, sitting, 9, 9, 9, at)
        for number in range(4):
            add("work", pupil, sitting, f"work/{number}", 1, at, luck.randbytes(200).hex())
        for number in luck.sample(range(1, 21), 5):
            add("numerals", pupil, date.fromtimestamp(at).isoformat(), number, luck.random() < 0.8)

    with closing(sqlite3.connect(path)) as book, book:
        book.execute("PRAGMA cache_size = -500000")
        schema.create_tables(book)
        wording = new_id()
        add("wordings", wording, "A die is thrown twice. What is the chance of two sixes?")
        add("lessons", LESSON, "A year")
        add("lessons", PRACTICE, "Practice")
        record = full_counting_record()
        prompts = [f"question-{new_id()}/1" for _ in range(QUESTIONS)]
        for position, prompt in enumerate(prompts):
            add("prompts", LESSON, prompt, "question", "What is the chance?", 1, position, "")
            add("prompts", PRACTICE, prompt, "question", "A question", 0, position, "")
        add("prompts", LESSON, "results/1", "results", "Our games", 2, 0, "")
        registers = {new_id(): [new_id() for _ in range(PUPILS)] for _ in range(classes)}
        for number, (class_id, pupils) in enumerate(registers.items()):
            add("classes", class_id, f"Class {number}", False)
            for badge, pupil in enumerate(pupils):
                add("pupils", pupil, class_id, f"Pupil {badge}", badge)
                add("work", pupil, "", OWN_RECORD, 1, 0, record)
        for week in range(WEEKS):
            at = time.time() - timedelta(weeks=WEEKS - week).total_seconds()
            for class_id, pupils in registers.items():
                sitting = new_id()
                add("sittings", sitting, class_id, LESSON, at, False, "")
                practice = new_id()
                add("sittings", practice, class_id, PRACTICE, at + 1, True, "")
                due = date.fromtimestamp(at).isoformat()
                add("homework", new_id(), practice, 1, "[0]", due, False, at)
                for prompt in prompts:
                    add("asked", sitting, prompt)
                for pupil in pupils:
                    add_work(pupil, sitting, at, SKILLS[week % len(SKILLS)])
                    add_practice(pupil, practice, at + 1)


class Trial:
    def __init__(self, room):
        self.room = room
        self._process = psutil.Process(room.process.pid)
        self._answers = count(5)
        self._usual_tap = None

    async def begin(self):
        self.teacher = await Client(self.room.base).teach(self.room.teacher)
        await self.teacher.do("show_tab", "Mark book")
        await self.seat_pupil()
        async with self.measuring("Nothing"):
            await asyncio.sleep(3)

    async def seat_pupil(self):
        link = re.search('href="([^"]+/join/[^"]+)"', self.teacher.html)[1]
        name = f"Tapper {next(self._answers)}"
        self.pupil = await Client(self.room.base, remembers=False).join(link, name)

    @asynccontextmanager
    async def measuring(self, what):
        taps = []
        is_over = asyncio.Event()
        began = time.perf_counter()
        tapping = asyncio.create_task(self._tap(taps, is_over))
        yield
        seconds = time.perf_counter() - began
        is_over.set()
        await tapping
        waits, work, memory = zip(*taps, strict=True)
        self._usual_tap = self._usual_tap or median(waits)
        print(
            f"  {what}: {seconds:.1f} s. Taps: median {1000 * median(waits):.0f} ms, "
            f"longest {1000 * max(waits):.0f} ms ({max(waits) / self._usual_tap:.0f} usual taps), "
            f"most processor time {1000 * max(work):.0f} ms. Memory: {max(memory) / 1e6:.0f} MB",
            flush=True,
        )

    async def _tap(self, taps, is_over):
        while not (taps and is_over.is_set()):
            if len(taps) % 500 == 499:
                await self.seat_pupil()  # a question has room for only so many answers
            began = time.perf_counter()
            used = self._loop_seconds()
            await self.pupil.type("Your answer", str(next(self._answers)))
            await self.pupil.press("Check")
            wait = time.perf_counter() - began
            taps.append((wait, self._loop_seconds() - used, self._process.memory_info().rss))
            await asyncio.sleep(0.08)

    def _loop_seconds(self):
        """Return the processor time of the thread that answers taps."""
        (main,) = (each for each in self._process.threads() if each.id == self._process.pid)
        return main.user_time + main.system_time

    async def download(self, action, path):
        teacher = self.teacher
        teacher.requests.clear()
        await teacher.do(action)
        await teacher.until(lambda: any("address" in each for each in teacher.requests), PATIENCE)
        with (
            path.open("wb") as file,
            paced(path),  # so that only the server's use of the disk is measured
            closing(SimpleAsyncHTTPClient(force_instance=True, max_body_size=10**10)) as client,
        ):
            await client.fetch(
                urljoin(teacher.base, teacher.asked("download")["address"]),
                headers={"Cookie": teacher.cookie},
                streaming_callback=lambda piece: file.writelines([piece]),  # which returns None
                request_timeout=PATIENCE,
            )

    async def merge(self, path):
        teacher = self.teacher
        with path.open("rb") as file:
            assert await teacher.upload(file)
        await teacher.until(lambda: teacher.controls("Yes, merge it"), PATIENCE)
        await teacher.tap("Yes, merge it")
        await teacher.until(lambda: "is merged in" in teacher.html, PATIENCE)

    async def seconds_for(self, action):
        """Return the time on the clock, and on the server's processor."""
        began = time.perf_counter()
        used = self._loop_seconds()
        await action
        return time.perf_counter() - began, self._loop_seconds() - used

    async def time(self, what, action):
        wait, work = await self.seconds_for(action)
        print(f"  {what}: {1000 * wait:.0f} ms, processor time {1000 * work:.0f} ms", flush=True)


async def views_of_the_book(home, classes):
    """Print the middle of five times for each view, and return its processor time."""
    write_lesson(home)
    write_book(book := home / "lessons" / FILE_NAME, classes)
    print(f"{classes} classes, {book.stat().st_size / 1e6:.0f} MB", flush=True)
    with closing(sqlite3.connect(book)) as rows:
        query = "SELECT class, pupils.id, sittings.id FROM pupils JOIN sittings USING (class)"
        class_id, pupil, sitting = rows.execute(f"{query} WHERE lesson = ?", [LESSON]).fetchone()
    with ClassProcess(home, f"--lesson={LESSON}") as room:
        trial = Trial(room)
        teacher = await Client(room.base).teach(room.teacher)
        await teacher.do("teach", class_id)
        await teacher.do("carry_on", LESSON, sitting)
        skills = "turn_to", "skills"
        own_skills = "look_at_pupil", pupil, "skills"
        views = {
            "The live grid": [("show_tab", "Lesson")],
            "Watching a pupil": [("watch", pupil)],
            "Pupils": [("show_tab", "Pupils")],
            "Homework": [("show_tab", "Homework")],
            "Every lesson": [("turn_to", "")],
            "Skills": [skills],
            "Reports for the class": [skills, ["print_reports"]],
            "One lesson": [("turn_to", sitting)],
            "Counting": [("turn_to", "counting")],
            "A pupil's lesson": [("look_at_pupil", pupil, sitting)],
            "A pupil's skills": [own_skills],
            "The tries behind one": [own_skills, ("look_at_skill", SKILLS[0])],
            "One report": [own_skills, ["print_reports"]],
            "Number path": [("turn_to", "path")],
        }
        middles = {}
        for what, (*before, action) in views.items():
            times = []
            for _ in range(5):
                await teacher.do("turn_to", "path")
                await teacher.do("show_tab", "Mark book")
                await teacher.do("lock", False)  # any change, so that nothing is remembered
                for step in before:
                    await teacher.do(*step)
                times.append(await trial.seconds_for(teacher.do(*action)))
            assert re.search(r"Pupil \d", teacher.words), f"{what} shows no pupil"
            waits, work = zip(*times, strict=True)
            print(
                f"  {what}: {1000 * median(waits):.0f} ms, processor time "
                f"{1000 * median(work):.0f} ms, and {1000 * work[0]:.0f} ms at first",
                flush=True,
            )
            middles[what] = median(work)
    return middles


def compare_views(sizes):
    times = []
    for size in sizes:
        with tempfile.TemporaryDirectory() as folder:
            times.append(asyncio.run(views_of_the_book(Path(folder), size)))
    ratio = sum(times[-1].values()) / sum(times[0].values())
    print(f"All the views, {sizes[-1]} classes over {sizes[0]}: {ratio:.2f} of the processor time")


async def with_the_book(home, classes):
    write_lesson(home)
    write_book(book := home / "lessons" / FILE_NAME, classes)
    print(f"{classes} classes, {book.stat().st_size / 1e6:.0f} MB", flush=True)
    os.sync()  # or the disk would be busy with the benchmark's own file
    began = time.perf_counter()
    with ClassProcess(home, f"--lesson={LESSON}") as room:
        print(f"  Opening, with a dated copy: {time.perf_counter() - began:.1f} s")
        trial = Trial(room)
        await trial.begin()
        teacher = trial.teacher
        for name in ("csv", "xlsx", "copy"):
            async with trial.measuring(f"Download {name}"):
                await trial.download(f"download_{name}", home / name)
        await trial.time("The Mark book tab", teacher.do("turn_to", ""))
        await trial.time("Its counting page", teacher.do("turn_to", "counting"))
        await trial.time("The live grid", teacher.do("show_tab", "Lesson"))
        await trial.time("Choosing a lesson", teacher.do("choose_lesson", LESSON))
        (dated,) = SpareCopies(book).dated()
        dated.unlink()
        os.sync()
        await teacher.do("end")
        await trial.time("End the class", teacher.report("confirmed"))
        await trial.seat_pupil()
        async with trial.measuring("Its dated copy"):
            while not dated.exists():
                await asyncio.sleep(0.1)
        await teacher.do("erase_class")
        await trial.time("Erasing a class", teacher.report("confirmed"))
        await teacher.sees("That class is erased")
        began = time.perf_counter()
    print(f"  Closing, with a dated copy: {time.perf_counter() - began:.1f} s")


async def into_a_new_book(home, copy):
    """The pupil's own class is one more, so the copy's last makes room for it."""
    with closing(sqlite3.connect(copy)) as book, book:
        book.execute("DELETE FROM pupils WHERE class = (SELECT max(id) FROM classes)")
    write_lesson(home)
    os.sync()
    with ClassProcess(home, f"--lesson={LESSON}") as room:
        trial = Trial(room)
        await trial.begin()
        async with trial.measuring("Merging it into a new book"):
            await trial.merge(copy)


def time_the_jobs(sizes):
    for size in sizes:
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(with_the_book(Path(folder, "first"), size))
            asyncio.run(into_a_new_book(Path(folder, "second"), Path(folder, "first", "copy")))


if __name__ == "__main__":
    run = compare_views if "--views" in sys.argv else time_the_jobs
    run([int(each) for each in sys.argv[1:] if each != "--views"] or [10, 100])
