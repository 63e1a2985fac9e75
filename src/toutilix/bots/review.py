"""A look back on a game, in one shape that a screen can draw without knowing any rule."""

from collections.abc import Iterable, Sequence
from importlib import import_module
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from toutilix.bots.definitions import definition_of
from toutilix.language.level import Level
from toutilix.rules.games import AnyGame, Fact, GameView, State
from toutilix.rules.refusal import Message

if TYPE_CHECKING:
    from toutilix.language.lexicon import Lexicon

FAMILIAR = Level.everyday
_WORDS_TO_LEARN = 10


class ReviewedTurn(Struct, frozen=True):
    seat: int
    view: GameView
    """What the seat saw just before it played, without the history."""
    played: tuple[Message, ...]
    doubted: bool
    found: tuple[Message, ...]
    """What was there to find."""
    missed: bool
    """A longer word that a family knows was there, or a sentence that stumped the player."""


class WordToLearn(Struct, frozen=True):
    word: str
    definition: str


class Review(Struct, frozen=True):
    turns: tuple[ReviewedTurn, ...]
    end: GameView
    """What everyone saw after the last turn, without the history."""
    praise: tuple[Message, ...]
    to_learn: tuple[tuple[WordToLearn, ...], ...]
    """For each seat."""


class Step[S, F](NamedTuple):
    before: S
    fact: F
    after: S


def review(
    game: AnyGame, start: State, facts: Sequence[Fact], lexicon: Lexicon, names: Sequence[str]
) -> Review:
    """`facts` lead from the state before the deal to the end, with none that were taken back."""
    steps, state = [], start
    for fact in facts:
        steps.append(Step(state, fact, game.evolve(state, fact)))
        state = steps[-1].after
    own = import_module(f"{__package__}.{game.name}.review")
    reviewed: Review = own.review(steps, state, lexicon, names)
    return reviewed


def bare(view: GameView) -> GameView:
    """With its history, each turn's view would repeat all the turns before it."""
    return replace(view, history=())


def words_to_learn(words: Iterable[str], lexicon: Lexicon) -> tuple[WordToLearn, ...]:
    """A few that have a definition, one for each meaning: first those that a child may not know."""

    def easiness(word: str) -> tuple[bool, int]:
        return lexicon.level_of(word) == Level.child, -len(word)

    by_definition: dict[str, WordToLearn] = {}
    for word in sorted(dict.fromkeys(map(lexicon.spelled, words)), key=easiness):
        if definition := definition_of(word, lexicon):
            by_definition.setdefault(definition, WordToLearn(word, definition))
    return tuple(islice(by_definition.values(), _WORDS_TO_LEARN))
