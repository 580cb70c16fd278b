"""What a pupil sees between games: the list of tables, or a table that is getting ready."""

from boardwidgets.activities.tables.model.setups import TableSetup
from boardwidgets.activities.tables.view.games_view import GamesView, HomeScreen
from boardwidgets.activities.tables.view.sheets import PACKAGES
from boardwidgets.engine.players import CHARACTERS, LEVEL_NAMES
from boardwidgets.ui.form import Form


class Lobby(HomeScreen):
    def __init__(self, owner: GamesView) -> None:
        self._visit = owner.visit
        self._setup = TableSetup(owner.visit)
        actions = {**owner.visit_actions(), **self._setup.actions()}
        self._form = Form(owner, PACKAGES, "between_games.html", actions)
        super().__init__([self._form])
        self.add_class("bw-form-screen")

    def draw(self) -> None:
        self._setup.follow_table()
        self._form.draw(
            table=self._visit.table,
            choice=self._setup.choice,
            bots=CHARACTERS,
            levels=LEVEL_NAMES,
            message=self.message,
        )
