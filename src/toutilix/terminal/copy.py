"""`toutilix copy`."""

from argparse import Namespace
from contextlib import closing

from toutilix.messages import say
from toutilix.store import open_store
from toutilix.store.copies import copy
from toutilix.terminal.backup import open_source
from toutilix.terminal.output import print_json, print_lines


def run(arguments: Namespace) -> None:
    with (
        closing(open_source(arguments)) as source,
        closing(open_store(arguments.operands[0])) as target,
    ):
        tables = copy(source, target)
    if arguments.json:
        print_json([{"tables": tables}])
    else:
        print_lines([say(arguments.lang, "cli.copied", count=tables)])
