"""Count-on play: the match decides the move, and the child counts the token along it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from boardwidgets.classroom.counting import script, stages, task_script, tasks
from boardwidgets.classroom.counting.game import COMPANIES, Choices, CountingGame, Landing
from boardwidgets.classroom.counting.game_pictures import Help
from boardwidgets.classroom.counting.numerals import name
from boardwidgets.classroom.counting.slips import Slip
from boardwidgets.classroom.counting.turn import DEMONSTRATE, Turn
from boardwidgets.games import checks
from boardwidgets.games.board import Board
from boardwidgets.games.snakes import SnakesAndLadders
from boardwidgets.matches.match import Match
from boardwidgets.widgets.counting.child_widget import ChildWidget
from boardwidgets.widgets.counting.count_settings import CountSettings
from boardwidgets.widgets.counting.count_view import CountView
from boardwidgets.widgets.counting.roster import WHOLE_CLASS
from boardwidgets.widgets.save_slots import unusual_options

# In seconds.
TO_SAY_IT_FIRST = 0.8
BEFORE_COUNTING_ALOUD, BETWEEN_HOPS, BEFORE_A_JUMP = 3.0, 1.1, 1.8
BEFORE_THE_NEXT_TURN, BEFORE_A_REMINDER, TO_HEAR_HELP = 2.2, 12, 1.5


def count_on(
    board: str | Board | SnakesAndLadders = "ten",
    *,
    players: str = "computer",
    landing: bool = False,
    how_far: bool = False,
    squares: Sequence[int] | None = None,
    seed: int | None = None,
) -> "CountOn":
    """Return a board on which the child taps each square in turn, and hears its number."""
    choices = Choices(players, landing=landing, how_far=how_far)
    if squares is not None:
        seats = len(COMPANIES[players].seats)
        squares = checks.items("The squares, one for each player,", squares, seats, seats)
    return CountOn(CountingGame.new(stages.rules_for(board), choices, seed, squares), seed)


class CountOn(ChildWidget):
    first_focus = ".bw-roll"

    def __init__(self, asked_for: CountingGame, seed: int | None) -> None:
        rules, choices, positions = asked_for.rules, asked_for.choices, asked_for.match.positions
        super().__init__(
            unusual_options(rules),
            choices.players,
            choices.landing,
            choices.how_far,
            positions,
            seed,
        )
        self._helped_at = 0.0
        self._fresh = partial(CountingGame.new, rules, choices, seed, [at for (at,) in positions])
        self._view = CountView(
            self.act(self._tap_die), self.act(self._tap_square), self.act(self._tap_card)
        )
        self._settings = CountSettings(self, rules, self._start, self._choose)
        self.frame(self._view.parts, self._settings.parts, "bw-counting")

    @property
    def match(self) -> Match:
        return self._game.match

    def load(self) -> None:
        self._take_up(CountingGame.read(self.work) if self.work.answers else self._fresh())
        self.say(self.prompt())

    def keep(self) -> None:
        self._game.write(self.work)
        super().keep()

    def prompt(self) -> str:
        game, turn = self._game, self._game.turn
        if turn is None:
            return script.invitation(game.match, game.role() == "computer")
        if game.asks_how_far:
            return task_script.question(self._how_far(turn))
        if turn.ahead:
            return script.request(turn, game.straight)
        return f"{script.animal(game.match, turn.player)} is on {script.square(turn.at)}."

    def open_panel(self, note: str) -> None:
        self._settings.forget_position()
        super().open_panel(note)

    def close_panel(self) -> None:
        self._settings.set_up() if self._settings.has_new_position else super().close_panel()

    def draw_settings(self) -> None:
        self._settings.draw(self._game)

    def draw_play(self) -> None:
        game, turn = self._game, self._game.turn
        self._view.draw(
            game, self._help, self._how_far(turn) if turn and game.asks_how_far else None
        )
        seats = range(len(game.match.players))
        self.name_tag(*(self.roster.playing(seat) for seat in seats if game.role(seat) == "child"))
        self._plan_next()

    def _take_up(self, game: CountingGame, next_roll: int | None = None) -> None:
        self._game, self._next_roll, self._help = game, next_roll, Help()
        self.plan(None, 0, None)

    def _start(
        self,
        rules: SnakesAndLadders,
        squares: Sequence[int] | None = None,
        first: int = 0,
        next_roll: int | None = None,
    ) -> None:
        new = CountingGame.new(rules, self._game.choices, None, squares, first)

        def start() -> None:
            self._take_up(new, next_roll)
            ChildWidget.close_panel(self)

        game = self._game
        if not game.won and game.match.can_undo:
            self.confirm("This game is not finished. Replace it?", "Yes, replace it", start)
        else:
            start()

    def _choose(self, choices: Choices) -> None:
        game = self._game
        if choices.players != game.choices.players:
            self.roster.let_answer(WHOLE_CLASS if choices.players == "class" else 0)
        if (choices.players, choices.animals) == (game.choices.players, game.choices.animals):
            self._game, self._help = replace(game, choices=choices), Help()
            return
        seats = len(COMPANIES[choices.players].seats)
        squares = [0 if game.match.over else at for (at,) in (*game.positions, (0,))][:seats]
        new = CountingGame.new(game.rules, choices, None, squares, game.player % seats)
        if not game.match.over and any(at for (at,) in game.positions[seats:]):
            question = f"Take {script.animal(game.match, 1)} off the board?"
            self.confirm(question, "Yes, take it off", partial(self._take_up, new))
        else:
            self._take_up(new)

    def _plan_next(self) -> None:
        game, turn, ghost = self._game, self._game.turn, self._help.ghost
        now = len(game.match.record.history), turn and (turn.steps, *turn.misses), self._help
        by_computer = game.role() == "computer"
        if turn is None:
            self.plan(now, BEFORE_A_JUMP, self._roll if by_computer and not game.won else None)
        elif turn.finished:
            self.plan(now, BEFORE_THE_NEXT_TURN * (1 if turn.path else 2), self._pass_the_die)
        elif turn.jump:
            self.plan(now, BEFORE_A_JUMP, None if game.asks_how_far else self._jump)
        elif ghost is not None:
            self.plan(now, BETWEEN_HOPS if ghost else BEFORE_COUNTING_ALOUD, self._demonstrate)
        elif by_computer:
            self.plan(now, BETWEEN_HOPS if turn.steps else BEFORE_COUNTING_ALOUD, self._hop)
        else:
            alone = game.role() == "child" and self._help == Help()  # a class may be discussing
            self.plan(now, BEFORE_A_REMINDER, self._remind if alone else None)

    @property
    def _is_helping(self) -> bool:
        """Whether help is being given that more wrong taps should not cut short."""
        just_begun = self.bridge.timers.now() - self._helped_at < TO_HEAR_HELP
        return self._help.ghost is not None or (self._help.slip is not None and just_begun)

    @property
    def _turn(self) -> Turn:
        assert self._game.turn
        return self._game.turn

    def _tap_die(self) -> None:
        game, turn = self._game, self._game.turn
        if self.note_tap("die"):
            return
        if game.won:
            self._start(game.rules)
        elif turn and not turn.finished:
            if game.role() != "computer":
                self._remind()
        elif not game.match.over and game.role(game.match.turn) != "computer":
            self._roll()

    def _roll(self) -> None:
        game = self._game
        turn, self._next_roll, self._help = game.roll(self._next_roll), None, Help()
        if game.role() != "computer":
            game.mover, game.landing = self._child(turn.player), None
        if game.role() == "class":
            self.roster.let_answer(WHOLE_CLASS)
        self.note_tap(turn.start)  # the focus goes there, and so would a second Enter
        self.tell(script.rolled(game.match, turn, game.straight))
        if turn.path and game.role() != "computer":
            self.bridge.move_focus(f'.bw-window button[value="{turn.start}"]')

    def _tap_square(self, square: int) -> None:
        game, turn, again = self._game, self._game.turn, self.note_tap(square)
        if game.landing and square != game.landing.square:
            landing, is_too_far, game.landing = game.landing, game.is_one_too_far(square), None
            if is_too_far:
                self._stop_the_count(landing)
                return
        if game.role() == "computer" and not game.won:
            return
        if turn and (hops := turn.hops_to(square, game.straight)):
            self._hop(hops)
        elif again or self._is_helping:
            return
        elif turn and (slip := turn.slip(square, game.straight, game.rules.board.columns)):
            self._help_with(slip, square)
        elif not turn or square == turn.at:
            self.tell(script.square(square), interrupt=not turn)

    def _child(self, player: int) -> str | None:
        return self.roster.playing(player) if self._game.role(player) == "child" else None

    def _check_mover(self, player: int) -> None:
        """A move that two children have shared says nothing about either."""
        if self._game.mover != self._child(player):
            self._game.mover = None

    def _land(self, turn: Turn) -> None:
        game = self._game
        if turn.stride == 1 and not (game.straight and len(turn.path) == 1):
            game.landing = Landing(turn.player, turn.at, len(turn.path))
        with self.roster.noting(game.mover) as record:
            record.note_move(self.bridge.today, stages.stage_of(game.rules.board), not turn.helped)

    def _stop_the_count(self, landing: Landing) -> None:
        game, (player, square, hops) = self._game, landing
        is_there = game.positions[player] == (square,)
        if is_there and game.player == player:
            self._help = Help(Slip.TOO_FAR, square + 1)
        self.tell(script.too_far(hops, square, is_there))
        self._check_mover(player)
        with self.roster.noting(game.mover) as record:
            record.note_help_after_move()
            record.note_slip(self.bridge.today, Slip.TOO_FAR, square, square + 1)

    def _hop(self, hops: int = 1) -> None:
        game, turn = self._game, self._turn
        was_helped, self._help = self._help != Help(), Help()
        turn.advance(hops)
        if by_child := game.role() != "computer":
            self._check_mover(turn.player)
            if not turn.ahead:
                self._land(turn)
        # Talk that is still going on would leave the numbers behind the taps.
        first = by_child and (was_helped or turn.steps == 1 or game.straight)
        self.tell(name(turn.at), TO_SAY_IT_FIRST if by_child else 0.3, interrupt=first)
        if game.asks_how_far:
            self._ask_how_far()
        elif not turn.ahead:
            self.bridge.move_focus(".bw-roll")

    def _help_with(self, slip: Slip, tapped: int) -> None:
        game, turn = self._game, self._turn
        turn.miss(tapped)
        self._helped_at = self.bridge.timers.now()
        showing_how = turn.help_level == DEMONSTRATE
        self._help = Help(slip, tapped, ghost=0 if showing_how else None)
        self.tell(script.help_with(slip, turn, game.straight), interrupt=True)
        self._check_mover(turn.player)
        # Only the first miss shows what the child thought; the rest may be guesses.
        if len(turn.misses) == 1:
            with self.roster.noting(self._child(turn.player)) as record:
                record.note_slip(self.bridge.today, slip, turn.wanted(game.straight), tapped)

    def _demonstrate(self) -> None:
        ahead, done = self._turn.ahead, self._help.ghost or 0
        more = done < len(ahead)
        self._help = self._help._replace(ghost=done + 1 if more else None)
        self.tell(name(ahead[done]) if more else script.YOUR_TRY)

    def _remind(self) -> None:
        """Show how to move, which is no help with how far, and so leaves no mark."""
        if (turn := self._turn).ahead:
            self._help, turn.shown_how = Help(stalled=True), True
            self.tell(script.how_to_move(turn), interrupt=True)
        else:
            self.repeat()

    def _how_far(self, turn: Turn) -> tasks.Task:
        assert turn.jump
        luck = Random(f"{self.match.record.cup.seed}/{len(self.match.record.history)}")
        return tasks.how_far(turn.jump.start, turn.jump.end, self._game.rules.home, luck)

    def _ask_how_far(self) -> None:
        self.tell(self.prompt())
        for card in self._how_far(self._turn).options:  # they come up under the finger
            self.note_tap(("card", card))
        self.bridge.move_focus(".bw-question button")

    def _tap_card(self, distance: int) -> None:
        if self.note_tap(("card", distance)) or not self._game.asks_how_far:
            return
        turn = self._turn
        task, self._game.landing = self._how_far(turn), None
        if task.is_right(distance):
            self.tell(f"Yes! {task_script.answer(task)}", interrupt=True)
            self._jump()
        else:
            turn.miss(distance)
            self._check_mover(turn.player)
            with self.roster.noting(self._game.mover) as record:
                record.note_help_after_move()
            self.tell(task_script.help_with(task, turn.misses), interrupt=True)

    def _jump(self) -> None:
        turn, self._help = self._turn, Help()
        assert turn.jump
        self.tell(script.jumped(turn.jump))
        turn.advance()
        if self._game.asks_how_far:
            self._ask_how_far()
        else:
            self.bridge.move_focus(".bw-roll")

    def _pass_the_die(self) -> None:
        self._game.turn, self._help = None, Help()
        self.tell(self.prompt())
