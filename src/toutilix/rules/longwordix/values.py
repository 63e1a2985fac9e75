"""The moves, facts and state of Longwordix."""

from typing import Annotated

from msgspec import Meta, Struct

from toutilix.rules.cards import Card, Cards
from toutilix.rules.game import Ending, Stopped, Tagged

HAND = 6
ABCD_CARDS = 4
ABCD_POINTS = 10
PENALTY = 5


class LongwordixOptions(Tagged, frozen=True, tag="longwordix"):
    cards_each: Annotated[int, Meta(ge=HAND, le=49)] | None = None
    """Fewer than an even share, for a short game."""
    draw_pile_costs: bool = False
    firecrackers: bool = True


class PlayWord(Tagged, frozen=True):
    """Only the word is needed: what is left out is chosen sensibly."""

    word: str
    pile: int | None = None
    """One past the last pile means a new one, opened with a firecracker."""
    cards: tuple[int, ...] = ()
    """Ids of the cards to use from the hand, such as a star in place of a letter."""
    top: int | None = None
    """Id of the card to leave on top."""
    top_letter: str = ""


class Discard(Tagged, frozen=True):
    cards: tuple[int, ...]


class Pass(Tagged, frozen=True):
    pass


type LongwordixMove = PlayWord | Discard | Pass


class Laid(Struct, frozen=True, gc=False):
    """A card with the letter that it stands for."""

    card: Card
    letter: str


class CardsDealt(Tagged, frozen=True):
    opening: Cards
    shares: tuple[Cards, ...]
    """For each seat: its hand, then its draw pile from the top down."""
    aside: Cards


class WordPlayed(Tagged, frozen=True):
    seat: int
    word: str
    pile: int
    laid: tuple[Laid, ...]
    """The cards from the hand, in the word's order."""
    top: Laid
    doubted: bool = False


class CardsDiscarded(Tagged, frozen=True):
    seat: int
    cards: Cards


class TurnPassed(Tagged, frozen=True):
    seat: int


class DrawPilesReshuffled(Tagged, frozen=True):
    draws: tuple[Cards, ...]


type LongwordixFact = (
    CardsDealt | WordPlayed | CardsDiscarded | TurnPassed | DrawPilesReshuffled | Stopped
)


class Turn(Struct, frozen=True, gc=False, omit_defaults=True):
    """A past turn, as everyone saw it. With no word and no cards, it was a pass."""

    seat: int
    faces: str = ""
    """The cards that left the hand."""
    word: str = ""
    pile: int | None = None
    abcd: int = 0
    doubted: bool = False


class Pile(Struct, frozen=True):
    top: Laid
    under: Cards = ()


class Player(Struct, frozen=True):
    hand: Cards = ()
    draw: Cards = ()
    discards: Cards = ()
    firecrackers: Cards = ()
    abcd: int = 0


class LongwordixState(Struct, frozen=True):
    options: LongwordixOptions
    deck: Cards
    deck_faces: str
    players: tuple[Player, ...]
    to_move: int
    piles: tuple[Pile, ...] = ()
    aside: Cards = ()
    abcd_left: int = ABCD_CARDS
    passes: int = 0
    history: tuple[Turn, ...] = ()
    ending: Ending | None = None

    @property
    def turns(self) -> int:
        return len(self.history)
