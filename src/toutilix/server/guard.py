"""What stands before every route: the origin check, safe headers, and errors in our own words."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from toutilix.rules.refusal import Refusal
from toutilix.server.logs import log_fault
from toutilix.server.web import refused

_POLICY = (
    "default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


def is_same_origin(headers: Headers) -> bool:
    origin = headers.get("origin")
    if origin is None or headers.get("sec-fetch-site") == "same-origin":
        return True
    try:
        source = urlsplit(origin)
    except ValueError:
        return False
    host = headers.get("x-forwarded-host", headers.get("host", "")).split(",")[0].lower()
    # A proxy may pass the host on without its port.
    return bool(source.netloc) and host in (source.netloc, source.hostname)


class Guard:
    def __init__(self, app: ASGIApp, base_path: str) -> None:
        self._app = app
        self._base = f"/{base_path.strip('/')}".rstrip("/")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        scope["root_path"] = self._base  # Routes match with it or without it.
        allowed = is_same_origin(Headers(scope=scope))
        if scope["type"] == "http":
            await self._http(scope, receive, _with_headers(send), allowed=allowed)
        elif allowed:
            await self._app(scope, receive, send)
        else:
            await send({"type": "websocket.close"})

    async def _http(self, scope: Scope, receive: Receive, send: Send, *, allowed: bool) -> None:
        try:
            if not allowed:
                raise Refusal("refusal.wrong_origin")
            # The page's addresses are relative, so its own must end in a slash.
            app = RedirectResponse(f"{self._base}/") if scope["path"] == self._base else self._app
            await app(scope, receive, send)
        except ClientDisconnect:
            return
        except Refusal as refusal:
            await refused(refusal)(scope, receive, send)
        except Exception as error:
            log_fault(error)
            await refused(Refusal("refusal.server_fault"))(scope, receive, send)


def _with_headers(send: Send) -> Send:
    async def send_safely(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = [*message["headers"], *_HEADERS]
            if not any(name == b"cache-control" for name, _ in headers):
                headers.append((b"cache-control", b"no-store"))
            message["headers"] = headers
        await send(message)

    return send_safely
