"""What one member may know of a table. It is built from what is allowed, never stripped."""

from collections.abc import Container

from msgspec import Struct
from msgspec.structs import replace

from toutilix.bots.hint import Hint
from toutilix.rules.cards import Cards
from toutilix.rules.game import Instant
from toutilix.rules.games import GameView
from toutilix.rules.refusal import Message
from toutilix.tables.match import Match
from toutilix.tables.seats import Seat
from toutilix.tables.settings import OwnWords, Settings
from toutilix.tables.table import Table


class MemberView(Struct, frozen=True, gc=False):
    id: int
    name: str
    present: bool


class VoteView(Struct, frozen=True):
    id: int
    seat: int
    text: str
    reasons: tuple[Message, ...]
    waiting_for: tuple[int, ...]
    left_ms: int


class HintsView(Struct, frozen=True):
    seat: int
    shown: tuple[Hint, ...]
    more: bool


class TableView(Struct, frozen=True):
    version: int
    me: int
    host: int
    members: tuple[MemberView, ...]
    seats: tuple[Seat, ...]
    settings: Settings
    words: OwnWords | None
    """For the host, between games. Everyone sees how many there are."""
    own_words: int
    locked: bool
    games: int
    same_deal: bool
    playing: bool
    paused: bool
    turn: int
    now: Instant
    """On the game's clock, which the game's deadlines use. It stops for a pause or a vote."""
    game: GameView | None = None
    """None before a game, and for someone who may not watch."""
    hands: tuple[Cards, ...] | None = None
    vote: VoteView | None = None
    hints: tuple[HintsView, ...] = ()
    news: tuple[Message, ...] = ()
    news_count: int = 0
    """How many there have ever been, so that each is announced once."""
    can_take_back: bool = False
    taken_back: tuple[int, ...] = ()


def may_watch(table: Table, member: int) -> bool:
    return table.settings.watchers or member == table.host or bool(table.seats_of(member))


def sees_hands(table: Table, member: int) -> bool:
    if table.seats_of(member):
        return table.settings.open_hands
    return table.leads(member)


def table_view(
    table: Table,
    member: int,
    now: int,
    *,
    looking: int | None = None,
    present: Container[int] | None = None,
) -> TableView:
    """A device with several seats is shown a hand only for the one that it is `looking` at."""
    members = [
        MemberView(each.id, each.name, present is None or each.id in present)
        for each in table.members.values()
    ]
    playing = table.playing
    lobby = TableView(
        version=table.version,
        me=member,
        host=table.host,
        members=tuple(members),
        seats=table.seats,
        settings=table.settings,
        words=table.words if member == table.host and not playing else None,
        own_words=len(table.words.added) + len(table.words.barred),
        locked=table.locked,
        games=table.games,
        same_deal=table.same_deal,
        playing=playing,
        paused=table.paused,
        turn=table.turn,
        now=table.game_time(now) if playing else 0,
    )
    match = table.match
    if match is None or not may_watch(table, member):
        return lobby
    own = [seat for seat in table.seats_of(member) if seat < match.started.setup.players]
    seat = looking if looking in own else None
    if len(own) == 1:
        seat = own[0]
    hands = match.game.hands(match.state)
    all_hands = sees_hands(table, member)
    return replace(
        lobby,
        game=match.game.view(match.state, seat, table.manners),
        hands=hands if all_hands else None,
        vote=_vote(table, match, now),
        hints=_hints(match, [seat] if hands else own, everyone=all_hands and table.leads(member)),
        news=table.news,
        news_count=table.news_count,
        can_take_back=table.can_take_back,
        taken_back=match.taken_back,
    )


def _vote(table: Table, match: Match, now: int) -> VoteView | None:
    if match.vote is None:
        return None
    question, ballots = match.vote.question, match.vote.ballots
    waiting = tuple(seat for seat in table.voters(question.seat) if seat not in ballots)
    left = max(0, question.until - table.clock.read(now))
    return VoteView(question.id, question.seat, question.text, question.reasons, waiting, left)


def _hints(match: Match, seats: Container[int | None], *, everyone: bool) -> tuple[HintsView, ...]:
    """A hint gives a hand away, so it goes only where that hand does."""
    return tuple(
        [
            HintsView(seat, hinting.shown, hinting.asked < len(hinting.hints))
            for seat, hinting in match.hinting.items()
            if hinting.hints is not None and (everyone or seat in seats)
        ]
    )
