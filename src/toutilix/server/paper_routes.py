"""HTTP routes for what a leader reads in or prints: lists, recaps and worksheets."""

import asyncio
from collections.abc import Sequence
from datetime import timedelta, timezone
from random import Random
from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from toutilix.language.classlist import read_names
from toutilix.language.wordlist import read_list
from toutilix.leading.group import Pupil
from toutilix.leading.recap import GameRecap, Recap, games_at
from toutilix.leading.spreadsheet import spreadsheet
from toutilix.leading.worksheet import WorksheetRequest, worksheet
from toutilix.messages import LANGUAGES
from toutilix.rules.refusal import Message, Refusal
from toutilix.server.groups import Kept, deals_in_play
from toutilix.server.leader_protocol import ListRead, ListText
from toutilix.server.leader_routes import as_leader, as_pupil
from toutilix.server.web import address_of, hall_of, json, query, read
from toutilix.tables.settings import OwnWords

_NOTES_SHOWN = 100


class _Export(Struct):
    lang: str = "en"
    east: Annotated[int, Meta(ge=-900, le=900)] = 0
    """The reader's time zone, in minutes east of Greenwich."""
    pupil: int | None = None


def _list_read(items: tuple[str, ...], notes: tuple[Message, ...]) -> Response:
    return json(ListRead(items, notes[:_NOTES_SHOWN], len(notes[_NOTES_SHOWN:])))


async def _text(request: Request) -> str:
    hall_of(request).rates.thinking.spend(address_of(request))
    return (await read(request, ListText)).text


async def words(request: Request) -> Response:
    listed = await asyncio.to_thread(read_list, await _text(request))
    return _list_read(OwnWords(listed.words).checked().added, listed.left_out)


async def names(request: Request) -> Response:
    return _list_read(*await asyncio.to_thread(read_names, await _text(request)))


async def _recaps(request: Request, kept: Kept, pupils: Sequence[Pupil]) -> list[Recap]:
    hall = hall_of(request)
    sat_at = {table for pupil in pupils for table in (pupil.table, *pupil.earlier)}
    codes = [code for number, code in kept.codes.items() if number in sat_at]
    hall.rates.thinking.spend(address_of(request), len(codes))
    games: dict[int, list[GameRecap]] = {pupil.id: [] for pupil in pupils}
    unfinished = await deals_in_play(hall, list(kept.codes.values()))
    for code in codes:
        rows = await hall.ledger.read(hall.store.read, code)
        for pupil, own in (await hall.thinkers.do(games_at, rows, {*games}, unfinished)).items():
            games[pupil] += own
    return [
        Recap(pupil.id, pupil.name, tuple(sorted(games[pupil.id], key=lambda game: game.at)))
        for pupil in pupils
    ]


async def recaps(request: Request) -> Response:
    kept = await as_leader(request)
    return json(await _recaps(request, kept, kept.group.pupils))


async def recaps_csv(request: Request) -> Response:
    kept, asked = await as_leader(request), query(request, _Export)
    if asked.lang not in LANGUAGES:
        raise Refusal("refusal.unknown_language", languages=", ".join(LANGUAGES))
    pupils = kept.group.pupils if asked.pupil is None else [kept.group.pupil(asked.pupil)]
    zone = timezone(timedelta(minutes=asked.east))
    body = spreadsheet(await _recaps(request, kept, pupils), asked.lang, zone)
    return Response(body, headers={"content-disposition": "attachment"}, media_type="text/csv")


async def own_recap(request: Request) -> Response:
    kept, pupil = await as_pupil(request)
    return json((await _recaps(request, kept, [pupil]))[0])


async def new_worksheet(request: Request) -> Response:
    hall, kept = hall_of(request), await as_leader(request)
    hall.rates.thinking.spend(address_of(request))
    asked = await read(request, WorksheetRequest)
    return json(await hall.thinkers.do(worksheet, kept.group.material, asked, Random()))


ROUTES: list[BaseRoute] = [
    Route("/api/lists/words", words, methods=["POST"]),
    Route("/api/lists/names", names, methods=["POST"]),
    Route("/api/groups/{group}/recaps", recaps),
    Route("/api/groups/{group}/recaps.csv", recaps_csv),
    Route("/api/groups/{group}/recap", own_recap),
    Route("/api/groups/{group}/worksheet", new_worksheet, methods=["POST"]),
]
