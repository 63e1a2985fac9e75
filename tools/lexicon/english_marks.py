"""Which English words are offensive, and which are unfit for the computer to offer."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from tools.lexicon import wordnet
from tools.lexicon.english_inflection import Lemma, regular
from tools.lexicon.english_sources import own
from tools.lexicon.form import Form, Level

_ADULT_GLOSS = re.compile(
    r"\b(offensive|derogatory|disparaging|pejorative|vulgar|obscene|slur|slang|street names?"
    r"|sex act|(?<!a)sexual\w*|homosexual\w*|erotic\w*|genital\w*|penis|vagina|testicles?|anus"
    r"|copulat\w*|prostitut\w*|promiscuous|pornograph\w*|intercourse|lascivious|lewd|adulter\w+"
    r"|cocaine|heroin|marijuana|cannabis|narcotic|hallucinogen\w*|negro\w*|retard\w*)\b",
    re.IGNORECASE,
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
    return word in _unfit_words() or is_sexual(word)


def is_sexual(word: str) -> bool:
    patterns = _any_of("unfit", "sexual patterns")
    return word in own("unfit")["sexual"] or bool(patterns.fullmatch(word))


def is_adult(sense: wordnet.Sense) -> bool:
    return sense.rude or bool(_ADULT_GLOSS.search(sense.gloss.partition('"')[0]))


def has_adult_sense(senses: Iterable[wordnet.Sense]) -> bool:
    return any(map(is_adult, senses))


@cache
def _offensive_words() -> set[str]:
    return {form.text for form in offensive_forms()}


@cache
def _unfit_words() -> set[str]:
    return {word for words in own("unfit").values() for word in words}


@cache
def _any_of(name: str, heading: str) -> re.Pattern[str]:
    return re.compile("|".join(own(name)[heading]))
