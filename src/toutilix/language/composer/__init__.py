"""Makes a sentence for a line of Composix cards, for bots and hints."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from random import Random

from msgspec import Struct

from toutilix.language.composer.morphology import Morphology
from toutilix.language.composer.notation import COST
from toutilix.language.composer.parts import LONGEST_LINE
from toutilix.language.composer.search import Draft, Search
from toutilix.language.composer.vocabulary import Vocabulary, Word
from toutilix.language.lexicon import Level, Lexicon
from toutilix.rules.composix.sentence import MAX_SENTENCE, align, fit, fits, written_words
from toutilix.rules.letters import ALPHABET, STAR, fold

__all__ = ["LONGEST_LINE", "Sentence", "compose"]

# Effort is counted in steps of the search, so that a result never depends on the clock.
_EFFORT_TO_ANSWER = 150_000
_EFFORT_TO_IMPROVE = 5_000
_CANDIDATES = 8
_CANDIDATES_WITH_OWN_WORDS = 24
_WORTH_OF_OWN_WORD = 4
_WORDS_PER_FREE_COST = 4
_VERB_STEPS = ("does", "order", "is")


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

    It gives up after `effort` steps of the search, of which about 400 take a millisecond.
    """
    if not 0 < len(faces) <= LONGEST_LINE or len(begun) > MAX_SENTENCE:
        return None
    done = align(begun, faces, lexicon.lang)
    if set(faces) - {*ALPHABET, STAR} or len(done) > len(faces) or not all(map(fits, done, faces)):
        return None
    vocabulary = _vocabulary(lexicon, level)
    morphology = vocabulary.morphology
    typed = [fold(piece) for word in written_words(begun) for piece in morphology.joint.split(word)]
    search = Search(vocabulary, typed, faces[len(done) :], rng)
    drafts = _fresh_drafts(search, morphology, set(map(_bare, avoid)), len(typed), rng, effort)
    best = _plainest(drafts, len(faces), bool(lexicon.added))
    if best is None:
        return None
    text = _written(best, morphology)
    return Sentence(text, fit(text, faces, lexicon.lang), _shape(best))


_vocabulary = lru_cache(maxsize=16)(Vocabulary)


def _fresh_drafts(
    search: Search, morphology: Morphology, said: set[str], typed: int, rng: Random, limit: int
) -> Iterator[Draft]:
    """Drafts that repeat neither a word of their own nor a sentence already said."""
    while draft := search.draft(limit):
        words = _words(draft)
        lemmas = [word.lemma for word, _ in words]
        faults = [item for item in words if item[0].lemma and lemmas.count(item[0].lemma) > 1]
        if not faults and said and _bare(_written(draft, morphology)) in said:
            faults = [item for item in words if item[0].lemma] or words
        if faults:
            search.ban(*rng.choice([item for item in faults if item[1] >= typed] or faults))
        else:
            limit = min(limit, search.effort + _EFFORT_TO_IMPROVE)
            yield draft


def _plainest(drafts: Iterator[Draft], cards: int, has_own_words: bool) -> Draft | None:
    """The first draft that is plain enough, or the plainest of the first few."""
    enough = -1 if has_own_words else cards // _WORDS_PER_FREE_COST
    candidates = []
    for draft in drafts:
        if _cost(draft) <= enough:
            return draft
        candidates.append(draft)
        if len(candidates) == (_CANDIDATES_WITH_OWN_WORDS if has_own_words else _CANDIDATES):
            break
    return min(candidates, key=_cost, default=None)


def _cost(draft: Draft) -> int:
    return draft.count(COST) - _WORTH_OF_OWN_WORD * sum(word.favoured for word, _ in _words(draft))


def _words(draft: Draft) -> list[tuple[Word, int]]:
    return [item for item in draft if not isinstance(item, str)]


def _bare(text: str) -> str:
    return fold(" ".join(written_words(text)))


def _written(draft: Draft, morphology: Morphology) -> str:
    text = ""
    for item in draft:
        if isinstance(item, str):
            text += morphology.punctuation.get(item, "")
            continue
        word = item[0].text
        joined = not text or text.endswith(("'", *morphology.openers)) or word.startswith("-")
        text += word if joined else f" {word}"
    return (text[0].upper() + text[1:]).replace("'", "’")


def _shape(draft: Draft) -> tuple[str, ...]:
    steps = [""]
    for mark in draft:
        if isinstance(mark, str) and mark.startswith("<"):
            after, _, step = mark[1:-1].rpartition(".")
            if step != steps[-1] and steps[-1] in (_VERB_STEPS if after else [steps[-1]]):
                steps.append(step)
    return tuple(f"shape.{step}" for step in steps[1:])
