"""How a server is set up."""

from typing import Annotated

from msgspec import Meta, Struct


class Config(Struct, frozen=True):
    host: str = "127.0.0.1"
    port: int = 8642
    database: str | None = None
    workers: Annotated[int, Meta(ge=1, le=256)] = 1
    max_tables: int = 100_000
    host_away_seconds: float = 20
    """After this long, the host's role passes to someone who is there."""
    words: tuple[str, ...] = ()
    """Added to every new table, and to the toolbox."""
    client: str | None = None
    """A build of the browser client to serve in place of the packaged one."""
