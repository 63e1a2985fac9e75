"""Answers about words and sentences outside any game, for the command line and the browser."""

from random import Random
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from toutilix.language.level import Level
from toutilix.language.lexicon import Lexicon
from toutilix.rules.composix.sentence import MAX_SENTENCE, fit, written_words
from toutilix.rules.letters import FIRECRACKER, read_faces, tidy
from toutilix.rules.longwordix.values import HAND
from toutilix.rules.refusal import Message, Refusal

if TYPE_CHECKING:
    from toutilix.language.finder import Play

MAX_PILES = 5
MAX_LINE = 40
MAX_WORD = 100
MAX_SENTENCES = 200
_MAX_TYPED_CARDS = 200
_AROUND_A_WORD = ' .,;:!?"«»“”'


class Definition(Struct, frozen=True):
    word: str
    """As it was asked."""
    known: bool
    definition: str | None = None
    spelling: str | None = None
    level: Level | None = None
    nearest: tuple[str, ...] = ()
    """For an unknown word."""


class Checked(Struct, frozen=True):
    text: str
    verdict: Literal["accepted", "doubtful", "refused"]
    reasons: tuple[Message, ...] = ()


class Composed(Struct, frozen=True):
    letters: str
    sentence: str | None
    words: tuple[str, ...] = ()
    """One for each card."""


def read_line(letters: str) -> str:
    """The faces of a Composix line."""
    return _laid(letters, MAX_LINE, "toolbox.line_too_long")


def read_tops(table: str) -> str:
    """The top letters of the Longwordix piles."""
    return _laid(table, MAX_PILES, "toolbox.too_many_piles")


def plays(lexicon: Lexicon, hand: str, table: str, level: Level) -> list[Play]:
    """Every Longwordix play, longest first."""
    from toutilix.language.finder import find  # Each tool imports only what it needs.

    faces, tops = _faces(hand, HAND, "toolbox.hand_too_large"), read_tops(table)
    if not faces:
        raise Refusal("toolbox.no_cards")
    if not tops and FIRECRACKER not in faces:
        raise Refusal("toolbox.no_piles")
    return find(lexicon, faces, tops, level)


def define(lexicon: Lexicon, word: str) -> Definition:
    word = word.strip()
    bare = tidy(word).strip(_AROUND_A_WORD) if len(word) <= MAX_WORD else ""
    if not bare:
        return Definition(word, known=False)
    elided, apostrophe, rest = bare.partition("'")
    meant = [bare, bare.replace(" ", "-")]  # As people often type `pique-nique`.
    if apostrophe and lexicon.knows(elided + apostrophe):
        meant.append(rest)  # For `l'eau`, the word to explain is `eau`.
    if (known := next(filter(lexicon.knows, meant), None)) is None:
        return Definition(word, known=False, nearest=tuple(lexicon.nearest(bare)))
    bare = known
    spelling = bare if lexicon.is_offensive(bare) else lexicon.spelled(bare)
    return Definition(word, True, lexicon.define(bare), spelling, lexicon.level_of(bare))


def check(lexicon: Lexicon, text: str, letters: str = "") -> Checked:
    """Letters that make no line are a refusal of the sentence too: this never raises."""
    text = text.strip()
    try:
        if faces := read_line(letters):
            fit(text, faces, lexicon.lang)
    except Refusal as refusal:
        return Checked(text, "refused", (refusal.message,))
    reasons = tuple(_doubts(text, lexicon))
    return Checked(text, "doubtful" if reasons else "accepted", reasons)


def compose(
    lexicon: Lexicon, letters: str, level: Level, rng: Random, count: int = 1
) -> list[Composed]:
    """Up to `count` different sentences or, if there is none, one answer without a sentence."""
    from toutilix.language import composer

    if not (faces := read_line(letters)):
        raise Refusal("toolbox.no_cards")
    if not 1 <= count <= MAX_SENTENCES:
        raise Refusal("toolbox.count", limit=MAX_SENTENCES)
    found: dict[str, Composed] = {}
    for _ in range(count):
        sentence = composer.compose(faces, lexicon, level, rng, avoid=found)
        if sentence is None:
            break
        found[sentence.text] = Composed(faces, sentence.text, sentence.words)
    return list(found.values()) or [Composed(faces, None)]


def _faces(run: str, limit: int, too_many: str) -> str:
    if len(run) > _MAX_TYPED_CARDS or len(faces := read_faces(run)) > limit:
        raise Refusal(too_many, limit=limit)
    return faces


def _laid(run: str, limit: int, too_many: str) -> str:
    if FIRECRACKER in (faces := _faces(run, limit, too_many)):
        raise Refusal("toolbox.firecracker_on_table")
    return faces


def _doubts(text: str, lexicon: Lexicon) -> list[Message]:
    from toutilix.language.referee import doubts

    if len(text) > MAX_SENTENCE:
        return [Message("refusal.sentence_too_long", {"limit": MAX_SENTENCE})]
    if not written_words(text):
        return [Message("refusal.no_sentence")]
    if lexicon.offensive_in(text):
        return [Message("refusal.offensive")]
    return doubts(text, lexicon)
