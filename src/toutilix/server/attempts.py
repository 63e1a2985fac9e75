"""What players at a led table are typing. It is in memory only, for the leader alone."""

from collections.abc import Callable

from toutilix.rules.letters import tidy
from toutilix.server.ledger import Ledger
from toutilix.server.tasks import spawn
from toutilix.store import Store, signals
from toutilix.store.signals import Signal

MOST_CHARACTERS = 300
"""Even at four bytes each, they fit in one of PostgreSQL's signals."""


class Attempts:
    def __init__(self, code: str, ledger: Ledger, on_change: Callable[[], None]) -> None:
        self._code = code
        self._ledger = ledger
        self._on_change = on_change
        self._heard: dict[int, Signal] = {}
        self._unsent: dict[int, Signal] = {}
        self._sending = False

    def of(self, turn: int) -> dict[int, str]:
        """For each seat."""
        return {seat: heard.text for seat, heard in self._heard.items() if heard.version == turn}

    def note(self, turn: int, seat: int, typed: str) -> None:
        signal = Signal("attempt", self._code, turn, seat, tidy(typed[:MOST_CHARACTERS]))
        if not self._ledger.store.is_shared:
            self.hear(signal)
            return
        self._unsent[seat] = signal
        if not self._sending:
            self._sending = True
            spawn(self._send())

    def hear(self, signal: Signal) -> None:
        if self._heard.get(signal.seat) != signal:
            self._heard[signal.seat] = signal
            self._on_change()

    async def _send(self) -> None:
        """One at a time, so that the latest arrives last. This process hears it like any other."""
        try:
            while unsent := list(self._unsent.values()):
                self._unsent = {}
                await self._ledger.read(_tell, self._ledger.store, unsent)
        finally:
            self._sending = False


def _tell(store: Store, unsent: list[Signal]) -> None:
    with store.transaction() as connection:
        signals.send(connection, unsent)
