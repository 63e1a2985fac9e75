"""The one place where a command is run. Nothing here waits, stores or sends."""

from collections.abc import Callable

from msgspec import Struct

from toutilix.rules.composix.sentence import MAX_SENTENCE
from toutilix.rules.composix.values import Challenge, Lay
from toutilix.rules.games import Move
from toutilix.rules.letters import tidy
from toutilix.rules.longwordix.values import PlayWord
from toutilix.rules.refusal import Refusal
from toutilix.tables import commands as c
from toutilix.tables import hinting, hosting, playing, seating
from toutilix.tables.draft import Draft, World
from toutilix.tables.events import LockSet, Opened, Step, TimeGivenBack, Tried
from toutilix.tables.evolve import stepped
from toutilix.tables.judging import Doubt
from toutilix.tables.seats import OWNER
from toutilix.tables.settings import Settings
from toutilix.tables.table import Table


class Result(Struct, frozen=True):
    """Store the step, if there is one, before anyone hears of the table or the refusal.

    A refused command can come with a step: a deadline had passed, or a leader keeps attempts.
    """

    table: Table
    step: Step | None
    refusal: Refusal | None = None


def open_table(settings: Settings, owner: c.Admit, world: World) -> Result:
    """A new table. Raises a refusal if there cannot be one."""
    settings = settings.checked()
    draft = Draft(Table(settings), world)
    draft.add(Opened(settings))
    seating.admit(draft, owner)
    return _result(draft)


def run(table: Table, member: int, command: c.Command, world: World) -> Result:
    draft, refusal = _attempt(table, world, lambda draft: _command(draft, member, command))
    if refusal and isinstance(command, c.Play) and table.settings.led:
        _keep_attempt(draft, member, command, refusal)
    return _result(draft, refusal)


def obey(table: Table, order: c.Order, world: World) -> Result:
    if isinstance(order, c.GiveTimeBack):  # Before any deadline is looked at.
        draft = Draft(table, world)
        lost = world.now - max(order.since, table.updated_at)
        if table.playing and not table.paused and lost > 0:
            draft.add(TimeGivenBack(lost))
        return _result(draft)
    return act(table, world, lambda draft: _order(draft, order))


def act(table: Table, world: World, job: Callable[[Draft], None]) -> Result:
    """Changes that the program itself makes, as one step."""
    return _result(*_attempt(table, world, job))


def _attempt(
    table: Table, world: World, job: Callable[[Draft], None]
) -> tuple[Draft, Refusal | None]:
    draft = Draft(table, world)
    playing.catch_up(draft)
    caught_up = draft.table, draft.events
    try:
        job(draft)
    except Refusal as refusal:
        draft.table, draft.events = caught_up
        return draft, refusal
    playing.catch_up(draft)
    return draft, None


def _result(draft: Draft, refusal: Refusal | None = None) -> Result:
    if not draft.events:
        return Result(draft.table, None, refusal)
    now = draft.world.now
    return Result(stepped(draft.table, now), Step(now, draft.events), refusal)


def _command(draft: Draft, member: int, command: c.Command) -> None:
    if member not in draft.table.members:
        raise Refusal("refusal.not_a_member")
    match command:
        case c.Play():
            playing.play(draft, member, command)
        case c.CastVote():
            playing.cast_vote(draft, member, command)
        case c.AskHint():
            hinting.ask_hint(draft, member, command)
        case c.AddWord(word):
            hosting.add_word(draft, member, word)
        case c.Sit(name):
            seating.sit(draft, member, name)
        case c.SetHelp():
            seating.set_help(draft, member, command)
        case c.Leave():
            seating.dismiss(draft, member, keep_scores=True)
        case c.RemoveSeat(seat):
            seating.remove_seat(draft, member, seat)
        case c.MakeHost(new_host) if new_host == member == OWNER:
            seating.make_host(draft, OWNER)  # Back from being away, they may take the role again.
        case _:
            seating.check_host(draft.table, member)
            _host_command(draft, member, command)


def _host_command(draft: Draft, host: int, command: c.HostCommand) -> None:
    match command:
        case c.AddBot(level):
            seating.add_bot(draft, level)
        case c.Dismiss(member):
            seating.dismiss(draft, member)
        case c.OrderSeats(order):
            seating.order_seats(draft, order)
        case c.HandToBot(seat, level):
            seating.hand_to_bot(draft, seat, level)
        case c.HandToPerson(seat, member):
            seating.hand_to_person(draft, seat, member)
        case c.MakeHost(member):
            seating.make_host(draft, member)
        case c.ClearTable():
            seating.clear(draft)
        case c.SetSettings(settings):
            hosting.set_settings(draft, host, settings)
        case c.SetWords(words):
            hosting.set_words(draft, words)
        case c.Lock(locked):
            draft.add(LockSet(locked))
        case c.Start(first, same_deal):
            playing.start(draft, first, draft.table.last_deal if same_deal else "")
        case c.Pause(paused):
            playing.pause(draft, paused=paused)
        case c.SettleVote():
            playing.settle_vote(draft, command)
        case c.TakeBack(turn):
            playing.take_back(draft, turn)
        case c.EndGame():
            playing.end_game(draft)


def _order(draft: Draft, order: c.Order) -> None:
    match order:
        case c.Admit():
            seating.admit(draft, order)
        case c.MoveSeat():
            seating.move_seat(draft, order)
        case c.MakeHost(member):
            seating.make_host(draft, member)
        case c.StartDeal(deal, first):
            playing.start(draft, first, deal)
        case c.BotMove():
            playing.bot_move(draft, order)
        case c.GiveHints():
            hinting.give_hints(draft, order)


def typed_in(move: Move) -> str:
    match move:
        case PlayWord(word=typed) | Lay(sentence=typed) | Challenge(Lay(sentence=typed)):
            return typed
    return ""


def _keep_attempt(draft: Draft, member: int, command: c.Play, refusal: Refusal) -> None:
    table = draft.table
    text = tidy(typed_in(command.move)[:MAX_SENTENCE])
    try:
        playing.check_person(table, member, command.seat)
        match = playing.open_match(table)
        playing.check_room(match)
    except Refusal:
        return
    in_turn = command.seat in match.game.awaited(match.state, table.manners)
    if text and in_turn and not table.lexicon.offensive_in(text):
        reasons = refusal.reasons if isinstance(refusal, Doubt) else (refusal.message,)
        draft.add(Tried(command.seat, text, reasons))
