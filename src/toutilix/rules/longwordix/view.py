"""What a Longwordix seat may know, and the score."""

from collections.abc import Sequence

from msgspec import Struct

from toutilix.rules.cards import Cards
from toutilix.rules.game import Manner, Outcome, Tagged
from toutilix.rules.longwordix.values import (
    ABCD_POINTS,
    PENALTY,
    Laid,
    LongwordixOptions,
    LongwordixState,
    Player,
    Turn,
)


class Score(Struct, frozen=True, gc=False):
    """Points, signed, for each row of the score sheet."""

    abcd: int
    discards: int
    firecrackers: int
    hand: int
    draw: int
    total: int


class PlayerView(Struct, frozen=True):
    hand: int
    draw: int
    discards: Cards
    firecrackers: int
    abcd: int
    score: Score
    """As it would be if the game ended now."""


class PileView(Struct, frozen=True):
    top: Laid
    size: int


class LongwordixView(Tagged, frozen=True, tag="longwordix"):
    seat: int | None
    hand: Cards
    piles: tuple[PileView, ...]
    players: tuple[PlayerView, ...]
    to_move: int | None
    abcd_left: int
    passes: int
    pass_ends: bool
    """Everyone else has passed, so one more pass ends the game."""
    penalty: int
    """What a discarded card or a firecracker costs."""
    history: tuple[Turn, ...]
    options: LongwordixOptions
    deck: str
    """The faces of all the cards in the box, for counting those not yet seen."""
    opening: str
    outcome: Outcome | None

    @property
    def tops(self) -> str:
        return "".join([pile.top.letter for pile in self.piles])


def score(player: Player, options: LongwordixOptions) -> Score:
    rows = (
        ABCD_POINTS * player.abcd,
        -PENALTY * len(player.discards),
        -PENALTY * len(player.firecrackers),
        -len(player.hand),
        -len(player.draw) if options.draw_pile_costs else 0,
    )
    return Score(*rows, sum(rows))


def outcome(state: LongwordixState) -> Outcome | None:
    if not state.ending:
        return None
    return Outcome.of(state.ending, (score(who, state.options).total for who in state.players))


def view(
    state: LongwordixState, seat: int | None, manners: Sequence[Manner] = ()
) -> LongwordixView:
    players = [
        PlayerView(
            len(player.hand),
            len(player.draw),
            player.discards,
            len(player.firecrackers),
            player.abcd,
            score(player, state.options),
        )
        for player in state.players
    ]
    opening = [pile.under[0] if pile.under else pile.top.card for pile in state.piles[:2]]
    return LongwordixView(
        seat=seat,
        hand=() if seat is None else state.players[seat].hand,
        piles=tuple([PileView(pile.top, len(pile.under) + 1) for pile in state.piles]),
        players=tuple(players),
        to_move=None if state.ending else state.to_move,
        abcd_left=state.abcd_left,
        passes=state.passes,
        pass_ends=state.passes == len(players) - 1,
        penalty=PENALTY,
        history=state.history,
        options=state.options,
        deck=state.deck_faces,
        opening="".join([card.face for card in opening]),
        outcome=outcome(state),
    )


def hands(state: LongwordixState) -> tuple[Cards, ...]:
    return tuple(player.hand for player in state.players)
