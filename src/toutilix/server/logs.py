"""The server's log, which never holds a player's text."""

import logging
import traceback

log = logging.getLogger("toutilix")


def log_fault(error: BaseException) -> None:
    """Where it went wrong, without the message: that may quote a name or a sentence."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s\n%s", type(error).__name__, frames.rstrip())
