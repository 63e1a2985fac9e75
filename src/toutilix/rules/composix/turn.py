"""What a Composix turn allows: the places for the card, who may act, and when."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from toutilix.rules.cards import faces_of
from toutilix.rules.composix.values import (
    MAX_LINES,
    Answering,
    ComposixMove,
    ComposixState,
    Countdown,
    End,
    Give,
    Helping,
    Lay,
    NoIdea,
    Stuck,
    Thinking,
)
from toutilix.rules.game import Instant, Manner, manner_of
from toutilix.rules.letters import FIRECRACKER

TYPED_SECONDS = 30
SPOKEN_SECONDS = 10
SILENCE_MS = 60_000

type Action = Literal["lay", "give", "stuck", "challenge", "claim", "no_idea"]


class Place(Struct, frozen=True):
    line: int
    end: End
    faces: str
    """The line as it would read with the card in this place."""


def places(state: ComposixState) -> tuple[Place, ...]:
    if state.ending or state.card is None or state.card.face == FIRECRACKER:
        return ()
    face = state.card.face
    found = []
    for number, line in enumerate(state.lines):
        faces = faces_of(line.cards)
        found += [Place(number, "left", face + faces), Place(number, "right", faces + face)]
    if len(state.lines) < MAX_LINES and len(state.lines[-1].cards) >= state.options.level:
        found.append(Place(len(state.lines), "right", face))
    return tuple(found)


def speaks(state: ComposixState, seat: int, manners: Sequence[Manner]) -> bool:
    return state.options.spoken or manner_of(manners, seat).spoken


def thinking_ms(state: ComposixState, manners: Sequence[Manner]) -> int:
    """How long the player has before a countdown may start, and its usual length."""
    return 1000 * (SPOKEN_SECONDS if speaks(state, state.to_move, manners) else TYPED_SECONDS)


def challenge_from(state: ComposixState, manners: Sequence[Manner]) -> Instant | None:
    """When the countdown may start, if it may on this turn."""
    if (
        state.options.countdown
        and isinstance(state.phase, Thinking)
        and not manner_of(manners, state.to_move).unhurried
        and places(state)
    ):
        return state.phase.since + thinking_ms(state, manners)
    return None


def actions(state: ComposixState, seat: int, manners: Sequence[Manner]) -> tuple[Action, ...]:
    if state.ending or state.card is None:
        return ()
    match state.phase:
        case Thinking() | Countdown() if seat == state.to_move:
            return ("give",) if state.card.face == FIRECRACKER else ("lay", "stuck")
        case Thinking() if challenge_from(state, manners) is not None:
            no_secret = speaks(state, seat, manners) or manner_of(manners, seat).shares_device
            return ("claim",) if no_secret else ("challenge",)
        case Answering(challenger) if seat == challenger:
            return ("lay", "no_idea")
        case Helping(passed=passed) if seat != state.to_move and seat not in passed:
            return ("lay", "no_idea")
    return ()


def awaited(state: ComposixState, manners: Sequence[Manner] = ()) -> dict[int, Instant]:
    players = len(state.piles)
    seats = [(state.to_move + step) % players for step in range(players)]
    others_from = challenge_from(state, manners) or 0
    return {
        seat: 0 if seat == state.to_move else others_from
        for seat in seats
        if actions(state, seat, manners)
    }


def give_up(state: ComposixState, seat: int) -> ComposixMove | None:
    allowed = actions(state, seat, ())
    if "give" in allowed:
        return Give((seat + 1) % len(state.piles))
    if "stuck" in allowed:
        return Stuck()
    return NoIdea() if "no_idea" in allowed else None


def deadline(state: ComposixState) -> Instant | None:
    return None if state.ending or isinstance(state.phase, Thinking) else state.phase.until


def due(state: ComposixState) -> tuple[int, Lay] | None:
    if not state.ending and isinstance(state.phase, Answering) and state.phase.idea:
        return state.phase.challenger, state.phase.idea
    return None
