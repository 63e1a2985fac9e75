"""The English lexicon, UK and US: see docs/data.md."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from math import log10

from msgspec.structs import replace

from tools.lexicon import english_definitions, wordnet
from tools.lexicon import english_marks as marks
from tools.lexicon.english_inflection import Lemma, paradigms, spellings
from tools.lexicon.english_levels import form_level, hardest, is_familiar, uses
from tools.lexicon.english_names import names
from tools.lexicon.english_sources import is_name, own, zipf
from tools.lexicon.form import Form, Level
from toutilix.language.entry import key_of
from toutilix.language.level import LEVELS

_IN_USE = 2.0
_COMMON_NAME = 3.2


@cache
def forms() -> list[Form]:
    abbreviations = (
        Form(word, word, frozenset({"NOUN:NNS" if _is_plural(word) else "NOUN:NN"}), Level.all)
        for word in own("extra")["abbreviations"]
    )
    words = [
        *_function_words(),
        *_content_words(),
        *names(),
        *(replace(form, junk=True, frequency=zipf(form.text)) for form in abbreviations),
    ]
    marked = _merged([*map(_marked, words), *marks.offensive_forms()])
    return _merged([*marked, *_possessives(marked), *_without_hyphens(marked)])


def definitions() -> dict[str, str]:
    return english_definitions.of(forms())


def _is_plural(abbreviation: str) -> bool:
    return abbreviation.endswith("s") and abbreviation[:2].isupper()


def _function_words() -> Iterator[Form]:
    for tag, words in own("grammar").items():
        for word in words:
            text, _, lemma = word.lstrip("~").partition("=")
            level = LEVELS[word.count("~")]
            # A rare interjection such as `brr` is more a noise than a word to teach.
            junk = text == "OK" or (tag == "INTJ:UH" and level is Level.wide)
            yield Form(
                text, lemma or text, frozenset({tag}), level, junk=junk, frequency=zipf(text)
            )


def _content_words() -> Iterator[Form]:
    readings = defaultdict(list)
    for lemma, paradigm in paradigms().items():
        for word in paradigm:
            readings[word].append(lemma)
    for word, lemmas in readings.items():
        levels = {lemma: form_level(lemma, word) for lemma in lemmas}
        weights = {lemma: (uses(lemma) + 1) / 3 ** levels[lemma].rank for lemma in lemmas}
        for lemma, level in levels.items():
            tags = frozenset(f"{lemma.pos}:{tag}" for tag in paradigms()[lemma][word])
            frequency = max(0, zipf(word) + log10(weights[lemma] / sum(weights.values())))
            junk = _is_junk(word, lemma)
            yield Form(word, lemma.word, tags, level, junk=junk, frequency=frequency)


def _is_junk(word: str, lemma: Lemma) -> bool:
    odd = own("levels")["junk"]
    if word in odd or lemma.word in odd:
        return True
    # Our lists sort out familiar words. For the others, one adult or insulting sense is enough.
    if is_familiar(lemma.word):
        return False
    # So is being far better known as a name, like `emma` and `paris`.
    obscure = spellings().get(lemma.word, 0) >= 50 and not uses(lemma)
    looks_like_name = obscure and zipf(lemma.word) >= _COMMON_NAME and is_name(lemma.word.title())
    senses = wordnet.senses().get(lemma.word, ())
    unkind = any(marks.is_adult(sense) or marks.is_insult(sense) for sense in senses)
    return looks_like_name or unkind or marks.comes_from_unfit(lemma.word)


def _marked(form: Form) -> Form:
    if marks.is_offensive(form.text) or marks.is_offensive(form.lemma):
        return replace(form, offensive=True, level=Level.all)
    if marks.is_unfit(form.text.lower()) or marks.is_unfit(form.lemma.lower()):
        return replace(form, junk=True, level=hardest([form.level, Level.everyday]))
    return form


def _possessives(forms: Iterable[Form]) -> Iterator[Form]:
    """`Dad's` is a possessive or stands for `Dad is`; `dogs'` is a possessive."""
    for form in forms:
        if zipf(form.text) < _IN_USE and not (form.name or form.offensive):
            continue
        for tag in form.tags:
            if tag in ("NOUN:NN", "PROPN:NNP", "PRON:NN"):
                tags = frozenset({f"{tag}+POS", f"{tag}+VBZ"})
                yield replace(form, text=f"{form.text}'s", tags=tags, frequency=0)
            elif tag in ("NOUN:NNS", "PROPN:NNPS"):
                text = form.text + ("'" if form.text.endswith("s") else "'s")
                yield replace(form, text=text, tags=frozenset({f"{tag}+POS"}), frequency=0)


def _without_hyphens(forms: list[Form]) -> Iterator[Form]:
    """Cards have no hyphen, so people spell `yoyo` and `tshirt`."""
    known = {key_of(form.text) for form in forms}
    for form in forms:
        solid = form.text.replace("-", "")
        if key_of(solid) not in known and (form.level is not Level.all or zipf(solid) >= _IN_USE):
            yield replace(form, text=solid, junk=True, frequency=zipf(solid))


def _merged(forms: Iterable[Form]) -> list[Form]:
    """One form for each spelling, lemma and part of speech, with all of its tags."""
    merged: dict[tuple[str, str, str], Form] = {}
    for form in forms:
        key = (form.text, form.lemma, min(form.tags).partition(":")[0])
        first = merged.setdefault(key, form)
        if first is not form:
            easiest = min(first, form, key=lambda form: form.level.rank)
            merged[key] = replace(easiest, tags=first.tags | form.tags)
    return list(merged.values())
