"""Makes a sentence for a line of Composix cards, for bots and hints."""

from collections.abc import Collection, Iterator
from functools import lru_cache, partial
from random import Random

from msgspec import Struct

from toutilix.language.composer.audience import Audience
from toutilix.language.composer.draft import Draft, cost_of, shape_of, text_of, words_of
from toutilix.language.composer.morphology import Morphology
from toutilix.language.composer.parts import LONGEST_LINE
from toutilix.language.composer.search import Search
from toutilix.language.lexicon import Level, Lexicon
from toutilix.rules.composix.sentence import MAX_SENTENCE, align, fit, fits, written_words
from toutilix.rules.letters import ALPHABET, STAR, fold

__all__ = ["LONGEST_LINE", "Sentence", "compose"]

# Effort is counted in steps of the search, so that a result never depends on the clock.
_EFFORT_TO_ANSWER = 100_000
_EFFORT_TO_IMPROVE = 3_500
_CANDIDATES = 8
_CANDIDATES_WITH_OWN_WORDS = 24
_CARDS_PER_FREE_ORNAMENT = 4

_audience = lru_cache(maxsize=32)(Audience)


class Sentence(Struct, frozen=True):
    """`words` has one word for each card; `shape` has the message codes of a hint."""

    text: str
    words: tuple[str, ...]
    shape: tuple[str, ...]


def compose(
    faces: str,
    lexicon: Lexicon,
    level: Level,
    rng: Random,
    *,
    avoid: Collection[str] = (),
    begun: str = "",
    effort: int = _EFFORT_TO_ANSWER,
) -> Sentence | None:
    """A sentence that fits the line, starts as `begun` does and is not one to `avoid`.

    It gives up after about `effort` steps of the search.
    """
    if not 0 < len(faces) <= LONGEST_LINE or len(begun) > MAX_SENTENCE:
        return None
    if not {*ALPHABET, STAR}.issuperset(faces):
        return None
    done = align(begun, faces, lexicon.lang)
    if len(done) > len(faces) or not all(map(fits, done, faces, strict=False)):
        return None
    audience = _audience(lexicon, level)
    morphology = audience.vocabulary.morphology
    typed = [fold(piece) for word in written_words(begun) for piece in morphology.joint.split(word)]
    if len(typed) + len(faces) - len(done) > LONGEST_LINE:
        return None
    search = Search(audience, typed, faces[len(done) :], rng)
    drafts = _fresh_drafts(search, morphology, set(map(_bare, avoid)), len(typed), rng, effort)
    best = _plainest(drafts, len(faces), audience.favoured)
    if best is None:
        return None
    text = text_of(best, morphology)
    return Sentence(text, fit(text, faces, lexicon.lang), shape_of(best))


def _fresh_drafts(
    search: Search, morphology: Morphology, said: set[str], typed: int, rng: Random, limit: int
) -> Iterator[Draft]:
    """Drafts that repeat neither a word of their own nor a sentence already said."""
    while draft := search.draft(limit):
        words = words_of(draft)
        stems = [word.stem for word, _ in words]
        faults = [(word, card) for word, card in words if word.stem and stems.count(word.stem) > 1]
        if not faults and said and _bare(text_of(draft, morphology)) in said:
            faults = [(word, card) for word, card in words if word.stem] or words
        if faults:
            search.ban(*rng.choice([fault for fault in faults if fault[1] >= typed] or faults))
        else:
            limit = min(limit, search.effort + _EFFORT_TO_IMPROVE)
            yield draft


def _plainest(drafts: Iterator[Draft], cards: int, favoured: frozenset[str]) -> Draft | None:
    """The first draft that is plain enough, or the plainest of the first few."""
    cost = partial(cost_of, favoured=favoured)
    enough = -1 if favoured else cards // _CARDS_PER_FREE_ORNAMENT
    candidates = []
    for draft in drafts:
        if cost(draft) <= enough:
            return draft
        candidates.append(draft)
        if len(candidates) == (_CANDIDATES_WITH_OWN_WORDS if favoured else _CANDIDATES):
            break
    return min(candidates, key=cost, default=None)


def _bare(text: str) -> str:
    return fold(" ".join(written_words(text)))
