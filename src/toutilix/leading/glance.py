"""A table at a glance: for the leader's page, and for the projector."""

from collections.abc import Container, Mapping

from msgspec import Struct

from toutilix.bots.hint import Hint
from toutilix.rules.composix.view import ComposixView
from toutilix.rules.games import GameView
from toutilix.rules.refusal import Message
from toutilix.tables.events import Moved, TakenBack, Tried
from toutilix.tables.match import Match
from toutilix.tables.seats import OWNER, Help
from toutilix.tables.table import Table
from toutilix.tables.view import sees_hands, table_view

_ATTEMPTS_TO_BE_STUCK = 2
_SLOW_MS = 60_000


class SeatGlance(Struct, frozen=True):
    name: str
    member: int | None
    pupil: int | None
    bot: bool
    present: bool
    help: Help
    typing: str


class Question(Struct, frozen=True):
    vote: int
    seat: int
    text: str
    reasons: tuple[Message, ...]


class Glance(Struct, frozen=True):
    number: int
    code: str
    seats: tuple[SeatGlance, ...]
    playing: bool
    paused: bool
    turn: int
    can_take_back: bool
    doubt: Question | None
    winners: tuple[int, ...]
    to_move: int | None = None
    stuck: bool = False
    """The player has said so, has tried twice in vain, or has thought for a minute."""
    attempts: tuple[Tried, ...] = ()
    """Those of this turn."""
    hint: Hint | None = None
    """The last that the player was given."""


class Projected(Struct, frozen=True):
    """What anyone at the table can see: no hand, hint or attempt."""

    names: tuple[str, ...]
    lang: str
    game: GameView | None
    paused: bool
    news: tuple[Message, ...]


def glance(
    table: Table,
    number: int,
    code: str,
    now: int,
    present: Container[int],
    typing: Mapping[int, str],
) -> Glance:
    seen = table_view(table, OWNER, now)
    game, match = seen.game, table.match
    to_move = game.to_move if game else None
    seats = tuple(
        SeatGlance(
            name=seat.name,
            member=seat.member,
            pupil=None if seat.member is None else table.members[seat.member].pupil,
            bot=bool(seat.bot),
            present=seat.member in present,
            help=seat.help,
            typing=typing.get(each, "") if _may_follow(table, each) else "",
        )
        for each, seat in enumerate(table.seats)
    )
    winners = game.outcome.winners if game and game.outcome else ()
    vote = seen.vote
    doubt = Question(vote.id, vote.seat, vote.text, vote.reasons) if vote else None
    common = seats, seen.playing, seen.paused, seen.turn, seen.can_take_back, doubt, winners
    if match is None or to_move is None:
        return Glance(number, code, *common)
    attempts = _attempts(match, to_move)
    stuck = (
        len(attempts) >= _ATTEMPTS_TO_BE_STUCK
        or table.clock.read(now) - table.moved_at >= _SLOW_MS
        or (isinstance(game, ComposixView) and game.phase == "helping")
    )
    hinting = match.hinting.get(to_move)
    hints = hinting.shown if hinting else ()
    follows = _may_follow(table, to_move)
    return Glance(
        number,
        code,
        *common,
        to_move=to_move,
        stuck=stuck and seats[to_move].pupil is not None and not seats[to_move].bot,
        attempts=attempts if follows else (),
        hint=hints[-1] if hints and follows else None,
    )


def projected(table: Table) -> Projected:
    match = table.match
    return Projected(
        names=tuple(seat.name for seat in table.seats),
        lang=table.settings.lang,
        game=match.game.view(match.state, None, table.manners) if match else None,
        paused=table.paused,
        news=table.news,
    )


def _may_follow(table: Table, seat: int) -> bool:
    """What a player types tells their cards or their secret sentence: not for an opponent."""
    match = table.match
    if match is None or not table.playing:
        return False
    hides_nothing = match.game.hands(match.state) is None and seat == match.state.to_move
    return hides_nothing or sees_hands(table, OWNER)


def _attempts(match: Match, seat: int) -> tuple[Tried, ...]:
    attempts: dict[str, Tried] = {}
    for event in reversed(match.log):
        if isinstance(event, Moved | TakenBack):
            break
        if isinstance(event, Tried) and event.seat == seat:
            attempts.setdefault(event.text, event)
    return tuple(attempts.values())[:3][::-1]
