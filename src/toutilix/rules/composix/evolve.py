"""From a Composix state and a fact to the next state."""

from msgspec.structs import replace

from toutilix.rules.cards import Card, Cards, faces_of, without
from toutilix.rules.composix.sentence import lit_letters
from toutilix.rules.composix.turn import SILENCE_MS
from toutilix.rules.composix.values import (
    AnswerCalled,
    Answering,
    CardDrawn,
    CardLaid,
    CardSlipped,
    CardTurned,
    ChallengeFell,
    ChallengeMade,
    ComposixFact,
    ComposixOptions,
    ComposixState,
    Countdown,
    FirecrackerGiven,
    GameEnded,
    HandDealt,
    HandEnded,
    Helping,
    Line,
    NoIdeaSaid,
    PilesReshuffled,
    Placed,
    Said,
    StuckSaid,
    Thinking,
)
from toutilix.rules.game import Setup, Stopped, with_item
from toutilix.rules.letters import FIRECRACKER


def begin(setup: Setup[ComposixOptions]) -> ComposixState:
    return ComposixState(
        options=setup.options,
        lang=setup.lang,
        vowels=setup.deck.vowels,
        first=setup.first,
        piles=((),) * setup.players,
        won=((),) * setup.players,
        draw=setup.deck.cards(firecrackers=setup.options.firecrackers),
    )


def evolve(state: ComposixState, fact: ComposixFact) -> ComposixState:
    match fact, state.phase, state.card:
        case CardTurned(seat, card, at), _, None:
            piles = with_item(state.piles, seat, without(state.piles[seat], [card]))
            state = replace(state, piles=piles, to_move=seat, card=card)
            return replace(state, phase=Thinking(at), turns=state.turns + 1)
        case CardLaid() as laid, _, Card() as card:
            return _card_laid(state, laid, card)
        case CardDrawn() as drawn, _, _:
            return _card_drawn(state, drawn)
        case CardSlipped(place), _, Card() as card:
            return _card_slipped(state, place, card)
        case FirecrackerGiven(), _, _:
            return state
        case ChallengeMade(seat, idea, until), Thinking(), _:
            return replace(state, phase=Countdown(seat, idea, until))
        case AnswerCalled(until), Countdown(challenger, idea), _:
            return replace(state, phase=Answering(challenger, idea, until))
        case ChallengeFell(at), Answering(), _:
            return replace(state, phase=Thinking(at))
        case StuckSaid(until), Thinking(), _:
            return replace(state, phase=Helping(until))
        case NoIdeaSaid(seat, could_have), Helping(until, passed, earlier), _:
            return replace(state, phase=Helping(until, (*passed, seat), earlier or could_have))
        case HandEnded(winner), _, None:
            return _hand_ended(state, winner)
        case HandDealt() as dealt, _, None:
            return _hand_dealt(state, dealt)
        case PilesReshuffled(piles, draw, at), Helping() as phase, _:
            phase = replace(phase, until=at + SILENCE_MS)
            return replace(state, piles=piles, draw=draw, phase=phase)
        case PilesReshuffled(piles, draw, at), _, _:
            return replace(state, piles=piles, draw=draw, phase=Thinking(at))
        case GameEnded(ending), _, _:
            return replace(state, ending=ending)
        case Stopped(), _, _:
            return replace(state, ending="host")
    raise ValueError(fact)


def _hand_dealt(state: ComposixState, fact: HandDealt) -> ComposixState:
    if state.takings and fact.opening not in state.draw:
        winner, cards = state.takings[-1]
        if winner is not None:
            won = with_item(state.won, winner, without(state.won[winner], [fact.opening]))
            state = replace(state, won=won, takings=(*state.takings[:-1], (winner, cards - 1)))
    lines = (Line((fact.opening,)),)
    return replace(state, piles=fact.piles, draw=fact.draw, lines=lines, hand=state.hand + 1)


def _card_laid(state: ComposixState, fact: CardLaid, card: Card) -> ComposixState:
    before = None if fact.line == len(state.lines) else state.lines[fact.line]
    cards = before.cards if before else ()
    cards = (card, *cards) if fact.end == "left" else (*cards, card)
    faces = faces_of(cards)
    lit = lit_letters(fact.sentence, fact.words, faces)
    said = Said(fact.seat, fact.sentence, fact.words, faces, state.hand, fact.doubted, lit)
    # With no draw pile, a card laid for a player goes straight back to them: nothing has moved,
    # and counting it as laid would let a hand go on for ever.
    comes_back = fact.seat != state.to_move and not state.draw
    return replace(
        state,
        card=None,
        lines=with_item(state.lines, fact.line, Line(cards, said)),
        placed=(*state.placed, Placed(card, fact.line, before)),
        history=(*state.history, said),
        idle_turns=state.idle_turns + 1 if comes_back else 0,
    )


def _card_drawn(state: ComposixState, fact: CardDrawn) -> ComposixState:
    piles = with_item(state.piles, fact.seat, (*state.piles[fact.seat], fact.card))
    if not fact.from_table:
        return replace(state, piles=piles, draw=without(state.draw, [fact.card]))
    last = state.placed[-1]
    lines = with_item(state.lines, last.line, last.before) if last.before else state.lines[:-1]
    return replace(state, piles=piles, lines=lines, placed=state.placed[:-1])


def _card_slipped(state: ComposixState, place: int | None, card: Card) -> ComposixState:
    state = replace(state, card=None, idle_turns=state.idle_turns + (card.face != FIRECRACKER))
    if place is None:
        return replace(state, piles=with_item(state.piles, state.to_move, (card,)))
    return replace(state, draw=(*state.draw[:place], card, *state.draw[place:]))


def _hand_ended(state: ComposixState, winner: int | None) -> ComposixState:
    table = tuple(card for line in state.lines for card in line.cards)
    draw, won = sum(state.piles, state.draw), state.won
    if winner is None:
        draw += table
    else:
        won = with_item(won, winner, won[winner] + table)
    return replace(
        state,
        piles=((),) * len(state.piles),
        draw=draw,
        won=won,
        lines=(),
        placed=(),
        last_laid=state.placed[-1].card if state.placed else table[0],
        takings=(*state.takings, (winner, len(table))),
        idle_turns=0,
        hands_not_won=state.hands_not_won + 1 if winner is None else 0,
    )


def all_cards(state: ComposixState) -> Cards:
    heaps = (*state.piles, *state.won, *(line.cards for line in state.lines))
    return sum(heaps, state.draw) + ((state.card,) if state.card else ())
