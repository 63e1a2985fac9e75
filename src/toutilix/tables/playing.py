"""Commands that run a game: starting, moving, voting, taking back, and deadlines."""

from random import Random

from msgspec.structs import replace

from toutilix.rules.game import Referee, Setup, Stopped
from toutilix.rules.games import Move, game_of
from toutilix.rules.refusal import Refusal
from toutilix.tables.commands import BotMove, CastVote, Play, SettleVote
from toutilix.tables.draft import Draft
from toutilix.tables.events import (
    BotRested,
    Moved,
    PauseSet,
    Started,
    TakenBack,
    VoteCast,
    VoteClosed,
    VoteOpened,
)
from toutilix.tables.judging import Overruled, TableReferee, VoteNeeded
from toutilix.tables.match import Match, Vote
from toutilix.tables.table import Table

VOTE_MS = 60_000
MAX_MATCH_EVENTS = 5000
"""Some twenty times a long game. Past it, only what brings the end nearer is allowed."""


def start(draft: Draft, first: int, deal: str = "") -> None:
    table, settings = draft.table, draft.table.settings
    game = game_of(settings.options)
    if table.playing:
        raise Refusal("refusal.game_begun")
    if len(table.seats) not in game.players:
        raise Refusal("refusal.player_count", least=game.players[0], most=game.players[-1])
    table.seat(first)
    deal = deal or draft.world.rng.randbytes(16).hex()
    setup = Setup(settings.options, settings.lang, settings.dealt_deck(), len(table.seats), first)
    draft.add(Started(setup, tuple(seat.name for seat in table.seats), deal, draft.world.now))
    context = replace(draft.context(), rng=Random(deal))
    draft.add(Moved(tuple(game.deal(game.begin(setup), context))))


def check_person(table: Table, member: int, seat: int) -> None:
    if table.seat(seat).member != member:
        raise Refusal("refusal.not_your_seat")
    if table.seats[seat].bot:
        raise Refusal("refusal.bot_has_seat")


def check_room(match: Match) -> None:
    if len(match.log) >= MAX_MATCH_EVENTS:
        raise Refusal("refusal.game_too_long")


def open_match(table: Table) -> Match:
    """The match, if a move can be made in it now."""
    match = table.running_match()
    if table.paused:
        raise Refusal("refusal.paused")
    if match.vote:
        raise Refusal("refusal.vote_running")
    return match


def play(draft: Draft, member: int, command: Play) -> None:
    table = draft.table
    check_person(table, member, command.seat)
    match = open_match(table)
    if command.turn not in (None, table.turn):
        raise Refusal("refusal.too_late")
    if command.insist:
        check_room(match)
    referee = TableReferee(table, command.seat, insisted=command.insist)
    _move(draft, command.seat, command.move, referee)


def bot_move(draft: Draft, order: BotMove) -> None:
    table = draft.table
    match = open_match(table)
    if order.moment != table.moment or not table.seat(order.seat).bot or order.seat in table.rested:
        raise Refusal("refusal.too_late")
    # A bot that has failed gives up its turn, or else the table would wait for ever.
    if move := order.move or match.game.give_up(match.state, order.seat):
        _move(draft, order.seat, move, Referee())
    else:
        draft.add(BotRested(order.seat))


def _move(draft: Draft, seat: int, move: Move, referee: Referee) -> None:
    table = draft.table
    match = table.running_match()
    try:
        facts = match.game.decide(match.state, seat, move, draft.context(referee))
    except VoteNeeded as doubt:
        until = table.clock.read(draft.world.now) + VOTE_MS
        draft.add(VoteOpened(len(match.log), seat, move, doubt.text, doubt.reasons, until))
    else:
        by_person = not table.seats[seat].bot and not isinstance(move, match.game.asides)
        draft.add(Moved(tuple(facts), by_person))


def _move_or_withdraw(draft: Draft, seat: int, move: Move, referee: Referee) -> None:
    try:
        _move(draft, seat, move, referee)
    except Refusal:
        _withdraw(draft)


def _withdraw(draft: Draft) -> None:
    match = draft.table.running_match()
    if facts := match.game.withdraw(match.state, draft.context()):
        draft.add(Moved(tuple(facts)))


def _vote(table: Table, number: int) -> Vote:
    vote = table.running_match().vote
    if vote is None or vote.question.id != number:
        raise Refusal("refusal.vote_over")
    return vote


def cast_vote(draft: Draft, member: int, command: CastVote) -> None:
    check_person(draft.table, member, command.seat)
    vote = _vote(draft.table, command.vote)
    if command.seat == vote.question.seat:
        raise Refusal("refusal.own_vote")
    if command.seat in vote.ballots:
        raise Refusal("refusal.already_voted")
    draft.add(VoteCast(command.seat, command.yes))


def settle_vote(draft: Draft, command: SettleVote) -> None:
    _close_vote(draft, _vote(draft.table, command.vote), stands=command.stands)


def _close_vote(draft: Draft, vote: Vote, *, stands: bool) -> None:
    draft.add(VoteClosed(stands))
    if stands:
        _move_or_withdraw(draft, vote.question.seat, vote.question.move, Overruled())
    else:
        _withdraw(draft)


def _drop_vote(draft: Draft) -> None:
    if draft.table.match and draft.table.match.vote:
        draft.add(VoteClosed(None))


def take_back(draft: Draft, turn: int | None) -> None:
    match = draft.table.match
    if match is None or not draft.table.can_take_back:
        raise Refusal("refusal.nothing_to_take_back")
    if turn not in (None, draft.table.turn):
        raise Refusal("refusal.too_late")
    check_room(match)
    _drop_vote(draft)
    before = match.state_at(match.marks[-1])
    draft.add(TakenBack(tuple(match.game.reshuffle(before, draft.context()))))


def pause(draft: Draft, *, paused: bool) -> None:
    draft.table.running_match()
    if paused != draft.table.paused:
        draft.add(PauseSet(paused))


def end_game(draft: Draft) -> None:
    pause(draft, paused=False)
    _drop_vote(draft)
    draft.add(Moved((Stopped(),)))


def wake_at(table: Table) -> int | None:
    """When the next deadline comes, in the time of `World.now`."""
    match = table.match
    if match is None or table.paused:
        return None
    if match.vote:
        return table.clock.when(match.vote.question.until)
    deadline = match.game.deadline(match.state)
    return None if deadline is None else table.clock.when(table.game_clock.when(deadline))


def catch_up(draft: Draft) -> None:
    """Let all that needs no command happen: deadlines, complete votes, sentences handed in."""
    while (match := draft.table.match) and not match.state.ending and not draft.table.paused:
        table = draft.table
        deadline = wake_at(table)
        expired = deadline is not None and deadline <= draft.world.now
        if vote := match.vote:
            voters = table.voters(vote.question.seat)
            if not expired and not (voters and vote.ballots.keys() >= set(voters)):
                return
            yes = sum(vote.ballots.values())
            _close_vote(draft, vote, stands=len(vote.ballots) - yes <= yes)
        elif due := match.game.due(match.state):
            seat, move = due
            bot = table.seats[seat].bot
            referee = Referee() if bot else TableReferee(table, seat, insisted=True)
            _move_or_withdraw(draft, seat, move, referee)
        elif expired:
            draft.add(Moved(tuple(match.game.expire(match.state, draft.context()))))
        else:
            return
