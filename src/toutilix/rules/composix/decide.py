"""From a Composix move, or the end of a wait, to the facts that it makes."""

from math import ceil

from toutilix.rules.cards import shuffled
from toutilix.rules.composix.flow import Flow
from toutilix.rules.composix.sentence import MAX_SENTENCE, fit
from toutilix.rules.composix.turn import (
    SILENCE_MS,
    actions,
    challenge_from,
    due,
    places,
    speaks,
    thinking_ms,
)
from toutilix.rules.composix.values import (
    MAX_LINES,
    AnswerCalled,
    Answering,
    CardLaid,
    Challenge,
    ChallengeFell,
    ChallengeMade,
    ComposixFact,
    ComposixMove,
    ComposixState,
    Countdown,
    FirecrackerGiven,
    Give,
    Helping,
    Lay,
    NoIdea,
    NoIdeaSaid,
    PilesReshuffled,
    Stuck,
    StuckSaid,
)
from toutilix.rules.game import Context
from toutilix.rules.letters import FIRECRACKER, STAR, tidy
from toutilix.rules.refusal import Refusal


def deal(state: ComposixState, context: Context) -> list[ComposixFact]:
    flow = Flow(state, context)
    flow.deal()
    return flow.facts


def decide(
    state: ComposixState, seat: int, move: ComposixMove, context: Context
) -> list[ComposixFact]:
    if state.ending:
        raise Refusal("refusal.game_over")
    allowed = actions(state, seat, context.manners)
    flow = Flow(state, context)
    match move:
        case Lay() if "lay" in allowed:
            _lay(flow, seat, move)
        case Give(to) if "give" in allowed:
            _give(flow, to)
        case Stuck() if "stuck" in allowed:
            waiting = isinstance(state.phase, Countdown)
            flow.add((AnswerCalled if waiting else StuckSaid)(context.now + SILENCE_MS))
        case NoIdea(could_have) if "no_idea" in allowed:
            _no_idea(flow, seat, could_have)
        case Challenge(idea) if "challenge" in allowed or "claim" in allowed:
            _challenge(flow, seat, idea, may_claim="claim" in allowed)
        case _:
            raise Refusal(_why_not(state, seat, move))
    return flow.facts


def _why_not(state: ComposixState, seat: int, move: object) -> str:
    own_turn = seat == state.to_move
    firecracker = state.card is not None and state.card.face == FIRECRACKER
    match move, state.phase:
        case _ if not isinstance(move, Lay | Give | Stuck | NoIdea | Challenge):
            return "refusal.not_this_game"
        case Challenge(), _ if own_turn:
            return "refusal.own_countdown"
        case Challenge(), Countdown() | Answering():
            return "refusal.countdown_running"
        case Challenge(), _:
            return "refusal.no_countdown"
        case _, Answering(challenger) if seat != challenger:
            return "refusal.challenger_speaks"
        case _, Helping() if own_turn:
            return "refusal.others_are_helping"
        case _, Helping(passed=passed) if seat in passed:
            return "refusal.already_passed"
        case _ if not own_turn:
            return "refusal.not_your_turn"
        case _ if firecracker:
            return "refusal.give_firecracker"
        case Give(), _:
            return "refusal.nothing_to_give"
    return "refusal.say_stuck"


def _faces(state: ComposixState, move: Lay) -> str:
    starts_line = move.line == len(state.lines)
    for place in places(state):
        if place.line == move.line and (starts_line or place.end == move.end):
            return place.faces
    if not starts_line:
        raise Refusal("refusal.no_such_line")
    if len(state.lines) == MAX_LINES:
        raise Refusal("refusal.too_many_lines", limit=MAX_LINES)
    raise Refusal("refusal.line_too_short", level=state.options.level)


def _lay(flow: Flow, seat: int, move: Lay) -> None:
    state, context = flow.state, flow.context
    if (handed_in := due(state)) and move != handed_in[1]:
        raise Refusal("refusal.not_as_handed_in")
    faces = _faces(state, move)
    if speaks(state, seat, context.manners) and not move.sentence.strip():
        flow.add(CardLaid(seat, move.line, move.end, "", ()))
    else:
        words = fit(move.sentence, faces, state.lang)
        verdict = context.referee.judge(_shown(move.sentence))
        flow.add(CardLaid(seat, move.line, move.end, verdict.text, words, verdict.doubted))
    if seat == state.to_move:
        flow.played(again=flow.state.placed[-1].card.face in state.vowels + STAR)
    else:
        flow.draw(state.to_move)
        flow.pass_turn()


def _shown(sentence: str) -> str:
    """A sentence on one line, with the no-break spaces that keep French punctuation in place."""
    text = tidy(sentence[:MAX_SENTENCE]).replace("'", "’").replace("« ", "«\u00a0")
    for mark in "!?;:»":
        text = text.replace(f" {mark}", f"\u00a0{mark}")
    return text


def _give(flow: Flow, to: int) -> None:
    if to == flow.state.to_move or not 0 <= to < flow.players:
        raise Refusal("refusal.give_to_another")
    flow.add(FirecrackerGiven(to))
    flow.draw(to)
    flow.slip()
    flow.played(again=True)


def _no_idea(flow: Flow, seat: int, could_have: str) -> None:
    phase = flow.state.phase
    if not isinstance(phase, Helping):
        flow.add(ChallengeFell(flow.context.now))
        return
    if could_have:
        # Everyone will read it, so it is screened like any other sentence.
        flow.context.referee.screen(_shown(could_have))
    flow.add(NoIdeaSaid(seat, _shown(could_have)))
    if len(phase.passed) + 1 == flow.players - 1:
        flow.nobody_knew()


def _challenge(flow: Flow, seat: int, idea: Lay | None, *, may_claim: bool) -> None:
    state, context = flow.state, flow.context
    early = (challenge_from(state, context.manners) or 0) - context.now
    if early > 0:
        raise Refusal("refusal.countdown_too_soon", count=ceil(early / 1000))
    if idea:
        fit(idea.sentence, _faces(state, idea), state.lang)
        context.referee.screen(_shown(idea.sentence))
    elif not may_claim:
        raise Refusal("refusal.no_bluffing")
    length = max(thinking_ms(state, context.manners), 1000 * (state.options.countdown_seconds or 0))
    flow.add(ChallengeMade(seat, idea, context.now + length))


def expire(state: ComposixState, context: Context) -> list[ComposixFact]:
    flow = Flow(state, context)
    match state.phase:
        case Countdown():
            flow.add(AnswerCalled(context.now + SILENCE_MS))
        case Answering():
            flow.add(ChallengeFell(context.now))
        case Helping():
            flow.nobody_knew()
    return flow.facts


def withdraw(state: ComposixState, context: Context) -> list[ComposixFact]:
    return [ChallengeFell(context.now)] if isinstance(state.phase, Answering) else []


def reshuffle(state: ComposixState, context: Context) -> list[ComposixFact]:
    piles = tuple(shuffled(pile, context.rng) for pile in state.piles)
    return [PilesReshuffled(piles, shuffled(state.draw, context.rng), context.now)]
