"""How much a client may ask. A class of 30 behind one address stays far below all of these."""

import time
from collections import OrderedDict
from collections.abc import Hashable

from toutilix.rules.refusal import Refusal

MAX_MESSAGE_BYTES = 256_000
MAX_VISITS = 256
"""Open sockets and polls at one table."""
_MAX_TRACKED = 50_000


class Rate:
    """A token bucket for each client."""

    def __init__(self, per_second: float, burst: int, code: str = "refusal.too_fast") -> None:
        self._per_second = per_second
        self._burst = burst
        self._code = code
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def spend(self, client: Hashable, cost: float = 1) -> None:
        """A negative cost gives back what was spent."""
        now = time.monotonic()
        left, since = self._buckets.get(client, (self._burst, now))
        left = min(self._burst, left + (now - since) * self._per_second)
        if left < 1 and cost >= 0:
            raise Refusal(self._code)
        self._buckets[client] = left - cost, now
        self._buckets.move_to_end(client)
        if len(self._buckets) > _MAX_TRACKED:
            self._buckets.popitem(last=False)


class Rates:
    def __init__(self) -> None:
        self.requests = Rate(50, 500)
        """For each device at a table."""
        self.new_tables = Rate(1, 600)
        """For each address, like those below."""
        self.wrong_codes = Rate(0.2, 150, "refusal.too_many_guesses")
        self.wrong_tokens = Rate(20, 1000)
        self.thinking = Rate(20, 300)
        """Reviews, records, QR codes and the toolbox."""
