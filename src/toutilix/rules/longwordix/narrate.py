"""Longwordix facts as everyone at the table hears them."""

from collections.abc import Sequence

from toutilix.rules.cards import faces_of
from toutilix.rules.longwordix.evolve import evolve
from toutilix.rules.longwordix.values import (
    CardsDealt,
    CardsDiscarded,
    LongwordixFact,
    LongwordixState,
    TurnPassed,
    WordPlayed,
)
from toutilix.rules.refusal import Message


def narrate(state: LongwordixState, fact: LongwordixFact, names: Sequence[str]) -> list[Message]:
    match fact:
        case CardsDealt():
            return [Message("news.dealt", {"letters": ", ".join(faces_of(fact.opening))})]
        case TurnPassed(seat):
            return [Message("news.passed", {"name": names[seat]})]
        case CardsDiscarded(seat, cards):
            told = Message("news.discarded", {"name": names[seat], "count": len(cards)})
        case WordPlayed(seat, word, pile):
            code = "news.word" if pile < len(state.piles) else "news.firecracker_word"
            top = fact.top.letter
            told = Message(code, {"name": names[seat], "word": word, "pile": pile + 1, "top": top})
        case _:
            return []
    if abcd := evolve(state, fact).history[-1].abcd:
        return [told, Message("news.abcd", {"name": names[seat], "count": abcd})]
    return [told]
