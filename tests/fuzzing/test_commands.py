"""Whatever is sent to a table, at any moment of a game, is done or refused: nothing else."""

from contextlib import suppress
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.fuzzing import as_received, examples, numbers, values_of
from tests.support.games import random_move
from tests.support.tables import LONGWORDIX, Sitting
from toutilix.rules.composix.values import ComposixOptions
from toutilix.rules.games import Move
from toutilix.rules.refusal import Refusal
from toutilix.tables.commands import Command, Play, Start
from toutilix.tables.errands import next_wake
from toutilix.tables.events import Event, Step
from toutilix.tables.evolve import history
from toutilix.tables.preview import preview
from toutilix.tables.record import read_record, write_record
from toutilix.tables.settings import Settings

members = st.sampled_from([0, 0, 1, 2])
happenings = st.lists(
    st.tuples(st.just("command"), members, values_of(Command))
    | st.tuples(st.just("move"), members, values_of(Move))
    | st.tuples(st.just("legal"), members, st.booleans())
    | st.tuples(st.just("wait"), members, st.sampled_from([5, 30, 100])),
    min_size=8,
    max_size=25,
)


def happen(sitting, kind, member, value):
    table = sitting.table
    if kind == "wait":
        sitting.wait(value)
    elif kind == "command":
        if command := as_received(value, Command):
            sitting.do(member, command)
    elif table.playing:
        game, state = table.match.game, table.match.state
        awaited = list(game.awaited(state, table.manners)) or [0]
        seat = awaited[member % len(awaited)]
        seen = game.view(state, seat, table.manners)
        move = random_move(seen, Random(member)) if kind == "legal" else as_received(value, Move)
        with suppress(Refusal):
            msgspec.json.encode(preview(seen, move, table.settings.lang))
        sitting.do(table.seats[seat].member or 0, Play(seat, move, insist=bool(value)))


def check(sitting):
    for member in sitting.table.members:
        msgspec.json.encode(sitting.view(member, looking=0))
    next_wake(sitting.table)


def check_stored(sitting):
    steps = [Step(at.at, as_received(at.events, tuple[Event, ...])) for at in sitting.steps]
    assert list(history(steps))[-1] == sitting.table
    if match := sitting.table.match:
        assert read_record(write_record(match)).state == match.state


@pytest.mark.parametrize("options", [LONGWORDIX, ComposixOptions(hands=1)], ids=type)
@examples(25)
@given(happenings, st.sampled_from(["ask", "trust"]), st.booleans(), st.booleans())
def test_any_commands_leave_a_table_that_shows_and_replays(options, sent, referee, led, start):
    sitting = Sitting(options, "Ana Ben Cy bot:easy", referee=referee, led=led, start=start)
    for each in sent:
        with suppress(Refusal):
            happen(sitting, *each)
        check(sitting)
    check_stored(sitting)


@examples(60)
@given(values_of(Settings), numbers)
def test_any_settings_are_refused_or_can_be_played(settings, first):
    if settings := as_received(settings, Settings):
        given = msgspec.structs.asdict(settings) | {"lang": ("en", "fr")[first % 2]}
        with suppress(Refusal):
            sitting = Sitting(players="Ana Ben Cy", start=False, **given)
            sitting.do(0, Start(first % 3))
            check(sitting)
            check_stored(sitting)
