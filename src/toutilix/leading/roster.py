"""Making a table match its group. The group is the authority, so doing it twice is harmless."""

from collections.abc import Collection

from msgspec.structs import replace

from toutilix.leading.group import Group, Material, Pupil
from toutilix.rules.games import game_of
from toutilix.tables import hosting, playing, seating
from toutilix.tables.draft import Draft
from toutilix.tables.events import MemberSet, SeatsSet
from toutilix.tables.seats import OWNER, Help, Member, Seat
from toutilix.tables.table import Table


def member_of(table: Table, pupil: int) -> Member | None:
    return next((member for member in table.members.values() if member.pupil == pupil), None)


def seat_of(table: Table, pupil: int) -> int | None:
    member = member_of(table, pupil)
    return next(iter(table.seats_of(member.id)), None) if member else None


def arrange(draft: Draft, group: Group, number: int) -> None:
    """Whoever comes during a game waits for the next; a bot plays on for whoever goes."""
    if (leader := draft.table.members[OWNER]).key != group.key:
        draft.add(MemberSet(replace(leader, key=group.key)))
    here = {pupil.id: pupil for pupil in group.pupils if pupil.table == number}
    for member in draft.table.members.values():
        if member.pupil is not None and member.pupil not in here:
            seating.dismiss(draft, member.id)
    if not draft.table.playing and group.plays_at != number:
        for seat in reversed(draft.table.seats_of(OWNER)):
            seating.remove_seat(draft, OWNER, seat)
    for pupil in here.values():
        _seat(draft, _admitted(draft, pupil), pupil.help)
    if group.plays_at == number:
        _seat(draft, leader, Help())


def give_help(draft: Draft, pupil: Pupil) -> None:
    if (seat := seat_of(draft.table, pupil.id)) is not None:
        seating.change_seat(draft, seat, help=pupil.help)


def supply(draft: Draft, material: Material) -> None:
    """What cannot change during a game waits for the next deal."""
    table, settings = draft.table, material.settings
    if table.playing:
        now = table.settings
        settings = replace(
            settings,
            options=now.options,
            lang=now.lang,
            deck=now.deck,
            practise=now.practise,
            open_hands=now.open_hands,
        )
    if settings != table.settings:
        hosting.set_settings(draft, OWNER, settings)
    if material.words != table.words:
        hosting.set_words(draft, material.words)


def deal(draft: Draft, group: Group, number: int, cards: str, turn: int) -> None:
    """`cards` names the deal, or is empty for a new one. `turn` goes round to choose who starts."""
    if draft.table.playing or number not in group.tables:
        return
    supply(draft, group.material)
    _drop_seats(draft, [seat for seat in draft.table.seats if seat.member is None])
    arrange(draft, group, number)
    while len(draft.table.seats) < game_of(group.material.settings.options).players[0]:
        seating.add_bot(draft, group.material.bot)
    playing.start(draft, turn % len(draft.table.seats), cards)


def _admitted(draft: Draft, pupil: Pupil) -> Member:
    before = member_of(draft.table, pupil.id)
    member = Member(
        before.id if before else draft.table.next_member, pupil.key, pupil.name, pupil.id
    )
    if member != before:
        draft.add(MemberSet(member))
    return member


def _seat(draft: Draft, member: Member, wanted: Help) -> None:
    table = draft.table
    if table.seats_of(member.id):
        return
    bots = [seat for seat in table.seats if seat.member is None]
    if left := [seat for seat in bots if seat.name == member.name]:
        seating.hand_to_person(draft, table.seats.index(left[0]), member.id)
    elif not table.playing:
        _drop_seats(draft, [] if seating.has_free_seat(table) else bots[-1:])
        if seating.has_free_seat(draft.table):
            draft.add(SeatsSet((*draft.table.seats, Seat(member.name, member.id, help=wanted))))


def _drop_seats(draft: Draft, seats: Collection[Seat]) -> None:
    if seats:
        seating.clear(draft)
        draft.add(SeatsSet(tuple(seat for seat in draft.table.seats if seat not in seats)))
