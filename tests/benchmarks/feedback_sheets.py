"""Saves the screens on which a teacher answers pupils' work, and what one pupil then sees.

python -m tests.benchmarks.feedback_sheets FOLDER [--light] [--language ar]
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
from tests.benchmarks.discussion_sheets import explain, look_at
from tests.benchmarks.sheet_languages import press, said


async def count_outcomes(pupil, luck):
    await pupil.until(lambda: "Your answer" in pupil.words)
    await pupil.type("Your answer", luck.choice(["36", "36", "11", "11", "12", "21", "30"]))
    await pupil.press("Check")


def comment(teacher, box, words):
    teacher.get_by_label(said(box)).fill(words)
    teacher.get_by_label(said(box)).press("Enter")


def answer_the_class(camera, teacher, projector, phone, name, class_):
    teacher.get_by_role("button", name=said("Two dice and six cowries")).click()
    press(teacher, "Follow me")
    lead_to(teacher, "Use the sample space")
    class_.each(count_outcomes)
    phone.get_by_label(said("Your answer")).fill("11")
    press(phone, "Check")
    teacher.get_by_role("button", name=said("Project: %(mistake)s")).first.click()
    projector.locator("[data-kind=point]").wait_for()
    camera.shoot(projector, "mistake", "projector")
    press(teacher, "Take it down")
    teacher.locator(".bw-group > button", has_text=said("counted totals")).click()
    comment(
        teacher,
        "Comment to all %(count)s",
        "How many boxes in your grid show a 7? Is that one outcome?",
    )
    phone.get_by_text(said("Your teacher says:")).wait_for()
    camera.shoot(teacher, "mistakes", *TEACHERS)
    camera.shoot(phone, "comment", "laptop", "phone")
    press(phone, "OK")
    teacher.set_viewport_size({"width": 1366, "height": 657})
    look_at(teacher, name)
    press(teacher, "Mark right: 11")
    phone.get_by_text(said("Right. Your teacher has accepted your answer.")).wait_for()
    comment(teacher, "Comment on this screen", "Good thinking. Now try the second question.")
    camera.shoot(teacher, "overruled", "laptop", "phone")
    teacher.set_viewport_size({"width": 1366, "height": 657})
    press(teacher, "Back to the class")

    lead_to(teacher, "Why that shape?")
    class_.each(explain)
    phone.get_by_label(said("Your words")).fill("There are more ways.")
    press(phone, "Tell my teacher")
    teacher.get_by_role("group", name=said(f"Mark for {name}")).get_by_text(said("Nearly")).click()
    phone.get_by_text(said("Your teacher says: nearly. Can you add to it?")).wait_for()
    camera.shoot(teacher, "explanations", "laptop")
    camera.shoot(phone, "nearly", "phone")


def main(options):
    with photographed_class(options) as (camera, room, devices, teacher, names):
        projector = devices.beside(teacher.context, f"{room.base}projector")
        phone = phone_of(names[-1], devices, room)
        class_ = ScriptedClass(room, names[:PRESENT])
        answer_the_class(camera, teacher, projector, phone, names[-1], class_)


if __name__ == "__main__":
    main(sheets_parser(__doc__).parse_args())
