"""`make_a_game` and `designer`, which both open the workshop."""

from collections.abc import Callable

import ipywidgets as ipw

from boardwidgets import checks
from boardwidgets.activities.hosting.view import HostThisGame
from boardwidgets.activities.labs.view import stage
from boardwidgets.activities.play.view.game import GameView
from boardwidgets.activities.play.view.screen import PACKAGE as PLAY_PACKAGE
from boardwidgets.activities.workshop.board_view import SQUARES, EditableBoard, dragging
from boardwidgets.activities.workshop.model import findings, seat_editor, sharing, timing
from boardwidgets.activities.workshop.model.workshop import MINUTES, SHARES_RIGHT, Workshop
from boardwidgets.activities.workshop.pictures import jump_picture
from boardwidgets.analysis.chain import without_choices
from boardwidgets.analysis.histograms import TURNS, chart_key, histogram
from boardwidgets.catalogue import rules_or_classic
from boardwidgets.engine.board import Board
from boardwidgets.engine.players import ANIMALS
from boardwidgets.engine.rules import Rules
from boardwidgets.language import gettext_noop
from boardwidgets.match import Match
from boardwidgets.saving.game_files import MadeGame, is_game
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.assets import Scripted
from boardwidgets.ui.chart_view import ChartView
from boardwidgets.ui.form import Form
from boardwidgets.ui.parts import group, show, styled

_CONSTANTS = {  # that the templates use
    "findings": findings,
    "jump_picture": jump_picture,
    "minutes": MINUTES,
    "sector_scores": seat_editor.SCORES,
    "seconds_for_a_question": timing.SECONDS_FOR_A_QUESTION,
    "seconds_for_a_turn": timing.SECONDS_FOR_A_TURN,
    "shares": SHARES_RIGHT,
}


def make_a_game() -> ipw.Box:
    """Return the workshop, in which anybody can invent a game, test it and share it.

    Example:
        bw.make_a_game()
    """
    return WorkshopView(Workshop()).with_game


def designer(start: Rules | Board | None = None, *, challenge: float | str | None = 25) -> ipw.Box:
    """Return the workshop for a lesson, which chooses the game to start from and the challenge.

    Args:
        start: Some rules with one token, or a board. By default, the classic game.
        challenge: A mean number of turns to aim for, "fair", "looks fair" or None.

    Example:
        bw.designer(bw.Board(size=30), challenge="fair")
    """
    if challenge is not None and not isinstance(challenge, str):
        challenge = checks.number("challenge", challenge, 1, 10_000)
    return WorkshopView(Workshop(without_choices(rules_or_classic(start)), challenge)).with_game


def teachers_maker(set_for_class: Callable[[MadeGame], None]) -> ipw.Box:
    view = WorkshopView(Workshop(set_for_class=set_for_class))
    box: ipw.Box = styled(view.with_game, "bw-whole-workshop")
    return box


class WorkshopView(ActivityView[Workshop]):
    if_may_be_erased = gettext_noop("To be sure of this game another day, download it under Share.")

    def __init__(self, model: Workshop) -> None:
        super().__init__(model)
        # A game that is being tried or hosted has shells of its own, so it goes beside this one.
        self.with_game = group("bw-with-game", self)
        self._beside: GameView | HostThisGame | None = None
        self._beside_is: object = None
        self._address = ""
        self._opened_with = ""
        self._is_ready = False
        self._refusal = ""
        # A room's addresses are no use to a colleague, and a lesson's would not open the game.
        takes_links = not (model.has_class or model.is_in_lesson or self.device.classroom)
        finders = [Scripted("address.js")] if takes_links else []
        for finder in finders:
            finder.on_msg(self.act(self._hear_address))
        self._way_back = self._form("way_back.html")
        self._tabs = self._form("tabs.html", "bw-workshop-tabs")
        self._board = EditableBoard(self)
        self._board_room = group("bw-board-room", self._board)
        self._deck = self._form("deck.html", "bw-workshop-deck")
        self._news = self._form("news.html", "bw-workshop-news")
        self._bars = self._form("bars.html", "bw-shares")
        self._chart = ChartView()
        self._tab = self._form("tab.html", "bw-workshop-tab")
        self._bar = self._form("bar.html", "bw-workshop-bar")
        self._bench = group(
            "bw-workshop",
            self._tabs,
            self._board_room,
            group("bw-workshop-panel", self._news, self._bars, self._chart, self._tab),
            self._deck,
            self._bar,
            dragging(self),
        )
        self.lay_out(group("bw-workshop-frame", self._way_back, self._bench, *finders))

    def load(self) -> None:
        self._board.painted = None

    def greet(self, first_time: bool) -> None:
        super().greet(first_time)
        # Not at once, or the work that the browser kept would then replace the link's game.
        self.bridge.timers.after("link", 0, self.act(self._become_ready))

    def join_class(self) -> None:
        if classroom := self.device.classroom:
            # So that the screen offers the way to the gallery and the tables.
            classroom.announce_game(self.model.draft.first.rules)
        super().join_class()

    def template_values(self) -> dict[str, object]:
        return super().template_values() | _CONSTANTS

    def draw(self) -> None:
        work = self.model.work
        self._show_beside(work.playing)
        show(self._way_back, bool(work.playing))
        show(self._bench, not work.playing)
        self._way_back.draw()
        self._tabs.draw()
        self._draw_board_or_deck()
        self._news.draw()
        self._draw_results()
        self._tab.draw(link=self._link() if work.tab == "share" else "")
        self._bar.draw(is_refusal=bool(self._refusal) and self.model.message == self._refusal)

    def say(self, text: str) -> None:
        self._refusal = text
        super().say(text)

    def move_focus(self, part: str, value: int | None) -> None:
        self.bridge.move_focus(SQUARES if part == "squares" else f'[data-part="{part}"]', value)

    def retire(self) -> None:
        self._show_beside("")
        super().retire()

    def _form(self, template: str, classes: str = "") -> Form:
        packages = __package__, PLAY_PACKAGE, stage.__package__
        files = {"open_anything": self.model.open_anything}
        form: Form = styled(Form(self, packages, template, self.model.actions(), files), classes)
        return form

    def _draw_board_or_deck(self) -> None:
        has_deck = self.model.work.tab == "questions" and bool(self.model.draft.rules.deck)
        show(self._deck, has_deck)
        show(self._board_room, not has_deck)
        self._board.draw()
        if has_deck:
            self._deck.draw()
        else:
            self._deck.html = ""

    def _draw_results(self) -> None:
        model = self.model
        has_results = model.work.tab == "test" and model.predictions.recorded
        has_chart = has_results and model.work.asks_length
        show(self._bars, has_results and not has_chart)
        show(self._chart, has_chart)
        if has_chart:
            trials = findings.trials(model)
            chart = histogram(TURNS, trials)
            key = chart_key(chart, TURNS, trials, only="mean")
            self._chart.show(chart, key, with_table=not model.is_busy)
        elif has_results:
            self._bars.draw(scores=findings.bars(model), fair=1 / model.subject.players)

    def _link(self) -> str:
        is_on_site = self.page.host.is_on_site and bool(self._address)
        link = sharing.link_to(self.model.draft.game, self._address, is_on_site)
        return link if len(link) <= sharing.LONGEST_LINK else ""

    def _show_beside(self, playing: str) -> None:
        wanted = (playing, self.model.draft.game) if playing else None
        if wanted == self._beside_is:
            return
        self._beside_is = wanted
        self.with_game.children = [self]
        if self._beside:
            self._beside.retire()
            self._beside = None
        if playing == "trial":
            names = [animal.title() for animal in ANIMALS[: self.model.players_to_try]]
            match = Match(self.model.draft.rules, names)
            self._beside = GameView(match, self.slot.within(self.model.work.tried_as))
        elif playing == "hosting":
            self._beside = HostThisGame(self.model.draft.game, self.slot.within("host"))
        if self._beside:
            self.with_game.children = [self, self._beside]

    def _hear_address(self, _: object, message: object, __: object) -> None:
        match message:
            case {"address": str(address), "ending": str(ending)}:
                self._address = address
                self._opened_with = ending
                self._open_link()

    def _become_ready(self) -> None:
        self._is_ready = True
        self._open_link()

    def _open_link(self) -> None:
        if self._is_ready and is_game(ending := self._opened_with):
            self._opened_with = ""
            self.model.open_anything(ending)
            self.model.try_it()
