"""Composix facts as everyone at the table hears them."""

from collections.abc import Sequence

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
    ComposixState,
    Countdown,
    FirecrackerGiven,
    HandDealt,
    HandEnded,
    Helping,
    NoIdeaSaid,
    StuckSaid,
)
from toutilix.rules.letters import FIRECRACKER, STAR
from toutilix.rules.refusal import Message

_SPECIAL = {STAR: "_star", FIRECRACKER: "_firecracker"}


def narrate(state: ComposixState, fact: ComposixFact, names: Sequence[str]) -> list[Message]:
    def told(code: str, seat: int = state.to_move, **params: str | int) -> list[Message]:
        return [Message(f"news.{code}", {"name": names[seat], **params})]

    match fact, state.phase:
        case HandDealt(opening=card), _:
            return told(f"hand{_SPECIAL.get(card.face, '')}", hand=state.hand + 1, letter=card.face)
        case CardTurned(seat, card), _:
            return told(f"turned{_SPECIAL.get(card.face, '')}", seat, letter=card.face)
        case CardLaid(seat, line, sentence=sentence), _:
            return told("said" if sentence else "spoke", seat, line=line + 1, sentence=sentence)
        case CardDrawn(seat, from_table=from_table), _:
            return told("drew_from_table" if from_table else "drew", seat)
        case FirecrackerGiven(to), _:
            return told("gave", other=names[to])
        case CardSlipped(place), Helping(could_have=sentence):
            shown = told("could_have", sentence=sentence) if sentence else []
            return told("kept" if place is None else "slipped") + shown
        case ChallengeMade(seat), _:
            return told("challenged", seat, other=names[state.to_move])
        case AnswerCalled(), Countdown(challenger):
            return told("answer_called", challenger)
        case ChallengeFell(), Answering():
            return told("challenge_fell")
        case StuckSaid(), _:
            return told("stuck")
        case NoIdeaSaid(seat), _:
            return told("passed", seat)
        case HandEnded(int(winner)), _:
            return told("hand_won", winner, count=sum(len(line.cards) for line in state.lines))
        case HandEnded(), _:
            return told("hand_not_won")
    return []
