"""Signs a browser in as the teacher or the projector, by a key, Jupyter's login or pairing."""

from tornado.web import HTTPError, RequestHandler

from boardwidgets.hosts.server.handlers import DAYS_FOR_A_COOKIE, RoomHandler, give_cookie
from boardwidgets.hosts.server.hosted_room import HostedRoom
from boardwidgets.hosts.server.page_language import TEACHERS_COOKIE, browsers_code
from boardwidgets.language import ENGLISH, gettext, gettext_noop
from boardwidgets.room.passes import PAIRING_CODE_LENGTH, Passes
from boardwidgets.room.state import Pass, Role, Source

_PAGES = {
    "teach": ("teacher", gettext_noop("Your class")),
    "projector": ("projector", gettext_noop("Projector")),
    "games": ("host", gettext_noop("Games")),
    "make": ("maker", gettext_noop("Make a game")),
}
# A browser keeps cookies apart by name, though both names are this computer.
_OTHER_NAMES = {"127.0.0.1": "localhost", "[::1]": "localhost", "localhost": "127.0.0.1"}


def admit_jupyters_user(handler: RequestHandler, hosted_room: HostedRoom, base: str) -> None:
    passes = hosted_room.open().room.passes
    name = hosted_room.cookie_name(Role.TEACHER)
    if not passes.admits(handler.get_cookie(name, ""), Role.TEACHER, is_own_computer=False):
        give_cookie(handler, base, name, passes.give(Pass(Role.TEACHER, Source.LOGIN)))


class TeacherHandler(RoomHandler):
    @property
    def _passes(self) -> Passes:
        return self.service.room.passes

    def language_code(self) -> str:
        role, _title = _PAGES[self.path_args[0]]
        if not self.hosted_room.service or not self.may_be(role):
            return super().language_code()
        room = self.service.room
        if role == "projector":
            return room.languages.of_projector
        if not self.pass_to(role) and (pupil := room.door.pupil_at(self.device)):
            return room.languages.of_pupil(pupil.id)
        is_first_visit = self.is_teacher and not room.state.teachers_language
        if is_first_visit and browsers_code(self) != ENGLISH.code:
            room.languages.set_for_teacher(browsers_code(self))
        return room.languages.of_teacher

    async def get(self, *path: str) -> None:
        role, title = _PAGES[path[0]]
        has_key = self._passes.is_key(self.get_query_argument("key", ""))
        if has_key and self.is_own_computer and not self.is_teacher:
            self._enter(Role.TEACHER, self._passes.give(Pass(Role.TEACHER, Source.KEY)))
        elif role == "projector" and self._accept(self.get_query_argument("code", "")):
            return
        elif not self.may_be(role):
            await self._offer_pairing(has_key)
        elif self.request.query:
            self.redirect(self.request.path)  # so that no key stays in the address bar
        elif role == "projector" and self.is_teacher and self._open_projector_apart():
            return
        else:
            if self.is_teacher:
                self._remember_teachers_language()
            self.show_widgets(role, gettext(title))

    async def post(self, *_: str) -> None:
        if not self._accept(self.get_body_argument("code", "")):
            await self._offer_pairing(has_key=False, is_wrong=True)

    def _remember_teachers_language(self) -> None:
        if code := self.service.room.state.teachers_language:
            give_cookie(self, self.base, TEACHERS_COOKIE, code, expires_days=DAYS_FOR_A_COOKIE)

    def _accept(self, code: str) -> bool:
        invited = self._passes.invitation(code[:100])
        if invited:
            page = "projector" if invited.role == Role.PROJECTOR else self.hosted_room.leaders_page
            self._enter(invited.role, self._passes.accept(code[:100]), self.base + page)
        return invited is not None

    def _enter(self, role: Role, token: str, page: str = "") -> None:
        give_cookie(self, self.base, self.hosted_room.cookie_name(role), token)
        self.redirect(page or self.request.path, status=303)

    def _open_projector_apart(self) -> bool:
        """Give the projector its own pass, and if possible, a name that has no teacher's cookie."""
        request = self.request
        grants = Pass(Role.PROJECTOR, Source.TEACHERS_PAGE)
        other_name = self.is_own_computer and _OTHER_NAMES.get(request.host_name)
        if other_name and not self.pass_for(Role.PROJECTOR):
            host = request.host.replace(request.host_name, other_name, 1)
            self.redirect(f"//{host}{request.path}?code={self._passes.invite(grants)}")
            return True
        if not self.pass_for(Role.PROJECTOR):
            name = self.hosted_room.cookie_name(Role.PROJECTOR)
            give_cookie(self, self.base, name, self._passes.give(grants))
        return False

    async def _offer_pairing(self, has_key: bool, is_wrong: bool = False) -> None:
        if self.service.room.is_club and not self.request.path.endswith(
            self.hosted_room.leaders_page
        ):
            raise HTTPError(403)
        # A server with no screen has no teacher's page from which to pair the first device.
        show_code = self.hosted_room.show_pairing_code if has_key else None
        if show_code:
            show_code(self._passes.invite(Pass(Role.TEACHER, Source.PAIRING)))
        elif is_wrong or self.request.query:
            await self.slow_down()
        self.set_status(403)
        self.show(
            "pair.html",
            here=self.request.path,
            length=PAIRING_CODE_LENGTH,
            is_wrong=is_wrong,
            is_in_terminal=bool(show_code),
            has_login=self.base != "/",
        )
