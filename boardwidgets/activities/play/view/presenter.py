"""Shows a live game on one screen: the game decides first, and the picture catches up."""

from collections.abc import Callable
from functools import partial

from boardwidgets import narration
from boardwidgets.activities.play.model.board_describer import describe_square
from boardwidgets.activities.play.model.chair import Chair
from boardwidgets.activities.play.model.gate import TapGate
from boardwidgets.activities.play.model.live_game import LiveGame, Play, Respond, Roll, Undo
from boardwidgets.activities.play.model.settings import SPEEDS
from boardwidgets.activities.play.view.board_actions import BoardActions, BoardOwner
from boardwidgets.activities.play.view.board_screen import BoardScreen
from boardwidgets.activities.play.view.live_board import LiveBoard
from boardwidgets.drawing.layout import Landmark
from boardwidgets.drawing.motion import sound_of
from boardwidgets.drawing.numbered_layout import NumberedLayout
from boardwidgets.engine.dice import Throw
from boardwidgets.engine.numbered import as_race
from boardwidgets.engine.state import Answer, Decline, Move
from boardwidgets.errors import StepError
from boardwidgets.language import _
from boardwidgets.match import Match
from boardwidgets.saving import saves
from boardwidgets.saving.encoding import can_encode
from boardwidgets.ui.page import current_page, on_page
from boardwidgets.ui.parts import close_all

_SLOWER_FOR_READING = 2.5  # a question, or its answer
_MS_BETWEEN_SOUNDS = 300  # with no animation to time them by
_CLOSING_SECONDS = 2  # to spare, for a browser that is still drawing on the old canvases


class Presenter:
    screen_kind: type[BoardScreen] = BoardScreen

    def __init__(
        self,
        match: Match,
        owner: BoardOwner,
        caption: Callable[[], str] | None = None,
        chair: Chair | None = None,
    ) -> None:
        """A `caption` is HTML for a game that counts in a tournament."""
        self.match = match
        self.game = LiveGame.of(match)
        self.is_showing = False
        self._owner = owner
        self._caption = caption
        self._settings = owner.settings
        self._bridge = owner.bridge
        self._timers = owner.bridge.timers
        self.attempt = owner.bridge.attempt
        self._chair = chair or Chair(self.game, owner.device.classroom)
        self._gate = TapGate(self._timers.now)
        self._board = LiveBoard(match.record)
        self._page = current_page()
        self._from_keypad = self._undo_due = False
        self._sight: Landmark | None = None
        self._catch_up()
        actions = BoardActions(
            roll=lambda score: self._tapped(Roll(score)),
            move=lambda token: self._tapped(Move(token)),
            decline=partial(self._tapped, Decline()),
            answer=lambda given: self._tapped(Respond(given)),
            undo=self._undo,
            point_out=self._point_out,
            read_square=self._read_square,
            download=self._download,
        )
        self.screen = self.screen_kind(owner, self._chair, self._board, actions, caption)
        self.game.viewers.append(self)
        self.repaint()

    def game_changed(self) -> None:
        # Not at once: code that plays a thousand moves should cause one drawing.
        self._timers.after("follow", self._gate.until_shown, self._follow)

    def clock_changed(self) -> None:
        with on_page(self._page):  # and not that of whoever started the clock
            self.screen.draw_clock()
        self.autosave()

    def wait_before_bot(self) -> float | None:
        if self._position != self.game.position:
            return None
        pause = SPEEDS[self._settings.speed].bot_pause
        if self.match.question or isinstance(self.match.record.now.step, Answer):
            pause *= _SLOWER_FOR_READING
        return self._gate.until_open + (pause / 2 if self.match.choices else pause)

    def set_showing(self, showing: bool) -> None:
        """Bots wait while another screen is showing, so that no move of theirs is missed."""
        self.is_showing = showing
        self.game.cue_bots()

    def repaint(self) -> None:
        """Show everything afresh, as a page that has just loaded needs."""
        if self._position != self.game.position:
            self._catch_up()
        self._sight = None
        if self._owner.is_seen:
            self._board.paint_all(self._bridge.board_pixels, self._settings.wording)
        self.screen.show_position(self._message)
        self.screen.invite()

    def resize(self) -> None:
        if wait := self._gate.until_shown:
            self._timers.after("resize", wait + 0.3, self.resize)
        else:
            beneath = self._sight.draw() if self._sight else ()
            self._board.paint_all(self._bridge.board_pixels, self._settings.wording, beneath)
            self.screen.annotate()

    def autosave(self) -> None:
        is_kept = can_encode(self.match.rules)
        self.game.clock.read()
        self._owner.work_store.write(saves.to_text(self.match.record) if is_kept else None)

    def close(self) -> None:
        self.game.viewers.remove(self)
        self.game.look_away(self)
        self.game.cue_bots()
        for name in ("follow", "settle", "tell", "resize"):
            self._timers.cancel(name)
        self._timers.after(self, self._gate.until_shown + _CLOSING_SECONDS, self._discard)

    def _discard(self) -> None:
        close_all(self.screen)
        self._board.close()

    def _catch_up(self) -> None:
        self._shown = self.match.record.now
        self._position = self.game.position
        self._message = self._chair.news
        self._sight = None

    def _tapped(self, action: Play) -> None:
        if not self._chair.is_to_play:
            return
        try:
            if self._gate.tap():
                self._play(action)
        finally:
            self._rest()

    def _play(self, action: Play) -> None:
        if self.match.over:
            again = "" if self._caption else _("Press New game to play again.")
            self.screen.say(f"{self.match.message} {again}".strip())
        elif isinstance(action, Roll) and self.match.choices:
            score = self._shown.state.score
            self.screen.say(_("Use the %(score)s first. Choose a glowing token.", score=score))
        elif self._chair.act(action, self._position):
            if isinstance(action, Roll):
                self._from_keypad = action.real_score is not None
            self._follow()
            self.screen.close_menu()

    def _undo(self) -> None:
        if self._gate.until_shown:
            # Bots leave few still moments, so here an undo waits for the move to end.
            self._undo_due = self.match.record.has_bots and self._chair.can_undo
            return
        self._undo_due = False
        if not self._chair.act(Undo(), self._position):
            return
        self._catch_up()
        if self.match.choices:
            self._message = " ".join([_("Undone."), self.match.message])
        elif self._from_keypad:
            self._message = _("Undone.")
        else:
            self._message = _("Undone. The same roll will come again.")
        self._board.show_now()
        self.screen.show_position(self._message)
        self.screen.invite()
        self.game.cue_bots()
        self.autosave()

    def _follow(self) -> None:
        """Bring the screen up to date, animating when it is just one step behind."""
        record = self.match.record
        before = self._shown
        if self._position == self.game.position:
            return
        self._catch_up()
        self.screen.clear_the_board()
        slowness = 0 if self._bridge.reduced_motion else SPEEDS[self._settings.speed].slowness
        if slowness and record.history[-2:-1] == [before]:
            seconds, sounds = self._board.play(before.state.positions, record.now, slowness)
            self._gate.hold(seconds)
            if isinstance(record.now.step, Throw):
                self.screen.say("")
        else:
            self._board.show_now()
            heard = dict.fromkeys(filter(None, map(sound_of, record.now.events)))
            sounds = [(_MS_BETWEEN_SOUNDS * at, sound) for at, sound in enumerate(heard)]
        if self.is_showing:
            self._owner.device.play(sounds)
        self._timers.after("tell", self._gate.until_shown, self._tell)
        self._rest()
        self.autosave()

    def _tell(self) -> None:
        if self._position == self.game.position:
            self.screen.show_position(self._message)

    def _rest(self) -> None:
        self.screen.wait()
        self._timers.after("settle", self._gate.until_open, self._settle)

    def _settle(self) -> None:
        if self._gate.until_open:  # a timer can fire a moment early
            self._rest()
        elif self._undo_due and self._chair.can_undo:
            self._undo()
        else:
            self.game.cue_bots()
            self.screen.invite()
            self.screen.focus_next(keypad=self._from_keypad and self._settings.real_die)

    def _point_out(self, sight: Landmark) -> None:
        if self._gate.until_shown:
            return
        self._sight = None if sight is self._sight else sight
        self._board.show_now(sight.draw() if self._sight else ())
        self.screen.say(
            narration.describe_longest(self.match.rules, sight.start, sight.end)
            if self._sight
            else self._message
        )

    def _read_square(self, square: int) -> None:
        """Tell a square's name and rule, and pick out any snake or ladder that starts on it."""
        race = as_race(self.match.rules)
        layout = self._board.layout
        assert race
        assert isinstance(layout, NumberedLayout)
        if not self._gate.until_shown:
            end = race.jumps.get(square)
            self._sight = Landmark(square, end, partial(layout.spotlight, square)) if end else None
            self._board.show_now(self._sight.draw() if self._sight else ())
        self.screen.say(describe_square(race, square))

    def _download(self) -> None:
        if self.match.rules.deck and self._owner.device.classroom:
            raise StepError(_("This game holds its answers, so it cannot be downloaded here."))
        self.game.clock.read()
        self._owner.device.download(
            f"{self.match.rules.kind}.json", saves.to_text(self.match.record)
        )
