"""One of our lessons, in a room whose pupils read it in different languages."""

from datetime import date, timedelta

import pytest

from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.content.wording import Wording
from boardwidgets.language import in_language
from boardwidgets.translations.languages import open_language
from tests.guests import secret_on

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("quick_disk", "no_waits")]
LESSON = "probability/0-will-it-happen.ipynb"
ASK = "Fox rolls one die. Which is more likely?"
CHOICE = "They are just as likely"


def in_spanish(english):
    with in_language(open_language("es")):
        translated = Wording.of(SHIPPED / LESSON)(english)
    assert translated != english
    return translated


async def test_a_vote_is_read_in_each_language_and_outlasts_a_change_of_language(school):
    school.room.choose_lesson(LESSON)
    asha, ben = await school.pupil("Asha"), await school.pupil("Ben", "es")
    await ben.sees(in_spanish(ASK))
    await asha.sees(ASK)
    await ben.press(in_spanish(CHOICE))
    await asha.press(CHOICE)
    await asha.sees(f"Your vote: {CHOICE}")
    await ben.choose_language("en")
    await ben.sees(f"Your vote: {CHOICE}")


async def test_the_front_pages_cards_are_in_each_pupils_language(school):
    school.room.choose_lesson("start-here.ipynb")
    ben, asha = await school.pupil("Ben", "es"), await school.pupil("Asha")
    await ben.sees(in_spanish("Will it happen?"))
    await asha.sees("Will it happen?")


async def test_homework_is_in_its_pupils_language(school):
    school.room.choose_lesson(LESSON)
    ben = await school.pupil("Ben", "es")
    ben.close()
    due = date.today() + timedelta(days=2)
    homework = school.room.book.homework.add(school.room.state.class_id, LESSON, [0], due, True)
    link = f"homework/{homework}"
    await ben.fetch(link)
    page = await ben.page(link, name="Ben")
    if 'value="guess"' in page:
        await ben.page(link, step="guess", pupil="Ben", pictures=secret_on(page))
    await ben.connect(link)
    await ben.sees(in_spanish(ASK))


async def test_an_exit_ticket_is_in_its_pupils_language(school):
    teacher = await school.teacher()
    await teacher.do("choose_lesson", "play/ludo.ipynb")
    ben = await school.pupil("Ben", "es")
    await teacher.do("set_ticket", "probabilities")
    spanish = open_language("es")
    await ben.sees(spanish.gettext("Next"))
    await ben.go(3)
    await ben.sees("¿")
    await ben.sees(spanish.gettext("Exit ticket"))
