"""The pages on which a pupil joins: the class's code, their name, and their secret pictures."""

import random
import secrets

from tornado.httputil import HTTPServerRequest

from boardwidgets.activities.dashboard.pictures import PICTURE_COUNT, badge, numbered_picture
from boardwidgets.errors import RefusalError, RulesError
from boardwidgets.hosts.server.handlers import (
    DAYS_FOR_A_COOKIE,
    DEVICE_COOKIE,
    LANGUAGE_COOKIE,
    RoomHandler,
    give_cookie,
)
from boardwidgets.hosts.server.page_language import browsers_code
from boardwidgets.language import ENGLISH, _
from boardwidgets.mark_book.members import Member
from boardwidgets.mark_book.names import tidy_name
from boardwidgets.mark_book.recognition import pictures_offered
from boardwidgets.room.door import Door
from boardwidgets.room.state import CODE_LENGTH
from boardwidgets.room.waiting_list import Reason


def ends_of(request: HTTPServerRequest) -> tuple[str, str]:
    """Return the address at which a request arrived, and the one from which it came."""
    stream = getattr(request.connection, "stream", None)
    own_ip = stream.socket.getsockname()[0] if stream and stream.socket else ""
    return own_ip, request.remote_ip or ""


class SignInHandler(RoomHandler):
    """What joining a class has in common with coming in for homework."""

    def _code_for(self, pupil: Member | None, class_id: str) -> str:
        """Return the language for whoever is thought to be at this device."""
        languages = self.service.room.languages
        if pupil and languages.is_set_for(pupil.id):
            kept = languages.of_pupil(pupil.id)
        else:
            kept = languages.of_class(class_id)
        return self.chosen_code or kept or browsers_code(self)

    def _keep_language(self, pupil: Member) -> None:
        """The door's language is now the pupil's, and the next child here starts afresh."""
        languages = self.service.room.languages
        if self.chosen_code:
            languages.set_for_pupil(pupil.id, self.chosen_code)
            self.clear_cookie(LANGUAGE_COOKIE, path=self.base)
        elif not languages.is_set_for(pupil.id) and browsers_code(self) != ENGLISH.code:
            languages.set_for_pupil(pupil.id, browsers_code(self))

    def _field(self, name: str) -> str:
        return self.get_body_argument(name, "")[:1000]

    def _chosen(self, class_id: str) -> Member:
        """A form gives the name, because a pupil's id would let a classmate hand in as them."""
        for pupil in self.service.room.book.register.pupils(class_id):
            if pupil.name == self._field("pupil"):
                return pupil
        raise RulesError(_("That name has changed. Please choose again."))

    def _give_device_its_pass(self) -> None:
        """Only a device that knows the code gets this far, so a port scanner moves no QR code."""
        self.hosted_room.lookout.note_visit(*ends_of(self.request))
        device = self.device or secrets.token_hex(16)
        give_cookie(self, self.base, DEVICE_COOKIE, device, expires_days=DAYS_FOR_A_COOKIE)

    def _show_pictures(self, pupil: Member, step: str, trouble: str = "") -> None:
        """They move about, or the first two would be the commonest secret."""
        numbers = pictures_offered(pupil)
        random.SystemRandom().shuffle(numbers)
        pictures = {number: numbered_picture(number) for number in numbers}
        self._show(
            "secret.html",
            pupil=pupil,
            own_picture=numbered_picture(pupil.badge % PICTURE_COUNT).name,
            step=step,
            pictures=pictures,
            trouble=trouble,
        )

    def _show(self, template: str, **values: object) -> None:
        self.show(template, badge=badge, **values)


class DoorHandler(RoomHandler):
    @property
    def door(self) -> Door:
        return self.service.room.door

    async def refuse_code(self, code: str) -> None:
        if self.door.is_ended_code(code):
            self.show("ended.html", is_tablet=self.door.is_tablet(self.device))
        else:
            await self.slow_down()
            self.set_status(404)
            self.show("code.html", length=CODE_LENGTH, is_wrong=True)


class CodeHandler(DoorHandler):
    async def get(self, *_path: str) -> None:
        typed = self.get_query_argument("code", "")
        if self.door.is_code(typed) or (not typed and self.door.is_inside(self.device)):
            self.redirect(f"{self.base}join/{self.service.room.state.code}")
        elif typed:
            await self.refuse_code(typed)
        else:
            self.show("code.html", length=CODE_LENGTH, is_wrong=False)


class JoinHandler(DoorHandler, SignInHandler):
    def language_code(self) -> str:
        if not self.hosted_room.service or not self.door.is_code(self.path_args[0]):
            return super().language_code()
        pupil = self.door.pupil_at(self.device) or self.door.expected_at(self.device)
        return self._code_for(pupil, self.service.room.state.class_id)

    async def get(self, *path: str) -> None:
        door = self.door
        if not door.is_code(path[0]):
            await self.refuse_code(path[0])
            return
        self._give_device_its_pass()
        if pupil := door.pupil_at(self.device):
            self._welcome(pupil)
        elif request := door.waiting.at(self.device):
            self._show("waiting.html", request=request, wait_for="waiting")
        elif self.get_query_argument("asked", "") == "pupil":
            self._offer(self._not_let_in())
        elif pupil := door.expected_at(self.device):
            self._show("are_you.html", pupil=pupil)
        else:
            self._offer()

    async def post(self, *path: str) -> None:
        if not self.door.is_code(path[0]):
            await self.refuse_code(path[0])
        elif not self.device:
            self._give_device_its_pass()
            self._offer(_("This browser must allow cookies to join. Please try again."))
        else:
            try:
                await self._take_step(self._field("step"))
            except RefusalError as refusal:
                self._ask_again(refusal.plain_words)

    def _not_let_in(self) -> str:
        if self.service.room.is_club:
            return _("You were not let in with that name. Choose another, or ask your host.")
        return _("You were not let in with that name. Choose another, or ask your teacher.")

    async def _take_step(self, step: str) -> None:
        door = self.door
        class_id = self.service.room.state.class_id
        match step:
            case "leave":
                door.hand_over(self.device)
            case "tablet":
                door.ask_to_be_tablet(self.device)
            case "ask":
                door.ask_teacher(self.device, self._chosen(class_id))
            case "choose":
                door.choose_secret(self.device, self._field("pictures"))
            case "claim":
                if not door.claim(self.device, self._chosen(class_id)):
                    self._show_pictures(self._chosen(class_id), "guess")
                    return
            case "guess":
                if not await self._guess(self._chosen(class_id)):
                    return
            case "another":
                if not door.pupil_at(self.device):  # or the form was sent twice
                    door.join(self.device, self._field("name"))
            case _:
                if namesakes := door.namesakes(self.device, self._field("name")):
                    name = tidy_name(self._field("name"))
                    self._show("namesakes.html", pupils=namesakes, name=name)
                    return
                door.join(self.device, self._field("name"))
        request = door.waiting.at(self.device)
        query = "?asked=pupil" if request and request.reason != Reason.TABLET else ""
        self.redirect(self.request.path + query, status=303)

    async def _guess(self, pupil: Member) -> bool:
        """Return False if they have been asked to try again."""
        if self.door.guess(self.device, pupil, self._field("pictures")):
            return True
        await self.slow_down()
        if self.door.waiting.at(self.device):
            return True
        self._show_pictures(pupil, "guess", _("Those are not the pictures. Try again."))
        return False

    def _welcome(self, pupil: Member) -> None:
        self._keep_language(pupil)
        if self.door.wants_a_secret(self.device):
            self._show_pictures(pupil, "choose")
        else:
            self.show_widgets(
                "pupil", _("Games") if self.service.room.is_club else _("Your lesson")
            )

    def _ask_again(self, trouble: str) -> None:
        pupil = self.door.pupil_at(self.device)
        if pupil and self.door.wants_a_secret(self.device):
            self._show_pictures(pupil, "choose", trouble)
        else:
            self._offer(trouble)

    def _offer(self, trouble: str = "") -> None:
        self._show(
            "join.html",
            pupils=self.door.names_for(self.device),
            tablet=self.door.recognition.tablets().get(self.device),
            trouble=trouble,
            typed=self._field("name")[:100],
        )

    def _show(self, template: str, **values: object) -> None:
        room = self.service.room
        own = room.book.register.school_class(room.state.class_id)
        super()._show(template, group=own.shown_name if own else "", **values)
