"""How a server is set up."""

from typing import Annotated

from msgspec import Meta, Struct


class Config(Struct, frozen=True):
    host: str = "127.0.0.1"
    port: int = 8642
    database: str | None = None
    workers: Annotated[int, Meta(ge=1, le=256)] = 1
    base_path: str = ""
    """The sub-path, behind a proxy that does not strip it."""
    metrics: bool = False
    max_tables: Annotated[int, Meta(ge=1)] = 100_000
    erase_after_days: Annotated[float, Meta(ge=0, le=100_000)] | None = None
    """0 is never. By default: never on SQLite, and after a school year and more on PostgreSQL."""
    host_away_seconds: Annotated[float, Meta(gt=0, le=86_400)] = 20
    """After this long, the host's role passes to someone who is there."""
    words: tuple[str, ...] = ()
    """Added to every new table, and to the toolbox."""
    client: str | None = None
    """A build of the browser client to serve in place of the packaged one."""
