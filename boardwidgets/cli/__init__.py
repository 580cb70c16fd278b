"""The `boardwidgets` command."""

import argparse
import sys
from collections.abc import Sequence

from boardwidgets.cli import linking, printing, publishing, serving, starting, teaching, translating
from boardwidgets.cli.terminal import print_any_letter

_USUAL_COMMAND = "lab"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="boardwidgets",
        description="Lessons built round live board games.",
        epilog=f"With no command, it runs {_USUAL_COMMAND}. Each command has its own --help.",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in (starting, teaching, serving, publishing, linking, printing, translating):
        module.add_commands(commands)

    given = list(sys.argv[1:] if arguments is None else arguments)
    if not given or given[0] not in (*commands.choices, "-h", "--help"):
        given.insert(0, _USUAL_COMMAND)
    options, unknown = parser.parse_known_args(given)
    if "passed_on" in options:
        options.passed_on = unknown
    elif unknown:
        commands.choices[given[0]].error(f"unrecognized arguments: {' '.join(unknown)}")
    print_any_letter()
    options.run(options)
