import json
from pathlib import Path
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.games import random_move, refused
from tests.support.tables import COMPOSIX, LONGWORDIX, Sitting
from toutilix.store import Stored
from toutilix.tables import saved
from toutilix.tables.commands import TakeBack
from toutilix.tables.playing import wake_at
from toutilix.tables.record import MAX_RECORD_BYTES, read_record, write_record

GOLDEN = Path(__file__).parent / "golden"


def played(options, players, seed):
    names = " ".join(f"P{number}" for number in range(players))
    sitting = Sitting(options, names, seed=seed, referee="trust", allow_offensive=True)
    rng = Random(seed)
    while sitting.table.playing:
        table, luck = sitting.table, rng.random()
        seat, since = rng.choice(list(table.match.game.awaited(sitting.state, ()).items()))
        if luck < 0.05 and table.can_take_back:
            sitting.do(0, TakeBack())
        elif luck < 0.2 and wake_at(table):
            sitting.wait((wake_at(table) - sitting.now) / 1000 + 0.001)
        else:
            sitting.now += max(0, since - table.game_time(sitting.now))
            sitting.play(seat, random_move(sitting.view(seat).game, rng))
    return sitting


@pytest.fixture(scope="module")
def lines():
    return write_record(played(LONGWORDIX, 2, 1).table.match).splitlines()


@settings(max_examples=12)
@given(st.sampled_from([LONGWORDIX, COMPOSIX]), st.integers(2, 4), st.integers(0, 10_000))
def test_a_record_and_the_stored_steps_replay_to_the_same_game(options, players, seed):
    sitting = played(options, players, seed)
    assert read_record(write_record(sitting.table.match)) == sitting.table.match
    rows = [Stored(0, step.at, None, msgspec.json.encode(step.events)) for step in sitting.steps]
    assert saved.restore(rows) == sitting.table


@pytest.mark.parametrize("game", ["longwordix", "composix"])
def test_a_record_of_format_1_still_opens(game):
    scores = json.loads((GOLDEN / "scores.json").read_bytes())[game]
    assert list(read_record((GOLDEN / f"{game}.jsonl").read_bytes()).outcome.scores) == scores


def test_a_record_survives_being_saved_another_way(lines):
    respaced = [json.dumps(json.loads(line), sort_keys=True).encode() for line in lines]
    resaved = b"\xef\xbb\xbf" + b"\r\n\r\n".join(respaced)
    assert read_record(resaved) == read_record(b"\n".join(lines))


def test_a_record_cut_between_lines_is_an_unfinished_game(lines):
    assert read_record(b"\n".join(lines[:6])).outcome is None


@pytest.mark.parametrize(
    "damage",
    [
        lambda line: [line[:-20]],
        lambda line: [],
        lambda line: [line.replace(b'"seat":', b'"seat":1')],
        lambda line: [b"\xff\xfe"],
        lambda line: [b"[" * 100_000],
        lambda line: [b'{"event":' + b'{"a":' * 100_000],
        lambda line: [b"{}"],
    ],
)
def test_a_damaged_record_is_refused_with_its_line_number(lines, damage):
    with refused("record_damaged", line=4):
        read_record(b"\n".join([*lines[:3], *damage(lines[3]), *lines[4:]]))


def test_what_is_no_record_is_named_as_such(lines):
    for text in b"", b"hello", b'{"format":"other","version":1}':
        with refused("not_a_record", line=1):
            read_record(text)
    with refused("record_damaged", line=2):
        read_record(lines[0])
    with refused("record_too_new", version=2):
        read_record(b'{"format":"toutilix-record","version":2}')
    with refused("record_too_large"):
        read_record(b" " * (MAX_RECORD_BYTES + 1))
