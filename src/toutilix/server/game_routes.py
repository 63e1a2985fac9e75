"""HTTP routes for a table's finished games."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from toutilix.rules.refusal import Refusal
from toutilix.server.groups import deals_in_play
from toutilix.server.table_routes import visit_of
from toutilix.server.visit import Visit
from toutilix.server.web import address_of, json
from toutilix.store import groups
from toutilix.tables import saved
from toutilix.tables.match import Match
from toutilix.tables.record import review_record, write_record
from toutilix.tables.view import may_watch


async def _finished_match(request: Request, visit: Visit) -> Match:
    hall, table, number = visit.hall, visit.room.table, request.path_params["number"]
    if not may_watch(table, visit.member):
        raise Refusal("refusal.no_watching")
    hall.rates.thinking.spend(address_of(request))
    match = table.match if number == table.games else None
    if match is None:
        matches = await hall.ledger.read(saved.matches, hall.store, visit.room.code)
        if not 1 <= number <= len(matches):
            raise Refusal("refusal.no_such_game")
        match = matches[number - 1]
    table = visit.room.table
    # An old game gives the present one away if its cards have been dealt again.
    if not match.state.ending or (table.playing and match.started.deal == table.last_deal):
        raise Refusal("refusal.not_finished")
    if table.settings.led:
        others = await hall.ledger.read(groups.beside, hall.store, visit.room.code)
        if match.started.deal in await deals_in_play(hall, others):
            raise Refusal("leading.others_playing")
    return match


async def record(request: Request) -> Response:
    visit = await visit_of(request)
    table = visit.room.table
    if table.settings.led and not table.leads(visit.member):
        raise Refusal("refusal.host_only")  # It holds everyone's attempts.
    match = await _finished_match(request, visit)
    attachment = {"content-disposition": f'attachment; filename="{match.game.name}.jsonl"'}
    return Response(write_record(match), headers=attachment, media_type="application/jsonl")


async def review(request: Request) -> Response:
    visit = await visit_of(request)
    match = await _finished_match(request, visit)
    words = visit.room.table.words
    return json(await visit.hall.thinkers.do(review_record, write_record(match), words))


ROUTES: list[BaseRoute] = [
    Route("/api/tables/{code}/games/{number:int}/record", record),
    Route("/api/tables/{code}/games/{number:int}/review", review),
]
