"""Commands that change who is at the table."""

from msgspec.structs import replace

from toutilix.bots.bot import BotLevel
from toutilix.rules.game import with_item
from toutilix.rules.games import game_of
from toutilix.rules.refusal import Refusal
from toutilix.tables.commands import Admit, MoveSeat, SetHelp
from toutilix.tables.draft import Draft
from toutilix.tables.events import Cleared, HostSet, MemberLeft, MemberSet, SeatsSet
from toutilix.tables.judging import refuse_offensive
from toutilix.tables.seats import MAX_MEMBERS, OWNER, Member, Seat, bot_name, is_taken, read_name
from toutilix.tables.table import Table

_STAND_IN: BotLevel = "easy"


def check_host(table: Table, member: int) -> None:
    if member != table.host:
        raise Refusal("refusal.host_only")


def _member(table: Table, number: int) -> Member:
    if number not in table.members:
        raise Refusal("refusal.no_such_member")
    return table.members[number]


def _name(table: Table, typed: str) -> str:
    name = read_name(typed)
    refuse_offensive(table, name, "refusal.offensive_name")
    return name


def has_free_seat(table: Table) -> bool:
    return len(table.seats) < game_of(table.settings.options).players[-1]


def _add_member(draft: Draft, key: str, name: str) -> int:
    if len(draft.table.members) >= MAX_MEMBERS:
        raise Refusal("refusal.table_crowded", limit=MAX_MEMBERS)
    member = draft.table.next_member
    draft.add(MemberSet(Member(member, key, name)))
    return member


def admit(draft: Draft, order: Admit) -> None:
    table = draft.table
    if table.member_with(order.key) is not None:
        return
    if table.locked:
        raise Refusal("refusal.locked")
    member = _add_member(draft, order.key, _name(table, order.name))
    has_room = has_free_seat(table) or _seat_left_by(table, order.name) is not None
    if order.sit and not table.playing and has_room:
        sit(draft, member, order.name)


def sit(draft: Draft, member: int, typed: str) -> None:
    table = draft.table
    if table.locked and member != table.host:
        raise Refusal("refusal.locked")
    name = _name(table, typed)
    if (number := _seat_left_by(table, name)) is not None and not table.playing:
        hand_to_person(draft, number, member)
    elif is_taken(name, table.seats):
        raise Refusal("refusal.name_taken", name=name)
    else:
        _add_seat(draft, Seat(name, member))


def _seat_left_by(table: Table, typed: str) -> int | None:
    name, seats = read_name(typed), enumerate(table.seats)
    return next((each for each, seat in seats if seat.vacated and is_taken(name, [seat])), None)


def add_bot(draft: Draft, level: BotLevel) -> None:
    name = bot_name(level, draft.table.settings.lang, draft.table.seats)
    _add_seat(draft, Seat(name, bot=level))


def _add_seat(draft: Draft, seat: Seat) -> None:
    if draft.table.playing:
        raise Refusal("refusal.game_begun")
    if not has_free_seat(draft.table):
        raise Refusal("refusal.table_full")
    draft.add(SeatsSet((*draft.table.seats, seat)))


def change_seat(draft: Draft, number: int, **changes: object) -> None:
    seat = replace(draft.table.seat(number), **changes)
    draft.add(SeatsSet(with_item(draft.table.seats, number, seat)))


def clear(draft: Draft) -> None:
    if draft.table.playing:
        raise Refusal("refusal.game_begun")
    if draft.table.match:
        draft.add(Cleared())


def order_seats(draft: Draft, order: tuple[int, ...]) -> None:
    seats = draft.table.seats
    if sorted(order) != list(range(len(seats))):
        raise Refusal("refusal.no_such_seat")
    clear(draft)
    draft.add(SeatsSet(tuple(seats[number] for number in order)))


def _vacate(draft: Draft, number: int, *, keep_scores: bool = False) -> None:
    seats = draft.table.seats
    if draft.table.playing or (keep_scores and draft.table.match):
        change_seat(draft, number, member=None, bot=seats[number].bot or _STAND_IN, vacated=True)
    else:
        clear(draft)
        draft.add(SeatsSet(seats[:number] + seats[number + 1 :]))


def remove_seat(draft: Draft, member: int, number: int) -> None:
    """Anyone may give up their own seat. Taking away a member's last one removes them."""
    holder = draft.table.seat(number).member
    if holder != member:
        check_host(draft.table, member)
    if holder not in (member, None) and draft.table.seats_of(holder) == [number]:
        dismiss(draft, holder)
    else:
        _vacate(draft, number)


def dismiss(draft: Draft, member: int, *, keep_scores: bool = False) -> None:
    """With `keep_scores`, a finished game stays on the table for those who are still reading it."""
    _member(draft.table, member)
    for number in reversed(draft.table.seats_of(member)):
        _vacate(draft, number, keep_scores=keep_scores)
    table = draft.table
    if member == table.host and not table.settings.led:
        seated = [seat.member for seat in table.seats if seat.member is not None]
        draft.add(HostSet(seated[0] if seated else OWNER))
    # Whoever made the table keeps their key, so that they can always erase it.
    if member != OWNER:
        draft.add(MemberLeft(member))


def hand_to_bot(draft: Draft, number: int, level: BotLevel) -> None:
    change_seat(draft, number, bot=level)


def hand_to_person(draft: Draft, number: int, member: int) -> None:
    change_seat(draft, number, member=_member(draft.table, member).id, bot=None, vacated=False)


def move_seat(draft: Draft, order: MoveSeat) -> None:
    table = draft.table
    check_host(table, order.asked_by)
    seat = table.seat(order.seat)
    holder = seat.member
    # A leader's key never goes out with a seat.
    if holder is not None and table.seats_of(holder) == [order.seat] and not table.leads(holder):
        draft.add(MemberSet(replace(table.members[holder], key=order.key)))
    else:
        holder = _add_member(draft, order.key, seat.name)
    hand_to_person(draft, order.seat, holder)


def make_host(draft: Draft, member: int) -> None:
    if draft.table.settings.led:
        raise Refusal("refusal.leader_stays_host")
    if _member(draft.table, member).id != draft.table.host:
        draft.add(HostSet(member))


def set_help(draft: Draft, member: int, command: SetHelp) -> None:
    table = draft.table
    seat = table.seat(command.seat)
    # Outside a led game, a player chooses their own vocabulary and card face.
    own_choice = replace(seat.help, level=command.help.level, capitals=command.help.capitals)
    if table.settings.led or seat.member != member or command.help != own_choice:
        check_host(table, member)
    change_seat(draft, command.seat, help=command.help)
