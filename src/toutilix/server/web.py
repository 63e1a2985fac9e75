"""What every route needs: the hall, the caller, and JSON in and out."""

import asyncio
import ipaddress
from contextlib import suppress

import msgspec
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from toutilix.rules.refusal import Refusal
from toutilix.server.hall import Hall
from toutilix.server.limits import MAX_MESSAGE_BYTES
from toutilix.server.protocol import Refused

_BODY_SECONDS = 30
_STATUS = {
    "refusal.bad_request": 400,
    "refusal.no_ticket": 401,
    "leading.no_link": 401,
    "refusal.host_only": 403,
    "refusal.opener_only": 403,
    "refusal.owner_only": 403,
    "refusal.wrong_origin": 403,
    "refusal.no_such_table": 404,
    "refusal.too_large": 413,
    "refusal.too_fast": 429,
    "refusal.too_many_guesses": 429,
    "refusal.server_fault": 500,
    "refusal.not_saved": 503,
}


def hall_of(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


def address_of(connection: HTTPConnection) -> str:
    """Who to count a request against. One IPv6 household has a whole /64 to pick from."""
    host = connection.client.host if connection.client else ""
    with suppress(ValueError):
        address = ipaddress.IPv6Address(host)
        return str(address.ipv4_mapped or ipaddress.IPv6Network((address.packed, 64), strict=False))
    return host


def token_of(request: Request) -> str:
    return request.headers.get("authorization", "").removeprefix("Bearer ")


async def body_of(request: Request) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > MAX_MESSAGE_BYTES:
                    raise Refusal("refusal.too_large", kilobytes=MAX_MESSAGE_BYTES // 1000)
    except TimeoutError:
        raise Refusal("refusal.bad_request") from None
    return bytes(body)


def decoded[T](message: str | bytes, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(message, type=shape)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise Refusal("refusal.bad_request") from error


async def read[T](request: Request, shape: type[T]) -> T:
    return decoded(await body_of(request), shape)


def query[T](request: Request, shape: type[T]) -> T:
    try:
        return msgspec.convert(dict(request.query_params), shape, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal("refusal.bad_request") from error


def json(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


def refused(refusal: Refusal) -> Response:
    return json(Refused.of(refusal), _STATUS.get(refusal.code, 409))
