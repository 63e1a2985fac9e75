"""What must hold in any game, checked on seeded random ones."""

from functools import cache
from random import Random

import msgspec
import pytest

from tests.support.games import before_deal, fitting, playthrough, random_move, reshuffle_unseen
from toutilix.messages import say
from toutilix.rules.composix.values import ComposixOptions, NoIdea, Stuck
from toutilix.rules.games import Fact, GameView, game_of
from toutilix.rules.longwordix.values import LongwordixOptions, Pass

OPTIONS = [
    LongwordixOptions(),
    LongwordixOptions(cards_each=6),
    LongwordixOptions(cards_each=15, draw_pile_costs=True),
    LongwordixOptions(firecrackers=False),
    ComposixOptions(),
    ComposixOptions(level=7, countdown_seconds=60),
    ComposixOptions(spoken=True, hands=2),
    ComposixOptions(firecrackers=False, countdown=False),
]
TABLES = [(options, players) for options in OPTIONS for players in game_of(options).players]
every_table = pytest.mark.parametrize(("options", "players"), TABLES)


@cache
def games(options, players):
    starts = [before_deal(options, players, "en"), before_deal(options, players, "fr", first=1)]
    return [(start, list(playthrough(start, seed=repr(start)))) for start in starts]


@every_table
def test_no_card_is_lost_or_doubled(options, players):
    deck = list(range(100 if options.firecrackers else 97))
    for _, steps in games(options, players):
        for _, state in steps:
            assert sorted([card.id for card in game_of(options).all_cards(state)]) == deck


@every_table
def test_facts_replay_to_the_same_state_through_json(options, players):
    game = game_of(options)
    for start, steps in games(options, players):
        stored = msgspec.json.encode([fact for facts, _ in steps for fact in facts])
        end = game.after(start, msgspec.json.decode(stored, type=list[Fact]))
        assert end == steps[-1][1]
        view = game.view(end, 0, ())
        assert msgspec.json.decode(msgspec.json.encode(view), type=GameView) == view


@every_table
def test_a_view_does_not_change_with_the_cards_that_its_seat_cannot_see(options, players):
    game, rng = game_of(options), Random(0)
    states = [state for _, steps in games(options, players) for _, state in steps[::5]]
    changed = 0
    for state in states:
        seat = rng.choice([None, *range(players)])
        other = reshuffle_unseen(state, seat, rng)
        changed += other != state
        assert game.view(other, seat, ()) == game.view(state, seat, ())
    assert changed


@every_table
def test_every_fact_can_be_told_in_the_tables_language(options, players):
    game, names = game_of(options), "ABCDEFGH"
    for lang, (state, steps) in zip(("en", "fr"), games(options, players), strict=True):
        for fact in (fact for facts, _ in steps for fact in facts):
            for message in game.narrate(state, fact, names):
                assert say(lang, message.code, **message.params)
            state = game.evolve(state, fact)


@pytest.mark.parametrize("helpful", [False, True])
@every_table
def test_a_game_ends_by_itself_even_if_all_are_always_stuck(options, players, helpful):
    def choose(view, rng):
        if isinstance(options, LongwordixOptions):
            return Pass()
        may = view.players[view.seat].may
        if "no_idea" in may:
            return fitting(view.places[-1]) if helpful else NoIdea()
        if "stuck" in may:
            return Stuck()
        return random_move(view, rng) if helpful or "give" in may else None

    *_, (_, end) = playthrough(before_deal(options, players), players, choose, lapses=0)
    assert game_of(options).outcome(end).ending in ("no_ideas", "hands_played")
