"""What a table can be asked: commands come from members, orders from the program itself."""

from toutilix.bots.bot import BotLevel
from toutilix.bots.hint import Hint
from toutilix.rules.game import Tagged
from toutilix.rules.games import Move
from toutilix.tables.seats import Help
from toutilix.tables.settings import OwnWords, Settings


class Play(Tagged, frozen=True):
    seat: int
    move: Move
    turn: int | None = None
    """The view's `turn`, so that a move meant for one turn is never played in the next."""
    insist: bool = False
    """Go ahead despite the referee's doubt: ask the table or, alone, let it stand."""


class CastVote(Tagged, frozen=True):
    vote: int
    seat: int
    yes: bool


class AskHint(Tagged, frozen=True):
    seat: int
    begun: str = ""


class AddWord(Tagged, frozen=True):
    word: str


class Sit(Tagged, frozen=True):
    """Take a seat. A shared device does so once for each person."""

    name: str


class SetHelp(Tagged, frozen=True):
    seat: int
    help: Help


class Leave(Tagged, frozen=True):
    pass


class AddBot(Tagged, frozen=True):
    level: BotLevel


class RemoveSeat(Tagged, frozen=True):
    seat: int


class Dismiss(Tagged, frozen=True):
    member: int


class OrderSeats(Tagged, frozen=True):
    order: tuple[int, ...]


class HandToBot(Tagged, frozen=True):
    seat: int
    level: BotLevel = "easy"


class HandToPerson(Tagged, frozen=True):
    seat: int
    member: int


class MakeHost(Tagged, frozen=True):
    member: int


class SetSettings(Tagged, frozen=True):
    settings: Settings


class SetWords(Tagged, frozen=True):
    words: OwnWords


class Lock(Tagged, frozen=True):
    locked: bool


class Start(Tagged, frozen=True):
    first: int = 0
    same_deal: bool = False


class Pause(Tagged, frozen=True):
    paused: bool


class SettleVote(Tagged, frozen=True):
    vote: int
    stands: bool


class TakeBack(Tagged, frozen=True):
    turn: int | None = None


class EndGame(Tagged, frozen=True):
    pass


class ClearTable(Tagged, frozen=True):
    """Put a finished game away."""


type PlayerCommand = Play | CastVote | AskHint | AddWord | Sit | SetHelp | Leave | RemoveSeat
type HostCommand = (
    AddBot
    | Dismiss
    | OrderSeats
    | HandToBot
    | HandToPerson
    | MakeHost
    | SetSettings
    | SetWords
    | Lock
    | Start
    | Pause
    | SettleVote
    | TakeBack
    | EndGame
    | ClearTable
)
type Command = PlayerCommand | HostCommand


class Admit(Tagged, frozen=True):
    """Let a new device in. It sits if it wants to and can; otherwise it waits or watches."""

    key: str
    name: str
    sit: bool = True


class MoveSeat(Tagged, frozen=True):
    """At the host's request, give a seat to the device that will have this key."""

    asked_by: int
    seat: int
    key: str


class StartDeal(Tagged, frozen=True):
    """Start with a given deal. No member may choose one, since it tells the cards."""

    deal: str
    first: int = 0


class BotMove(Tagged, frozen=True):
    seat: int
    moment: int
    move: Move | None


class GiveHints(Tagged, frozen=True):
    seat: int
    turn: int
    begun: str
    hints: tuple[Hint, ...]


class GiveTimeBack(Tagged, frozen=True):
    """Nobody could play since this time, because the program was not running."""

    since: int


class Tick(Tagged, frozen=True):
    """Let any deadline that has come take effect."""


type Order = Admit | MoveSeat | MakeHost | StartDeal | BotMove | GiveHints | GiveTimeBack | Tick
