"""Saves the screens of a discussion: a teacher looks at pupils' work, picks some, and holds a vote.

python -m tests.benchmarks.discussion_sheets FOLDER [--light] [--language ar]
"""

from tests.benchmarks.class_sheets import (
    PRESENT,
    TEACHERS,
    ScriptedClass,
    lead_to,
    phone_of,
    photographed_class,
    sheets_parser,
)
from tests.benchmarks.sheet_languages import press, said

EXPLANATIONS = [
    "7 is a lucky number so it comes up more.",
    "There are 6 outcomes in the sample space that make 7 and only 1 that makes 12, so the "
    "probability is 6/36 against 1/36.",
    "Because 7 is in the middle.",
    "You can make 7 with 1 and 6, 2 and 5, or 3 and 4, but for 12 you need two sixes. "
    "So it is three times as likely, I think, unless 6 and 1 counts again.",
]


async def explain(pupil, luck):
    await pupil.go(4)
    for words in luck.sample(EXPLANATIONS, luck.choice([1, 1, 2])):
        await pupil.type("Your words", words)
        await pupil.press("Tell my teacher")


def filling_in(screen, answers):
    async def fill_in(pupil, luck):
        await pupil.go(screen)
        for box in pupil.select(".bw-box input"):
            await pupil.type(box["aria-label"], luck.choice(answers))
        await pupil.press("Check")

    return fill_in


async def throw(pupil, luck):
    await pupil.sees("Which total would you choose?")
    await pupil.press(luck.choice(["7", "7", "12", "It makes no difference"]))
    await pupil.go(1)
    await pupil.predict("6")
    await pupil.press("Run")


async def vote(pupil, luck):
    await pupil.until(lambda: pupil.called("D"))
    await pupil.press(luck.choice("ABBBBCDD"))


def look_at(teacher, name):
    teacher.locator(".bw-live-grid").get_by_role("button", name=name, exact=True).click()
    teacher.locator(".bw-screen-copy .bw-game").wait_for()


def pick_from_four(teacher, label):
    if teacher.get_by_role("button", name=said("Take it down")).count():
        press(teacher, "Take it down")
        press(teacher, "Clear")
    for _ in range(4):
        teacher.get_by_role("button", name=said(label), pressed=False).first.click()
        press(teacher, "Next pupil")
        teacher.locator(".bw-screen-copy .bw-game").wait_for()
    press(teacher, "Show on the projector")


def discuss(camera, teacher, projector, phone, class_):
    def project(name, kind):
        projector.locator(f"[data-kind={kind}]").first.wait_for()
        camera.shoot(projector, name, "projector")

    teacher.get_by_role("button", name=said("Two dice and six cowries")).click()
    lead_to(teacher, "Why that shape?")
    class_.each(throw)
    look_at(teacher, "Asha")
    camera.shoot(teacher, "watching-a-lab", "laptop")
    class_.each(filling_in(2, ["5", "7", "8", "12"]))
    teacher.get_by_role("button", name=said("Pick this diagram")).wait_for()
    camera.shoot(teacher, "watching-a-diagram", *TEACHERS, "phone")
    pick_from_four(teacher, "Pick this diagram")
    project("sample-spaces", "diagram")
    class_.each(filling_in(6, ["1/2", "1/2", "1/4"]))
    teacher.locator(".bw-screen-copy .bw-tree").wait_for()
    pick_from_four(teacher, "Pick this diagram")
    project("trees", "diagram")
    class_.each(explain)
    teacher.locator(".bw-screen-copy textarea").wait_for()
    press(teacher, "Back to the class")
    look_at(teacher, "Asha")
    pick_from_four(teacher, "Pick: %(answer)s")
    camera.shoot(teacher, "watching-words", *TEACHERS)
    press(teacher, "Back to the class")
    press(teacher, "Class vote")
    class_.each(vote, 27)
    projector.get_by_text("27").first.wait_for()
    project("vote", "words")
    camera.shoot(teacher, "voting", *TEACHERS, "phone")
    camera.shoot(phone, "ballot", "phone", "laptop")

    teacher.set_viewport_size({"width": 1366, "height": 657})
    teacher.get_by_title(said("Choose a lesson")).click()
    teacher.get_by_role("button", name=said("How long is a game?")).click()
    look_at(teacher, "Asha")
    teacher.get_by_label(said("Screen", exact=True)).select_option("1")
    teacher.get_by_role("button", name=said("Pick this board")).wait_for()
    pick_from_four(teacher, "Pick this board")
    camera.shoot(teacher, "watching-a-board", "laptop")
    project("boards", "board")


def main(options):
    with photographed_class(options) as (camera, room, devices, teacher, names):
        projector = devices.beside(teacher.context, f"{room.base}projector")
        phone = phone_of(names[-1], devices, room)
        class_ = ScriptedClass(room, names[:PRESENT])
        discuss(camera, teacher, projector, phone, class_)


if __name__ == "__main__":
    main(sheets_parser(__doc__).parse_args())
