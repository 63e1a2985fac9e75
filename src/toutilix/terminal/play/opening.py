"""Starting a game, or taking one up again, and keeping it in the store and in its record."""

import secrets
import sys
from argparse import Namespace
from contextlib import ExitStack, closing
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from msgspec.structs import replace

from toutilix.messages import say
from toutilix.rules.refusal import Refusal
from toutilix.tables import commands as c
from toutilix.tables.draft import World
from toutilix.tables.run import Result, open_table
from toutilix.tables.table import Table
from toutilix.terminal.inputs import own_words
from toutilix.terminal.play import settings as asked
from toutilix.terminal.play.record_file import RecordFile
from toutilix.terminal.play.session import Clock, Session

if TYPE_CHECKING:
    from toutilix.store import Store


def new_game(arguments: Namespace, resources: ExitStack) -> Session:
    settings, players = asked.settings_asked(arguments), asked.players_asked(arguments)
    has_people = any(isinstance(player, c.Sit) for player in players)
    # With nobody to wait for, even the record's times repeat.
    repeats = arguments.seed is not None and not has_people
    clock = Clock(waits=sys.stdout.isatty(), stands_still=repeats)
    rng = Random(arguments.seed)
    # The hash of no known secret: nobody can open this table through a server.
    host = c.Admit(secrets.token_hex(32), say(settings.lang, "terminal.player"), sit=False)
    results = [open_table(settings, host, World(clock.now(), rng))]
    session = Session(results[0].table, clock, rng, results.append)
    _add_words(session, arguments)
    for player in players:
        session.run(player)
    for seat in session.people:
        session.run(c.SetHelp(seat, asked.help_asked(arguments)))
    session.run(c.Start(asked.first_asked(arguments, session.table.seats)))
    session.commit = _forget
    _record(session, arguments)
    if has_people:
        from toutilix.tables import saved  # A database is slow to import, and bots need none.

        store = _store(arguments, resources)
        session.commit = partial(saved.commit, store, saved.create(store, "terminal", results))
    return session


def resumed_game(arguments: Namespace, resources: ExitStack) -> Session:
    from toutilix.tables import saved

    store = _store(arguments, resources)
    code, table = _latest(store, asked.game_asked(arguments) if arguments.operands else None)
    settings = asked.settings_resumed(arguments, table.settings)
    clock = Clock(waits=sys.stdout.isatty())
    session = Session(table, clock, Random(arguments.seed), partial(saved.commit, store, code))
    _record(session, arguments)
    session.obey(c.GiveTimeBack(table.updated_at))
    session.run(c.Pause(paused=False))
    if settings != table.settings:
        session.run(c.SetSettings(settings))
    _add_words(session, arguments)
    return session


def _forget(_: Result) -> None:
    pass


def _add_words(session: Session, arguments: Namespace) -> None:
    if added := own_words(arguments):
        words = session.table.words
        session.run(c.SetWords(replace(words, added=(*words.added, *added))))


def _record(session: Session, arguments: Namespace) -> None:
    if arguments.record:
        session.record = RecordFile(arguments.record, session.match, arguments.lang)


def _store(arguments: Namespace, resources: ExitStack) -> Store:
    from toutilix.store import open_store

    return resources.enter_context(closing(open_store(arguments.database)))


def _latest(store: Store, game: str | None) -> tuple[str, Table]:
    from toutilix.tables import saved

    for code in store.tables_of("terminal"):
        table = saved.restore(store.read(code))
        if table.playing and game in (None, table.running_match().game.name):
            return code, table
    raise Refusal("cli.play.nothing_to_resume")
