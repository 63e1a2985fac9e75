"""What each pupil did, game by game. It reports, and judges nothing."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from toutilix.bots.review import WordToLearn, review
from toutilix.rules.composix.values import Said
from toutilix.rules.letters import letters_of
from toutilix.rules.longwordix.values import Turn
from toutilix.rules.refusal import Message
from toutilix.store import Stored
from toutilix.tables import saved
from toutilix.tables.events import HintAsked, TakenBack, Tried
from toutilix.tables.evolve import history
from toutilix.tables.listed import listed_in, text_of
from toutilix.tables.table import Table

_GAMES_REVIEWED = 3


class Work(Struct, frozen=True):
    """A word or a sentence that stood."""

    text: str
    """Empty if it was spoken."""
    size: int
    """A word's letters, or a sentence's words."""
    doubted: bool
    listed: tuple[str, ...]
    hinted: bool
    """A hint had given the whole of it."""


class Attempt(Struct, frozen=True):
    text: str
    reasons: tuple[Message, ...]
    then: str
    """What the pupil played instead, if anything."""


class GameRecap(Struct, frozen=True):
    at: int
    game: str
    lang: str
    work: tuple[Work, ...]
    attempts: tuple[Attempt, ...]
    hints: int
    to_learn: tuple[WordToLearn, ...]


class Recap(Struct, frozen=True):
    pupil: int
    name: str
    games: tuple[GameRecap, ...]
    """The finished ones, oldest first."""


@dataclass
class _Notes:
    seat: int
    work: dict[int, Work] = field(default_factory=dict)
    """By place in the game's history, which a take-back shortens."""
    attempts: list[tuple[Attempt, int | None]] = field(default_factory=list)
    """Each with the place of the work that followed it."""
    pending: dict[str, Tried] = field(default_factory=dict)
    hints: int = 0

    def end_turn(self, at: int | None = None) -> None:
        then = "" if at is None else self.work[at].text
        self.attempts += [
            (Attempt(text, tried.reasons, then), at)
            for text, tried in self.pending.items()
            if text.casefold() != then.casefold()  # That one was doubted, and stood.
        ]
        self.pending.clear()

    def take_back(self, plays: int) -> None:
        """The attempts were still made, but what corrected them no longer stands."""
        self.work = {at: work for at, work in self.work.items() if at < plays}
        self.attempts = [
            (attempt, at) if at in self.work else (replace(attempt, then=""), None)
            for attempt, at in self.attempts
        ]


def games_at(
    rows: Sequence[Stored], pupils: Collection[int], unfinished: Collection[str] = ()
) -> dict[int, list[GameRecap]]:
    """These pupils' games at one table, but for the deals that are `unfinished` elsewhere.

    Finding words to learn replays a whole game, so it is done for each pupil's latest few only.
    """
    ends: dict[int, Table] = {}
    notes: dict[int, dict[int, _Notes]] = defaultdict(dict)
    for before, table in pairwise(history(map(saved.step_of, rows))):
        if table.match and table.match is not before.match:
            ends[table.games] = table
            _note(before, table, notes[table.games])
    recaps: dict[int, list[GameRecap]] = defaultdict(list)
    for number, table in reversed(ends.items()):
        match, to_learn = table.match, None
        if not match or table.playing or match.started.deal in unfinished:
            continue
        for pupil in notes[number].keys() & set(pupils):
            own, is_latest = notes[number][pupil], len(recaps[pupil]) < _GAMES_REVIEWED
            if is_latest and to_learn is None:
                start, names = match.state_at(0), match.started.names
                to_learn = review(match.game, start, match.facts, table.lexicon, names).to_learn
            own.end_turn()
            recap = GameRecap(
                at=match.started.at,
                game=match.game.name,
                lang=match.started.setup.lang,
                work=tuple(own.work.values()),
                attempts=tuple(attempt for attempt, _ in own.attempts),
                hints=own.hints,
                to_learn=to_learn[own.seat] if is_latest and to_learn else (),
            )
            recaps[pupil].append(recap)
    return recaps


def _note(before: Table, table: Table, notes: dict[int, _Notes]) -> None:
    """One step. What a bot plays in an absent pupil's seat is not theirs."""
    match = table.match
    assert match
    at_seat = {
        number: notes.setdefault(pupil, _Notes(number))
        for number, seat in enumerate(table.seats[: len(match.started.names)])
        if seat.member is not None and not seat.bot and (pupil := table.members[seat.member].pupil)
    }
    if before.match is None or before.games != table.games:
        return
    for event in match.log[len(before.match.log) :]:
        match event:
            case Tried(seat, text) if seat in at_seat:
                at_seat[seat].pending[text] = event
            case HintAsked(seat) if seat in at_seat:
                at_seat[seat].hints += 1
            case TakenBack():
                for own in notes.values():
                    own.take_back(len(match.state.history))
    plays: Sequence[Turn | Said] = match.state.history
    for at in range(len(before.match.state.history), len(plays)):
        played = plays[at]
        size = len(played.faces if isinstance(played, Said) else letters_of(played.word))
        if size and played.seat in at_seat:
            listed = tuple(listed_in(played, table.words))
            text = text_of(played)
            hinted = before.match.was_hinted(played.seat, text)
            at_seat[played.seat].work[at] = Work(text, size, played.doubted, listed, hinted)
            at_seat[played.seat].end_turn(at)
    if table.turn != before.turn:
        for own in notes.values():
            own.end_turn()
