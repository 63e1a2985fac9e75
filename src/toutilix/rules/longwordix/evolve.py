"""From a Longwordix state and a fact to the next state."""

from msgspec.structs import replace

from toutilix.rules.cards import Cards, faces_of, without
from toutilix.rules.game import Setup, Stopped, with_item
from toutilix.rules.letters import FIRECRACKER
from toutilix.rules.longwordix.values import (
    HAND,
    CardsDealt,
    CardsDiscarded,
    DrawPilesReshuffled,
    Laid,
    LongwordixFact,
    LongwordixOptions,
    LongwordixState,
    Pile,
    Player,
    Turn,
    TurnPassed,
    WordPlayed,
)


def begin(setup: Setup[LongwordixOptions]) -> LongwordixState:
    cards = setup.deck.cards(firecrackers=setup.options.firecrackers)
    players = (Player(),) * setup.players
    return LongwordixState(setup.options, cards, faces_of(cards), players, setup.first)


def evolve(state: LongwordixState, fact: LongwordixFact) -> LongwordixState:
    match fact:
        case WordPlayed():
            return _word_played(state, fact)
        case CardsDiscarded(seat, cards):
            player = state.players[seat]
            player = replace(player, discards=player.discards + cards)
            return _cards_left_hand(state, player, cards, Turn(seat, faces_of(cards)))
        case TurnPassed(seat):
            passes = state.passes + 1
            return replace(
                state,
                passes=passes,
                to_move=(seat + 1) % len(state.players),
                history=(*state.history, Turn(seat)),
                ending="no_ideas" if passes == len(state.players) else None,
            )
        case CardsDealt(opening, shares, aside):
            return replace(
                state,
                piles=tuple(Pile(Laid(card, card.face)) for card in opening),
                players=tuple(Player(share[:HAND], share[HAND:]) for share in shares),
                aside=aside,
            )
        case DrawPilesReshuffled(draws):
            pairs = zip(state.players, draws, strict=True)
            return replace(state, players=tuple(replace(who, draw=draw) for who, draw in pairs))
        case Stopped():
            return replace(state, ending="host")
    raise ValueError(fact)


def _word_played(state: LongwordixState, fact: WordPlayed) -> LongwordixState:
    cards = tuple([each.card for each in fact.laid])
    firecrackers = tuple([card for card in cards if card.face == FIRECRACKER])
    under = without(cards, (*firecrackers, fact.top.card))
    player = state.players[fact.seat]
    if firecrackers:
        player = replace(player, firecrackers=player.firecrackers + firecrackers)
    else:
        covered = state.piles[fact.pile]
        under = (*covered.under, covered.top.card, *under)
    seven_letters = len(cards) == HAND and not firecrackers
    turn = Turn(fact.seat, faces_of(cards), fact.word, fact.pile, int(seven_letters), fact.doubted)
    state = replace(state, piles=with_item(state.piles, fact.pile, Pile(fact.top, under)))
    return _cards_left_hand(state, player, cards, turn)


def _cards_left_hand(
    state: LongwordixState, player: Player, cards: Cards, turn: Turn
) -> LongwordixState:
    hand = without(player.hand, cards) + player.draw[: len(cards)]
    abcd = min(turn.abcd + (not hand), state.abcd_left)
    player = replace(player, hand=hand, draw=player.draw[len(cards) :], abcd=player.abcd + abcd)
    return replace(
        state,
        players=with_item(state.players, turn.seat, player),
        abcd_left=state.abcd_left - abcd,
        passes=0,
        to_move=(turn.seat + 1) % len(state.players),
        history=(*state.history, replace(turn, abcd=abcd)),
        ending=None if hand else "out",
    )


def all_cards(state: LongwordixState) -> Cards:
    cards = state.aside
    for pile in state.piles:
        cards += (pile.top.card, *pile.under)
    for player in state.players:
        cards += player.hand + player.draw + player.discards + player.firecrackers
    return cards
