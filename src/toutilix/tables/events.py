"""The facts that a table stores. Changing their shape needs a migration."""

from msgspec import Struct

from toutilix.bots.hint import Hint
from toutilix.rules.game import Setup, Tagged
from toutilix.rules.games import Fact, Move, Options
from toutilix.rules.refusal import Message
from toutilix.tables.seats import Member, Seat
from toutilix.tables.settings import OwnWords, Settings


class Started(Tagged, frozen=True):
    setup: Setup[Options]
    names: tuple[str, ...]
    deal: str
    """Lets the same cards be dealt again. A replay never uses it."""
    at: int


class Moved(Tagged, frozen=True):
    facts: tuple[Fact, ...]
    by_person: bool = False
    """A take-back returns to just before the last of these."""


class TakenBack(Tagged, frozen=True):
    facts: tuple[Fact, ...]
    """The reshuffle that follows."""


class VoteOpened(Tagged, frozen=True):
    id: int
    seat: int
    move: Move
    text: str
    reasons: tuple[Message, ...]
    until: int


class VoteCast(Tagged, frozen=True):
    seat: int
    yes: bool


class VoteClosed(Tagged, frozen=True):
    stood: bool | None
    """None when it was dropped with no result."""


class HintAsked(Tagged, frozen=True):
    seat: int
    begun: str


class HintsFound(Tagged, frozen=True):
    seat: int
    hints: tuple[Hint, ...]


class Tried(Tagged, frozen=True):
    """An attempt that did not stand. Only a led table keeps these."""

    seat: int
    text: str
    reasons: tuple[Message, ...]


type MatchEvent = (
    Moved | TakenBack | VoteOpened | VoteCast | VoteClosed | HintAsked | HintsFound | Tried
)


class Opened(Tagged, frozen=True):
    settings: Settings


class MemberSet(Tagged, frozen=True):
    """A member joined, or has a new key."""

    member: Member


class MemberLeft(Tagged, frozen=True):
    member: int


class SeatsSet(Tagged, frozen=True):
    seats: tuple[Seat, ...]


class HostSet(Tagged, frozen=True):
    member: int


class SettingsSet(Tagged, frozen=True):
    settings: Settings


class WordsSet(Tagged, frozen=True):
    words: OwnWords


class WordAdded(Tagged, frozen=True):
    word: str


class LockSet(Tagged, frozen=True):
    locked: bool


class PauseSet(Tagged, frozen=True):
    paused: bool


class TimeGivenBack(Tagged, frozen=True):
    lost: int


class BotRested(Tagged, frozen=True):
    """It has no move to make, and is not asked again until something happens."""

    seat: int


class Cleared(Tagged, frozen=True):
    pass


type Event = (
    Started
    | MatchEvent
    | Opened
    | MemberSet
    | MemberLeft
    | SeatsSet
    | HostSet
    | SettingsSet
    | WordsSet
    | WordAdded
    | LockSet
    | PauseSet
    | TimeGivenBack
    | BotRested
    | Cleared
)


class Step(Struct, frozen=True):
    """All that one command did. It is stored whole or not at all."""

    at: int
    events: tuple[Event, ...]
