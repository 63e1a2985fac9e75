"""What every game from the box has in common.

A game is a handful of pure functions. Time, chance and the referee come in through `Context`;
what they decide goes out as facts, and `evolve` applies facts without ever judging them.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from msgspec import Struct

from toutilix.rules.cards import Cards, Deck
from toutilix.rules.refusal import Message

type Instant = int
"""Milliseconds on the game's clock, which stands still during a vote or a pause."""

type Ending = Literal["out", "no_ideas", "no_cards", "hands_played", "host"]


class Tagged(Struct, frozen=True, tag=True):
    """A value that is stored or sent with its class's name as `type`."""


class Setup[Options](Struct, frozen=True):
    options: Options
    lang: str
    deck: Deck
    players: int
    first: int = 0


class Stopped(Tagged, frozen=True):
    """The host ended the game."""


class Outcome(Struct, frozen=True):
    ending: Ending
    scores: tuple[int, ...]
    winners: tuple[int, ...]

    @classmethod
    def of(cls, ending: Ending, scores: Iterable[int]) -> Outcome:
        points = tuple(scores)
        best = max(points)
        return cls(ending, points, tuple(seat for seat, own in enumerate(points) if own == best))


class Manner(Struct, frozen=True):
    """How one seat takes part, as far as the rules care."""

    spoken: bool = False
    unhurried: bool = False
    """Nobody may start a countdown against this seat."""
    shares_device: bool = False


def manner_of(manners: Sequence[Manner], seat: int) -> Manner:
    return manners[seat] if manners else Manner()


class Verdict(Struct, frozen=True):
    text: str
    """The text as it is shown back."""
    doubted: bool = False


class Referee:
    """Says whether a text is a word or a sentence. This one takes everything on trust."""

    def judge(self, text: str) -> Verdict:
        """The verdict on a text that stands. Raises if it does not."""
        return Verdict(text)

    def screen(self, text: str) -> None:
        """Raises if a secret text may not be handed in. It is judged once it is said."""


class Context(Struct, frozen=True):
    now: Instant
    rng: Random
    referee: Referee = Referee()
    manners: Sequence[Manner] = ()


def _nothing(*_: object) -> None:
    return None


def _no_facts[Fact](*_: object) -> list[Fact]:
    return []


@dataclass(frozen=True, kw_only=True)
class Game[Options, State, Move, Fact, View]:
    name: str
    players: range
    begin: Callable[[Setup[Options]], State]
    """The state before the deal."""
    deal: Callable[[State, Context], list[Fact]]
    decide: Callable[[State, int, Move, Context], list[Fact]]
    evolve: Callable[[State, Fact], State]
    view: Callable[[State, int | None, Sequence[Manner]], View]
    outcome: Callable[[State], Outcome | None]
    awaited: Callable[[State, Sequence[Manner]], dict[int, Instant]]
    """The seats that may move, each with the time from which it may."""
    give_up: Callable[[State, int], Move | None]
    """A move that needs no idea, if the game cannot go on without one from this seat."""
    reshuffle: Callable[[State, Context], list[Fact]]
    """What follows a take-back, so that nobody gains by what they saw."""
    all_cards: Callable[[State], Cards]
    narrate: Callable[[State, Fact, Sequence[str]], list[Message]]
    """A fact as everyone may hear it, from the state before it and the players' names."""
    hands: Callable[[State], tuple[Cards, ...] | None] = _nothing
    """For play with open hands."""
    deadline: Callable[[State], Instant | None] = _nothing
    expire: Callable[[State, Context], list[Fact]] = _no_facts
    """What happens at the deadline."""
    due: Callable[[State], tuple[int, Move] | None] = _nothing
    """A move that was handed in earlier and must be made now."""
    withdraw: Callable[[State, Context], list[Fact]] = _no_facts
    """What happens when a move did not stand."""
    asides: tuple[type, ...] = ()
    """Moves that a take-back passes over."""

    def start(self, setup: Setup[Options], context: Context) -> State:
        state = self.begin(setup)
        return self.after(state, self.deal(state, context))

    def after(self, state: State, facts: Iterable[Fact]) -> State:
        for fact in facts:
            state = self.evolve(state, fact)
        return state


def with_item[T](items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    """A copy with one item replaced, or added if its place is just past the end."""
    return (*items[:place], item, *items[place + 1 :])
