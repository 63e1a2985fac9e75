"""How familiar each English lemma and inflection is."""

from collections.abc import Iterable
from functools import cache
from math import log10

from tools.lexicon import wordnet
from tools.lexicon.english_inflection import Lemma, is_uncounted, listed, paradigms, spellings
from tools.lexicon.english_sources import LARGEST_SIZE, easy_words, is_name, own, zipf
from tools.lexicon.form import Level

_EVERYDAY_ZIPF_BY_SIZE = {10: 2.5, 20: 2.7, 35: 3.0, 40: 3.3, 50: 3.7}
_WIDE_ZIPF_BY_SIZE = {10: 0, 20: 0, 35: 1.3, 40: 1.5, 50: 1.8, 55: 2.0, 60: 2.4}
_USUAL_SHARE = 0.1
_RAREST_EVERYDAY_FORM = 2.0
_WIDEST_GAP_TO_LEMMA = 2.3
_WIDEST_GAP_TO_RIVAL = 0.6
_COMMON_ANYWAY = 3.3


def hardest(levels: Iterable[Level]) -> Level:
    return max(levels, key=lambda level: level.rank)


def uses(lemma: Lemma) -> int:
    """How often WordNet's tagged texts have the lemma."""
    return sum(s.uses for s in wordnet.senses().get(lemma.word, ()) if s.pos == lemma.pos)


@cache
def lemma_level(lemma: Lemma) -> Level:
    if lemma in _child_lemmas():
        return Level.child
    if _extra_lemmas().get(lemma) is False:
        return Level.everyday
    level = _moved().get(lemma.word) or _level_by_use(lemma)
    if lemma in _extra_lemmas() and level is Level.all:
        return Level.wide
    return level if _is_usual(lemma) else hardest([level, Level.wide])


def is_familiar(word: str) -> bool:
    return any(Level.everyday.includes(lemma_level(lemma)) for lemma in _lemmas_of()[word])


def form_level(lemma: Lemma, word: str) -> Level:
    """An inflection is as familiar as its lemma, unless it is hardly ever used."""
    level = lemma_level(lemma)
    is_ours = _extra_lemmas().get(lemma) is False and word not in spellings()
    if word == lemma.word or is_ours:
        return level
    size, frequency = spellings().get(word, 0), zipf(word)
    rare = frequency < _RAREST_EVERYDAY_FORM or zipf(lemma.word) - frequency > _WIDEST_GAP_TO_LEMMA
    floor = _moved().get(word, Level.child)
    if size > 60 or not frequency:
        floor = Level.all
    elif frequency < _COMMON_ANYWAY and _is_odd(lemma, word):
        floor = hardest([floor, Level.wide])
    elif lemma in _child_lemmas() and size <= 40:
        floor = hardest([floor, Level.everyday if rare else Level.child])
    elif rare or size > 50:
        floor = hardest([floor, Level.wide])
    return hardest([level, floor])


def _is_odd(lemma: Lemma, word: str) -> bool:
    """Whether English much prefers another form: `deer` to `deers`, `wolves` to `wolfs`."""
    paradigm = paradigms()[lemma]
    if paradigm[word] == {"NNS"} and is_uncounted(lemma.word):
        return True
    rivals = (form for form, tags in paradigm.items() if tags >= paradigm[word])
    return max(map(zipf, rivals)) - zipf(word) > _WIDEST_GAP_TO_RIVAL


def _level_by_use(lemma: Lemma) -> Level:
    word = lemma.word
    size = spellings().get(word, LARGEST_SIZE)
    frequency = log10(sum(10 ** zipf(form) for form in _own_forms(lemma)))
    if word in _easy_lemmas():
        return Level.child if _share(lemma) >= 3 * _USUAL_SHARE else Level.everyday
    # A frequency counts the name too, so `john` and `carol` need other evidence.
    inflated = size > 20 and is_name(word.title()) and uses(lemma) < 2
    if frequency >= _EVERYDAY_ZIPF_BY_SIZE.get(size, 9) and not inflated and _is_defined(word):
        return Level.everyday
    return Level.wide if frequency >= _WIDE_ZIPF_BY_SIZE.get(size, 9) else Level.all


def _own_forms(lemma: Lemma) -> list[str]:
    """Its forms, less those that are words in their own right, as `news` is to `new`."""
    return [word for word in paradigms()[lemma] if word == lemma.word or word not in _lemmas_of()]


def _is_usual(lemma: Lemma) -> bool:
    """Whether the word is often this part of speech: to `dog` someone is no everyday verb."""
    if _share(lemma) > 0.5:
        return True
    if lemma.pos == "VERB":
        paradigm = paradigms()[lemma].items()
        past, ongoing = (
            max((zipf(word) for word, tags in paradigm if tag in tags), default=0)
            for tag in ("VBD", "VBG")
        )
        return min(past, ongoing) >= max(2.3, zipf(lemma.word) - 1.8)
    return _share(lemma) >= _USUAL_SHARE or uses(lemma) >= 10


def _share(lemma: Lemma) -> float:
    return (uses(lemma) + 0.5) / sum(uses(other) + 0.5 for other in _lemmas_of()[lemma.word])


def _is_defined(word: str) -> bool:
    return word in wordnet.senses()


@cache
def _lemmas_of() -> dict[str, list[Lemma]]:
    lemmas: dict[str, list[Lemma]] = {}
    for lemma in paradigms():
        lemmas.setdefault(lemma.word, []).append(lemma)
    return lemmas


@cache
def _child_lemmas() -> set[Lemma]:
    return {*listed("child"), *(Lemma(word, "NOUN") for word in own("child")["plurals"])}


@cache
def _extra_lemmas() -> dict[Lemma, bool]:
    plurals = own("extra")["plurals"]
    return listed("extra") | {Lemma(word.lstrip("~"), "NOUN"): "~" in word for word in plurals}


@cache
def _easy_lemmas() -> set[str]:
    """The easy words that our list doesn't have: its `found` is a form of `find`, and no more."""
    return easy_words() - {word for lemma in _child_lemmas() for word in paradigms()[lemma]}


@cache
def _moved() -> dict[str, Level]:
    return {word: level for level in Level for word in own("levels").get(level, ())}
