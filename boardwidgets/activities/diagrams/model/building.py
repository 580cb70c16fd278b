"""A pupil's way through one diagram."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NoReturn

from boardwidgets.activities.diagrams.model.diagram import PICKED, Diagram, Piece, Step
from boardwidgets.activities.kit.model.quiz import TRIES_BEFORE_HELP
from boardwidgets.bidi import unmarked
from boardwidgets.errors import NeedsYesError, RulesError, StepError
from boardwidgets.ids import id_from
from boardwidgets.language import _, gettext_noop
from boardwidgets.marking.advice import advice_for
from boardwidgets.marking.mistakes import Mistake
from boardwidgets.marking.quantities import LONGEST_ANSWER
from boardwidgets.marking.results import Verdict
from boardwidgets.ui.activity import Activity
from boardwidgets.ui.classroom import Prompt, Reply, insist_on_release, may_reveal

# These are stored in English, and translated for the teacher.
# Translators: every part of a pupil's diagram was right.
_ALL_RIGHT = gettext_noop("All right")
# Translators: a pupil tapped a part of a diagram that they should not have.
_PICKED = gettext_noop("Picked %(piece)s")
# Translators: a pupil did not tap a part of a diagram that they should have.
_MISSED = gettext_noop("Missed %(piece)s")
_FULL_STOPS = ".\u0964"


@dataclass
class BuildingWork:
    given: dict[str, str] = field(default_factory=dict)  # by piece
    checked: dict[str, str] = field(default_factory=dict)  # the same, when last checked
    done: int = 0  # steps
    tries: dict[int, list[str]] = field(default_factory=dict)  # each check's fault, by step
    shown: list[int] = field(default_factory=list)  # the steps whose answer was asked for
    answers: str = ""  # a digest of the diagram's own, when it was last checked


class Building(Activity[BuildingWork]):
    kind = "diagram"

    def __init__(
        self,
        diagram: Diagram,
        choices: Sequence[object],
        key: str | None,
        in_english: Diagram | None = None,
    ) -> None:
        """What is stored takes its words from `in_english`, whatever the pupil's language."""
        self.diagram = diagram
        self._in_english = in_english or diagram
        self.is_message_plain_to_see = False  # so it need only be heard
        self._pieces = {piece.id: (step, piece) for step in diagram.steps for piece in step.pieces}
        pieces = (piece for step in self._in_english.steps for piece in step.pieces)
        self._answers = id_from([[piece.id, piece.answer] for piece in pieces])
        super().__init__(choices, key)
        self.load()

    def blank(self) -> BuildingWork:
        return BuildingWork()

    def load(self) -> None:
        if self.work.answers not in ("", self._answers):
            self.work = self.blank()
            self.message = _("This diagram has been changed, so it begins again.")
        if self.work.done not in range(len(self.diagram.steps) + 1):
            raise LookupError(self.work.done)
        for id_ in self.work.checked:
            self.verdict(id_)  # which refuses a piece that is not there
        self._take_next_card()

    @property
    def is_finished(self) -> bool:
        return self.work.done == len(self.diagram.steps)

    @property
    def step(self) -> Step:
        return self.diagram.steps[min(self.work.done, len(self.diagram.steps) - 1)]

    def piece(self, id_: str) -> Piece | None:
        """Return a piece, once its step has been reached."""
        step, piece = self._pieces.get(id_, (None, None))
        return piece if step in self.diagram.steps[: self.work.done + 1] else None

    def is_open(self, id_: str) -> bool:
        return not self.is_finished and any(piece.id == id_ for piece in self.step.pieces)

    def verdict(self, id_: str) -> bool | None:
        """Return whether a piece was right, if it is still as it was checked."""
        given = self.work.given.get(id_)
        (step, piece) = self._pieces[id_]
        is_checked = given and self.work.checked.get(id_) == given
        if not given or not is_checked:
            return None
        if step.mark(piece, given).is_right:
            return True
        return None if self._ruling(self.diagram.steps.index(step)) else False

    @property
    def told(self) -> str:
        """The message, unless the teacher has overruled the check that it would tell of."""
        if self._is_accepted:
            return _("Your teacher has accepted this step. Press Check to go on.")
        done = self.work.done
        is_begun = not self.is_finished and any(map(self._given, self.step.pieces))
        if done and not is_begun and self._ruling(done - 1) is False:
            return _("Your teacher would like you to look at step %(step)s again.", step=done)
        return self.message

    def cards_at(self, place: str) -> list[Piece]:
        steps = (step for step in self.diagram.steps if step.how == "place")
        return [each for step in steps for each in step.pieces if self._given(each) == place]

    @property
    def offers_help(self) -> bool:
        is_stuck = len(self.work.tries.get(self.work.done, ())) >= TRIES_BEFORE_HELP
        return is_stuck and may_reveal(self.device.classroom)

    def before_action(self) -> None:
        super().before_action()
        self.is_message_plain_to_see = False

    def refresh(self) -> None:
        work = self.work
        if work.done and not self.message and work.done not in work.tries:
            lead = _("Right!") if self.is_finished else _("Step %(step)s is right!", step=work.done)
            if work.done - 1 in work.shown:
                lead = _("That is the answer.")
            self.message = f"{lead} {self.diagram.steps[work.done - 1].because}".strip()

    def write(self, id_: str, text: str) -> None:
        if self._allows("write", id_):
            self.work.given[id_] = str(text)[:LONGEST_ANSWER].strip()

    def pick(self, id_: str) -> None:
        if self._allows("pick", id_) and not self.work.given.pop(id_, None):
            self.work.given[id_] = PICKED

    def take(self, id_: str) -> None:
        if self._allows("place", id_):
            self.held: Piece | None = self._pieces[id_][1]
            self.message = _("Where does this go? %(card)s", card=self.held.label)
            self.is_message_plain_to_see = True

    def place(self, place: str) -> None:
        if self.is_finished or place not in self.diagram.places or self.step.how != "place":
            return
        if not self.held:
            raise StepError(_("They are all placed. Press Check, or tap a card to move it."))
        self.work.given[self.held.id] = place
        self._take_next_card()
        # Translators: place names a part of a diagram.
        placed = _("Placed at %(place)s.", place=self.diagram.places[place])
        following = _("Now press Check.")
        if self.held:
            following = _("Next: %(piece)s", piece=self.held.label)
        self.message = f"{placed} {following}"
        self.is_message_plain_to_see = True

    def check(self) -> None:
        if self.is_finished:
            return
        if self._is_accepted:
            self._go_on()
            return
        step = self.step
        work = self.work
        self._insist_on_all_answers()
        if step.how == "write":
            self._read_typing()
        work.answers = self._answers
        faults = [(each, hint) for each in step.pieces if (hint := self._hint(each)) is not None]
        work.checked |= {each.id: self._given(each) for each in step.pieces}
        if not faults:
            self._note_try(None)
            self._go_on()
            return
        piece, hint = min(faults, key=lambda fault: not self._given(fault[0]))
        self._note_try(self._fault_to_store(piece))
        if step.how == "pick" and not self._given(piece):
            # Naming the one that was missed would give it away.
            self.message = _("Not yet. %(hint)s", hint=hint)
        else:
            label = unmarked(piece.label).rstrip(_FULL_STOPS)
            # Translators: piece names a part of a diagram, and hint is a sentence.
            self.message = _("Not yet. %(piece)s: %(hint)s", piece=label, hint=hint)
        self._take_next_card()

    def show_answer(self) -> None:
        insist_on_release(self.device.classroom)
        if not self.offers_help:
            raise StepError(_("Have a go first."))
        for kept in (self.work.given, self.work.checked):
            kept |= {each.id: each.answer for each in self.step.pieces}
        self.work.shown.append(self.work.done)
        self._note_try(None)
        self._go_on()

    def ask_to_start_again(self) -> NoReturn:
        raise NeedsYesError(_("Wipe this diagram?"), _("Yes, wipe it"), self.start_again)

    def replies(self) -> Iterator[Reply]:
        for at, step in enumerate(self._in_english.steps):
            given = self._last_try(at)
            right = None if given is None else at < self.work.done
            prompt = Prompt(
                str(at + 1),
                "question",
                step.ask,
                skill=self._in_english.skill,
                mistake_in=partial(self._mistake_in, step),
                is_whole_answer=len(step.pieces) == 1,
            )
            yield Reply(prompt, given, right, shown=at in self.work.shown)

    def _last_try(self, at: int) -> str | None:
        return next(reversed(self.work.tries.get(at, ())), None)

    def _ruling(self, at: int) -> bool | None:
        """Return the teacher's verdict on a step's last check, if it is not the marker's."""
        classroom = self.device.classroom
        last = self._last_try(at)
        return classroom.rulings(str(at + 1), last).get(last) if classroom and last else None

    @property
    def _is_accepted(self) -> bool:
        """Whether the teacher has accepted this step as it now stands."""
        checked = self.work.checked
        is_unchanged = all(checked.get(each.id) == self._given(each) for each in self.step.pieces)
        return not self.is_finished and is_unchanged and bool(self._ruling(self.work.done))

    def _mistake_in(self, step: Step, fault: str) -> Mistake | None:
        for piece in (each for each in step.pieces if each.hints):
            for wrong, hint in piece.hints.items():
                if fault == (known := self._fault(step, piece, wrong)):
                    return Mistake(known, hint)
            label = self._fault(step, piece, "")
            if step.how == "write" and fault.startswith(label):
                mistake = piece.question.mistake_in(fault.removeprefix(label))
                if mistake:
                    return mistake._replace(answer=label + mistake.answer)
        return None

    def _given(self, piece: Piece) -> str:
        return self.work.given.get(piece.id, "")

    def _allows(self, how: str, id_: str) -> bool:
        return self.step.how == how and self.is_open(id_)

    def _hint(self, piece: Piece) -> str | None:
        given = self._given(piece)
        mark = self.step.mark(piece, given)
        return None if mark.is_right else self.step.hint_for(piece, given)

    def _read_typing(self) -> None:
        """Turn each new answer into English, so that it means the same on any page."""
        for piece in self._in_english.steps[self.work.done].pieces:
            if (typed := self._given(piece)) != self.work.checked.get(piece.id):
                english, mark = piece.question.mark_typed(typed)
                if mark.verdict == Verdict.ASK_AGAIN:
                    raise RulesError(f"{self._pieces[piece.id][1].label}: {advice_for(mark)}")
                self.work.given[piece.id] = english

    def _insist_on_all_answers(self) -> None:
        """A check that is pressed too soon is not a try."""
        step = self.step
        missing = [each for each in step.pieces if not self._given(each)]
        if step.how == "pick" and len(missing) == len(step.pieces):
            raise StepError(_("Tap some first."))
        if step.how != "pick" and missing:
            raise StepError(_("There is more to do first. Next: %(piece)s", piece=missing[0].label))

    def _fault_to_store(self, piece: Piece) -> str:
        return self._fault(self._in_english.steps[self.work.done], piece, self._given(piece))

    def _fault(self, step: Step, piece: Piece, given: str) -> str:
        """`step` is the one in English."""
        label = next(each.label for each in step.pieces if each.id == piece.id)
        if step.how == "pick":
            return (_PICKED if given else _MISSED) % {"piece": label}
        words = self._in_english.places.get(given, given) if step.how == "place" else given
        return f"{label.rstrip('.')}: {words}"

    def _note_try(self, fault: str | None) -> None:
        earlier = self.work.tries.get(self.work.done, [])[-TRIES_BEFORE_HELP:]
        self.work.tries[self.work.done] = [*earlier, fault or _ALL_RIGHT]

    def _go_on(self) -> None:
        self.work.done += 1
        self.loads += 1
        self._take_next_card()
        self.move_focus("step")

    def _take_next_card(self) -> None:
        cards = self.step.pieces if self.step.how == "place" and not self.is_finished else ()
        due = (each for each in cards if not self._given(each) or self.verdict(each.id) is False)
        self.held = next(due, None)
