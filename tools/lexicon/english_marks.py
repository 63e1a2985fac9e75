"""Which English words are offensive, and which are unfit for the computer to offer."""

import re
from collections.abc import Iterator
from functools import cache

from tools.lexicon import wordnet
from tools.lexicon.english_inflection import Lemma, regular, suffixed
from tools.lexicon.english_sources import own
from tools.lexicon.form import Form, Level

_ADULT_GLOSS = re.compile(
    r"\b(offensive|derogatory|disparaging|pejorative|vulgar|obscene|slur|slang|street names?"
    r"|sex act|(?<!a)sexual\w*|homosexual\w*|erotic\w*|genital\w*|penis|vagina|testicles?|anus"
    r"|copulat\w*|prostitut\w*|promiscuous|pornograph\w*|intercourse|lascivious|lewd|adulter\w+"
    r"|cocaine|heroin|marijuana|cannabis|narcotic|hallucinogen\w*|negro\w*|retard\w*)\b",
    re.IGNORECASE,
)


_SCORN = re.compile(
    r"\b(stupid|foolish|fool|contempt\w*|despicable|unattractive|ugly|fat|effeminate|insane|crazy"
    r"|incompetent|worthless|drunk\w*|boring|insulting|uncomplimentary|leftist|subnormal)\b"
)


def offensive_forms() -> Iterator[Form]:
    lists = own("offensive")
    for heading, pos in (("nouns", "NOUN"), ("verbs", "VERB")):
        for lemma in lists[heading]:
            for word, tag in regular(Lemma(lemma, pos)):
                yield Form(word, lemma, frozenset({f"{pos}:{tag}"}), Level.all, offensive=True)
    for word in (*lists["others"], *lists["phrases"]):
        yield Form(word, word, frozenset({"INTJ:UH"}), Level.all, offensive=True)


def is_offensive(word: str) -> bool:
    return word.lower() in _offensive_words() or bool(
        _any_of("offensive", "patterns").fullmatch(word.lower())
    )


def is_unfit(word: str) -> bool:
    """Participles count, as the sources list some as adjectives in their own right."""
    return word in _unfit_words() or word in _suffixed(("ed", "ing")) or is_sexual(word)


def comes_from_unfit(word: str) -> bool:
    """Whether a word looks like an unfit or offensive one with an ending, such as `lewdly`."""
    plain_endings = ("s", "y", "ly", "ness", "ism", "ist", "dom")
    stems = (word.removesuffix(ending) for ending in plain_endings)
    return word in _suffixed(("er", "ish")) or not _all_stems().isdisjoint(stems)


def is_sexual(word: str) -> bool:
    patterns = _any_of("unfit", "sexual patterns")
    return word in own("unfit")["sexual"] or bool(patterns.fullmatch(word))


def is_adult(sense: wordnet.Sense) -> bool:
    return sense.rude or bool(_ADULT_GLOSS.search(sense.gloss.partition('"')[0]))


def is_insult(sense: wordnet.Sense) -> bool:
    return sense.topic == wordnet.PERSON and bool(_SCORN.search(sense.gloss.partition('"')[0]))


@cache
def _offensive_words() -> set[str]:
    return {form.text for form in offensive_forms()}


@cache
def _unfit_words() -> set[str]:
    return {word for words in own("unfit").values() for word in words}


@cache
def _any_of(name: str, heading: str) -> re.Pattern[str]:
    return re.compile("|".join(own(name)[heading]))


@cache
def _all_stems() -> set[str]:
    return {word for word in _unfit_words() | _offensive_words() if word.isalpha()}


@cache
def _suffixed(endings: tuple[str, ...]) -> set[str]:
    return {suffixed(stem, ending) for stem in _all_stems() for ending in endings}
