"""What the lessons gain in a live class."""

import pytest

from boardwidgets.activities.labs.model.bot_league import BotLeague

pytestmark = pytest.mark.anyio


async def test_a_class_holds_its_bot_league_once_the_teacher_releases_it(school, monkeypatch):
    monkeypatch.setattr(BotLeague, "most", 4)
    school.teach("## Build", "bw.rule_bot()", "## League", "bw.rule_bot(league=True)")
    pupils, teacher = await school.pupils("Asha", "Ben"), await school.teacher()
    for pupil, rule in zip(pupils, ["Capture a rival", "Run from danger"], strict=True):
        await pupil.go(1)
        await pupil.tap(f"\\+ {rule}")
        await pupil.go(2)
        await pupil.sees(rule)
        await pupil.press("Enter this bot")
    asha, ben = pupils
    await asha.press("Play the league")
    assert "Games played" not in asha.words
    await asha.sees("Who is playing Your bot Capture a rival Ben 2 Easy bots fill the empty seats.")
    await teacher.do("go", 2)
    await teacher.tap("Release the answer")
    for pupil in pupils:
        await pupil.press("Play the league")
        await pupil.sees("Games played: 4 of 4.")
    await asha.sees("Ben Run from danger")
    await teacher.sees("of 4: escape")
    await ben.press("Enter this bot")
    await ben.sees("The league has begun")


async def test_the_teacher_reads_an_explanation_and_a_diagrams_first_fault(school):
    school.teach("## Why", 'bw.explain("Why?")', "## Build", 'bw.diagram("times/threes")')
    asha, ben = await school.pupils("Asha", "Ben")
    teacher = await school.teacher()
    await asha.go(1)
    await ben.go(1)
    await asha.type("Your words", "A die has no memory")
    await asha.press("Tell my teacher")
    await teacher.do("go", 1)
    await teacher.sees("A die has no memory")
    assert "no memory" not in ben.everything
    await asha.go(2)
    panel = asha.called("Check")[0]
    for action in (["pick", "pick-1"], ["check"]):
        await asha.tell(panel, {"do": action})
    await teacher.do("go", 2)
    await teacher.sees("Picked 1")


@pytest.mark.parametrize("card", ["predict", "vote"])
@pytest.mark.parametrize("why", [True, False])
async def test_a_reason_is_asked_for_unless_the_lesson_says_not_to(school, card, why):
    school.teach("## Choose", f'bw.{card}("Which?", ["Red", "Blue"], why={why})')
    asha, teacher = await school.pupil("Asha"), await school.teacher()
    await asha.go(1)
    await asha.press("Red")
    await asha.sees(": Red")
    await teacher.do("go", 1)
    await teacher.sees("Which?")
    assert bool(asha.called("Tell my teacher")) == why
    assert ("Why? Which?" in teacher.words) == why


async def test_a_second_vote_recalls_the_first_even_after_a_restart(school):
    vote = 'bw.vote("Which?", ["Red", "Blue"], key="which", when="{}")'
    school.teach("## First", vote.format("before"), "## Second", vote.format("after"))
    asha = await school.pupil("Asha")
    await asha.go(1)
    await asha.press("Red")
    await asha.go(2)
    await asha.press("Blue")
    school.restart()
    await (await asha.connect()).sees("Before, you chose: Red")
    await asha.sees("Your vote: Blue")


@pytest.mark.parametrize(
    ("cell", "has_answer"),
    [
        ('bw.vote("Which?", ["A", "B"], answer="It is B.")', True),
        ('bw.predict("Which?", answer="It is B.")', True),
        ('bw.question("2 + 2?", 4)', True),
        ('bw.reveal("The mean", 4)', True),
        ("bw.dice_lab()", True),
        ('bw.vote("Which?", ["A", "B"])', False),
        ('bw.predict("Which?")', False),
        ('bw.explain("Why?")', False),
        ("bw.count_on()", False),
        ("bw.play(bw.Ludo())", False),
    ],
)
async def test_only_a_screen_with_an_answer_offers_to_release_it(school, cell, has_answer):
    school.teach("## Ours", cell, "## Last", 'bw.question("3 + 3?", 6)')
    teacher = await school.teacher()
    await teacher.do("go", 2)
    await teacher.sees("Release the answer")  # so every screen has been rehearsed
    await teacher.do("go", 1)
    await teacher.until(lambda: "3 + 3?" not in teacher.words)
    assert ("Release the answer" in teacher.words) == has_answer


async def test_the_timeline_waits_for_the_teacher(school):
    school.teach("## Dates", "bw.timeline()")
    asha, teacher = await school.pupil("Asha"), await school.teacher()
    await asha.go(1)
    await asha.press("Timeline")
    assert "1780" not in asha.everything
    await teacher.do("go", 1)
    await teacher.tap("Release the answer")
    await asha.press("Timeline")
    await asha.until(lambda: "1780" in asha.everything)
    assert "attested" not in asha.words.lower()


async def test_a_votes_answer_waits_for_the_teacher_and_a_first_vote_is_never_a_second(school):
    school.teach('bw.vote("Which?", ["A", "B"], answer="It is B.")', "## The end")
    teacher, projector = await school.teacher(), await school.teacher("projector")
    asha = await school.pupil("Asha")
    await teacher.do("pace", True)
    for screen in (1, 0):
        await teacher.do("go", screen)
        await asha.sees(f"Screen {screen + 1}")
    await asha.until(lambda: asha.called("A"))
    await asha.press("A")
    await projector.sees("Votes before: 1")
    assert "It is B." not in str(asha.widgets) + str(projector.widgets)
    await teacher.tap("Release the answer")
    for page in (asha, projector):
        await page.sees("It is B.")


async def test_the_projector_shows_the_teachers_own_copy_which_counts_for_nobody(school):
    school.teach('bw.predict("Which?", ["A", "B"])', "## A board", "bw.play(bw.Ludo())")
    projector = await school.teacher("projector")
    await projector.tap("Show this screen")
    await projector.until(lambda: projector.called("A"))
    await projector.press("A")
    await projector.sees("Your prediction: A")
    assert school.room.book.answers(school.room.sitting("ours.ipynb")) == {}
    await projector.tap("Next")
    await projector.until(lambda: projector.called("New game") and not projector.called("A"))
    await projector.tap("Show the results")
    await projector.until(lambda: not projector.called("New game"))
