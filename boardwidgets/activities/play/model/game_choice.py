"""Which game is chosen on a set-up form, and its house rules."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress

from boardwidgets.activities.play.model.board_files import open_board_under
from boardwidgets.activities.play.model.house_rules import HouseRules
from boardwidgets.catalogue import GAMES, game_of
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RefusalError
from boardwidgets.saving.game_files import MadeGame, is_game, read_game


class GameChoice:
    """Each game's house rules keep what was put in them. `_choosing.html` draws it."""

    def __init__(self, rules: Rules, kinds: Iterable[str], without: Collection[str] = ()) -> None:
        self._without = without
        self._house_rules = {kind: HouseRules(GAMES[kind].rules(), without) for kind in kinds}
        self.times_filled = 0
        self._opened: MadeGame | None = None
        self.fill(rules)

    @property
    def offered(self) -> list[type[Rules]]:
        return [GAMES[kind].rules for kind in self._house_rules]

    @property
    def house_rules(self) -> HouseRules:
        return self._house_rules[self.game.rules.kind]

    @property
    def player_counts(self) -> range:
        """The numbers of players that the chosen game allows."""
        if seats := self.house_rules.seats:
            return range(seats, seats + 1)
        return range(self.game.rules.fewest_players, self.game.rules.most_players + 1)

    @property
    def made(self) -> MadeGame | None:
        """The invented game that was opened, for as long as the form leaves its rules alone."""
        with suppress(RefusalError):
            if self._opened and self._opened.rules == self.rules():
                return self._opened
        return None

    def rules(self) -> Rules:
        return self.house_rules.rules()

    def actions(self) -> dict[str, Callable[..., object]]:
        """Return what its parts of a form do. `open_game` is a file action too."""
        return {
            "choose_game": self.choose_game,
            "open_game": self.open_game,
            "pick_answer": self._pick_answer,
            "tick_option": self._tick_option,
            "type_amount": self._type_amount,
        }

    def choose_game(self, kind: str) -> None:
        if kind in self._house_rules:
            self.game = GAMES[kind]

    def fill(self, rules: Rules) -> None:
        self.game = game_of(rules)
        self._house_rules[self.game.rules.kind] = HouseRules(rules, self._without)
        self.times_filled += 1

    def fill_from(self, game: MadeGame) -> None:
        self.fill(game.rules)
        self._opened = game

    def open_game(self, content: bytes | str) -> None:
        """Fill the form from a file, a link or a code."""
        if is_game(content):
            self.fill_from(read_game(content))
        else:
            open_board_under(content, self.rules(), self.fill)

    def _pick_answer(self, name: str, index: int) -> None:
        self.house_rules.pick_answer(name, index)

    def _tick_option(self, name: str, is_ticked: bool) -> None:
        self.house_rules.tick_option(name, is_ticked)

    def _type_amount(self, name: str, typed: str) -> None:
        self.house_rules.type_amount(name, typed)
