"""What the load and fault benchmarks do as players: sit down, connect, and make a legal move."""

import asyncio
import http.client
from contextlib import closing
from random import Random

import msgspec
from websockets.asyncio.client import ClientConnection, connect

from bench.serving import Server
from toutilix.rules.cards import faces_of
from toutilix.rules.composix.values import Give, Lay, NoIdea, Stuck
from toutilix.rules.composix.view import ComposixView
from toutilix.rules.games import GameView, Move
from toutilix.rules.letters import FIRECRACKER, STAR
from toutilix.rules.longwordix.values import Discard, PlayWord
from toutilix.rules.longwordix.view import LongwordixView
from toutilix.server.protocol import Hello, Reply, Ticket

PATIENCE_SECONDS = 60
decode = msgspec.json.Decoder(Reply).decode


async def ticket(server: Server, path: str, request: object, school: int = 0) -> Ticket:
    """Each school has an address of its own, as a proxy on this machine would report it."""

    def post() -> Ticket:
        line = http.client.HTTPConnection("127.0.0.1", server.port, PATIENCE_SECONDS)
        with closing(line):
            headers = {"x-forwarded-for": f"192.0.2.{school}"}
            line.request("POST", f"/api/{path}", msgspec.json.encode(request), headers)
            response = line.getresponse()
            if response.status >= http.HTTPStatus.BAD_REQUEST:
                raise http.client.HTTPException(response.read())
            return msgspec.json.decode(response.read(), type=Ticket)

    return await asyncio.to_thread(post)


async def dial(server: Server, seat: Ticket) -> ClientConnection:
    socket = await connect(
        f"ws://127.0.0.1:{server.port}/api/tables/{seat.code}/live",
        proxy=None,
        compression=None,
        ping_interval=None,
        open_timeout=PATIENCE_SECONDS,
    )
    await send(socket, Hello(seat.token))
    return socket


async def send(socket: ClientConnection, request: object) -> None:
    await socket.send(msgspec.json.encode(request), text=True)


def move_for(view: GameView, rng: Random) -> Move | None:
    """For a table that takes words on trust. None if this seat has nothing to do."""
    if view.seat is None or view.outcome:
        return None
    if isinstance(view, LongwordixView):
        return _word(view, rng) if view.to_move == view.seat else None
    return _sentence(view, view.seat, rng)


def _word(view: LongwordixView, rng: Random) -> Move:
    cards = rng.sample(view.hand, min(3, len(view.hand)))
    ids, faces = tuple(card.id for card in cards), faces_of(cards)
    if FIRECRACKER in faces:
        return Discard(ids)
    pile = rng.randrange(len(view.piles))
    return PlayWord(faces.replace(STAR, "E") + view.tops[pile], pile, ids)


def _sentence(view: ComposixView, seat: int, rng: Random) -> Move | None:
    may = view.players[seat].may
    if "give" in may:
        return Give((seat + 1) % len(view.players))
    if "lay" not in may:
        return None
    if rng.random() < 0.3:
        return Stuck() if "stuck" in may else NoIdea()
    place = rng.choice(view.places)
    return Lay(place.line, place.end, " ".join(place.faces.replace(STAR, "Z")))
