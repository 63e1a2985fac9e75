"""Keeping a leader's group: its document is the authority, and its tables are made to match."""

import asyncio
import secrets
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import msgspec

from toutilix.leading import roster
from toutilix.leading.erasing import Eraser, forget
from toutilix.leading.group import Group, Pupil
from toutilix.rules.refusal import Refusal
from toutilix.server.clock import now
from toutilix.server.hall import Hall
from toutilix.server.protocol import NewTable
from toutilix.server.room import Room
from toutilix.store import Stored, groups
from toutilix.tables import saved
from toutilix.tables.commands import Lock
from toutilix.tables.draft import Draft, World
from toutilix.tables.run import Result, act
from toutilix.tables.seats import OWNER
from toutilix.tables.table import Table

_ID_BYTES = 9
_decode = msgspec.json.Decoder(Group).decode

type TableJob = Callable[[Draft, Group, int], None]


class Kept(NamedTuple):
    id: str
    version: int
    group: Group
    codes: dict[int, str]
    """Every table that it has, by number, with or without pupils."""


class NoLink(Refusal):
    """A wrong token and a wrong group get the same answer."""

    def __init__(self) -> None:
        super().__init__("leading.no_link")


class _MovedOn(Exception):
    pass


async def create(hall: Hall, group: Group) -> Kept:
    name, body = secrets.token_hex(_ID_BYTES), msgspec.json.encode(group)
    await hall.ledger.write(groups.create, hall.store, name, body, now())
    try:
        return await settle(hall, name)
    except Refusal:
        await erase(hall, name)  # Nobody has its link, so nobody could erase it later.
        raise


async def load(hall: Hall, name: str) -> Kept:
    if not (name.isascii() and name.isalnum()):
        raise NoLink
    if (stored := await hall.ledger.read(groups.read, hall.store, name)) is None:
        raise NoLink
    return Kept(name, stored.version, _decode(stored.body), stored.codes)


async def change(hall: Hall, kept: Kept, edit: Callable[[Group], Group]) -> None:
    """If someone else saves first, the edit is made again on what they saved."""
    key = kept.group.key
    while True:
        body = msgspec.json.encode(edit(kept.group).checked())
        if await hall.ledger.write(groups.save, hall.store, kept.id, kept.version, body, now()):
            return
        if (kept := await load(hall, kept.id)).group.key != key:
            raise NoLink


async def settle(hall: Hall, name: str, then: TableJob | None = None) -> Kept:
    """Opens the tables that are missing, seats everyone, and finishes any erasing."""
    kept = await load(hall, name)
    for number in kept.group.tables:
        if number not in kept.codes:
            await _open_table(hall, kept, number)
    kept = await load(hall, name)
    for number in kept.codes:
        await arrange(hall, kept, number, then)
    for pupil in kept.group.erasing:
        await _erase_pupil(hall, await load(hall, name), pupil)
    return await load(hall, name)


async def mended(hall: Hall, kept: Kept) -> Kept:
    """Settles a group only if a crash, or the erasing of a table, has left something undone."""
    tables = [(await hall.room(code)).table for code in kept.codes.values()]
    has_old_key = any(table.members[OWNER].key != kept.group.key for table in tables)
    if has_old_key or kept.group.erasing or not kept.codes.keys() >= set(kept.group.tables):
        if (settled := await settle(hall, kept.id)).group.key != kept.group.key:
            raise NoLink
        return settled
    return kept


async def arrange(hall: Hall, kept: Kept, number: int, then: TableJob | None = None) -> Room:
    """The group is read after the table, so a late request cannot undo a newer change."""

    def job(seen: int, group: Group, table: Table, world: World) -> Result:
        def match_up(draft: Draft) -> None:
            roster.arrange(draft, group, number)
            if then:
                then(draft, group, number)

        if table.version != seen:
            raise _MovedOn
        return act(table, world, match_up)

    while True:
        room = await hall.room(kept.codes[number])
        seen = room.table.version
        try:
            await room.act(partial(job, seen, (await load(hall, kept.id)).group))
        except _MovedOn:
            continue
        return room


async def erase(hall: Hall, name: str) -> None:
    for code in await hall.ledger.write(groups.erase, hall.store, name):
        if room := hall.rooms.get(code):
            room.close()


async def deals_in_play(hall: Hall, codes: list[str]) -> set[str]:
    tables = [(await hall.room(code)).table for code in codes]
    return {table.last_deal for table in tables if table.playing}


async def _open_table(hall: Hall, kept: Kept, number: int) -> None:
    group = kept.group
    request = NewTable(group.material.settings, group.leader, sit=False, then=(Lock(True),))
    code = await hall.open(request, group.key)
    if await hall.ledger.write(groups.link, hall.store, kept.id, number, code):
        await (await hall.room(code)).act(
            lambda table, world: act(table, world, lambda d: roster.supply(d, group.material))
        )
    else:
        await hall.erase(code)


async def _erase_pupil(hall: Hall, kept: Kept, pupil: Pupil) -> None:
    for number, code in kept.codes.items():
        rewritten = False
        while not rewritten:
            await arrange(hall, kept, number)
            rewritten = await _rewrite(hall, code, pupil, kept.group)
        await (await hall.room(code)).refresh()
    await change(hall, await load(hall, kept.id), Eraser(pupil, kept.group).group)
    await hall.ledger.write(hall.store.purge)


async def _rewrite(hall: Hall, code: str, pupil: Pupil, group: Group) -> bool:
    """False if someone played meanwhile."""
    rows = await hall.ledger.read(hall.store.read, code)
    changed = await asyncio.to_thread(forget, rows, pupil, group)
    mark = Stored(rows[-1].version + 1, rows[-1].at, saved.REWRITTEN, b"[]")
    return await hall.ledger.write(groups.rewrite, hall.store, code, changed, mark)
