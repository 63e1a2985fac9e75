"""HTTP routes about the server itself."""

import asyncio
import secrets
from importlib.metadata import version

import segno
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute, Route

from toutilix.messages import LANGUAGES
from toutilix.rules.cards import standard_deck
from toutilix.rules.games import GAMES
from toutilix.rules.refusal import Refusal
from toutilix.server.doors import Doors
from toutilix.server.protocol import QrCode, QrRequest, Welcome
from toutilix.server.tokens import key_of
from toutilix.server.web import address_of, hall_of, json, read, token_of
from toutilix.store import Unavailable
from toutilix.tables.settings import Settings


async def health(request: Request) -> Response:
    return PlainTextResponse("ok")


async def readiness(request: Request) -> Response:
    hall = hall_of(request)
    if hall.stopping:
        raise Unavailable
    await hall.ledger.read(hall.store.origin_of, "")
    return PlainTextResponse("ok")


async def metrics(request: Request) -> Response:
    if (kept := hall_of(request).metrics) is None:
        return Response(status_code=404)
    return Response(kept.text(), media_type="text/plain; version=0.0.4")


async def welcome(request: Request) -> Response:
    doors: Doors = request.app.state.doors
    return json(
        Welcome(
            version=version("toutilix"),
            network=doors.network(),
            defaults=tuple(Settings(options()) for options in GAMES),
            player_counts={
                game.name: (game.players[0], game.players[-1]) for game in GAMES.values()
            },
            decks={lang: standard_deck(lang) for lang in LANGUAGES},
        )
    )


async def lan(request: Request) -> Response:
    doors: Doors = request.app.state.doors
    if not secrets.compare_digest(key_of(token_of(request)), key_of(doors.opener)):
        raise Refusal("refusal.opener_only")
    if request.method == "POST":
        doors.open_lan(request.app)
    else:
        await doors.close_lan()
    return json(doors.network())


def _qr_code(text: str) -> QrCode:
    matrix = segno.make_qr(text).matrix
    return QrCode(tuple("".join(map(str, row)) for row in matrix))


async def qr(request: Request) -> Response:
    """By POST, since the text may hold a token."""
    hall = hall_of(request)
    hall.rates.thinking.spend(address_of(request))
    return json(await asyncio.to_thread(_qr_code, (await read(request, QrRequest)).text))


ROUTES: list[BaseRoute] = [
    Route("/healthz", health),
    Route("/readyz", readiness),
    Route("/metrics", metrics),
    Route("/api/welcome", welcome),
    Route("/api/lan", lan, methods=["POST", "DELETE"]),
    Route("/api/qr", qr, methods=["POST"]),
]
