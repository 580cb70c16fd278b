"""What a guest may do. The client here sends whatever it likes."""

import asyncio
import json
import random
import re

import pytest
from ipywidgets.widgets.widget import _instances
from tornado.httpclient import HTTPClientError

from boardwidgets.hosts.guests.connection import Connection
from boardwidgets.hosts.server import handlers, sockets
from boardwidgets.hosts.server.service import MOST_PAGES
from boardwidgets.ui.bridge import SORRY
from tests.guests import packed

pytestmark = pytest.mark.anyio
BOX = 'import ipywidgets\nipywidgets.Text(description="Our box")'
ASK = 'bw.predict("How many?")'


async def test_no_code_is_run_and_no_widget_is_made(school, tmp_path):
    school.teach(ASK)
    pupil, proof = await school.pupil("Asha"), tmp_path / "ran"
    before, code = len(_instances), f"open({str(proof)!r}, 'w')"
    state = pupil.widgets[pupil.called("Record it")[0]]
    await pupil.settle()
    pupil.heard.clear()
    for kind in ("execute", "inspect", "complete", "comm_info", "history", "shutdown", "debug"):
        await pupil.ask(f"{kind}_request", {"code": code})
    opening = {"comm_id": "new", "target_name": "jupyter.widget", "data": {"state": state}}
    await pupil.ask("comm_open", opening)
    assert (proof.exists(), len(_instances)) == (False, before)
    assert {json.loads(each)["execution_state"] for each in pupil.heard} == {"idle"}


async def test_a_guest_hears_of_and_reaches_only_its_own_widgets(school):
    school.teach(ASK, BOX)
    teacher, ben, asha = (
        await school.teacher(),
        await school.pupil("Ben"),
        await school.pupil("Asha"),
    )
    await asha.connect()  # which asks for every state
    assert set(asha.widgets) & {*ben.widgets, *teacher.widgets} == {"root"}
    box, button = ben.called("Our box")[0], ben.called("Record it")[0]
    await asha.set(box, value="Not mine")
    await asha.tell(button, {"do": ["record", "Not mine"]})
    await asha.ask("comm_close", {"comm_id": button, "data": {}})
    for panel in teacher.showing("bw-html"):
        await asha.tell(panel, {"do": ["pause", True]})
    await asha.do("pause", True)
    assert (_instances[box].value, school.room.state.is_paused) == ("", False)
    await ben.predict("Mine")
    assert "Mine" in ben.words
    assert "Mine" not in asha.everything


async def test_only_what_a_control_changes_can_be_set(school):
    school.teach(ASK, BOX)
    ben, asha = await school.pupil("Ben"), await school.pupil("Asha")
    theirs = f"IPY_MODEL_{ben.showing('bw-page')[0]}"
    for id_, state in list(asha.widgets.items()):
        if id_ in _instances and state["_model_name"] != "TextModel":
            before = _instances[id_].get_state()
            changes = {"children": [theirs], "layout": theirs, "value": "<b>", "html": "<b>"}
            await asha.set(id_, **changes, disabled=True, board_pixels=10**9, _esm="", comm=None)
            assert _instances[id_].get_state() == before
    await asha.type("Our box", "x" * 60_000)
    assert _instances[asha.called("Our box")[0]].value == ""
    await asha.predict("x" * 60_000)
    assert "must be one line of 1 to 500 letters" in asha.words


async def test_no_answer_or_curve_is_sent_until_it_is_released(school):
    school.teach(
        "bw.game_lab()",
        'bw.reveal("Show it", "The hidden words")',
        'bw.question("How many?", 4321)',
    )
    pupil, teacher = await school.pupil("Asha"), await school.teacher()
    projector, secrets = await school.teacher("projector"), ["39.2", "The hidden words", "4321"]
    await pupil.predict("30")
    for wrong in "123":
        await pupil.type("Your answer", wrong)
        await pupil.press("Check")

    async def try_everything():
        await pupil.press("Show the exact answer")
        await pupil.tell(pupil.called("More")[0], {"do": ["download"]})
        await pupil.press("Show it")
        await pupil.tell(pupil.called("Check")[0], {"do": ["show_answer", 1]})

    await try_everything()
    await projector.sees("Predictions: 1")
    sent = pupil.everything + projector.everything + pupil.asked("download")["text"]
    sent = re.sub("<symbol.*?</symbol>", "", sent)  # pupils' pictures are full of numbers
    assert [each for each in secrets if f" {each}" in sent or f'"{each}' in sent] == []
    assert "exact" not in pupil.asked("download")["text"]
    await teacher.do("release", 0, True)
    await try_everything()
    assert [each for each in secrets if each not in pupil.html] == []
    await projector.sees("The exact answer is 39.23")


async def test_no_later_screen_guide_or_other_notebook_is_sent(school):
    school.teach("## Second\nLater words", "## Third\nUnused words", "## For the teacher\nThe plan")
    teacher = await school.teacher()
    await teacher.do("pace", True)
    await teacher.do("include", 2, False)
    pupil = await school.pupil("Asha")
    for screen in (1, 2, 3, -1, "1", 1.0, None):
        await pupil.do("go", screen)
    await pupil.do("open", "play/ludo.ipynb")
    await school.finish_jobs()
    await pupil.settle()
    assert "Later words" not in pupil.everything
    await teacher.do("pace", False)
    for screen in (2, 3, 1):
        await pupil.do("go", screen)
    await pupil.sees("Later words")
    await teacher.do("choose_lesson", "")
    await pupil.sees("Shall we play?")
    for path in (
        "teachers/overview.ipynb",
        "ours.ipynb",
        "../x.ipynb",
        "play/../teachers/pachisi.ipynb",
    ):
        await pupil.do("open", path)
    assert school.room.state.choices == {}
    kept_back = ("Unused words", "The plan", "Teacher's guide", "teachers/")
    assert [each for each in kept_back if each in pupil.everything] == []


@pytest.mark.parametrize(
    "address",
    [
        *("teachers/overview.ipynb", "mark-book.sqlite", "api/contents", "api/kernels"),
        "probability/1-is-a-six-harder/questions.toml",
        "files/0/probability/1-is-a-six-harder/questions.toml",
        *(
            "files/0/../../mark-book.sqlite",
            "files/0/own/%2e%2e/room_server.py",
            "files/0//etc/passwd",
        ),
    ],
)
async def test_no_file_is_served_but_the_front_ends(school, address):
    assert (await school.device().fetch(address)).code == 404


async def test_a_paused_class_can_do_nothing(school):
    school.teach(ASK, "## Two")
    pupil, teacher = await school.pupil("Asha"), await school.teacher()
    await pupil.type("Your answer", "Twelve")
    ((panel, button),) = pupil._find("Record it")
    await teacher.do("pause", True)
    await pupil.sees("Look at your teacher")
    await pupil.tell(panel, button.pressing())
    await pupil.do("go", 1)
    assert school.room.book.answers(school.room.sitting("ours.ipynb")) == {}
    await teacher.do("pause", False)
    await pupil.until(lambda: pupil.called("Record it"))
    await pupil.press("Record it")
    assert "Twelve" in pupil.words


async def test_a_code_admits_only_a_pupil_and_the_key_reaches_no_shared_screen(school, monkeypatch):
    waits, sleep = [], asyncio.sleep
    monkeypatch.setattr(handlers.RoomHandler, "slow_down", lambda _: sleep(0, waits.append(True)))
    pupil, state = await school.pupil("Asha"), school.room.state
    projector = await school.teacher("projector")
    assert len(state.key) >= 32
    assert state.key not in projector.everything + pupil.everything
    assert state.key.encode() not in (await projector.fetch("projector")).body
    assert waits == []
    pupil.cookies[school.room_server.cookie_name("teacher")] = state.code
    for address in ("teach", f"teach?key={state.code}", "projector", "line/teacher"):
        assert (await pupil.fetch(address)).code == 403
    for role in ("teacher", "projector"):
        with pytest.raises(HTTPClientError, match="403"):
            await pupil.open_socket(role)
    with pytest.raises(HTTPClientError, match="403"):
        await school.device().open_socket()


async def test_wrong_codes_wait_longer_and_longer_but_a_right_one_does_not_wait(
    school, monkeypatch
):
    waits, gate, all_waiting = [], asyncio.Event(), asyncio.Event()

    class Clock:
        @staticmethod
        async def sleep(seconds):
            waits.append(seconds)
            if len(waits) == len(guesses):
                all_waiting.set()
            await gate.wait()

    monkeypatch.setattr(handlers, "asyncio", Clock)
    handlers._wrong_guesses.clear()
    guesses = [
        asyncio.create_task(school.device().fetch(at)) for at in ("join/AAAAAA", "?code=A") * 3
    ]
    await asyncio.wait_for(all_waiting.wait(), 60)
    assert b"Your name" in (await school.device().fetch(school.link)).body
    assert waits == [0.5, 1, 1.5, 2, 2.5, 3]
    gate.set()
    assert {each.code for each in await asyncio.gather(*guesses)} == {404}


async def test_another_site_cannot_use_a_browsers_cookies(school):
    teacher, elsewhere = await school.teacher(), {"Origin": "http://127.0.0.1:1"}
    with pytest.raises(HTTPClientError, match="403"):
        await teacher.open_socket("teacher", **elsewhere)
    assert (await teacher.fetch(school.link, {"name": "Asha"}, **elsewhere)).code == 403


async def test_what_pupils_type_stays_text_and_reaches_no_other_pupil(school):
    school.teach(ASK, 'bw.predict("Which?", ["This", "That"])')
    name, words = "<img src=x>'\"", "<script>alert(1)</script>"
    teacher, projector = await school.teacher(), await school.teacher("projector")
    other, pupil = await school.pupil("Ben"), await school.pupil(name)
    await projector.sees(name)
    await pupil.predict(words)
    await pupil.press("That")
    for nth in (0, 1):
        await pupil.type("Why?", words, nth)
        await pupil.press("Tell my teacher", nth)
    await teacher.sees(f"{name}: {words}")
    await projector.sees("Predictions: 1")
    await teacher.do("add_names", "Chloe")
    pages = (
        teacher.html,
        projector.html,
        pupil.html,
        (await school.device().fetch(school.link)).body.decode(),
    )
    assert [each for each in pages if "<img src=x" in each or "<script>alert" in each] == []
    assert "alert(1)" not in projector.everything + other.everything


async def test_a_guest_past_a_limit_is_dropped_and_the_others_carry_on(school, monkeypatch):
    monkeypatch.setattr(sockets, "MESSAGES_A_SECOND", 1)
    school.teach(ASK)
    ben, flooder, shouter = [await school.pupil(name) for name in ("Ben", "Flood", "Shout")]
    for _ in range(sockets.MESSAGES_AT_ONCE + 100):
        flooder.send("ping", {})
    shouter.send("comm_msg", {}, [b"x" * sockets.LARGEST_MESSAGE])  # which compresses to little
    for each in (flooder, shouter):
        await each.until(lambda each=each: each.is_closed)
    await ben.predict("Twelve")
    assert "Twelve" in ben.words


async def test_a_pupils_oldest_page_gives_way(school):
    school.teach(ASK)
    pages = [await school.pupil("Asha")]
    for _ in range(MOST_PAGES):
        pages.append(school.device())
        pages[-1].cookies = pages[0].cookies
        await pages[-1].connect()
    await pages[0].until(lambda: pages[0].is_closed)
    assert pages[0].socket.close_code == sockets.STAY_AWAY
    assert school.room.online[school.id_of("Asha")] == MOST_PAGES


def test_an_allowance_refills_at_its_rate(monkeypatch):
    now = [0]
    monkeypatch.setattr(sockets.time, "monotonic", lambda: now[0])
    allowance = sockets.RateLimit(2, 0.1)
    assert (allowance.spend(2), allowance.spend(0.5)) == (0, 5)
    now[0] = 1000
    assert (allowance.spend(2), allowance.spend(0.1)) == (0, 1)


async def test_a_slow_line_is_sent_no_frames_until_it_catches_up(school, monkeypatch):
    school.teach("bw.game_lab()")
    pupil, unanswered, hear = await school.pupil("Asha"), [], sockets.GuestSocket.on_pong
    await pupil.predict("30")
    monkeypatch.setattr(sockets.GuestSocket, "on_pong", lambda *given: unanswered.append(given))
    frame_postponed, run = asyncio.Event(), Connection.run

    def note_postponing(connection, action, is_long=False):
        waiting = len(connection._postponed)
        run(connection, action, is_long)
        if is_long and len(connection._postponed) > waiting:
            frame_postponed.set()

    monkeypatch.setattr(Connection, "run", note_postponing)
    await pupil.press("Run")
    await asyncio.wait_for(frame_postponed.wait(), 60)
    await school.finish_jobs()
    await pupil.settle()
    frames = len(pupil.requests)
    await school.finish_jobs()
    await pupil.settle()
    assert len(pupil.requests) == frames
    monkeypatch.setattr(sockets.GuestSocket, "on_pong", hear)
    hear(*unanswered[0])
    await pupil.until(lambda: len(pupil.requests) > frames + 3)


async def test_leaving_gives_back_every_widget(school):
    school.room.begin_with("how-long-is-a-game")
    await school.pupil("Ben")
    before, pupil = set(_instances), await school.pupil("Asha")
    for screen in (1, 2, 0):
        await pupil.go(screen)
    pupil.close()
    await school.until(lambda: not school.room.online[school.id_of("Asha")])
    assert set(_instances) <= before


def nonsense(luck, ids, depth=0):
    plain = [None, True, -1, 0, 1, 2, 7, 10**30, 1.5, "", "x", "12", "<b>", "\0", "9" * 5000]
    if depth > 1 or luck.random() < 0.7:
        return luck.choice([*plain, f"IPY_MODEL_{luck.choice(ids)}", luck.choice(ids)])
    parts = [nonsense(luck, ids, depth + 1) for _ in range(luck.randrange(3))]
    return parts if luck.random() < 0.5 else {str(each)[:9]: each for each in parts}


@pytest.mark.parametrize(
    ("lesson", "screen"),
    [
        ("race-to-ten", 0),
        ("ludo", 0),
        ("is-a-six-harder", 3),
        ("can-a-snake-shorten-the-game", 4),
        ("host-a-tournament", 0),
    ],
)
async def test_seeded_nonsense_harms_nobody_else(school, lesson, screen, monkeypatch, caplog):
    monkeypatch.setattr(sockets, "MESSAGES_AT_ONCE", 10**6)
    monkeypatch.setattr(sockets, "WORK_AT_ONCE", 10**6)
    school.room.begin_with(lesson)
    ben, pupil, luck = await school.pupil("Ben"), await school.pupil("Asha"), random.Random(lesson)
    teacher = await school.teacher()
    if screen:
        await pupil.go(screen)
    seen, rules = ben.words, repr(school.room.state.plans)
    for _ in range(500):
        ids = pupil.showing(hidden=True)
        id_, junk = luck.choice(ids), lambda ids=ids: nonsense(luck, ids)
        event = luck.choice(["click", "click", "ready", "news", "file", "confirmed", "too_short"])
        trait = luck.choice(["value", "index", "board_pixels", *pupil.widgets[id_]])
        data = luck.choice(
            [
                {
                    "method": "custom",
                    "content": {"event": event, "details": [junk()][: luck.randrange(2)]},
                },
                {"method": "custom", "content": {luck.choice(["do", "pressed"]): junk()}},
                {"method": "update", "state": {trait: junk()}, "buffer_paths": junk()},
                {"method": junk(), "content": junk(), "state": junk()},
                junk(),
            ]
        )
        kind = luck.choice(["comm_msg"] * 8 + ["comm_open", "comm_close", "x"])
        await pupil.ask(
            kind, {"comm_id": id_, "data": data}, [luck.randbytes(9)] * luck.randrange(2)
        )
    assert not pupil.is_closed
    await ben.settle()
    assert await teacher.download("download_xlsx")
    assert (ben.words, repr(school.room.state.plans)) == (seen, rules)
    assert "Traceback" not in pupil.everything
    assert SORRY not in teacher.words
    caplog.clear()  # a widget may well have said sorry to the one who sent it


async def test_seeded_damage_to_a_message_is_answered_or_ends_the_visit(school):
    school.teach(ASK)
    ben, pupil, luck = await school.pupil("Ben"), await school.pupil("Asha"), random.Random(1)
    _, whole = packed("comm_msg", {"comm_id": "x", "data": {}})
    deep = packed("comm_msg", "DEEP")[1].replace(b'"DEEP"', b"[" * 6)
    odd = [
        "text",
        b"",
        b"\xff" * 64,
        deep,
        packed("comm_msg", "\ud800")[1],
        packed("x", float("nan"))[1],
    ]
    for _ in range(60):
        at = luck.randrange(len(whole))
        odd.append(whole[:at] + luck.randbytes(1) + whole[at + luck.choice([1, 1, 999]) :])
    endings = set()
    for message in odd:
        if pupil.is_closed:
            await pupil.connect()
        pupil.socket.write_message(message, binary=isinstance(message, bytes))
        await pupil.settle()
        endings.add(pupil.socket.close_code)
    assert endings == {None, sockets.STAY_AWAY}
    await ben.predict("Twelve")
    assert "Twelve" in ben.words
