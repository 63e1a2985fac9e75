"""From a Longwordix move to the facts that it makes."""

from collections.abc import Sequence

from toutilix.rules.cards import shuffled, without
from toutilix.rules.game import Context, Instant, Manner
from toutilix.rules.letters import ALPHABET
from toutilix.rules.longwordix.values import (
    CardsDealt,
    CardsDiscarded,
    Discard,
    DrawPilesReshuffled,
    LongwordixFact,
    LongwordixMove,
    LongwordixState,
    Pass,
    PlayWord,
    TurnPassed,
    WordPlayed,
)
from toutilix.rules.longwordix.words import picked, read_word, ways
from toutilix.rules.refusal import Refusal


def deal(state: LongwordixState, context: Context) -> list[LongwordixFact]:
    opening = tuple(context.rng.sample([card for card in state.deck if card.face in ALPHABET], 2))
    rest = shuffled(without(state.deck, opening), context.rng)
    players = len(state.players)
    each = min(len(rest) // players, state.options.cards_each or len(rest))
    shares = tuple(rest[seat * each : (seat + 1) * each] for seat in range(players))
    return [CardsDealt(opening, shares, rest[players * each :])]


def decide(
    state: LongwordixState, seat: int, move: LongwordixMove, context: Context
) -> list[LongwordixFact]:
    if state.ending:
        raise Refusal("refusal.game_over")
    if seat != state.to_move:
        raise Refusal("refusal.not_your_turn")
    hand = state.players[seat].hand
    match move:
        case PlayWord():
            tops = "".join([pile.top.letter for pile in state.piles])
            way = ways(hand, tops, move, state.deck_faces)[0]
            verdict = context.referee.judge(read_word(move.word))
            return [WordPlayed(seat, verdict.text, way.pile, way.laid, way.top, verdict.doubted)]
        case Discard(cards=()):
            raise Refusal("refusal.nothing_to_discard")
        case Discard():
            return [CardsDiscarded(seat, picked(hand, move.cards))]
        case Pass():
            return [TurnPassed(seat)]
    raise Refusal("refusal.not_this_game")


def awaited(state: LongwordixState, manners: Sequence[Manner] = ()) -> dict[int, Instant]:
    return {} if state.ending else {state.to_move: 0}


def give_up(state: LongwordixState, seat: int) -> LongwordixMove | None:
    return Pass() if seat in awaited(state) else None


def reshuffle(state: LongwordixState, context: Context) -> list[LongwordixFact]:
    draws = tuple(shuffled(player.draw, context.rng) for player in state.players)
    return [DrawPilesReshuffled(draws)]
