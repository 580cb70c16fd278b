"""What a pupil sees between games: the list of tables, or a table that is getting ready."""

from html import escape

from markupsafe import Markup

from boardwidgets.activities.play.view.game_choice import GameChoice
from boardwidgets.activities.tables.view.games_view import GamesView, HomeScreen
from boardwidgets.activities.tables.view.sheets import render
from boardwidgets.activities.tournament.view.sheets import standings_html
from boardwidgets.catalogue import GAMES
from boardwidgets.engine.players import CHARACTERS
from boardwidgets.engine.rules import Rules
from boardwidgets.ui.panel import Panel
from boardwidgets.ui.parts import button, group, show, status, styled


class Lobby(HomeScreen):
    def __init__(self, owner: GamesView) -> None:
        self._owner = owner
        self._visit = owner.visit
        self._panel = Panel(owner.panel_actions())
        self._message = status("bw-warning")
        self._start = button("Start the game", owner.request(self._begin), "bw-start bw-primary")
        self._choice: GameChoice | None = None  # made when it is first wanted
        self._in_form: Rules | None = None
        self._form = group("bw-form")
        super().__init__([group("bw-form", self._panel, self._message, self._start), self._form])
        styled(self, "bw-lobby")

    def say(self, text: str) -> None:
        self._message.value = escape(text)

    def draw(self) -> None:
        visit = self._visit
        table = self._visit.table
        if table:
            self._panel.html = render("waiting.html", visit, table=table, bots=CHARACTERS)
        else:
            tournament = visit.games.tournament
            standings = Markup(standings_html(tournament.named)) if tournament else ""
            self._panel.html = render("lobby.html", visit, standings=standings)
        is_choosing = bool(table and table.is_open and visit.is_host)
        if table and is_choosing and table.rules != self._in_form:
            self._fill(table.rules)
        for part in (self._start, self._form):
            show(part, is_choosing)

    def _fill(self, rules: Rules) -> None:
        self._in_form = rules
        if self._choice:
            self._choice.fill(rules)
        else:
            self._choice = GameChoice(rules, GAMES, self._owner.request(self._choose))
            self._form.children = [self._choice.buttons, self._choice.house_rules]

    def _choose(self) -> None:
        if self._choice:
            self._in_form = self._choice.rules()
            self._visit.choose_rules(self._in_form)

    def _begin(self) -> None:
        self._choose()  # which refuses a form that cannot be played
        self._visit.start()
