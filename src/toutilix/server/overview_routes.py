"""HTTP routes that follow a group's tables live: the leader's page, and the projector."""

import asyncio
import hashlib
from collections.abc import Callable
from contextlib import ExitStack, suppress

import msgspec
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from toutilix.leading.glance import glance, projected
from toutilix.rules.refusal import Refusal
from toutilix.server import groups
from toutilix.server.clock import now
from toutilix.server.leader_protocol import Overview
from toutilix.server.leader_routes import as_leader
from toutilix.server.room import Room
from toutilix.server.table_routes import POLL_SECONDS
from toutilix.server.visit import Visit
from toutilix.server.web import hall_of, json, query

_LOOK_SECONDS = 1
"""A pupil can become stuck by doing nothing, and nothing announces that."""


class _Seen(Struct):
    tag: str = ""


async def _follow(
    request: Request, key: str, rooms: list[Room], look: Callable[[], object]
) -> Response:
    """Answers as soon as what `look` gives is not what the page already shows."""
    hall, seen, changed = hall_of(request), query(request, _Seen).tag, asyncio.Event()
    visits = [Visit(hall, room, key, None) for room in rooms]
    with ExitStack() as listening, suppress(TimeoutError):
        for visit in visits:
            listening.enter_context(visit.listening(changed))
        async with asyncio.timeout(POLL_SECONDS):
            while _tag(look()) == seen and not (hall.stopping or any(r.closed for r in rooms)):
                changed.clear()
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), _LOOK_SECONDS)
    for visit in visits:
        visit.view()  # Refuses if the link was replaced meanwhile.
    shown = look()
    return json({"tag": _tag(shown), "shown": shown})


def _tag(shown: object) -> str:
    return hashlib.blake2s(msgspec.json.encode(shown), digest_size=8).hexdigest()


async def overview(request: Request) -> Response:
    hall = hall_of(request)
    kept = await groups.mended(hall, await as_leader(request))
    rooms = {number: await hall.room(code) for number, code in kept.codes.items()}

    def look() -> Overview:
        glances = (
            glance(r.table, number, r.code, now(), r.presence.members, r.attempts.of(r.table.turn))
            for number, r in rooms.items()
            if number in kept.group.tables
        )
        return Overview(kept.version, tuple(glances))

    return await _follow(request, kept.group.key, list(rooms.values()), look)


async def projector(request: Request) -> Response:
    kept, number = await as_leader(request), request.path_params["number"]
    if number not in kept.codes:
        raise Refusal("refusal.no_such_table")
    room = await hall_of(request).room(kept.codes[number])
    return await _follow(request, kept.group.key, [room], lambda: projected(room.table))


ROUTES: list[BaseRoute] = [
    Route("/api/groups/{group}/overview", overview),
    Route("/api/groups/{group}/tables/{number:int}", projector),
]
