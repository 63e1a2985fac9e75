"""Putting the server together, and running it."""

import asyncio
import gc
import sys
from collections.abc import Callable

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.routing import Route

from toutilix.server import game_routes, site_routes, table_routes, toolbox_routes
from toutilix.server.config import Config
from toutilix.server.doors import Doors
from toutilix.server.guard import Guard
from toutilix.server.hall import Hall
from toutilix.server.network import listen
from toutilix.server.pages import Pages
from toutilix.store import open_store

_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def make_app(hall: Hall, doors: Doors) -> Starlette:
    pages = Route("/{path:path}", Pages(hall.config.client))
    areas = table_routes, game_routes, site_routes, toolbox_routes
    routes = [*(route for area in areas for route in area.ROUTES), pages]
    app = Starlette(routes=routes, middleware=[Middleware(Guard)])
    app.router.redirect_slashes = False  # A redirect would lose a proxy's scheme and sub-path.
    app.state.hall, app.state.doors = hall, doors
    return app


def _ease_collector() -> None:
    """Moves make many objects and no cycles: looking for cycles as often as usual is waste."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def serve(config: Config, on_ready: Callable[[int, Doors], None]) -> None:
    """Runs until it is told to stop. `on_ready` gets the port, once connections are taken."""
    listener = listen(config.host, config.port)
    hall, doors = Hall(config, open_store(config.database)), Doors(listener)

    async def run() -> None:
        async with hall.running():
            _ease_collector()
            on_ready(listener.getsockname()[1], doors)
            await doors.serve(make_app(hall, doors), hall.stop)

    if sys.platform == "win32":
        asyncio.run(run())
    else:
        import uvloop

        uvloop.run(run())
