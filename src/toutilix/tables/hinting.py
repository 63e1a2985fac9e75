"""Commands that ask for hints, and bring them."""

from toutilix.rules.composix.sentence import MAX_SENTENCE
from toutilix.rules.letters import tidy
from toutilix.rules.refusal import Refusal
from toutilix.tables.commands import AskHint, GiveHints
from toutilix.tables.draft import Draft
from toutilix.tables.events import HintAsked, HintsFound
from toutilix.tables.judging import refuse_offensive
from toutilix.tables.playing import check_person, check_room, open_match


def ask_hint(draft: Draft, member: int, command: AskHint) -> None:
    table, seat = draft.table, command.seat
    allowed = table.settings.hints and table.seat(seat).help.hints
    if not table.leads(member):
        check_person(table, member, seat)
        if not allowed:
            raise Refusal("refusal.hints_off")
    match = open_match(table)
    if match.game.awaited(match.state, table.manners).get(seat) != 0:
        raise Refusal("refusal.not_your_turn")
    check_room(match)
    begun = tidy(command.begun[:MAX_SENTENCE])
    refuse_offensive(table, begun)
    before = match.hinting.get(seat)
    if before and before.begun == begun and before.hints and before.asked >= len(before.hints):
        raise Refusal("refusal.no_more_hints")
    draft.add(HintAsked(seat, begun))


def give_hints(draft: Draft, order: GiveHints) -> None:
    hinting = draft.table.running_match().hinting.get(order.seat)
    waiting = hinting and hinting.hints is None and hinting.begun == order.begun
    if order.turn != draft.table.turn or not waiting:
        raise Refusal("refusal.too_late")
    draft.add(HintsFound(order.seat, order.hints))
