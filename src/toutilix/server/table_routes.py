"""HTTP routes for tables: making, joining, polling, and moving a seat to another device."""

import asyncio
from contextlib import ExitStack, suppress

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute

from toutilix.rules.refusal import Refusal
from toutilix.server.live import live
from toutilix.server.protocol import Invitation, Join, Look, NewTable, Polled, Ticket
from toutilix.server.room import Room
from toutilix.server.tokens import key_of, new_token
from toutilix.server.visit import Visit
from toutilix.server.web import address_of, body_of, hall_of, json, query, read, token_of
from toutilix.tables.commands import Admit, MoveSeat
from toutilix.tables.seating import has_free_seat
from toutilix.tables.seats import OWNER

POLL_SECONDS = 20
"""Less than the time after which proxies give up on a quiet request."""


class _Poll(Struct):
    tag: str = ""
    seat: int | None = None
    turn: int = 0


async def visit_of(request: Request) -> Visit:
    poll = query(request, _Poll)
    look = None if poll.seat is None else Look(poll.seat, poll.turn)
    code = request.path_params["code"]
    return await Visit.begin(hall_of(request), address_of(request), code, token_of(request), look)


async def _guessed_room(request: Request) -> Room:
    hall, address = hall_of(request), address_of(request)
    # Paid before looking, so that guesses sent all at once are counted too.
    hall.rates.wrong_codes.spend(address)
    room = await hall.room(request.path_params["code"])
    hall.rates.wrong_codes.spend(address, -1)
    return room


async def create(request: Request) -> Response:
    hall, token = hall_of(request), new_token()
    hall.rates.new_tables.spend(address_of(request))
    return json(Ticket(await hall.open(await read(request, NewTable), key_of(token)), token), 201)


async def invitation(request: Request) -> Response:
    table = (await _guessed_room(request)).table
    return json(
        Invitation(
            options=table.settings.options,
            lang=table.settings.lang,
            host="" if table.locked else table.members[table.host].name,
            seats=len(table.seats),
            has_free_seat=has_free_seat(table),
            playing=table.playing,
            locked=table.locked,
            watchers=table.settings.watchers,
            led=table.settings.led,
        )
    )


async def join(request: Request) -> Response:
    asked = await read(request, Join)
    room, token = await _guessed_room(request), asked.token or new_token()
    await room.obey(Admit(key_of(token), asked.name, asked.sit))
    return json(Ticket(room.code, token))


async def send(request: Request) -> Response:
    visit = await visit_of(request)
    return json(await visit.answer(await body_of(request)))


async def _until_gone(request: Request) -> None:
    """A closed page is otherwise thought present until its poll runs out."""
    while (await request.receive())["type"] != "http.disconnect":
        pass


async def poll(request: Request) -> Response:
    visit, seen = await visit_of(request), query(request, _Poll).tag

    def tag() -> str:
        version, looking, present = visit.sight
        return ".".join(map(str, (version, looking, *sorted(present))))

    changed = asyncio.Event()
    left = asyncio.create_task(_until_gone(request))
    left.add_done_callback(lambda _: changed.set())
    with ExitStack() as waiting, suppress(TimeoutError):
        waiting.callback(left.cancel)
        waiting.enter_context(visit.listening(changed))
        async with asyncio.timeout(POLL_SECONDS):
            while tag() == seen and not (visit.room.closed or visit.hall.stopping or left.done()):
                changed.clear()
                await changed.wait()
    return json(Polled(visit.view(), tag()))


async def move_seat(request: Request) -> Response:
    visit, token = await visit_of(request), new_token()
    await visit.room.obey(MoveSeat(visit.member, request.path_params["seat"], key_of(token)))
    return json(Ticket(visit.room.code, token))


async def erase(request: Request) -> Response:
    visit = await visit_of(request)
    if visit.member != OWNER:
        raise Refusal("refusal.owner_only")
    await visit.hall.erase(visit.room.code)
    return Response(status_code=204)


ROUTES: list[BaseRoute] = [
    WebSocketRoute("/api/tables/{code}/live", live),
    Route("/api/tables", create, methods=["POST"]),
    Route("/api/tables/{code}", invitation),
    Route("/api/tables/{code}", erase, methods=["DELETE"]),
    Route("/api/tables/{code}/join", join, methods=["POST"]),
    Route("/api/tables/{code}/send", send, methods=["POST"]),
    Route("/api/tables/{code}/poll", poll),
    Route("/api/tables/{code}/seats/{seat:int}/ticket", move_seat, methods=["POST"]),
]
