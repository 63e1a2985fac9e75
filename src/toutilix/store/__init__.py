"""The event log, on SQLite or PostgreSQL. It keeps bytes, and knows nothing of any game."""

from toutilix.store.connect import open_store
from toutilix.store.log import Append, Store, Stored, Unavailable

__all__ = ["Append", "Store", "Stored", "Unavailable", "open_store"]
