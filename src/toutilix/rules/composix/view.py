"""What a Composix seat may know, and the score."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from toutilix.rules.cards import Card
from toutilix.rules.composix.turn import (
    Action,
    Place,
    actions,
    challenge_from,
    deadline,
    places,
    speaks,
)
from toutilix.rules.composix.values import (
    Answering,
    ComposixOptions,
    ComposixState,
    Countdown,
    Helping,
    Lay,
    Line,
    Said,
    Thinking,
)
from toutilix.rules.game import Instant, Manner, Outcome, Tagged

type PhaseName = Literal["thinking", "countdown", "answering", "helping"]

_PHASES: dict[type, PhaseName] = {
    Thinking: "thinking",
    Countdown: "countdown",
    Answering: "answering",
    Helping: "helping",
}


class ComposixPlayerView(Struct, frozen=True):
    pile: int
    """Cards face down. The turned card is not one of them."""
    won: int
    takings: tuple[int, ...]
    """Cards won in each hand so far. They add up to `won`."""
    may: tuple[Action, ...]
    speaks: bool


class ComposixView(Tagged, frozen=True, tag="composix"):
    seat: int | None
    card: Card | None
    lines: tuple[Line, ...]
    places: tuple[Place, ...]
    players: tuple[ComposixPlayerView, ...]
    to_move: int | None
    phase: PhaseName
    challenge_from: Instant | None
    until: Instant | None
    challenger: int | None
    idea: Lay | None
    """This seat's own secret sentence."""
    draw: int
    hand: int
    history: tuple[Said, ...]
    options: ComposixOptions
    vowels: str
    outcome: Outcome | None


def outcome(state: ComposixState) -> Outcome | None:
    return Outcome.of(state.ending, map(len, state.won)) if state.ending else None


def view(state: ComposixState, seat: int | None, manners: Sequence[Manner] = ()) -> ComposixView:
    challenge = state.phase if isinstance(state.phase, Countdown | Answering) else None
    players = tuple(
        ComposixPlayerView(
            pile=len(pile),
            won=len(state.won[each]),
            takings=tuple(cards if winner == each else 0 for winner, cards in state.takings),
            may=actions(state, each, manners),
            speaks=speaks(state, each, manners),
        )
        for each, pile in enumerate(state.piles)
    )
    return ComposixView(
        seat=seat,
        card=state.card,
        lines=state.lines,
        places=places(state),
        players=players,
        to_move=None if state.ending else state.to_move,
        phase=_PHASES[type(state.phase)],
        challenge_from=challenge_from(state, manners),
        until=deadline(state),
        challenger=challenge.challenger if challenge else None,
        idea=challenge.idea if challenge and challenge.challenger == seat else None,
        draw=len(state.draw),
        hand=state.hand,
        history=state.history,
        options=state.options,
        vowels=state.vowels,
        outcome=outcome(state),
    )
