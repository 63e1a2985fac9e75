"""What the servers on one database know of each other: who runs, and who is connected where."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from sqlalchemy import Connection, case, delete, insert, select, update

from toutilix.store import signals
from toutilix.store.log import Store
from toutilix.store.schema import heartbeat, presence, processes, tables

OUTAGE_MS = 2500
"""A longer silence of every server means that nobody could play."""
_DEAD_MS = 5000


class Beat(NamedTuple):
    outage_since: int
    outage_until: int
    forgotten: bool
    """This process was not known to be running, so all its presence is to be told again."""


def beat(store: Store, process: str, now: int, present: Mapping[str, Collection[int]]) -> Beat:
    """Says that a process is running, and who is connected to it wherever that has changed."""
    silent = heartbeat.c.at < now - OUTAGE_MS
    with store.transaction() as connection:
        # One row, so its lock also makes the processes take turns at what follows.
        since, until = connection.execute(
            update(heartbeat)
            .values(
                at=now,
                outage_since=case((silent, heartbeat.c.at), else_=heartbeat.c.outage_since),
                outage_until=case((silent, now), else_=heartbeat.c.outage_until),
            )
            .returning(heartbeat.c.outage_since, heartbeat.c.outage_until)
        ).one()
        forgotten = store.is_shared and _tell_presence(connection, process, now, present)
    return Beat(since, until, forgotten)


def _tell_presence(
    connection: Connection, process: str, now: int, present: Mapping[str, Collection[int]]
) -> bool:
    alive = update(processes).where(processes.c.id == process).values(at=now)
    if forgotten := not connection.execute(alive).rowcount:
        connection.execute(insert(processes).values(id=process, at=now))
    dead = select(processes.c.id).where(processes.c.at < now - _DEAD_MS)
    outdated = presence.c.process.in_(dead) | (
        (presence.c.process == process) & presence.c.code.in_(present)
    )
    changed = {*connection.scalars(delete(presence).where(outdated).returning(presence.c.code))}
    connection.execute(delete(processes).where(processes.c.id.in_(dead)))
    if rows := [
        {"code": code, "process": process, "member": member}
        for code, members in present.items()
        for member in members
    ]:
        connection.execute(insert(presence), rows)
    signals.send(connection, [signals.Signal("presence", code) for code in {*changed, *present}])
    return forgotten


def present_elsewhere(store: Store, process: str, code: str) -> frozenset[int]:
    query = select(presence.c.member).where(presence.c.code == code, presence.c.process != process)
    with store.transaction() as connection:
        return frozenset(connection.scalars(query))


def claim(store: Store, code: str, now: int, until: int) -> bool:
    """Takes on what a table is waiting for, so that no other process thinks about it meanwhile.

    This only saves work. If the process dies the claim runs out, and if two do the work, only one
    can append it.
    """
    due = update(tables).where(tables.c.code == code, tables.c.wake_at <= now)
    with store.transaction() as connection:
        return bool(connection.execute(due.values(wake_at=until)).rowcount)
