"""`toutilix backup`."""

from argparse import Namespace
from contextlib import closing
from pathlib import Path

from toutilix.messages import say
from toutilix.rules.refusal import Refusal
from toutilix.store import Store, open_store
from toutilix.store.copies import back_up
from toutilix.terminal.output import print_json, print_lines


def open_source(arguments: Namespace) -> Store:
    if len(arguments.operands) != 1:
        raise Refusal(f"cli.{arguments.command}_needs_one")
    return open_store(arguments.database, must_exist=True)


def run(arguments: Namespace) -> None:
    with closing(open_source(arguments)) as store:
        back_up(store, Path(path := arguments.operands[0]))
    if arguments.json:
        print_json([{"backup": path}])
    else:
        print_lines([say(arguments.lang, "cli.backed_up", path=path)])
