"""`toutilix play`: a game at one keyboard, through the same tables as the server's."""

import shlex
import sys
from argparse import Namespace
from contextlib import ExitStack, suppress

from toutilix.messages import say
from toutilix.tables.record import review_record, write_record
from toutilix.terminal import recap
from toutilix.terminal.output import print_json
from toutilix.terminal.play.opening import new_game, resumed_game
from toutilix.terminal.play.session import Session
from toutilix.terminal.play.sitting import Sitting
from toutilix.terminal.screens import open_screen
from toutilix.terminal.screens.plain import Screen


def run(arguments: Namespace) -> None:
    with ExitStack() as resources:
        session = (resumed_game if arguments.resume else new_game)(arguments, resources)
        screen = open_screen(session.table.settings.lang, json=arguments.json)
        try:
            with suppress(EOFError):
                Sitting(session, screen).play()
        except KeyboardInterrupt:
            _take_leave(session, screen, arguments)
            raise
        _take_leave(session, screen, arguments)


def _take_leave(session: Session, screen: Screen, arguments: Namespace) -> None:
    match, news = session.match, session.news()
    verdict = [news.pop()] if match.outcome and news else []  # Who won comes after the sums.
    for message in news:
        screen.announce("news", message)
    if match.outcome:
        if arguments.review:
            reviewed = review_record(write_record(match), session.table.words)
            recap.show_review(screen, reviewed, match.started.names)
        recap.show_recap(screen, match)
        for message in verdict:
            screen.announce("title", message)
    elif session.people:
        where = say(screen.lang, "terminal.same_database") if arguments.database else ""
        screen.tell("title", "terminal.saved", where=where)
    if session.record:
        session.record.write(match)  # In case the last try failed.
        screen.tell("note", "terminal.recorded", file=_quoted(str(arguments.record)))
    if arguments.json:
        print_json([{"type": "result", **recap.result_of(match)}])


def _quoted(path: str) -> str:
    """As it would be typed in a command. Windows knows no single quotes."""
    return f'"{path}"' if sys.platform == "win32" else shlex.quote(path)
