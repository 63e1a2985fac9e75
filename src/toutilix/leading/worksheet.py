"""Hands and lines to solve on paper, each with an answer."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from toutilix.language.level import Level
from toutilix.language.lexicon import Lexicon
from toutilix.leading.group import Material
from toutilix.rules.cards import faces_of
from toutilix.rules.letters import letters_of
from toutilix.rules.longwordix.values import HAND
from toutilix.tables.settings import lexicon_of

_TRIES = 400
_SHORTEST_BEST = 4
_ANSWERS = 6
_LINE_LENGTHS = (3, 3, 4, 4, 5)


class WorksheetRequest(Struct, frozen=True):
    hands: Annotated[int, Meta(ge=0, le=12)] = 4
    lines: Annotated[int, Meta(ge=0, le=12)] = 4
    level: Level = Level.child


class HandPuzzle(Struct, frozen=True):
    top: str
    hand: str
    answers: tuple[str, ...]
    """Those of the leader's list, then the longest."""


class LinePuzzle(Struct, frozen=True):
    faces: str
    answer: str


class Worksheet(Struct, frozen=True):
    lang: str
    hands: tuple[HandPuzzle, ...]
    lines: tuple[LinePuzzle, ...]


def worksheet(material: Material, asked: WorksheetRequest, rng: Random) -> Worksheet:
    settings = material.settings
    lexicon = lexicon_of(settings.lang, material.words)
    letters = letters_of(faces_of(settings.dealt_deck().cards()))
    hands = _hands(lexicon, letters, settings.practise, asked.level, rng)
    lines = _lines(lexicon, letters, settings.practise, asked.level, rng)
    return Worksheet(
        settings.lang, tuple(islice(hands, asked.hands)), tuple(islice(lines, asked.lines))
    )


def _drawn(given: str, count: int, letters: str, rng: Random) -> str:
    """The given letters and others from the deck, shuffled."""
    drawn = [*given, *rng.sample(letters, count - len(given))]
    rng.shuffle(drawn)
    return "".join(drawn)


def _hands(
    lexicon: Lexicon, letters: str, practise: str, level: Level, rng: Random
) -> Iterator[HandPuzzle]:
    from toutilix.language.finder import find  # numpy would slow the server's start.

    listed = sorted(word for word in lexicon.added if 1 < len(word) <= HAND + 1)
    rng.shuffle(listed)
    for _ in range(_TRIES):
        given = listed.pop() if listed else practise and rng.choice(practise)
        cards = _drawn(given, HAND + 1, letters, rng)
        top = rng.choice(given or cards)
        hand = cards.replace(top, "", 1)
        plays = sorted(
            find(lexicon, hand, top, level), key=lambda p: p.letters not in lexicon.added
        )
        if plays and (plays[0].letters in lexicon.added or len(plays[0].letters) >= _SHORTEST_BEST):
            yield HandPuzzle(
                top, hand, tuple(dict.fromkeys(play.word for play in plays))[:_ANSWERS]
            )


def _lines(
    lexicon: Lexicon, letters: str, practise: str, level: Level, rng: Random
) -> Iterator[LinePuzzle]:
    from toutilix.language.composer import compose  # The server's own process never needs it.

    said: list[str] = []
    for _ in range(_TRIES // 10):
        length = _LINE_LENGTHS[min(len(said), len(_LINE_LENGTHS) - 1)]
        faces = _drawn(practise and rng.choice(practise), length, letters, rng)
        if sentence := compose(faces, lexicon, level, rng, avoid=said):
            said.append(sentence.text)
            yield LinePuzzle(faces, sentence.text)
