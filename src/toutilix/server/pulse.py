"""This process's heartbeat in the store, by which an outage is noticed and presence is shared."""

import asyncio
import secrets
from collections.abc import Collection

from toutilix.server.clock import now
from toutilix.server.ledger import Ledger
from toutilix.store import pulse

_CLAIM_MS = 2000


class Pulse:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._process = secrets.token_hex(8)
        self._present: dict[str, Collection[int]] = {}
        self._untold: set[str] = set()
        self._beat_at = 0
        self._outage = 0, 0
        self._lock = asyncio.Lock()

    def note_presence(self, code: str, members: Collection[int]) -> None:
        if self._ledger.store.is_shared:
            self._present[code] = members
            self._untold.add(code)

    async def present_elsewhere(self, code: str) -> frozenset[int]:
        store = self._ledger.store
        return await self._ledger.read(pulse.present_elsewhere, store, self._process, code)

    async def beat(self, unless_within_ms: int = 0) -> None:
        async with self._lock:
            if 0 <= now() - self._beat_at < unless_within_ms:
                return
            told = {code: self._present[code] for code in self._untold}
            store, at = self._ledger.store, now()
            beat = await self._ledger.write(pulse.beat, store, self._process, at, told)
            self._beat_at, self._outage = at, (beat.outage_since, beat.outage_until)
            self._untold -= {code for code in told if self._present[code] == told[code]}
            if beat.forgotten:
                self._untold |= self._present.keys()
            for code in told.keys() - self._untold:
                if not self._present[code]:
                    del self._present[code]

    async def lost_since(self, updated_at: int) -> int | None:
        """When an outage began, if a table that last changed at this time has been through one."""
        if now() - self._beat_at >= pulse.OUTAGE_MS:
            await self.beat(unless_within_ms=pulse.OUTAGE_MS)
        since, until = self._outage
        return since if until - updated_at > pulse.OUTAGE_MS else None

    async def claim(self, code: str) -> bool:
        store = self._ledger.store
        if not store.is_shared:
            return True
        return await self._ledger.write(pulse.claim, store, code, now(), now() + _CLAIM_MS)
