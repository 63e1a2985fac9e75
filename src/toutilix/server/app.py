"""Putting the server together, and running it."""

import asyncio
import gc
import os
import signal
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from tempfile import TemporaryDirectory

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.routing import Route
from uvicorn.supervisors import Multiprocess

from toutilix.rules.refusal import Refusal
from toutilix.server import (
    game_routes,
    leader_routes,
    overview_routes,
    paper_routes,
    site_routes,
    table_routes,
    toolbox_routes,
)
from toutilix.server.config import Config
from toutilix.server.doors import Doors, door_settings
from toutilix.server.guard import Guard
from toutilix.server.hall import Hall
from toutilix.server.network import listen
from toutilix.server.pages import Pages
from toutilix.store import open_store

_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def serve(config: Config, on_ready: Callable[[int, Doors], None]) -> None:
    """Runs until it is told to stop. `on_ready` gets the port, once connections are taken."""
    store = open_store(config.database)  # A fault is reported, and a migration run, just once.
    store.close()
    if config.workers > 1 and not store.is_shared:
        raise Refusal("refusal.workers_need_postgres")
    listener = listen(config.host, config.port)
    doors = Doors(listener, may_open=config.workers == 1)
    settings = door_settings(partial(make_app, config, doors), factory=True, workers=config.workers)
    on_ready(listener.getsockname()[1], doors)
    if config.workers > 1:
        with TemporaryDirectory(prefix="toutilix-metrics-") as folder:
            os.environ.setdefault("PROMETHEUS_MULTIPROC_DIR", folder)
            Multiprocess(settings, [listener]).run()
    else:
        uvicorn.Server(settings).run([listener])


def make_app(config: Config, doors: Doors) -> Starlette:
    areas = table_routes, game_routes, site_routes, toolbox_routes
    leading = leader_routes, overview_routes, paper_routes
    routes = [route for area in areas + leading for route in area.ROUTES]
    routes.append(Route("/{path:path}", Pages(config.client)))
    app = Starlette(routes=routes, middleware=[Middleware(Guard)], lifespan=_lifespan)
    app.router.redirect_slashes = False  # A redirect would lose a proxy's scheme and sub-path.
    app.state.hall, app.state.doors = Hall(config, open_store(config.database)), doors
    return app


@asynccontextmanager
async def _lifespan(app: Starlette) -> AsyncIterator[None]:
    hall: Hall = app.state.hall
    # Moves make many objects and no cycles: looking for cycles as often as usual is waste.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    _before_stopping(hall.stop)
    async with hall.running():
        yield
        await app.state.doors.close_lan()


def _before_stopping(warn: Callable[[], None]) -> None:
    """Uvicorn tells an application that it is stopping only once every request has ended."""
    loop = asyncio.get_running_loop()

    def handle(stop: Callable[..., object], *arguments: object) -> None:
        loop.call_soon_threadsafe(warn)
        stop(*arguments)

    for number in signal.SIGINT, signal.SIGTERM:
        if callable(stop := signal.getsignal(number)):
            signal.signal(number, partial(handle, stop))
