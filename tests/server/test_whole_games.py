import json
from contextlib import suppress
from random import Random

import pytest

from tests.support.devices import code_of, invite, seat_everyone
from tests.support.games import random_move
from toutilix.rules.composix.values import ComposixOptions
from toutilix.rules.longwordix.values import LongwordixOptions
from toutilix.rules.refusal import Refusal
from toutilix.store import open_store
from toutilix.tables import saved
from toutilix.tables.commands import Start
from toutilix.tables.evolve import history
from toutilix.tables.record import read_record

GAMES = [LongwordixOptions(), ComposixOptions(hands=2, countdown=False)]


def may_move(view):
    game = view.game
    return game.to_move == game.seat if game.options == GAMES[0] else game.players[game.seat].may


def play_out(devices, rng):
    host = devices[0]
    while host.view.playing:
        for device in devices:
            device.catch_up(host)
        if mover := next((device for device in devices if may_move(device.view)), None):
            # A bot may get in first, and chance may spell something rude.
            with suppress(Refusal):
                mover.play(random_move(mover.view.game, rng))
            host.catch_up(mover)
        else:
            host.receive()


def cards_in(value):
    if isinstance(value, dict) and "face" in value:
        return {value["id"]}
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return {card for item in items for card in cards_in(item)}


def face_down(state, seat):
    if hasattr(state, "aside"):
        hands = [player.hand for each, player in enumerate(state.players) if each != seat]
        heaps = [state.aside, *hands, *(player.draw for player in state.players)]
    else:
        heaps = [state.draw, *state.piles]
    return {card.id for heap in heaps for card in heap}


@pytest.mark.parametrize("options", GAMES, ids=["longwordix", "composix"])
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_s1_people_and_bots_play_a_whole_game_and_no_byte_shows_a_hidden_card(
    server, options, lang
):
    players = "Ana Ben bot:easy bot:medium"
    devices = seat_everyone(server, options, players, lang=lang, referee="trust", watchers=True)
    host, watcher = devices[0], invite(server, devices[0].code, "Mamie").connect()
    if host.view.playing:
        assert code_of(host.call("GET", "/games/1/record")) == "not_finished"
        assert code_of(watcher.call("GET", "/games/1/review")) == "not_finished"
    play_out(devices, Random(1))

    store = open_store(server.database)
    tables = {table.version: table for table in history(map(saved.step_of, store.read(host.code)))}
    store.close()
    final = tables[host.view.version]
    for seat, device in (0, host), (1, devices[1]), (None, watcher):
        device.catch_up(host)
        seen = set()
        for text in device.received:
            assert final.last_deal not in text
            assert not any(member.key in text for member in final.members.values())
            message = json.loads(text)
            table = tables[message["view"]["version"]] if "view" in message else None
            hidden = face_down(table.match.state, seat) if table and table.match else range(100)
            assert not cards_in(message).intersection(hidden)
            seen |= cards_in(message)
        assert len(seen) > 5

    assert (
        read_record(watcher.call("GET", "/games/1/record").content).outcome
        == host.view.game.outcome
    )
    assert host.call("GET", "/games/1/review").json()["turns"]


def test_the_same_table_plays_again_and_an_old_record_does_not_give_a_repeated_deal_away(server):
    devices = seat_everyone(server, GAMES[0], referee="trust")
    host = devices[0]
    hand = host.view.game.hand
    play_out(devices, Random(2))
    winners = host.view.game.outcome.winners
    assert host.do(Start(same_deal=True)).game.hand == hand
    assert [seat.wins for seat in host.view.seats] == [int(seat in winners) for seat in (0, 1)]
    assert code_of(host.call("GET", "/games/1/record")) == "not_finished"
    play_out(devices, Random(3))
    assert host.do(Start()).game.hand != hand
    assert read_record(host.call("GET", "/games/1/record").content).outcome.winners == winners
    assert code_of(host.call("GET", "/games/9/record")) == "no_such_game"
