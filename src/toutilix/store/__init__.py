"""The event log, on SQLite or PostgreSQL. It keeps bytes, and knows nothing of any game."""

from toutilix.store.appending import Append, Stored, Unavailable
from toutilix.store.connect import open_store
from toutilix.store.log import Store

__all__ = ["Append", "Store", "Stored", "Unavailable", "open_store"]
