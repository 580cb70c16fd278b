"""A tournament as the JSON that `tournament.schema.json` describes, and back."""

import json
from typing import Any

from boardwidgets import checks
from boardwidgets.activities.tournament.model.contest import Contest, Entrant, TableGame
from boardwidgets.activities.tournament.model.results import Result, ranked
from boardwidgets.decks.deck import LONGEST_TITLE
from boardwidgets.engine.players import LONGEST_NAME
from boardwidgets.engine.rules import checked_rules
from boardwidgets.errors import RulesError, SaveError
from boardwidgets.files.formats import Format
from boardwidgets.language import _, gettext_noop
from boardwidgets.migrations import tournaments
from boardwidgets.room.class_lists import MOST_NAMES
from boardwidgets.saving import encoding as options

FORMAT = Format(
    "boardwidgets-tournament",
    2,
    # Translators: fills the blank "kind", as in "This saved tournament is damaged."
    gettext_noop("saved tournament"),
    __package__,
    "tournament.schema.json",
    205,  # the most names, and the bots that may fill a last table
    tournaments.upgrade,
)


def to_text(contest: Contest) -> str:
    return json.dumps(
        {
            **FORMAT.heading,
            "rules": options.encode(contest.rules),
            "game_name": contest.game_name,
            "knockout": contest.knockout,
            "table_size": contest.table_size,
            "seed": str(contest.seed),
            "entrants": [entrant._asdict() for entrant in contest.entrants],
            "away": sorted(contest.away),
            "rounds": [
                [
                    {
                        "mark": game.fixture.mark,
                        "seated": game.seated,
                        "result": game.result and vars(game.result),
                    }
                    for game in games
                ]
                for games in contest.rounds
            ],
            "seconds_left": contest.seconds_left,
            "closed": contest.closed,
        }
    )


def from_text(text: str | bytes, by_code: bool = True) -> Contest:
    return FORMAT.build(text, lambda document: _contest(document, by_code))


def _contest(document: dict[str, Any], by_code: bool) -> Contest:
    rules = checked_rules(options.decode(document["rules"]))
    contest = Contest(
        rules,
        [
            Entrant(_name(entry["name"]), tuple(map(_name, entry["members"])), entry["is_bot"])
            for entry in document["entrants"]
        ],
        document["knockout"],
        checks.whole_number(_("A table's size"), document["table_size"], 2, rules.most_players),
        int(document["seed"]),
        away=set(document["away"]),
        closed=document["closed"],
        by_code=by_code,
    )
    if name := document["game_name"]:
        contest.game_name = checks.short_text(_("A game's title"), name, LONGEST_TITLE)
    checks.items(_("A tournament's players"), contest.players, 2, MOST_NAMES)
    if len(document["rounds"]) > contest.most_rounds:
        raise SaveError(
            _(
                "Table codes stop at round %(round)s. Open this tournament in a room.",
                round=contest.most_rounds,
            )
        )
    for leaver in contest.away:
        checks.whole_number(_("A leaver's number"), leaver, 0, len(contest.entrants) - 1)
    if rules.minutes:
        left = document["seconds_left"]
        contest.seconds_left = checks.number(_("The time left"), left, 0, rules.minutes * 60)
    for number, entries in enumerate(document["rounds"], 1):
        seated = [each for entry in entries for each in entry["seated"]]
        if len(set(seated)) < len(seated) or max(seated) >= len(contest.entrants):
            raise RulesError(
                _(
                    "Round %(round)s seats somebody twice, or somebody who is not listed.",
                    round=number,
                )
            )
        games = [_game(contest, number, table, entry) for table, entry in enumerate(entries, 1)]
        contest.rounds.append(games)
    if by_code:
        contest.rounds[0][0].fixture.match()  # refuses rules that a code cannot carry
    return contest


def _game(contest: Contest, round_number: int, table: int, entry: dict[str, Any]) -> TableGame:
    fewest = max(2, contest.rules.fewest_players)
    most = contest.rules.most_players
    seated = checks.items(_("A table's players"), entry["seated"], fewest, most)
    game = contest.table_game(entry["mark"], round_number, table, seated)
    if result := entry["result"]:
        places = tuple(result["places"])
        if len(places) != len(seated) or ranked(places) != places:
            raise RulesError(
                _("The places of %(game)s do not fit its players.", game=game.fixture.in_a_sentence)
            )
        game.result = Result(places, result["turns"])
    return game


def _name(name: str) -> str:
    return checks.short_text(_("A name"), name, LONGEST_NAME)
