"""One person's view of a room's games: a home screen, or the board of their table."""

from collections.abc import Callable
from functools import partial, wraps

from boardwidgets.activities.play.view.board_shell import BoardShell
from boardwidgets.activities.play.view.screen import Screen
from boardwidgets.activities.tables.model.chair import TableChair
from boardwidgets.activities.tables.model.tables import EVERY_TABLE
from boardwidgets.activities.tables.model.visit import Visit
from boardwidgets.activities.tables.view.sheets import values_for
from boardwidgets.activities.tables.view.table_board import TablePresenter
from boardwidgets.drawing.animals import all_symbols
from boardwidgets.errors import NeedsYesError
from boardwidgets.match import Match
from boardwidgets.ui.panel import Actions, Panel
from boardwidgets.ui.parts import styled
from boardwidgets.ui.slots import Request, new_slot


class HomeScreen(Screen):
    """What shows while no game does."""

    message = ""

    def say(self, text: str) -> None:
        self.message = text
        self.draw()

    def before_action(self) -> None:
        self.message = ""

    def repaint(self) -> None:
        """Forget what was painted, as the page has only just loaded."""


class GamesView(BoardShell):
    if_not_kept = ""  # the room keeps its games

    def __init__(self, visit: Visit, new_home: Callable[["GamesView"], HomeScreen]) -> None:
        self.visit = visit
        self._new_home = new_home
        self._shown: object = None
        self._is_due = False
        self.also_draws: list[Callable[[], None]] = []  # parts that stay beside every screen
        super().__init__(new_slot(Request("games", [])), None)
        self.children = [*self.children, styled(Panel({}, all_symbols()), "bw-unseen")]
        self.add_class("bw-at-games")
        self.bridge.listen(tapped=self._note_tap)
        self.bridge.observe(self.bridge.guarded(lambda _change: self.draw()), "is_scanning")
        visit.games.tables.watchers.append(self._hear)
        self.bridge.attempt(self.draw)

    def template_values(self) -> dict[str, object]:
        return values_for(self.visit)

    def visit_actions(self) -> Actions:
        return {each.__name__: each for each in self.visit.actions()}

    def settling(self, actions: Actions) -> Actions:
        """Return actions that other people will hear of, even from a form beside a board."""

        def settled(action: Callable[..., object]) -> Callable[..., None]:
            return wraps(action)(partial(self._settled, action))

        return {name: settled(action) for name, action in actions.items()}

    def draw(self) -> None:
        self._is_due = False
        table = self.visit.table
        game = table.game if table else None
        if game and self.bridge.is_scanning:
            game.note_switch(self.visit.pupil)
        if (wanted := game and (game, game.match.players)) != self._shown:
            self._shown = wanted
            if game:
                self.put_on(game.match)
            else:
                self._put_away()
        if isinstance(self._screen, HomeScreen):
            self._screen.draw()
        elif isinstance(self._presenter, TablePresenter):
            self._presenter.refresh()
        for draw in self.also_draws:
            draw()

    def new_setup(self) -> HomeScreen:
        return self._new_home(self)

    def new_presenter(self, match: Match) -> TablePresenter:
        assert self.visit.table
        chair = TableChair(self.visit, self.visit.table, self.device.classroom)
        return TablePresenter(self, chair)

    def carry_out(self, change: Callable[[], object]) -> None:
        if isinstance(self._screen, HomeScreen):
            self._screen.before_action()
            self._settled(change)
        else:
            change()  # a move tells every screen by itself

    def set_up(self) -> None:
        self._settled(self.visit.leave)

    def greet(self, first_time: bool) -> None:
        super().greet(first_time=False)  # which would make a new home screen
        if isinstance(self._screen, HomeScreen):
            self._screen.repaint()
        self.draw()

    def resize(self) -> None:
        super().resize()
        self.draw()

    def choose_settings(self, **choices: object) -> None:
        super().choose_settings(**{k: v for k, v in choices.items() if k in ("speed", "chances")})

    def open_file(self, content: bytes) -> None:
        """A shared game comes only from its table."""

    def take_up(self, stored: str) -> None:
        """It keeps nothing but its settings."""

    def stand_by(self) -> None:
        """The clock is everybody's."""

    def retire(self) -> None:
        self.visit.games.tables.watchers.remove(self._hear)
        super().retire()

    def _settled(self, change: Callable[..., object], *arguments: object) -> None:
        try:
            self.visit.games.settled(change, *arguments)
        except NeedsYesError as asked:
            asked.then = partial(self._settled, asked.then)
            raise
        finally:
            self.draw()

    def _put_away(self) -> None:
        if self._presenter:
            self._presenter.close()
        self._presenter = None
        self.go_back()

    def follow_class(self, has_changed: bool) -> None:
        self.draw()

    def _note_tap(self, position: object = None) -> None:
        if isinstance(self._presenter, TablePresenter):
            self._presenter.chair.tapped_at = position

    def _hear(self, table: str) -> None:
        own = self.visit.room.state.places.get(self.visit.pupil)
        is_wanted = table in (EVERY_TABLE, own) or self.visit.runs_games
        if is_wanted and not self._is_due:
            self._is_due = True
            self.bridge.timers.after("draw", 0, self.draw)
