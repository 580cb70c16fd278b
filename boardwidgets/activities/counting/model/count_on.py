"""Count-on play: the match decides the move, and the child counts the token along it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from boardwidgets.activities.counting.model import script, stages, task_script, tasks
from boardwidgets.activities.counting.model.child import ChildActivity, Reaction
from boardwidgets.activities.counting.model.game import (
    COMPANIES,
    Choices,
    CountingGame,
    Help,
    Landing,
)
from boardwidgets.activities.counting.model.numerals import name
from boardwidgets.activities.counting.model.roster import SEATS, WHOLE_CLASS
from boardwidgets.activities.counting.model.slips import Slip
from boardwidgets.activities.counting.model.turn import DEMONSTRATE, Turn
from boardwidgets.errors import NeedsYesError
from boardwidgets.games.snakes.rules import SnakesAndLadders
from boardwidgets.language import _
from boardwidgets.match import Match
from boardwidgets.saving.encoding import unusual_options
from boardwidgets.ui.activity import Cue
from boardwidgets.ui.timers import Action

# In seconds.
TO_SAY_IT_FIRST = 0.8
BEFORE_COUNTING_ALOUD = 3.0
BETWEEN_HOPS = 1.1
BEFORE_A_JUMP = 1.8
BEFORE_THE_NEXT_TURN = 2.2
BEFORE_A_REMINDER = 12
TO_HEAR_HELP = 1.5


class CountOn(ChildActivity[CountingGame]):
    kind = "count-on"

    def __init__(self, asked_for: CountingGame, seed: int | None) -> None:
        rules = asked_for.rules
        choices = asked_for.choices
        positions = asked_for.match.positions
        self._fresh = partial(CountingGame.new, rules, choices, seed, [at for (at,) in positions])
        asked = [
            unusual_options(rules),
            choices.players,
            choices.landing,
            choices.how_far,
            positions,
            seed,
        ]
        super().__init__(asked)
        self._helped_at = 0.0
        self.load()

    def blank(self) -> CountingGame:
        return self._fresh()

    def load(self) -> None:
        self._next_roll: int | None = None
        self.help = Help()
        if not self.at_settings:
            self.message = self.prompt()

    @property
    def match(self) -> Match:
        return self.work.match

    @property
    def question(self) -> tasks.Task | None:
        """How far a snake or ladder goes, while that is being asked."""
        return self._how_far(self._turn) if self.work.asks_how_far else None

    @property
    def reaction(self) -> Reaction:
        game = self.work
        turn = game.turn
        if self.help != Help() or (turn and turn.misses):
            return "helping"
        has_counted = turn and turn.path and turn.finished and game.role() != "computer"
        is_glad = has_counted and game.mood(game.player) != "sad"
        return "pleased" if game.won or is_glad else "waiting"

    @property
    def children(self) -> list[str | None]:
        return [self._child(seat) for seat in range(len(self.match.players))]

    @property
    def own_pictures(self) -> list[str | None]:
        pictures = self.roster.pictures
        return [pictures.get(child) if child else None for child in self.children]

    def prompt(self) -> str:
        game = self.work
        turn = self.work.turn
        if turn is None:
            return script.invitation(game.match, game.role() == "computer")
        if game.asks_how_far:
            return task_script.question(self._how_far(turn))
        if turn.ahead:
            return script.request(turn, game.straight)
        return script.standing(script.animal(game.match, turn.player), turn.at)

    def refresh(self) -> None:
        if self.work.mover not in self.roster.nicknames:  # they have been erased
            self.work.mover = None
        before = self.match.players
        self.work.use_pictures(self.own_pictures)
        if self.match.players != before and not self.at_settings:
            self.message = self.prompt()

    def seat_newcomer(self, nickname: str) -> None:
        first, second = (self.roster.playing(seat) for seat in SEATS)
        if self.work.choices.players == "pair" and first and not second:
            self.roster.seat(1, nickname)
        else:
            super().seat_newcomer(nickname)

    def start(
        self,
        rules: SnakesAndLadders,
        squares: Sequence[int] | None = None,
        first: int = 0,
        next_roll: int | None = None,
    ) -> None:
        new = CountingGame.new(rules, self.work.choices, None, squares, first)

        def start() -> None:
            self.adopt(new)
            self.refresh()  # before anybody's turn is spoken
            self._next_roll = next_roll
            self.close_settings()

        game = self.work
        if not game.won and game.match.can_undo:
            raise NeedsYesError(
                _("This game is not finished. Replace it?"), _("Yes, replace it"), start
            )
        start()

    def choose(self, choices: Choices) -> None:
        game = self.work
        if choices.players != game.choices.players:
            self.roster.let_answer(WHOLE_CLASS if choices.players == "class" else 0)
        if (choices.players, choices.animals) == (game.choices.players, game.choices.animals):
            self.work = replace(game, choices=choices)
            self.help = Help()
            return
        seats = len(COMPANIES[choices.players].seats)
        squares = [0 if game.match.over else at for (at,) in (*game.positions, (0,))][:seats]
        new = CountingGame.new(game.rules, choices, None, squares, game.player % seats)
        if not game.match.over and any(at for (at,) in game.positions[seats:]):
            question = _("Take %(name)s off the board?", name=script.animal(game.match, 1))
            raise NeedsYesError(question, _("Yes, take it off"), partial(self.adopt, new))
        self.adopt(new)

    @property
    def is_finished(self) -> bool:
        return bool(self.work.won)

    @property
    def cue(self) -> Cue | None:
        seconds, action = self._what_is_next()
        turn = self.work.turn
        steps = len(self.match.record.history)
        now = self.loads, steps, turn and (turn.steps, *turn.misses), self.help, action
        return Cue(now, seconds, action) if action and not self.at_settings else None

    def _what_is_next(self) -> tuple[float, Action | None]:
        game = self.work
        turn = self.work.turn
        ghost = self.help.ghost
        by_computer = game.role() == "computer"
        if turn is None:
            return BEFORE_A_JUMP, self._roll if by_computer and not game.won else None
        if turn.finished:
            return BEFORE_THE_NEXT_TURN * (1 if turn.path else 2), self._pass_the_die
        if turn.jump:
            return BEFORE_A_JUMP, None if game.asks_how_far else self._jump
        if ghost is not None:
            return BETWEEN_HOPS if ghost else BEFORE_COUNTING_ALOUD, self._demonstrate
        if by_computer:
            return BETWEEN_HOPS if turn.steps else BEFORE_COUNTING_ALOUD, self._hop
        alone = game.role() == "child" and self.help == Help()  # a class may be discussing
        return BEFORE_A_REMINDER, self._remind if alone else None

    @property
    def _is_helping(self) -> bool:
        """Whether help is being given that more wrong taps should not cut short."""
        just_begun = self.device.now() - self._helped_at < TO_HEAR_HELP
        return self.help.ghost is not None or (self.help.slip is not None and just_begun)

    @property
    def _turn(self) -> Turn:
        assert self.work.turn
        return self.work.turn

    def part_to_tap(self) -> str:
        game = self.work
        if game.asks_how_far:
            return "question"
        is_counting = game.turn and game.turn.ahead and game.role() != "computer"
        return "board" if is_counting else "play"

    def tap_die(self) -> None:
        game = self.work
        turn = self.work.turn
        if self.note_tap("die"):
            return
        if game.won:
            self.start(game.rules)
        elif turn and not turn.finished:
            if game.role() != "computer":
                self._remind()
        elif not game.match.over and game.role(game.match.turn) != "computer":
            self._roll()

    def _roll(self) -> None:
        game = self.work
        turn = game.roll(self._next_roll)
        self._next_roll = None
        self.help = Help()
        if game.role() != "computer":
            game.mover = self._on_record(turn.player)
            game.landing = None
        if game.role() == "class":
            self.roster.let_answer(WHOLE_CLASS)
        self.sound("die")
        self.tell(script.rolled(game.match, turn, game.straight))
        if turn.path and game.role() != "computer":
            self.move_focus("board")

    def hop_along(self) -> None:
        """Make the next hop for a child who has pressed a key, but chosen no square."""
        game = self.work
        turn = self.work.turn
        if turn and turn.ahead and game.role() != "computer":
            game.mover = None  # so the move says nothing of their counting
            self._hop()

    def tap_square(self, square: int) -> None:
        game = self.work
        turn = self.work.turn
        again = self.note_tap(square)
        if game.landing and square != game.landing.square:
            landing = game.landing
            is_too_far = game.is_one_too_far(square)
            game.landing = None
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
        return self.roster.playing(player) if self.work.role(player) == "child" else None

    def _on_record(self, player: int) -> str | None:
        """Scanning offers the next square first, so a tap by switch shows nothing of counting."""
        return None if self.device.is_scanning else self._child(player)

    def _check_mover(self, player: int) -> None:
        """A move that two children have shared says nothing about either."""
        if self.work.mover != self._on_record(player):
            self.work.mover = None

    def _land(self, turn: Turn) -> None:
        game = self.work
        was_counted = turn.stride == 1 and not (game.straight and len(turn.path) == 1)
        # After a bounce or a short ladder, the next square is part of the move.
        if was_counted and turn.at + 1 not in turn.route[: turn.steps + 2]:
            game.landing = Landing(turn.player, turn.at, len(turn.path))
        with self.roster.noting(game.mover) as record:
            record.note_move(self.device.today, stages.stage_of(game.rules.board), not turn.helped)

    def _stop_the_count(self, landing: Landing) -> None:
        game = self.work
        (player, square, hops) = landing
        is_there = game.positions[player] == (square,)
        if is_there and game.player == player:
            self.help = Help(Slip.TOO_FAR, square + 1)
        is_staying = is_there and game.match.positions[player] == (square,)
        self.tell(script.too_far(hops, square, is_staying))
        self._check_mover(player)
        with self.roster.noting(game.mover) as record:
            record.note_help_after_move()
            record.note_slip(self.device.today, Slip.TOO_FAR, square, square + 1)

    def _hop(self, hops: int = 1) -> None:
        game = self.work
        turn = self._turn
        was_helped = self.help != Help()
        self.help = Help()
        turn.advance(hops)
        self.sound("hop")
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
            self.move_focus("play")

    def _help_with(self, slip: Slip, tapped: int) -> None:
        game = self.work
        turn = self._turn
        turn.miss(tapped)
        self._helped_at = self.device.now()
        showing_how = turn.help_level == DEMONSTRATE
        self.help = Help(slip, tapped, ghost=0 if showing_how else None)
        self.tell(script.help_with(slip, turn, game.straight), interrupt=True)
        self._check_mover(turn.player)
        # Only the first miss shows what the child thought; the rest may be guesses.
        if len(turn.misses) == 1:
            with self.roster.noting(self._on_record(turn.player)) as record:
                record.note_slip(self.device.today, slip, turn.wanted(game.straight), tapped)

    def _demonstrate(self) -> None:
        ahead = self._turn.ahead
        done = self.help.ghost or 0
        more = done < len(ahead)
        self.help = self.help._replace(ghost=done + 1 if more else None)
        self.tell(name(ahead[done]) if more else _("Now you try."))

    def _remind(self) -> None:
        """Show how to move, which is no help with how far, and so leaves no mark."""
        if (turn := self._turn).ahead:
            self.help = Help(stalled=True)
            turn.shown_how = True
            self.tell(script.how_to_move(turn), interrupt=True)
        else:
            self.repeat()

    def _how_far(self, turn: Turn) -> tasks.Task:
        assert turn.jump
        luck = Random(f"{self.match.record.cup.seed}/{len(self.match.record.history)}")
        return tasks.how_far(turn.jump.start, turn.jump.end, self.work.rules.home, luck)

    def _ask_how_far(self) -> None:
        self.tell(self.prompt())
        for card in self._how_far(self._turn).options:  # they come up under the finger
            self.note_tap(("card", card))
        self.move_focus("question")

    def tap_card(self, distance: int) -> None:
        if self.note_tap(("card", distance)) or not self.work.asks_how_far:
            return
        turn = self._turn
        task = self._how_far(turn)
        self.work.landing = None
        if task.is_right(distance):
            self.tell(task_script.solved(task, turn.misses), interrupt=True)
            self._jump()
        else:
            turn.miss(distance)
            self._check_mover(turn.player)
            with self.roster.noting(self.work.mover) as record:
                record.note_help_after_move()
            self.tell(task_script.help_with(task, turn.misses), interrupt=True)

    def _jump(self) -> None:
        turn = self._turn
        self.help = Help()
        assert turn.jump
        self.sound("ladder" if turn.jump.end > turn.jump.start else "snake")
        self.tell(script.jumped(turn.jump))
        turn.advance()
        if self.work.asks_how_far:
            self._ask_how_far()
        else:
            self.move_focus("play")

    def _pass_the_die(self) -> None:
        self.work.turn = None
        self.help = Help()
        if self.work.won:
            self.sound("win")
        self.tell(self.prompt())
