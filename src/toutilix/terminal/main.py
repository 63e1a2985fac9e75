"""The `toutilix` command. Each subcommand's module is imported only when it runs."""

import errno
import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module

from toutilix.messages import say
from toutilix.terminal.options import WrongCall
from toutilix.terminal.output import complain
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
            _run(arguments)
        sys.stdout.flush()
    except WrongCall as wrong:
        complain(say(lang, wrong.code, **wrong.params))
        return WRONG_CALL
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        _drop_output()
        if not _is_closed_pipe(error):
            complain(say(lang, "cli.system_error", detail=error))
            return FAILED
    return 0


def _is_closed_pipe(error: OSError) -> bool:
    """The reader has had enough, as `head` does. Windows calls that an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or on_windows


def _run(arguments: Namespace) -> None:
    from toutilix.rules.refusal import Refusal

    try:
        import_module(f"{__package__}.{arguments.command}").run(arguments)
    except Refusal as refusal:
        raise WrongCall(refusal.code, **refusal.params) from refusal


def _use_utf8() -> None:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def _drop_output() -> None:
    """Or else Python would try to write it again as it exits, and print an error."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
