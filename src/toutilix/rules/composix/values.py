"""The moves, facts and state of Composix."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from toutilix.rules.cards import Card, Cards
from toutilix.rules.game import Ending, Instant, Stopped, Tagged

PILE = 7
MAX_LINES = 5

type End = Literal["left", "right"]


class ComposixOptions(Tagged, frozen=True, tag="composix"):
    level: Literal[5, 7] = 5
    spoken: bool = False
    hands: Annotated[int, Meta(ge=1, le=20)] | None = None
    """A set number of hands, for a short game."""
    firecrackers: bool = True
    countdown: bool = True
    countdown_seconds: Annotated[int, Meta(ge=10, le=600)] | None = None
    """Lengthens the countdown. It never gets shorter than the usual 30, or 10 when spoken."""


class Lay(Tagged, frozen=True):
    """Place the turned card, on one's own turn or for a player who could not."""

    line: int
    """One past the last line starts a new one."""
    end: End
    sentence: str = ""
    """Empty when it is spoken."""


class Give(Tagged, frozen=True):
    to: int


class Challenge(Tagged, frozen=True):
    """Start the countdown, with a secret sentence or, where that is allowed, a mere claim."""

    idea: Lay | None = None


class Stuck(Tagged, frozen=True):
    pass


class NoIdea(Tagged, frozen=True):
    """Pass when someone is stuck, or drop a claim."""

    could_have: str = ""
    """A sentence that a gentle bot kept to itself, shown once everyone has passed."""


type ComposixMove = Lay | Give | Challenge | Stuck | NoIdea


class HandDealt(Tagged, frozen=True):
    piles: tuple[Cards, ...]
    """Each from the top down, like the draw pile."""
    draw: Cards
    opening: Card


class CardTurned(Tagged, frozen=True):
    seat: int
    card: Card
    at: Instant


class CardLaid(Tagged, frozen=True):
    seat: int
    """Whose sentence it is."""
    line: int
    end: End
    sentence: str
    words: tuple[str, ...]
    doubted: bool = False


class CardDrawn(Tagged, frozen=True):
    seat: int
    card: Card
    from_table: bool = False


class FirecrackerGiven(Tagged, frozen=True):
    to: int


class CardSlipped(Tagged, frozen=True):
    """The turned card goes into the draw pile or, with no place, back to its player."""

    place: int | None


class ChallengeMade(Tagged, frozen=True):
    seat: int
    idea: Lay | None
    until: Instant


class AnswerCalled(Tagged, frozen=True):
    until: Instant


class ChallengeFell(Tagged, frozen=True):
    at: Instant


class StuckSaid(Tagged, frozen=True):
    until: Instant


class NoIdeaSaid(Tagged, frozen=True):
    seat: int
    could_have: str = ""


class HandEnded(Tagged, frozen=True):
    winner: int | None


class GameEnded(Tagged, frozen=True):
    ending: Ending


class PilesReshuffled(Tagged, frozen=True):
    piles: tuple[Cards, ...]
    draw: Cards
    at: Instant


type ComposixFact = (
    HandDealt
    | CardTurned
    | CardLaid
    | CardDrawn
    | FirecrackerGiven
    | CardSlipped
    | ChallengeMade
    | AnswerCalled
    | ChallengeFell
    | StuckSaid
    | NoIdeaSaid
    | HandEnded
    | GameEnded
    | PilesReshuffled
    | Stopped
)


class Said(Struct, frozen=True):
    seat: int
    sentence: str
    words: tuple[str, ...]
    """One for each card, or none if the sentence was spoken."""
    faces: str
    hand: int
    doubted: bool = False
    lit: tuple[int, ...] = ()
    """Where the sentence has each card's letter, in code points. A star lights none."""


class Line(Struct, frozen=True):
    cards: Cards
    said: Said | None = None


class Placed(Struct, frozen=True):
    """A laid card, with what is needed to take it off the table again."""

    card: Card
    line: int
    before: Line | None


class Thinking(Struct, frozen=True):
    since: Instant


class Countdown(Struct, frozen=True):
    challenger: int
    idea: Lay | None
    until: Instant


class Answering(Struct, frozen=True):
    """The countdown is over, and it is for the challenger to speak."""

    challenger: int
    idea: Lay | None
    until: Instant


class Helping(Struct, frozen=True):
    """The player is stuck, and the others may offer a sentence."""

    until: Instant
    passed: tuple[int, ...] = ()
    could_have: str = ""


type Phase = Thinking | Countdown | Answering | Helping


class ComposixState(Struct, frozen=True):
    options: ComposixOptions
    lang: str
    vowels: str
    first: int
    piles: tuple[Cards, ...]
    won: tuple[Cards, ...]
    draw: Cards
    to_move: int = 0
    card: Card | None = None
    """The turned card."""
    phase: Phase = Thinking(0)
    lines: tuple[Line, ...] = ()
    placed: tuple[Placed, ...] = ()
    last_laid: Card | None = None
    """In the previous hand."""
    hand: int = 0
    takings: tuple[tuple[int | None, int], ...] = ()
    """The winner of each hand, and how many of its cards they hold."""
    idle_turns: int = 0
    hands_not_won: int = 0
    turns: int = 0
    history: tuple[Said, ...] = ()
    ending: Ending | None = None
