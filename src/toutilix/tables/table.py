"""A table as it stands, and what can be read off it."""

from msgspec import Struct

from toutilix.language.lexicon import Lexicon
from toutilix.rules.game import Instant, Manner
from toutilix.rules.refusal import Message, Refusal
from toutilix.tables.clock import Clock
from toutilix.tables.match import Match
from toutilix.tables.seats import OWNER, Member, Seat
from toutilix.tables.settings import OwnWords, Settings, lexicon_of


class Table(Struct, frozen=True):
    settings: Settings
    version: int = 0
    """How many steps have been applied."""
    words: OwnWords = OwnWords()
    members: dict[int, Member] = {}
    next_member: int = OWNER
    host: int = OWNER
    seats: tuple[Seat, ...] = ()
    manners: tuple[Manner, ...] = ()
    locked: bool = False
    match: Match | None = None
    games: int = 0
    """How many have been started here."""
    last_deal: str = ""
    same_deal: bool = False
    turn: int = 0
    """Changes with each turn, and never goes back."""
    moment: int = 0
    """Changes with each move."""
    clock: Clock = Clock()
    """Stands still during a pause or an outage."""
    game_clock: Clock = Clock()
    """Follows `clock`, and stands still during a vote too."""
    moved_at: int = 0
    to_read: int = 0
    """The characters of text that the last move brought."""
    rested: tuple[int, ...] = ()
    news: tuple[Message, ...] = ()
    news_count: int = 0
    updated_at: int = 0

    @property
    def lexicon(self) -> Lexicon:
        return lexicon_of(self.settings.lang, self.words)

    @property
    def playing(self) -> bool:
        return self.match is not None and not self.match.state.ending

    @property
    def paused(self) -> bool:
        return not self.clock.running

    def game_time(self, now: int) -> Instant:
        return self.game_clock.read(self.clock.read(now))

    def running_match(self) -> Match:
        if self.match is None:
            raise Refusal("refusal.not_started")
        if self.match.state.ending:
            raise Refusal("refusal.game_over")
        return self.match

    def member_with(self, key: str) -> int | None:
        return next((member.id for member in self.members.values() if member.key == key), None)

    def seats_of(self, member: int) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.member == member]

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise Refusal("refusal.no_such_seat")
        return self.seats[number]

    def leads(self, member: int) -> bool:
        return self.settings.led and member == OWNER

    def voters(self, asker: int) -> list[int]:
        return [each for each, seat in enumerate(self.seats) if each != asker and not seat.bot]

    def is_alone(self, seat: int) -> bool:
        """Whether this player has nobody to ask: no other person, nor a host who looks on."""
        return not self.voters(seat) and self.seats[seat].member == self.host

    @property
    def can_take_back(self) -> bool:
        match = self.match
        # A finished game's record shows every card, so a host may not end one and then reopen it.
        return (
            match is not None
            and bool(match.marks)
            and match.state.ending != "host"
            and len(self.seats) == match.started.setup.players
        )
