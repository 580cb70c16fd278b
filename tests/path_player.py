"""Plays the number path on a page, as a child would."""

from boardwidgets.ui.buttons import Buttons
from tests.pseudo_language import in_brackets


def tap(page, label=None, value=None, then=1):
    """Tap a button over the picture, by its label or its value."""
    for buttons in page.find(Buttons):
        for key in buttons.items:
            if key["value"] == value or (label and key["label"] in (label, in_brackets(label))):
                buttons._handle_custom_msg({"pressed": key["value"]}, [])
                page.time.passes(then)
                return
    raise AssertionError(f"Nothing offers {label or value!r}")


def press_within(page, selector):
    (button,) = page.select(selector)
    page.press(button.get("aria-label") or button.get_text(), then=1)


def take_a_step(page, knows_to=100):
    """Do whatever comes next. The child misses any number above `knows_to` at the first try."""
    model = page.widget.model
    if asking := model.asking:
        task = asking.task
        is_missing = task.number > knows_to and not asking.misses
        wrong = [each for each in task.options if not task.is_right(each)]
        tap(page, value=max(wrong) if is_missing else task.answer, then=3)
    elif model.teaching and not model.teaching.is_pausing:
        press_within(page, ".bw-path-go, .bw-things button, .bw-tracing")
    elif model.scene == "race":
        _race(page, model.race.work)
    else:
        page.time.passes(1)


def _race(page, game):
    if game.invites_a_roll and not game.won:
        press_within(page, ".bw-roll")
    elif game.turn and game.turn.ahead and game.role() == "child":
        tap(page, value=game.turn.ahead[0])
    else:
        page.time.passes(1)


def play_until(page, is_so, knows_to=100, on_each=lambda: None):
    for _ in range(1500):
        if is_so(page.widget.model):
            return
        take_a_step(page, knows_to)
        on_each()
    raise AssertionError("It never happened")


def have_a_turn(page, name, knows_to=100, on_each=lambda: None):
    page.press(name, then=1)
    tap(page, "Begin")
    play_until(page, lambda model: model.is_finished, knows_to, on_each)
