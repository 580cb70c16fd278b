"""Each pupil, the teacher and the projector have a language of their own, in one class."""

import re
from datetime import date, timedelta

import pytest

from boardwidgets.content.wording import TRANSLATIONS
from boardwidgets.language import current_language
from boardwidgets.mark_book.book import MarkBook
from boardwidgets.mark_book.settings import LANGUAGE
from boardwidgets.room.terms import CLASS, CLUB
from boardwidgets.translations.languages import languages, open_language
from tests.books import copy_of, merge
from tests.guests import secret_on
from tests.players import go, is_to_play, position_seen
from tests.pseudo_language import Brackets, in_brackets

pytestmark = pytest.mark.anyio
ASK = "Which is hardest?"
WORDS = {
    "es": {ASK: "ES-ask", "A six": "ES-six", "A one": "ES-one", "Ours": "ES-title"},
    "hi": {ASK: "HI-ask", "A six": "HI-six", "A one": "HI-one", "Ours": "HI-title"},
}


def teach_in_three_languages(school, piece):
    folder = school.folder / "ours" / TRANSLATIONS
    folder.mkdir(parents=True)
    for code, words in WORDS.items():
        lines = (f'msgid "{english}"\nmsgstr "{own}"\n' for english, own in words.items())
        (folder / f"{code}.po").write_text("\n".join(lines), "utf-8")
    school.teach(piece)


async def language_of(device, address, browsers="en"):
    page = (await device.fetch(address, **{"Accept-Language": browsers})).body.decode()
    code, direction = re.search(r'<html lang="(\w+)" dir="(\w+)"', page).groups()
    assert direction == languages()[code].direction
    return code


@pytest.mark.parametrize("school", [CLASS, CLUB], indirect=True)
async def test_the_door_starts_from_the_browsers_language_and_lists_them_all(school):
    device = school.device()
    for address in ("", school.link, "nowhere"):
        assert await language_of(device, address, "fr-FR,ar-EG;q=0.9,en;q=0.8") == "ar"
        assert await language_of(device, address, "fr, ;;, *") == "en"
    page = await device.page(school.link)
    assert all(f">{each.name}</button>" in page for each in languages().values())
    assert await language_of(device, f"{school.link}?language=../x", "es") == "es"
    assert await language_of(device, f"{school.link}?language=hi", "es") == "hi"
    assert await language_of(device, school.link, "es") == "hi"


@pytest.mark.parametrize("school", [CLASS, CLUB], indirect=True)
async def test_a_classs_name_is_translated_only_until_it_is_given_one(school, monkeypatch):
    monkeypatch.setattr(open_language("es"), "gettext", Brackets().gettext)
    door = f"{school.link}?language=es"
    assert in_brackets(f"My {school.room.terms.group}") in await school.device().page(door)
    school.room.book.register.rename_class(school.room.state.class_id, "Red")
    assert "<bdi>Red</bdi>" in await school.device().page(door)


async def test_a_file_is_named_after_its_class_in_any_script(school):
    school.teach('bw.question("Half of 24?", 12)')
    school.room.book.register.rename_class(school.room.state.class_id, "कक्षा 7/बी")
    teacher = await school.teacher()
    await teacher.download("download_csv")
    assert teacher.asked("download")["name"].startswith("marks-कक्षा-7-बी-")


async def test_a_second_class_has_its_own_languages_and_the_first_keeps_them(school):
    await school.pupil("Asha", "hi")
    first = school.room.state.class_id
    school.room.teach(second := school.room.book.register.add_class("8A"))
    assert (await school.pupil("Asha")).language == "en"
    school.room.languages.set_for_class(second, "ar")
    school.restart()
    school.room.teach(first)
    assert [each.language for each in await school.pupils("Asha", "Ben")] == ["hi", "en"]


async def test_the_homework_door_starts_from_the_browsers_language_and_keeps_a_choice(school):
    school.teach('bw.question("Half of 24?", 12)')
    (await school.pupil("Asha")).close()
    due = date.today() + timedelta(days=2)
    id_ = school.room.book.homework.add(school.room.state.class_id, "ours.ipynb", [0], due, True)
    at_home, link = school.device(), f"homework/{id_}"
    assert await language_of(at_home, link, "es-MX") == "es"
    assert await language_of(at_home, f"{link}?language=hi", "es-MX") == "hi"
    page = await at_home.page(link, name="Asha")
    await at_home.page(link, step="guess", pupil="Asha", pictures=secret_on(page))
    assert school.room.languages.of_pupil(school.id_of("Asha")) == "hi"


async def test_a_language_follows_its_pupil_and_not_the_device(school):
    asha = await school.pupil("Asha", "hi")
    assert asha.language == "hi"
    asha.close()
    school.room.end()
    assert await language_of(asha, school.link) == "hi"  # which asks "Are you Asha?"
    assert (await school.pupil("Asha")).language == "hi"
    await asha.page(school.link, step="leave")
    assert await language_of(asha, school.link) == "en"
    assert (await asha.join(school.link, "Ben")).language == "en"


async def test_the_teacher_sets_one_pupils_language_or_everybodys(school):
    asha, ben = await school.pupils("Asha", "Ben")
    teacher = await school.teacher()
    await teacher.press("Pupils")
    assert "not been checked by a native teacher" in teacher.words
    await teacher.do("set_pupils_language", school.id_of("Asha"), "ar")
    await asha.come_back()
    await ben.settle()
    assert (asha.language, ben.is_closed) == ("ar", False)
    await teacher.do("set_everybodys_language", "es")
    assert teacher.asked("confirm")["question"].startswith("1 pupil has a language of their own")
    await teacher.report("confirmed")
    for pupil in (asha, ben):
        await pupil.come_back()
    chloe, dev = await school.pupil("Chloe"), await school.pupil("Dev", "en")
    assert [each.language for each in (asha, ben, chloe, dev)] == ["es", "es", "es", "en"]
    await teacher.do("set_pupils_language", school.id_of("Asha"), "xx")
    assert "There is no language 'xx'" in teacher.words


async def test_own_digits_reopen_only_the_pages_whose_language_has_them(school):
    school.teach("print(__import__('boardwidgets.digits').digits.written(27))")
    asha, ben = await school.pupil("Asha", "hi"), await school.pupil("Ben")
    await (await school.teacher()).do("set_everybodys_digits", True)
    await asha.come_back()
    await asha.sees("\u0968\u096d")
    await ben.sees("27")
    assert not ben.is_closed


async def test_the_teacher_is_told_who_has_no_voice_until_their_language_changes(school):
    await school.pupil("Asha", "hi")
    await school.pupil("Ben")
    teacher = await school.teacher()
    for name in ("Asha", "Ben"):
        school.room.languages.note_voice(school.id_of(name), has_voice=False)
    await teacher.sees("they get pictures: Asha.")
    school.room.languages.set_for_pupil(school.id_of("Asha"), "es")
    await teacher.until(lambda: "they get pictures" not in teacher.words)


async def test_choices_pool_and_are_shown_in_the_teachers_and_the_projectors_language(school):
    teach_in_three_languages(school, f'bw.vote("{ASK}", ["A six", "A one"], why=False)')
    for name, code, six in [("Al", "es", "ES-six"), ("Bo", "hi", "HI-six"), ("Cy", "en", "A six")]:
        await (await school.pupil(name, code)).press(six)
    teacher, projector = await school.teacher(), await school.teacher("projector")
    await teacher.choose_language("es", "teacher")
    await projector.come_back("projector")
    await projector.sees("ES-six 3")
    await teacher.sees("ES-six 3")
    assert [each.text for each in teacher.select(".bw-live-grid td span")] == ["ES-six"] * 3
    await teacher.do("set_projectors_language", "hi")
    await projector.come_back("projector")
    await projector.sees("HI-six 3")
    assert "HI-ask" in projector.words
    await teacher.do("watch", school.id_of("Bo"))
    await teacher.sees("HI-ask")  # on their screen
    assert "ES-six" in teacher.select(".bw-attempts")[0].text
    answers = (await teacher.download("download_csv")).decode()
    assert answers.count("ES-ask,ES-six") == answers.count("ES-title") == 3
    assert not re.search("ES-|HI-", "".join(school.room.book.database._connection.iterdump()))
    school.restart()
    school.room.end()
    assert (school.room.languages.of_teacher, school.room.languages.of_projector) == ("es", "hi")


async def test_a_wrong_choice_is_one_group_and_is_picked_in_the_projectors_language(school):
    teach_in_three_languages(school, f'bw.question("{ASK}", "A one", options=["A six", "A one"])')
    for name, code, six in [("Al", "hi", "HI-six"), ("Cy", "en", "A six")]:
        await (await school.pupil(name, code)).press(six)
    school.room.languages.set_for_teacher("es")
    school.room.languages.set_for_projector("hi")
    teacher, projector = await school.teacher(), await school.teacher("projector")
    (group,) = teacher.select(".bw-group")
    assert "ES-six" in group.text
    attempts = school.room.book.attempts_of(school.id_of("Cy"), school.room.sitting("ours.ipynb"))
    ((attempt,),) = attempts.values()
    await teacher.do("pick_answer", school.id_of("Cy"), attempt.id)
    await teacher.do("show_picks")
    await projector.until(lambda: projector.select(".bw-shown-words"))
    assert projector.select(".bw-shown-words")[0].text == "HI-six"


async def test_a_player_changes_language_in_mid_game_and_keeps_their_seat(school, stand_in):
    stand_in(Brackets(code="es"))
    school.room.choose_lesson("play/snakes-and-ladders.ipynb")
    players = await school.pupils("Asha", "Ben")
    table = await school.table(*players)
    match = table.game.match
    mover, other = players[match.turn], players[1 - match.turn]
    await mover.until(lambda: is_to_play(mover))
    await mover.choose_language("es")
    await mover.until(lambda: is_to_play(mover))
    before = table.game.position
    assert position_seen(mover) == str(before)
    assert in_brackets("Leave") in mover.words
    await go(mover)
    await other.until(lambda: position_seen(other) not in (None, str(before)))
    assert "\u27e6" not in other.everything


async def test_a_lessons_code_cannot_change_anybodys_language(school):
    school.teach('bw.language("ar")\nprint("Now in", bw.language())')
    asha, ben = await school.pupil("Asha", "hi"), await school.pupil("Ben")
    await asha.sees("Now in hi")
    await ben.sees("Now in en")
    assert current_language().code == "en"


def test_settings_merge_in_any_order_and_are_erased_with_their_pupil(tmp_path, quick_disk):
    home, school = MarkBook(tmp_path / "home"), MarkBook(tmp_path / "school")
    class_id = school.register.add_class("7B")
    asha, ben = (school.register.add_pupil(class_id, name).id for name in ("Asha", "Ben"))
    school.settings.set_for_pupil(asha, LANGUAGE, "hi")
    merge(home, copy_of(school))
    assert home.settings.for_each_pupil(class_id, LANGUAGE) == {asha: "hi", ben: ""}
    school.settings.set_for_class(class_id, LANGUAGE, "es")
    home.settings.set_for_pupil(ben, LANGUAGE, "ar")
    merge(school, copy_of(home))
    merge(home, copy_of(school))
    for book in (home, school):
        assert book.settings.for_each_pupil(class_id, LANGUAGE) == {asha: "es", ben: "ar"}
        book.register.erase_pupil(ben)
        assert book.database.rows("SELECT pupil FROM pupil_settings") == [(asha,)]
        book.database.close()
