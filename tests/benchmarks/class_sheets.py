"""Saves the door, the front page, the teacher's pages and the projector, with a scripted class.

python -m tests.benchmarks.class_sheets FOLDER [--parts door lesson league book] [--light]
    [--language ar]

Each screen is saved at its full size, and on a contact sheet for its device and theme.
"""

import argparse
import asyncio
import io
import random
import tempfile
import threading
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from PIL import Image

import boardwidgets as bw
from boardwidgets.content.notebooks import SHIPPED, read_title
from boardwidgets.language import in_language
from boardwidgets.mark_book.book import Column, MarkBook
from boardwidgets.mark_book.recognition import Recognition, pictures_offered
from boardwidgets.room.lessons import lesson_named, lessons_in
from boardwidgets.translations.languages import open_language
from boardwidgets.ui.classroom import Prompt, Reply
from tests.benchmarks.contact_sheets import SIZES, THUMBNAIL_WIDTHS, save_sheet
from tests.benchmarks.sheet_languages import TranslatedDevices, add_language_option, press, said
from tests.browser.devices import tap_secret
from tests.browser.lab import chromium
from tests.browser.settling import settle
from tests.classes import ClassProcess
from tests.guests import Client

DEVICES = SIZES | {"projector": (1920, 1080)}
TEACHERS = ("laptop", "tablet")
NAMES = """Asha Ben Chloe Dev Ella Finn Gita Hugo Isla Jamal Kofi Lena Mia Mia Noor Omar Priya Quinn
Rosa Sam Tariq Uma Victor Wen Xavier Yasmin Zara Arjun Bella Christopher Daisy Elijah Fatima Grace
Harvey Imogen""".split()  # noqa: SIM905
PRESENT = 30
EARLIER_LESSONS = {
    "will-it-happen": "likely/ticket",
    "is-a-six-harder": "six/ticket",
    "two-dice-and-six-cowries": "two-dice/ticket",
    "pachisi": "pachisi/ticket",
}
MEASURE = """async () => {
  for (const frame of [1, 2]) await new Promise(requestAnimationFrame);
  for (const each of document.getAnimations()) each.finish();
  const words = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const sizes = [];
  while (words.nextNode()) {
    const holder = words.currentNode.parentElement;
    if (!words.currentNode.data.trim() || !holder.getBoundingClientRect().width) continue;
    sizes.push(parseFloat(getComputedStyle(holder).fontSize) * (holder.getScreenCTM?.().a ?? 1));
  }
  return [Math.min(...sizes.filter(Boolean)), document.documentElement.scrollHeight - innerHeight];
}"""


class Shot(NamedTuple):
    caption: str
    picture: Image.Image


def write_book(folder):
    """Begin the mark book with two classes, of which 7B has had some lessons."""
    luck = random.Random(1)
    folder.mkdir()
    book = MarkBook(folder)
    with book.database.together():
        book.register.add_list(book.register.add_class("9C"), NAMES[:8])
        class_id = book.register.add_class("7B")
        pupils = [book.register.add_newcomer(class_id, name) for name in NAMES]
        book.register.show_list(class_id, True)
        known = pupils[:-1]  # the last is new, and will choose her secret pictures
        for pupil in known:
            secret = " ".join(sorted(map(str, pictures_offered(pupil)))[:2])
            Recognition(book.database).set_secret(pupil, secret)
        skills = {pupil: luck.uniform(0.35, 1) for pupil in pupils}
        for week, (name, ticket) in enumerate(EARLIER_LESSONS.items(), -len(EARLIER_LESSONS)):
            lesson = lesson_named(name, lessons_in(SHIPPED))
            book.name_lesson(lesson, read_title(SHIPPED, lesson))
            with patch("time.time", return_value=time.time() + week * 7 * 24 * 3600):
                sitting = book.sittings.begin(class_id, lesson)
            present = luck.sample(known, len(known) - 1)
            for question in bw.quiz(ticket).model.questions:
                prompt = Prompt(f"ticket/{question.id}", "question", question.ask)
                book.add_column(lesson, Column(prompt.id, "question", question.ask, 0, 0))
                wrong = [each for each in question.options if each != question.answer] or ["3"]
                for pupil in present:
                    for given in tries(luck, skills[pupil], question.answer, wrong):
                        reply = Reply(prompt, given, given == question.answer)
                        book.note_reply(pupil.id, sitting, prompt.id, reply)
    book.database.close()
    return [pupil.name for pupil in pupils]


def tries(luck, skill, right, wrong):
    if luck.random() < skill:
        return [right]
    return [luck.choice(wrong), *[right] * (luck.random() < skill)]


class ScriptedClass:
    """Its pupils have a thread of their own, because Playwright has this one's event loop."""

    def __init__(self, room, names):
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self.pupils = [Client(room.base, remembers=False) for _ in names]
        name_of = dict(zip(self.pupils, names, strict=True))
        self.each(lambda pupil, _luck: pupil.join(room.pupils, name_of[pupil]))

    def each(self, work, most=PRESENT):
        async def together():
            some = enumerate(self.pupils[:most])
            await asyncio.gather(*(work(pupil, random.Random(seed)) for seed, pupil in some))

        asyncio.run_coroutine_threadsafe(together(), self._loop).result()


class Camera:
    def __init__(self, folder, schemes):
        self._folder = folder
        self._schemes = schemes
        self._sheets = defaultdict(list)

    def shoot(self, page, name, *devices):
        for device in devices:
            width, height = DEVICES[device]
            page.set_viewport_size({"width": width, "height": height})
            for scheme in self._schemes:
                page.emulate_media(color_scheme=scheme)
                settle(page)
                smallest, hidden_pixels = page.evaluate(MEASURE)
                picture = Image.open(io.BytesIO(page.screenshot()))
                picture.save(self._folder / f"{name}-{device}-{scheme}.png")
                picture.thumbnail((THUMBNAIL_WIDTHS["phone"] if width < 500 else 970, 660))
                self._sheets[device, scheme].append(Shot(name, picture))
            print(f"{name}, {device}: words from {smallest:.0f} px, scrolls {hidden_pixels} px")

    def save_sheets(self):
        for (device, scheme), shots in self._sheets.items():
            save_sheet(shots, self._folder / f"all-{device}-{scheme}.png")


def door(camera, devices, room, name):
    page = devices.new(room.base)
    page.get_by_label(said("Class code")).fill(room.pupils[-6:-2])
    camera.shoot(page, "code", "phone", "laptop")
    page.goto(room.pupils)
    camera.shoot(page, "names", "phone", "laptop")
    page.get_by_label(said("Your name")).fill("Mia")
    press(page, "Join")
    camera.shoot(page, "namesakes", "phone")
    press(page, "Go back")
    press(page, name)
    page.locator(".bw-secret").wait_for()
    camera.shoot(page, "secret", "phone", "laptop")
    tap_secret(page)
    page.locator(".bw-picks").wait_for()
    camera.shoot(page, "front-page", "phone", "laptop", "tablet")
    page.close()


def lead_to(teacher, screen):
    teacher.get_by_role("group", name=said("Screens")).get_by_role(
        "button", name=said(screen)
    ).click()
    teacher.get_by_role("button", name=said(screen), pressed=True).wait_for()


async def predict(pupil, luck):
    await pupil.until(lambda: pupil.called("Over 50"))
    await pupil.press(luck.choice(["Under 20", *["20 to 30"] * 3, *["31 to 50"] * 2, "Over 50"]))


async def guess(pupil, luck):
    await pupil.go(2)
    await pupil.predict(str(round(luck.triangular(10, 70, 22))))


async def add_a_game(pupil, luck):
    turns = bw.simulate(bw.SnakesAndLadders(), games=1, seed=luck.randrange(10**6)).turns.mean
    await pupil.press("Add our own results")
    await pupil.type("Turns in the game", f"{turns:.0f}")
    await pupil.press("Add my results")


async def find_averages(pupil, luck):
    await pupil.go(4)
    for option in tries(luck, 0.7, "Mode, median, mean", ["Mean, median, mode"]):
        await pupil.press(option)
    if pupil.called("Next question"):
        await pupil.press("Next question")
        for typed in tries(luck, 0.75, "32", ["50", "34"]):
            await pupil.type("Your answer", typed)
            await pupil.press("Check")


async def answer(pupil, luck):
    await pupil.go(12)
    for right, wrong in (("20", ["18", "18", "34"]), ("34", ["170", "20"])):
        is_stuck = luck.random() < 0.08
        given = ["12", "30", "90"] if is_stuck else tries(luck, 0.7, right, wrong)
        for typed in given:
            await pupil.type("Your answer", typed)
            await pupil.press("Check")
        if given[-1] != right or luck.random() < 0.3:
            return
        await pupil.press("Next question")


async def vote(pupil, luck):
    await pupil.go(7)
    await pupil.press(
        luck.choice(["Helps a lot", "Helps a lot", "Helps a little", "Does not help"])
    )


async def vote_again(pupil, luck):
    await pupil.until(lambda: pupil.called("Helps a little"))
    await pupil.press(luck.choice(["Helps a lot", *["Helps a little"] * 4, "Does not help"]))


def lesson(camera, teacher, projector, class_):
    def project(name, words):
        projector.get_by_text(said(words)).first.wait_for()
        camera.shoot(projector, name, "projector")

    teacher.get_by_role("button", name=said("How long is a game?")).click()
    project("way-in", "Start the lesson")
    class_.each(predict)
    project("first-answers", "Predictions: 30")
    lead_to(teacher, "Everybody's games")
    class_.each(guess)
    project("predictions", "Predictions: %(number)s. Their median is %(median)s.")
    class_.each(add_a_game, 28)
    press(teacher, "Release the answer")
    project("results", "Exact: %(summary)s")
    class_.each(find_averages)
    lead_to(teacher, "Stretch: does going first help?")
    class_.each(vote)
    press(teacher, "Vote again")
    class_.each(vote_again)
    press(teacher, "Release the answer")
    project("votes", "It helps a little. The first player wins 50.8% of games.")
    lead_to(teacher, "Exit ticket")
    class_.each(answer, 26)
    press(projector, "Question 2")
    project("question", "Five games took 12, 30, 18, 90 and 20 turns. What is the mean?")
    camera.shoot(teacher, "teacher", *TEACHERS, "phone")
    press(teacher, "Leave screens out")
    teacher.get_by_role("switch", name=said("A new problem")).click()
    teacher.get_by_text(said("More", exact=True)).click()
    camera.shoot(teacher, "leaving-out", "laptop")
    teacher.mouse.click(1, 1)


async def enter_a_bot(pupil, luck):
    await pupil.sees("Can you write a Ludo bot")
    await pupil.go(1)
    for rule in luck.sample(["Capture a rival", "Run from danger"], luck.choice([1, 2])):
        await pupil.tap(f"\\+ {rule}")
    await pupil.go(2)
    await pupil.press("Enter this bot")


async def play_the_league(pupil, _luck):
    await pupil.press("Play the league")
    await pupil.until(lambda: "Games played: 200 of" in pupil.words)


def league(camera, teacher, projector, class_):
    if not teacher.locator(".bw-picks").count():
        teacher.get_by_title(said("Choose a lesson")).click()
    teacher.get_by_role("button", name=said("Write your own Ludo bot")).click()
    class_.each(enter_a_bot, 6)
    lead_to(teacher, "The bot league")
    press(teacher, "Release the answer")
    class_.each(play_the_league, 6)
    projector.locator(".bw-league-podium").wait_for()
    camera.shoot(projector, "podium", "projector")
    press(projector, "League")
    camera.shoot(projector, "league", "projector")


def book(camera, teacher):
    press(teacher, "Pupils")
    camera.shoot(teacher, "pupils", *TEACHERS)
    press(teacher, "Mark book")
    camera.shoot(teacher, "mark-book", *TEACHERS)
    press(teacher, "Dev")
    camera.shoot(teacher, "one-child", *TEACHERS)
    press(teacher, "Back to the class")
    teacher.locator(".bw-scores thead button").first.click()
    camera.shoot(teacher, "one-sitting", "laptop")
    teacher.get_by_text(said("Manage")).click()
    camera.shoot(teacher, "manage", "laptop")
    teacher.mouse.click(1, 1)


@contextmanager
def photographed_class(options):
    """Yield a camera, the room, its devices, the teacher's page and the pupils' names."""
    options.folder.mkdir(parents=True, exist_ok=True)
    camera = Camera(options.folder, ["light"] if options.light else ["light", "dark"])
    with tempfile.TemporaryDirectory() as home:
        names = write_book(Path(home, "lessons"))
        with (
            ClassProcess(Path(home)) as room,
            chromium() as browser,
            in_language(open_language(options.language)),
        ):
            devices = TranslatedDevices(browser)
            teacher = devices.new(room.teacher)
            teacher.locator(".bw-picks").wait_for()
            # This class is served to one computer, and a real one would have no notice of that.
            teacher.add_style_tag(content="#bw-alerts { display: none }")
            yield camera, room, devices, teacher, names
    camera.save_sheets()


def phone_of(name, devices, room):
    phone = devices.new(room.pupils)
    press(phone, name)
    tap_secret(phone)
    return phone


def sheets_parser(about):
    parser = argparse.ArgumentParser(description=about.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--light", action="store_true", help="leave out the dark theme")
    add_language_option(parser)
    return parser


def main(options):
    with photographed_class(options) as (camera, room, devices, teacher, names):
        camera.shoot(teacher, "choice", *TEACHERS)
        if "door" in options.parts:
            door(camera, devices, room, names[-1])
        if {"lesson", "league"} & {*options.parts}:
            projector = devices.beside(teacher.context, f"{room.base}projector")
            class_ = ScriptedClass(room, names[:PRESENT])
        if "lesson" in options.parts:
            lesson(camera, teacher, projector, class_)
        if "book" in options.parts:
            book(camera, teacher)
        if "league" in options.parts:
            league(camera, teacher, projector, class_)


if __name__ == "__main__":
    parts = ["door", "lesson", "book", "league"]
    parser = sheets_parser(__doc__)
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    main(parser.parse_args())
