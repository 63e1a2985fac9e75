"""Everything that goes over the wire. The client's TypeScript types are generated from these."""

from typing import Annotated

from msgspec import Meta, Struct

from toutilix.language.level import Level
from toutilix.rules.cards import Deck
from toutilix.rules.game import Tagged
from toutilix.rules.games import Move, Options
from toutilix.rules.refusal import Message, Refusal
from toutilix.tables.commands import Command
from toutilix.tables.judging import Doubt, Remedy
from toutilix.tables.preview import Preview
from toutilix.tables.settings import Settings
from toutilix.tables.view import TableView

type RequestId = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,40}\Z")]
type Token = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{32,128}\Z")]


class NewTable(Struct, frozen=True):
    settings: Settings
    name: str
    sit: bool = True
    then: Annotated[tuple[Command, ...], Meta(max_length=24)] = ()
    """Run at once for the host, all or none: more seats, bots, the start."""


class Join(Struct, frozen=True):
    name: str
    sit: bool = True
    token: Token | None = None
    """Random, from the client, so that asking again after a lost answer takes no second seat."""


class Ticket(Struct, frozen=True):
    code: str
    token: str


class Invitation(Struct, frozen=True):
    """What someone who has only the code may know."""

    options: Options
    lang: str
    host: str
    seats: int
    has_free_seat: bool
    playing: bool
    locked: bool
    watchers: bool
    led: bool


class Look(Struct, frozen=True):
    """On a shared device, the seat whose hand is uncovered. It lasts for that turn."""

    seat: int
    turn: int


class Hello(Tagged, frozen=True):
    """The first message on a socket. A token never goes in an address."""

    token: str
    look: Look | None = None


class Do(Tagged, frozen=True):
    id: RequestId
    """New for each command, and the same each time that command is sent again."""
    command: Command


class LookAt(Tagged, frozen=True):
    id: RequestId
    look: Look | None


class Try(Tagged, frozen=True):
    """Ask how a move would lie on the cards. Nothing changes."""

    id: RequestId
    seat: int
    move: Move


class Ping(Tagged, frozen=True):
    id: RequestId


type Request = Do | LookAt | Try | Ping


class Update(Tagged, frozen=True):
    view: TableView


class Done(Tagged, frozen=True, omit_defaults=True):
    id: str
    view: TableView | None = None
    preview: Preview | None = None


class Refused(Tagged, frozen=True):
    id: str
    """Empty if the request had none that could be read."""
    message: Message
    reasons: tuple[Message, ...] = ()
    remedy: Remedy | None = None

    @classmethod
    def of(cls, refusal: Refusal, request: str = "") -> Refused:
        if isinstance(refusal, Doubt):
            return cls(request, refusal.message, refusal.reasons, refusal.remedy)
        return cls(request, refusal.message)


class Gone(Tagged, frozen=True):
    """This token opens nothing here: there is no point in connecting again."""

    message: Message


type Reply = Update | Done | Refused | Gone


class Polled(Struct, frozen=True):
    view: TableView
    tag: str
    """Sent with the next poll, which waits until there is something newer."""


class Network(Struct, frozen=True):
    local_only: bool
    """Only this machine can reach the server."""
    addresses: tuple[str, ...]
    """Where other devices can, for a page that was opened as localhost."""


class Welcome(Struct, frozen=True):
    version: str
    network: Network
    defaults: tuple[Settings, ...]
    """For each game."""
    player_counts: dict[str, tuple[int, int]]
    decks: dict[str, Deck]
    """The standard deck of each language."""


class QrRequest(Struct, frozen=True):
    text: Annotated[str, Meta(max_length=500)]


class QrCode(Struct, frozen=True):
    rows: tuple[str, ...]
    """`1` is a dark square. The quiet border is not included."""


class ToolRequest(Struct, frozen=True):
    lang: str
    text: str = ""
    """A hand, a word or a sentence."""
    letters: str = ""
    """The piles' top letters, or a Composix line."""
    level: Level = Level.everyday


class FoundWord(Struct, frozen=True):
    word: str
    pile: int | None
    cards: int


class FoundWords(Struct, frozen=True):
    longest: tuple[FoundWord, ...]
    total: int
