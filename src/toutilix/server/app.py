"""Putting the server together, and running it."""

import signal
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.routing import Route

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
from toutilix.server.process import before_stopping, collect_garbage, leave_with_parent, tune
from toutilix.server.tasks import spawn
from toutilix.store import open_store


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
        from toutilix.server.workers import run_workers  # Only an operator pays for its import.

        run_workers(settings, listener)
    else:
        uvicorn.Server(settings).run([listener])


def make_app(config: Config, doors: Doors) -> Starlette:
    areas = table_routes, game_routes, site_routes, toolbox_routes
    leading = leader_routes, overview_routes, paper_routes
    routes = [route for area in areas + leading for route in area.ROUTES]
    routes.append(Route("/{path:path}", Pages(config.client)))
    guard = Middleware(Guard, config.base_path)
    app = Starlette(routes=routes, middleware=[guard], lifespan=_lifespan)
    app.router.redirect_slashes = False  # A redirect would lose a proxy's scheme and sub-path.
    # A worker that replaces another must start even while the database is away.
    store = open_store(config.database, migrate=False)
    app.state.hall, app.state.doors = Hall(config, store), doors
    return app


@asynccontextmanager
async def _lifespan(app: Starlette) -> AsyncIterator[None]:
    hall: Hall = app.state.hall
    tune()
    spawn(collect_garbage())
    before_stopping(hall.stop)
    leave_with_parent(partial(signal.raise_signal, signal.SIGTERM))
    async with hall.running():
        yield
        await app.state.doors.close_lan()
