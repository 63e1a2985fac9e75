"""Games for tests: rigged states, random play, and reshuffling what a seat cannot see."""

from contextlib import contextmanager
from itertools import count, islice
from random import Random

import pytest
from msgspec.structs import replace

from toutilix.rules.cards import Card, faces_of, shuffled, standard_deck
from toutilix.rules.composix.game import COMPOSIX
from toutilix.rules.composix.values import (
    Challenge,
    ComposixOptions,
    Give,
    Lay,
    Line,
    NoIdea,
    Stuck,
)
from toutilix.rules.game import Context, Setup
from toutilix.rules.games import game_of
from toutilix.rules.letters import ALPHABET, FIRECRACKER, STAR
from toutilix.rules.longwordix.values import (
    Discard,
    Laid,
    LongwordixOptions,
    LongwordixState,
    Pass,
    Pile,
    Player,
    PlayWord,
)
from toutilix.rules.refusal import Refusal

_LOOKS = {STAR: "star", FIRECRACKER: "firecracker"}
_MOST_STEPS = 5000


def before_deal(options, players=2, lang="en", first=0):
    return game_of(options).begin(Setup(options, lang, standard_deck(lang), players, first))


def dealt(options, players=2, lang="en", first=0, seed=0):
    setup = Setup(options, lang, standard_deck(lang), players, first)
    return game_of(options).start(setup, Context(0, Random(seed)))


def _card_maker():
    ids = count()
    return lambda faces: tuple(Card(next(ids), face, _LOOKS.get(face, "blue")) for face in faces)


def longwordix(tops, *shares, lang="en", **options):
    """Seat 0 to move. A share is `HAND` or `HAND/DRAW`; seat 1 has one by default."""
    cards = _card_maker()
    shares = [share.partition("/") for share in (*shares, "BCDFGH/JK")[: max(2, len(shares))]]
    return replace(
        before_deal(LongwordixOptions(**options), len(shares), lang),
        players=tuple(Player(cards(hand), cards(draw)) for hand, _, draw in shares),
        piles=tuple(Pile(Laid(card, card.face)) for card in cards(tops)),
    )


def composix(lines, *piles, draw="BCDFG", lang="en", **options):
    """Seat 0 has turned the first card of its pile. Lines are separated by spaces."""
    cards = _card_maker()
    own, *others = map(cards, (*piles, "HJK")[: max(2, len(piles))])
    return replace(
        before_deal(ComposixOptions(**options), 1 + len(others), lang),
        card=own[0],
        piles=(own[1:], *others),
        lines=tuple(Line(cards(line)) for line in lines.split()),
        draw=cards(draw),
        hand=1,
    )


def play(state, move, seat=None, now=0, seed=0, **context):
    """The state after a move, by default of the seat whose turn it is."""
    game, seat = game_of(state.options), state.to_move if seat is None else seat
    return game.after(state, game.decide(state, seat, move, Context(now, Random(seed), **context)))


def expire(state):
    return COMPOSIX.after(state, COMPOSIX.expire(state, Context(state.phase.until, Random(0))))


@contextmanager
def refused(code, **params):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == f"refusal.{code}"
    assert caught.value.params.items() >= params.items()


def fitting(place):
    """A move whose sentence fits a place's letters, and means nothing."""
    return Lay(place.line, place.end, " ".join(place.faces.replace(STAR, "Z")))


def random_move(view, rng):
    """A legal move for the view's seat, on a table that takes words on trust."""
    if isinstance(view.options, LongwordixOptions):
        return _random_longwordix_move(view, rng)
    may = view.players[view.seat].may
    if "give" in may:
        return Give(rng.choice([seat for seat in range(len(view.players)) if seat != view.seat]))
    idea = fitting(rng.choice(view.places))
    if "lay" not in may:
        return Challenge(idea if "challenge" in may else None)
    if "stuck" in may:
        return Stuck() if rng.random() < 0.25 else idea
    return NoIdea() if rng.random() < 0.7 else idea


def _random_longwordix_move(view, rng):
    cards = rng.sample(view.hand, rng.randint(1, len(view.hand)))
    ids, faces = tuple(card.id for card in cards), faces_of(cards)
    luck = rng.random()
    if luck < 0.1 or faces == FIRECRACKER or faces.count(FIRECRACKER) > 1:
        return Discard(ids) if rng.random() < 0.5 else Pass()
    word = "".join(face if face in ALPHABET else rng.choice(ALPHABET) for face in faces)
    top = rng.choice([card.id for card in cards if card.face != FIRECRACKER])
    if FIRECRACKER in faces:
        return PlayWord(word, len(view.piles), ids, top)
    pile = rng.randrange(len(view.piles))
    return PlayWord(word + view.tops[pile], pile, ids, top)


def playthrough(start, seed, choose=random_move, lapses=0.2):
    """Deals and plays to the end, yielding each step's facts with the state that they lead to.

    `choose(view, rng)` moves for every seat. `lapses` is how often a wait runs out instead.
    """
    game, rng, now = game_of(start.options), Random(seed), 0
    state, facts = start, game.deal(start, Context(now, rng))
    for _ in range(_MOST_STEPS):
        state = game.after(state, facts)
        yield facts, state
        if game.outcome(state):
            return
        if due := game.due(state):
            facts = game.decide(state, *due, Context(now, rng))
        elif (deadline := game.deadline(state)) and rng.random() < lapses:
            now = deadline
            facts = game.expire(state, Context(now, rng))
        else:
            awaited = list(game.awaited(state, ()).items())
            seat, since = rng.choice(awaited) if rng.random() < 0.2 else awaited[0]
            now = max(now, since)
            move = choose(game.view(state, seat, ()), rng)
            facts = game.decide(state, seat, move, Context(now, rng)) if move else []
    raise AssertionError("the game does not end")


def reshuffle_unseen(state, seat, rng):
    """The same state, but for the cards that the seat (or, with None, a spectator) cannot see."""
    if not isinstance(state, LongwordixState):
        draw, *piles = _mixed([state.draw, *state.piles], rng)
        return replace(state, draw=draw, piles=tuple(piles))
    hands = [() if each == seat else player.hand for each, player in enumerate(state.players)]
    aside, *heaps = _mixed([state.aside, *hands, *(player.draw for player in state.players)], rng)
    players = tuple(
        replace(player, hand=hand or player.hand, draw=draw)
        for player, hand, draw in zip(state.players, heaps, heaps[len(hands) :], strict=False)
    )
    return replace(state, aside=aside, players=players)


def _mixed(heaps, rng):
    cards = iter(shuffled(sum(heaps, ()), rng))
    return [tuple(islice(cards, len(heap))) for heap in heaps]
