"""One device's visit to a table: the protocol, whether it comes by socket or by polling."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from toutilix.rules.refusal import Refusal
from toutilix.server.clock import now
from toutilix.server.hall import Hall
from toutilix.server.limits import MAX_VISITS
from toutilix.server.logs import log_fault
from toutilix.server.protocol import Do, Done, Look, LookAt, Refused, Request, RequestId, Try
from toutilix.server.room import Listener, Room
from toutilix.server.tokens import key_of
from toutilix.tables.preview import preview
from toutilix.tables.run import run, typed_in
from toutilix.tables.view import TableView, table_view

_FAULTS = ("refusal.not_saved", "refusal.server_fault")
_decode_request = msgspec.json.Decoder(Request).decode


class NoTicket(Refusal):
    """A wrong token and a wrong code get the same answer, so that neither tells of the other."""

    def __init__(self) -> None:
        super().__init__("refusal.no_ticket")


class _Identified(msgspec.Struct):
    id: RequestId


class Visit:
    def __init__(self, hall: Hall, room: Room, key: str, look: Look | None) -> None:
        self.hall = hall
        self.room = room
        self.look = look
        self._key = key
        self._member = room.table.member_with(key)

    @classmethod
    async def begin(
        cls, hall: Hall, address: str, code: str, token: str, look: Look | None = None
    ) -> Visit:
        try:
            visit = cls(hall, await hall.room(code), key_of(token), look)
            hall.rates.requests.spend((code, visit.member))
        except Refusal as refusal:
            if refusal.code not in ("refusal.no_such_table", "refusal.no_ticket"):
                raise
            hall.rates.wrong_tokens.spend(address)
            raise NoTicket from None
        return visit

    @property
    def member(self) -> int:
        """Checked at each use, since a device can be removed, or its seat moved, at any time."""
        member = None if self._member is None else self.room.table.members.get(self._member)
        if member is None or member.key != self._key or self.room.closed:
            raise NoTicket
        return member.id

    @property
    def _looking(self) -> int | None:
        return self.look.seat if self.look and self.look.turn == self.room.table.turn else None

    @property
    def sight(self) -> tuple[int, int | None, frozenset[int]]:
        """Changes whenever the view does."""
        return self.room.table.version, self._looking, self.room.presence.members

    def view(self) -> TableView:
        present = self.room.presence.members
        return table_view(
            self.room.table, self.member, now(), looking=self._looking, present=present
        )

    @contextmanager
    def listening(self, changed: Listener) -> Iterator[None]:
        """Marks the member as present, and sets `changed` whenever the room changes."""
        room, member = self.room, self.member
        if len(room.listeners) >= MAX_VISITS:
            raise Refusal("refusal.table_crowded", limit=MAX_VISITS)
        room.listeners.add(changed)
        room.presence.arrive(member)
        try:
            yield
        finally:
            room.listeners.discard(changed)
            room.presence.leave(member)

    async def answer(self, message: str | bytes) -> Done | Refused:
        """Every message gets an answer. Only `NoTicket` is raised."""
        try:
            request: Request = _decode_request(message)
        except msgspec.DecodeError, RecursionError, UnicodeError:
            return Refused.of(Refusal("refusal.bad_request"), _id_in(message))
        began, reply = time.perf_counter(), await self._reply(request)
        if self.hall.metrics and isinstance(request, Do):
            fault = isinstance(reply, Refused) and reply.message.code in _FAULTS
            outcome = "failed" if fault else type(reply).__name__.lower()
            self.hall.metrics.answered(outcome, time.perf_counter() - began)
        return reply

    async def _reply(self, request: Request) -> Done | Refused:
        try:
            self.hall.rates.requests.spend((self.room.code, self.member))
            return await self._carry_out(request)
        except NoTicket:
            raise
        except Refusal as refusal:
            return Refused.of(refusal, request.id)
        except Exception as error:
            log_fault(error)
            return Refused.of(Refusal("refusal.server_fault"), request.id)

    async def _carry_out(self, request: Request) -> Done:
        match request:
            case Do(number, command):
                await self.room.act(
                    lambda table, world: run(table, self.member, command, world),
                    f"{self.member}:{number}",
                )
                if self._member not in self.room.table.members:
                    return Done(number)  # The command was to leave.
                return Done(number, self.view())
            case LookAt(number, look):
                self.look = look
                return Done(number, self.view())
            case Try(number, seat, move):
                table = self.room.table
                if table.settings.led and seat in table.seats_of(self.member):
                    self.room.attempts.note(table.turn, seat, typed_in(move))
                seen = table_view(table, self.member, now(), looking=seat).game
                return Done(number, preview=preview(seen, move, table.settings.lang))
        return Done(request.id)


def _id_in(message: str | bytes) -> str:
    try:
        return msgspec.json.decode(message, type=_Identified).id
    except msgspec.DecodeError, RecursionError, UnicodeError:
        return ""
