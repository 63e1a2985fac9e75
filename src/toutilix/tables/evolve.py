"""From a table and what was stored to the next table."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from toutilix.rules.composix.values import Said
from toutilix.rules.game import Manner
from toutilix.rules.longwordix.values import Turn
from toutilix.rules.refusal import Message
from toutilix.tables.clock import Clock
from toutilix.tables.events import (
    BotRested,
    Cleared,
    Event,
    HostSet,
    LockSet,
    MatchEvent,
    MemberLeft,
    MemberSet,
    Moved,
    Opened,
    PauseSet,
    SeatsSet,
    SettingsSet,
    Started,
    Step,
    TakenBack,
    TimeGivenBack,
    WordAdded,
    WordsSet,
)
from toutilix.tables.listed import listed_in
from toutilix.tables.match import Match
from toutilix.tables.seats import Seat
from toutilix.tables.table import Table

NEWS_KEPT = 10


def apply(table: Table | None, step: Step) -> Table:
    """The table after a step. The first step of all needs no table."""
    if table is None:
        opened = step.events[0]
        assert isinstance(opened, Opened)
        table = Table(opened.settings)
    for event in step.events:
        table = evolve(table, event, step.at)
    return stepped(table, step.at)


def stepped(table: Table, at: int) -> Table:
    return replace(table, version=table.version + 1, updated_at=at)


def history(steps: Iterable[Step]) -> Iterator[Table]:
    """The table after each step, from the first."""
    table = None
    for step in steps:
        yield (table := apply(table, step))


def evolve(table: Table, event: Event, at: int) -> Table:
    match event:
        case Moved():
            return _in_match(table, event, at)  # First, since nearly every event is one.
        case Started():
            return _started(table, event)
        case Opened(settings) | SettingsSet(settings):
            return replace(table, settings=settings)
        case MemberSet(member):
            members = table.members | {member.id: member}
            return replace(
                table, members=members, next_member=max(table.next_member, member.id + 1)
            )
        case MemberLeft(left):
            members = {each: member for each, member in table.members.items() if each != left}
            return replace(table, members=members)
        case SeatsSet(seats):
            return _seated(table, seats)
        case HostSet(member):
            told = Message("news.host", {"name": table.members[member].name})
            return _told(replace(table, host=member), [told])
        case WordsSet(words):
            return replace(table, words=words)
        case WordAdded(word):
            words = replace(table.words, added=(*table.words.added, word))
            return _told(replace(table, words=words), [Message("news.word_added", {"word": word})])
        case LockSet(locked):
            return replace(table, locked=locked)
        case PauseSet(paused):
            clock = table.clock.stopped(at) if paused else table.clock.started(at)
            told = Message("news.paused" if paused else "news.resumed")
            return _told(replace(table, clock=clock), [told])
        case TimeGivenBack(lost):
            return replace(table, clock=table.clock.set_back(lost))
        case BotRested(seat):
            return replace(table, rested=(*table.rested, seat))
        case Cleared():
            return replace(table, match=None, news=())
    return _in_match(table, event, at)


def _started(table: Table, started: Started) -> Table:
    return replace(
        table,
        match=Match.begin(started),
        games=table.games + 1,
        same_deal=started.deal == table.last_deal,
        last_deal=started.deal,
        turn=table.turn + 1,
        clock=Clock(started.at),
        game_clock=Clock(),
        news=(),
    )


def _in_match(table: Table, event: MatchEvent, at: int) -> Table:
    before = table.match
    assert before
    match, news = before.after(event)
    if table.settings.led and isinstance(event, Moved):
        news += _cheers(table, before, match)
    now = table.clock.read(at)
    table = _told(replace(table, match=match), news)
    if (before.vote is None) != (match.vote is None):
        clock = table.game_clock.stopped(now) if match.vote else table.game_clock.started(now)
        return replace(table, game_clock=clock)
    if not isinstance(event, Moved | TakenBack):
        return table
    if before.state.ending or match.state.ending:
        table = replace(table, seats=_tallied(table.seats, before, match))
    if match.state.ending:  # A vote that is settled during a pause can end the game.
        table = replace(table, clock=table.clock.started(at))
    new_turn = isinstance(event, TakenBack) or match.state.turns != before.state.turns
    return replace(
        table,
        turn=table.turn + new_turn,
        moment=table.moment + 1,
        moved_at=now,
        to_read=sum([len(str(value)) for told in news for value in told.params.values()]),
        rested=(),
    )


def _cheers(table: Table, before: Match, after: Match) -> list[Message]:
    plays: Sequence[Turn | Said] = after.state.history
    return [
        Message("news.list_word", {"name": after.started.names[played.seat], "word": word})
        for played in plays[len(before.state.history) :]
        for word in listed_in(played, table.words)
    ]


def _tallied(seats: tuple[Seat, ...], before: Match, after: Match) -> tuple[Seat, ...]:
    wins = Counter(after.outcome.winners if after.outcome else ())
    wins.subtract(before.outcome.winners if before.outcome else ())
    return tuple(replace(seat, wins=seat.wins + wins[each]) for each, seat in enumerate(seats))


def _seated(table: Table, seats: tuple[Seat, ...]) -> Table:
    news = [
        Message("news.bot_stands_in" if new.bot else "news.seat_taken_up", {"name": new.name})
        for old, new in zip(table.seats, seats, strict=False)
        if table.playing and (bool(old.bot) != bool(new.bot) or old.member != new.member)
    ]
    people = Counter(seat.member for seat in seats if not seat.bot)
    manners = tuple(
        Manner(seat.help.spoken, seat.help.unhurried, not seat.bot and people[seat.member] > 1)
        for seat in seats
    )
    return _told(replace(table, seats=seats, manners=manners, rested=()), news)


def _told(table: Table, news: Sequence[Message]) -> Table:
    if not news:
        return table
    kept = max(NEWS_KEPT, len(news))
    latest = (*table.news, *news)[-kept:]
    return replace(table, news=latest, news_count=table.news_count + len(news))
