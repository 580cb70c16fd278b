"""Runs a game on the screen: the match decides first, and the picture catches up."""

from collections.abc import Callable
from functools import partial

from boardwidgets.drawing.layout import Sight
from boardwidgets.games.dice import Throw
from boardwidgets.games.numbered import NumberedRace
from boardwidgets.matches import narration, saves
from boardwidgets.matches.match import Match
from boardwidgets.widgets.bridge import Bridge
from boardwidgets.widgets.clock import Clock
from boardwidgets.widgets.gate import TapGate
from boardwidgets.widgets.menu import BOT_PAUSE, SLOWNESS, Settings
from boardwidgets.widgets.parts import close_all
from boardwidgets.widgets.save_slots import Keeper
from boardwidgets.widgets.stage import Stage
from boardwidgets.widgets.table_view import Actions, TableView
from boardwidgets.widgets.timers import Action

_CLOSING_SECONDS = 2  # to spare, for a browser that is still drawing on the old canvases


class Table:
    def __init__(
        self,
        match: Match,
        bridge: Bridge,
        keeper: Keeper,
        settings: Settings,
        new_game: Action,
        caption: Callable[[], str] | None = None,
    ) -> None:
        """A `caption` is HTML for a game that counts for something, and so is kept once over."""
        self._caption, self._keeper = caption, keeper
        self.match, self._bridge, self._settings = match, bridge, settings
        self._timers = bridge.timers
        self._gate = TapGate(self._timers.now)
        self._stage = Stage(match.record)
        self._shown = match.record.now
        self._message = match.message
        self._from_keypad = self._bots_may_play = self._undo_due = False
        self._sight: Sight | None = None
        self.clock = Clock(
            match.record, bridge, over=lambda: match.over, ring=match.time_up, save=self.autosave
        )
        actions = Actions(
            roll=bridge.guarded(partial(self._tapped, self._roll)),
            move=bridge.guarded(partial(self._tapped, self._move)),
            decline=bridge.guarded(partial(self._tapped, self._decline)),
            read=bridge.guarded(self._read),
            undo=bridge.guarded(self._undo),
            point_out=bridge.guarded(self._point_out),
            new_game=bridge.guarded(new_game),
            download=bridge.guarded(self._download),
        )
        self.view = TableView(match, self._stage, self.clock, bridge, settings, actions, caption)
        match.watchers.append(self._follow_soon)
        self.repaint()

    def repaint(self) -> None:
        """Show everything afresh, as a page that has just loaded needs."""
        if self._shown is not self.match.record.now:
            self._shown, self._message = self.match.record.now, self.match.message
        self._stage.paint_all(self._bridge.board_pixels)
        self._sight = None
        self.view.show_position(self._message)
        self.view.invite()
        self.clock.tick()

    def resize(self) -> None:
        if wait := self._gate.until_shown:
            self._timers.after("resize", wait + 0.3, self.resize)
        else:
            self._stage.paint_all(
                self._bridge.board_pixels, self._sight.shapes if self._sight else ()
            )
            self.view.coach.draw()

    def let_bots_play(self, allowed: bool) -> None:
        """Bots wait while another screen is showing, so that no move of theirs is missed."""
        self._bots_may_play = allowed
        self._cue_bot()

    def autosave(self) -> None:
        done_with = self.match.over and not self._caption
        self._keeper.write(None if done_with else saves.to_text(self.match.record))

    def close(self) -> None:
        self.clock.stop()
        self.match.watchers.remove(self._follow_soon)
        for name in ("follow", "settle", "tell", "resize", "bot"):
            self._timers.cancel(name)
        self._timers.after(self, self._gate.until_shown + _CLOSING_SECONDS, self._discard)

    def _discard(self) -> None:
        close_all(self.view)
        self._stage.close()

    def _tapped(self, action: Callable[..., None], *arguments: int) -> None:
        if self.clock.running:
            self.clock.tick()  # the bell comes before a late roll
        if self.match.bot_to_act:
            return
        try:
            # A tap made on an old picture is dropped.
            if self._gate.tap() and self._shown is self.match.record.now:
                action(*arguments)
        finally:
            self._rest()

    def _roll(self, real_score: int | None = None) -> None:
        if self.match.over:
            again = "" if self._caption else " Press New game to play again."
            self.view.say(self.match.message + again)
        elif self.match.choices:
            self.view.say(f"Use the {self._shown.state.score} first. Choose a glowing token.")
        else:
            self._from_keypad = real_score is not None
            self.match.roll(real_score)
            self._played()

    def _move(self, token: int) -> None:
        self.match.move(token)
        self._played()

    def _decline(self) -> None:
        self.match.decline()
        self._played()

    def _read(self, square: int) -> None:
        assert isinstance(self.match.rules, NumberedRace)
        self.view.say(narration.describe_square(self.match.rules, square))

    def _played(self) -> None:
        self._follow()
        self.view.close_menu()
        self.clock.start()

    def _undo(self) -> None:
        if self._gate.until_shown:
            # Bots leave few still moments, so here an undo waits for the move to end.
            self._undo_due = self.match.record.has_bots and self.match.can_undo
            return
        self._undo_due = False
        self.match.undo()
        self._cue_bot()
        self._shown = self.match.record.now
        if self.match.choices:
            self._message = f"Undone. {self.match.message}"
        else:
            self._message = "Undone." + " The same roll will come again." * (not self._from_keypad)
        self._stage.show_now()
        self.view.show_position(self._message)
        self.view.invite()
        self.clock.tick()
        self.autosave()

    def _cue_bot(self) -> None:
        self._timers.cancel("bot")
        if self._bots_may_play and self.match.bot_to_act:
            pause = BOT_PAUSE[self._settings.speed] * (0.5 if self.match.choices else 1)
            self._timers.after("bot", self._gate.until_open + pause, self._play_bot)

    def _play_bot(self) -> None:
        if self.match.bot_to_act and self._shown is self.match.record.now:
            self.match.step_bot()
            self._follow()

    def _follow_soon(self) -> None:
        # Not at once: code that plays a thousand moves should cause one drawing.
        self._timers.after("follow", self._gate.until_shown, self._follow)

    def _follow(self) -> None:
        """Bring the screen up to date, animating when it is just one step behind."""
        record, before = self.match.record, self._shown
        if before is record.now:
            return
        self._shown, self._message, self._sight = record.now, self.match.message, None
        slowness = 0 if self._bridge.reduced_motion else SLOWNESS[self._settings.speed]
        if slowness and record.history[-2:-1] == [before]:
            self._gate.hold(self._stage.play(before.state.positions, record.now, slowness))
            if isinstance(record.now.step, Throw):
                self.view.say("")
        else:
            self._stage.show_now()
        self._timers.after("tell", self._gate.until_shown, self._tell)
        self._rest()
        self.autosave()

    def _tell(self) -> None:
        if self._shown is self.match.record.now:
            self.view.show_position(self._message)

    def _rest(self) -> None:
        self.view.wait()
        self._timers.after("settle", self._gate.until_open, self._settle)

    def _settle(self) -> None:
        if self._gate.until_open:  # a timer can fire a moment early
            self._rest()
        elif self._undo_due and self.match.can_undo:
            self._undo()
        else:
            self._cue_bot()
            self.view.invite()
            self.view.focus_next(keypad=self._from_keypad and self._settings.real_die)

    def _point_out(self, sight: Sight) -> None:
        if self._gate.until_shown:
            return
        self._sight = None if sight is self._sight else sight
        self._stage.show_now(sight.shapes if self._sight else ())
        self.view.say(
            narration.describe_longest(sight.start, sight.end) if self._sight else self._message
        )

    def _download(self) -> None:
        self._bridge.download(f"{self.match.rules.kind}.json", saves.to_text(self.match.record))
