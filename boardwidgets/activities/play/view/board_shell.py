"""A widget that goes between a board and a screen for choosing what to play on it."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from boardwidgets.activities.play.model.reviewing import Reviewing, shared_reckoning
from boardwidgets.activities.play.model.settings import Settings
from boardwidgets.activities.play.view.board_screen import BoardScreen
from boardwidgets.activities.play.view.presenter import Presenter
from boardwidgets.activities.play.view.replay import ReplayPresenter
from boardwidgets.activities.play.view.review_screen import ReviewScreen
from boardwidgets.activities.play.view.screen import Screen
from boardwidgets.engine.players import Player
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import NeedsYesError, SaveError
from boardwidgets.language import _, gettext, gettext_noop
from boardwidgets.match import Match
from boardwidgets.phrases import listed
from boardwidgets.saving import saves
from boardwidgets.saving.game_files import is_game
from boardwidgets.stills import mimebundle
from boardwidgets.ui.device import Device
from boardwidgets.ui.parts import close_all
from boardwidgets.ui.shell import Shell
from boardwidgets.ui.slots import Slot
from boardwidgets.ui.timers import Action
from boardwidgets.ui.work_store import WorkStore


class BoardShell(Shell):
    if_not_kept = gettext_noop(
        "This browser will not keep the game. Press More, then Download game."
    )

    def __init__(self, slot: Slot, match: Match | None, shares: Sequence[str] = ()) -> None:
        self.settings = Settings()
        self._settings_work_store = WorkStore(slot, device := Device(), "settings")
        super().__init__(slot, device, [*shares, *self._settings_work_store.watched])
        self._replay: ReplayPresenter | None = None
        self._presenter: Presenter | None = self.new_presenter(match) if match else None
        self._screen: Screen = self._presenter.screen if self._presenter else self.new_setup()
        self.holder.children = [self._screen]

    def new_setup(self) -> Screen:
        raise NotImplementedError

    def offer(self, saved: Match) -> None:
        """Deal with a game that the browser had kept."""
        raise NotImplementedError

    def new_match(self, rules: Rules, players: Sequence[Player]) -> Match:
        return Match(rules, players)

    def new_presenter(self, match: Match) -> Presenter:
        return Presenter(match, self)

    def question_before(self, coming: Match) -> str:
        """Return the question to ask before another game takes the board, if one is needed."""
        match = self.match
        if not match or match.over or not any(match.record.now.throws):
            return ""
        names = listed(player.shown_name for player in match.players)
        return _(
            "This will replace the unfinished game of %(game)s with %(names)s. Do you want that?",
            game=gettext(match.rules.title),
            names=names,
        )

    @property
    def match(self) -> Match | None:
        """The match on the board, or None before one has been set up."""
        return self._presenter.match if self._presenter else None

    def start(self, match: Match) -> None:
        if question := self.question_before(match):
            raise NeedsYesError(question, _("Yes, replace it"), partial(self.put_on, match))
        self.put_on(match)

    def put_on(self, match: Match) -> None:
        if self._presenter:
            self._presenter.close()
        self._presenter = self.new_presenter(match)
        self._presenter.autosave()
        self.go_back()

    def open_file(self, content: bytes) -> None:
        if is_game(content):
            raise SaveError(
                _("That is a game to begin, not a saved one. Press New game to open it.")
            )
        self.start(Match.from_record(saves.from_text(content)))

    def set_up(self) -> None:
        self.pause()
        self.show(self.new_setup())
        self._screen.focus_next()

    def go_back(self) -> None:
        self.show(self._presenter.screen if self._presenter else self.new_setup())
        self._screen.focus_next()

    def review(self, own_seat: int | None) -> None:
        """Ask "luck or skill?" of the game, once it is over and nothing can be given away."""
        if self.match and self.match.over:
            self._show_review(Reviewing(shared_reckoning(self.match), own_seat))

    def end_review(self) -> None:
        """Go back to a game that has been undone, or else its players would wait for this one."""
        if self._replay or isinstance(self._screen, ReviewScreen):
            self.go_back()

    def new_review(self, model: Reviewing) -> ReviewScreen:
        leave = self.go_back if self._presenter else None
        return ReviewScreen(self, model, partial(self._play_again, model), leave)

    def show(self, screen: Screen) -> None:
        self._end_replay()
        leaving = self._screen
        self._screen = screen
        self.holder.children = [screen]
        self._say_if_showing()
        if not isinstance(leaving, BoardScreen):  # a board may be returned to, and closes itself
            close_all(leaving)

    def choose_settings(self, **choices: object) -> None:
        vars(self.settings).update(choices)
        self._settings_work_store.write(self.settings.to_text())

    def carry_out(self, change: Action) -> None:
        self._screen.before_action()
        try:
            change()
        finally:
            self._screen.draw()

    def say(self, text: str) -> None:
        self._screen.say(text)

    def greet(self, first_time: bool) -> None:
        with suppress(SaveError):  # the usual settings will do
            if kept := self._settings_work_store.news():
                self.settings.read(kept)
        if self._presenter:
            self._presenter.repaint()
        elif first_time and self.device.entries:
            self.show(self.new_setup())
        (self._replay or self._screen).repaint()
        self._say_if_showing()

    def take_up(self, stored: str) -> None:
        try:
            saved = Match.from_record(saves.from_text(stored))
        except SaveError as error:
            refusal = _("The game kept in this browser cannot be opened. %(cause)s", cause=error)
            raise SaveError(refusal) from None
        if not (self.match and saved.record.is_same_game(self.match.record)):
            self.offer(saved)

    def stand_by(self) -> None:
        if self._presenter:
            self._presenter.game.clock.stop()  # or it would save this game over the other tab's
            self._presenter.screen.draw_clock()

    def pause(self) -> None:
        if self._presenter:
            self._presenter.game.look_away(self._presenter)

    def resize(self) -> None:
        if self._presenter:
            self._presenter.resize()
        if self._replay:
            self._replay.resize()
        elif isinstance(self._screen, ReviewScreen):
            self._screen.repaint()

    def retire(self) -> None:
        self._end_replay()
        if self._presenter:
            self._presenter.close()
        if isinstance(self._screen, BoardScreen):
            self.holder.children = []  # the board closes itself, once its animation is over
        super().retire()

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        # The picture stands in wherever the widget cannot run, as in an exported page.
        still = mimebundle(self.match) if self.match else {}
        return {**super()._repr_mimebundle_(**options), **still}

    def _show_review(self, model: Reviewing) -> None:
        self.show(self.new_review(model))
        self._screen.focus_next()

    def _play_again(self, model: Reviewing, match: Match) -> None:
        replay = ReplayPresenter(match, self, leave=partial(self._show_review, model))
        self.show(replay.screen)
        self._replay = replay
        replay.set_showing(True)
        replay.screen.focus_next()

    def _end_replay(self) -> None:
        if self._replay:
            self._replay.close()
        self._replay = None

    def _say_if_showing(self) -> None:
        if self._presenter:
            self._presenter.set_showing(self._screen is self._presenter.screen)
