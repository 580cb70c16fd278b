"""The pages on which a pupil comes in to do homework."""

from boardwidgets.errors import RefusalError
from boardwidgets.hosts.server.joining import SignInHandler
from boardwidgets.language import _
from boardwidgets.mark_book.members import Member
from boardwidgets.mark_book.set_homework import Homework
from boardwidgets.phrases import day_in_words
from boardwidgets.room.homework_door import HomeworkDoor


class HomeworkHandler(SignInHandler):
    _homework: Homework

    @property
    def _door(self) -> HomeworkDoor:
        return self.service.room.homework_door

    def language_code(self) -> str:
        homework = self.hosted_room.service and self._door.open_homework(self.path_args[0])
        if not homework:
            return super().language_code()
        present = self._door.pupil_at(self.device, homework.id)
        pupil = present or self._door.expected_at(self.device, homework)
        return self._code_for(pupil, homework.class_id)

    async def get(self, *path: str) -> None:
        if not await self._find(path[0]):
            return
        self._give_device_its_pass()
        self._door.ask_again_if_idle(self.device, path[0])
        if pupil := self._door.pupil_at(self.device, path[0]):
            self._welcome(pupil)
        elif pupil := self._door.expected_at(self.device, self._homework):
            self._show("are_you.html", pupil=pupil)
        else:
            self._offer()

    async def post(self, *path: str) -> None:
        if not await self._find(path[0]):
            return
        if not self.device:
            self._give_device_its_pass()
            self._offer(_("This browser must allow cookies to join. Please try again."))
            return
        try:
            await self._take_step(self._field("step"))
        except RefusalError as refusal:
            self._offer(refusal.plain_words)

    async def _find(self, id_: str) -> bool:
        """Return False if the page has said that there is no such homework open."""
        if found := self._door.open_homework(id_):
            self._homework = found
            return True
        if not self.service.room.book.homework.find(id_):
            await self.slow_down()
        self.set_status(404)
        self._say(_("This homework is not open. Ask your teacher if you think that it should be."))
        return False

    def _welcome(self, pupil: Member) -> None:
        self._keep_language(pupil)
        if self.service.room.homework_place(pupil.id, self._homework.id):
            self.show_widgets(f"homework/{self._homework.id}", _("Homework"))
        else:
            self._say(_("This lesson cannot be opened. Please tell your teacher."))

    async def _take_step(self, step: str) -> None:
        match step:
            case "leave":
                self._door.hand_over(self.device, self._homework)
                self._reload()
            case "claim":
                self._claim(self._chosen(self._homework.class_id))
            case "guess":
                await self._guess(self._chosen(self._homework.class_id))
            case _:
                first, *others = self._door.namesakes(self._homework, self._field("name"))
                if others:
                    self._offer(pupils=[first, *others])
                else:
                    self._claim(first)

    def _claim(self, pupil: Member) -> None:
        if self._door.claim(self.device, self._homework, pupil):
            self._reload()
        else:
            self._show_pictures(pupil, "guess")

    async def _guess(self, pupil: Member) -> None:
        if self._door.guess(self.device, self._homework, pupil, self._field("pictures")):
            self._reload()
            return
        await self.slow_down()
        self._door.check_may_guess(self.device, pupil)
        self._show_pictures(pupil, "guess", _("Those are not the pictures. Try again."))

    def _reload(self) -> None:
        self.redirect(self.request.path, status=303)

    def _offer(self, trouble: str = "", pupils: list[Member] | None = None) -> None:
        self._show("homework.html", pupils=pupils, trouble=trouble, typed=self._field("name")[:100])

    def _say(self, words: str) -> None:
        self.show("notice.html", words=words, wait_for="", is_homework=True)

    def _show(self, template: str, **values: object) -> None:
        homework = self._homework
        own = self.service.room.book.register.school_class(homework.class_id)
        super()._show(
            template,
            group=own.shown_name if own else "",
            is_homework=True,
            lesson=self.service.room.words.title(homework.lesson, homework.title),
            due=day_in_words(homework.due),
            **values,
        )
