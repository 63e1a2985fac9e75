"""HTTP routes by which a leader makes and runs a group, and a pupil finds their seat."""

import asyncio
import secrets
from functools import partial

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from toutilix.language.classlist import read_names
from toutilix.leading import roster, slips
from toutilix.leading.changes import HelpPupil, SetMaterial, changed, enrolled
from toutilix.leading.group import Group, Pupil, read_title, shared_out
from toutilix.server import groups
from toutilix.server.clock import world
from toutilix.server.groups import Kept, NoLink, TableJob
from toutilix.server.leader_protocol import (
    Deal,
    EndAll,
    GroupCommand,
    GroupLink,
    GroupView,
    NewGroup,
    NewLink,
    PauseAll,
    PupilSeat,
    PupilView,
)
from toutilix.server.tokens import key_of, new_token
from toutilix.server.web import address_of, body_of, decoded, hall_of, json, read, token_of
from toutilix.tables import playing
from toutilix.tables.draft import Draft
from toutilix.tables.seats import read_name


async def _opened(request: Request, *, by_pupil: bool) -> tuple[Kept, str]:
    hall, key = hall_of(request), key_of(token_of(request))
    # Paid before looking, so that guesses sent all at once are counted too.
    hall.rates.wrong_tokens.spend(address_of(request))
    kept = await groups.load(hall, request.path_params["group"])
    keys = [pupil.key for pupil in kept.group.pupils] if by_pupil else [kept.group.key]
    if key not in keys:
        raise NoLink
    hall.rates.wrong_tokens.spend(address_of(request), -1)
    hall.rates.requests.spend(key)
    return kept, key


async def as_leader(request: Request) -> Kept:
    return (await _opened(request, by_pupil=False))[0]


async def as_pupil(request: Request) -> tuple[Kept, Pupil]:
    kept, key = await _opened(request, by_pupil=True)
    return kept, next(pupil for pupil in kept.group.pupils if pupil.key == key)


def _slip_key(group: Group, token: str, pupil: int, replaced: int) -> str:
    return key_of(slips.slip_token(group.seal, token, pupil, replaced))


def _view(kept: Kept, token: str) -> Response:
    group = kept.group
    if group.key != key_of(token):  # The link was replaced meanwhile.
        raise NoLink
    pupils = tuple(
        PupilView(p.id, p.name, p.table, p.help, slips.slip_token(group.seal, token, p.id, p.slips))
        for p in group.pupils
    )
    about = kept.version, group.name, group.leader, group.material, group.plays_at
    return json(GroupView(*about, group.most_seats, pupils, group.presets))


async def create(request: Request) -> Response:
    hall, asked, token = hall_of(request), await read(request, NewGroup), new_token()
    hall.rates.thinking.spend(address_of(request))
    names = (await asyncio.to_thread(read_names, asked.names)).names
    tables = shared_out(len(names) + asked.leader_plays, asked.size)
    group = Group(
        key=key_of(token),
        seal=secrets.token_bytes(slips.SEAL_BYTES),
        name=read_title(asked.name),
        leader=read_name(asked.leader),
        material=asked.material.checked(),
        plays_at=tables[-1] if asked.leader_plays else None,
    )
    group = enrolled(group, names, tables, partial(_slip_key, group, token)).checked()
    hall.rates.new_tables.spend(address_of(request), len(group.tables))
    return json(GroupLink((await groups.create(hall, group)).id, token), 201)


async def show(request: Request) -> Response:
    return _view(await as_leader(request), token_of(request))


async def command(request: Request) -> Response:
    hall, kept, token = hall_of(request), await as_leader(request), token_of(request)
    asked: GroupCommand = decoded(await body_of(request), GroupCommand)  # type: ignore[arg-type]
    hall.rates.thinking.spend(address_of(request))
    if not isinstance(asked, Deal | PauseAll | EndAll):
        slip_key, shuffle = partial(_slip_key, kept.group, token), world().rng.shuffle
        await groups.change(hall, kept, lambda group: changed(group, asked, slip_key, shuffle))
    return _view(await groups.settle(hall, kept.id, _at_each_table(asked)), token)


def _at_each_table(asked: GroupCommand) -> TableJob:
    cards, turn = secrets.token_hex(16), secrets.randbelow(840)  # Fair for 2 to 8 seats.

    def job(draft: Draft, group: Group, number: int) -> None:
        match asked:
            case Deal(same):
                roster.deal(draft, group, number, cards if same else "", turn)
            case PauseAll(paused) if draft.table.playing:
                playing.pause(draft, paused=paused)
            case EndAll() if draft.table.playing:
                playing.end_game(draft)
            case SetMaterial():
                roster.supply(draft, group.material)
            case HelpPupil(pupil):
                roster.give_help(draft, group.pupil(pupil))

    return job


async def replace_link(request: Request) -> Response:
    hall, kept = hall_of(request), await as_leader(request)
    token = (await read(request, NewLink)).token
    seal = slips.resealed(kept.group.seal, token_of(request), token)
    await groups.change(hall, kept, lambda group: replace(group, key=key_of(token), seal=seal))
    await groups.settle(hall, kept.id)
    return json(GroupLink(kept.id, token))


async def erase(request: Request) -> Response:
    await groups.erase(hall_of(request), (await as_leader(request)).id)
    return Response(status_code=204)


async def seat(request: Request) -> Response:
    """A slip stays good whichever table its pupil is moved to, and even if they left it."""
    hall, (kept, pupil) = hall_of(request), await as_pupil(request)
    if pupil.table not in kept.codes:
        kept = await groups.settle(hall, kept.id)
    room = await groups.arrange(hall, kept, pupil.table)
    return json(PupilSeat(pupil.name, pupil.table, room.code))


ROUTES: list[BaseRoute] = [
    Route("/api/groups", create, methods=["POST"]),
    Route("/api/groups/{group}", show),
    Route("/api/groups/{group}", command, methods=["POST"]),
    Route("/api/groups/{group}", erase, methods=["DELETE"]),
    Route("/api/groups/{group}/link", replace_link, methods=["POST"]),
    Route("/api/groups/{group}/seat", seat, methods=["POST"]),
]
