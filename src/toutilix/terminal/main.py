"""The `toutilix` command. Each subcommand's module is imported only when it runs."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from toutilix.messages import say
from toutilix.rules.refusal import Refusal
from toutilix.terminal.output import complain, worded
from toutilix.terminal.parsing import chosen_language, parse

WRONG_CALL = 2
FAILED = 1
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    _use_utf8()
    # Our arrays are small: starting a thread a core costs more than it saves.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    lang = chosen_language(argv)
    try:
        if arguments := parse(argv, lang):
            import_module(f"{__package__}.{arguments.command}").run(arguments)
        sys.stdout.flush()
    except Refusal as refusal:
        complain(worded(lang, refusal.message))
        return WRONG_CALL
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # The reader has had enough, as `head` does.
        _drop_output()
    except OSError as error:
        _drop_output()
        complain(say(lang, "cli.system_error", detail=error))
        return FAILED
    return 0


def _use_utf8() -> None:
    for stream, encoding in (sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8"), (sys.stderr, "utf-8"):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")


def _drop_output() -> None:
    """Or else Python would try to write it again as it exits, and print an error."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
