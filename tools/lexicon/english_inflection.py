"""Which spellings are forms of which English lemmas."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator
from functools import cache
from typing import NamedTuple

from tools.lexicon import wordnet
from tools.lexicon.english_sources import LARGEST_SIZE, inflection_table, own, scowl, zipf
from toutilix.language.entry import key_of

POS_OF_HEADING = {
    "nouns": "NOUN",
    "uncounted": "NOUN",
    "verbs": "VERB",
    "adjectives": "ADJ",
    "adverbs": "ADV",
}
_BASE_TAGS = {"NOUN": ("NN",), "VERB": ("VB", "VBP"), "ADJ": ("JJ",), "ADV": ("RB",)}
_TABLE_COLUMNS = {
    "NOUN": ("NNS",),
    "VERB": ("VBD", "VBN", "VBG", "VBZ"),
    "ADJ": ("JJR", "JJS"),
    "ADV": ("RBR", "RBS"),
}
_ADJECTIVE_ENDING = re.compile(r".*(able|ible|al|ant|ed|ful|ic|ing|ish|ive|less|like|ous|[^aetr]y)")
_WORD = re.compile(r"[a-z]+(-[a-z]+)*")
_ROMAN_NUMERAL = re.compile(r"(?=...)c{0,3}(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
_RAREST_FROM_WORDNET = 1.5


class Lemma(NamedTuple):
    word: str
    pos: str


type Paradigm = dict[str, set[str]]
"""Each spelling of a lemma, with its Penn Treebank tags."""


def suffixed(word: str, suffix: str) -> str:
    """A word with `s`, `ed`, `ing`, `er` or `est`, by the regular rules of spelling."""
    if re.search(r"[^aeiou]y$", word) and suffix != "ing":
        return word[:-1] + ("ies" if suffix == "s" else f"i{suffix}")
    if suffix == "s":
        return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")
    if suffix == "ing" and word.endswith("ie"):
        return f"{word[:-2]}ying"
    if word.endswith("e") and not (suffix == "ing" and word.endswith(("ee", "oe", "ye"))):
        return word[:-1] + suffix
    if re.fullmatch(r"(qu|[^aeiou])*[aeiou][^aeiouwxy]", word):
        return word + word[-1] + suffix
    return word + suffix


def regular(lemma: Lemma) -> Iterator[tuple[str, str]]:
    """The base form and the regular inflections of a noun or a verb, with their tags."""
    yield from ((lemma.word, tag) for tag in _BASE_TAGS[lemma.pos])
    if lemma.pos == "NOUN":
        yield re.sub(r"mans$", "men", suffixed(lemma.word, "s")), "NNS"
    elif lemma.pos == "VERB":
        for suffix, tag in (("s", "VBZ"), ("ing", "VBG"), ("ed", "VBD"), ("ed", "VBN")):
            yield suffixed(lemma.word, suffix), tag


def listed(name: str) -> dict[Lemma, bool]:
    """The lemmas of one of our lists, and whether each is marked as less familiar."""
    return {
        Lemma(word.lstrip("~"), pos): word.startswith("~")
        for heading, pos in POS_OF_HEADING.items()
        for word in own(name).get(heading, ())
    }


@cache
def spellings() -> dict[str, int]:
    """Every attested common word, with its SCOWL size."""
    sizes = {
        word: LARGEST_SIZE
        for word in wordnet.senses()
        if _WORD.fullmatch(word) and len(word) > 4 and zipf(word) >= _RAREST_FROM_WORDNET
    }
    # English is written without accents as often as with them.
    for word, size in sorted(scowl("words").items(), key=lambda item: -item[1]):
        sizes[key_of(word)] = size
    two_letters = own("extra")["two letters"]
    return {
        word: size
        for word, size in sizes.items()
        if _WORD.fullmatch(word) and re.search("[aeiouy]", word)
        if len(word) > 2 or word in two_letters
        if word not in own("levels")["not words"] and not _ROMAN_NUMERAL.fullmatch(word)
    }


@cache
def paradigms() -> dict[Lemma, Paradigm]:
    attested = spellings()
    ours = listed("child") | listed("extra")
    grammar = {
        word.lstrip("~").partition("=")[0].lower()
        for words in own("grammar").values()
        for word in words
    }
    sourced = {Lemma(*key) for key in inflection_table()} | {
        Lemma(word, sense.pos) for word, senses in wordnet.senses().items() for sense in senses
    }
    lemmas = {lemma for lemma in sourced if lemma.word in attested and lemma.word not in grammar}
    found = {lemma: _paradigm(lemma, attested, lemma in ours) for lemma in lemmas | ours.keys()}
    for name in ("child", "extra"):
        for word in own(name)["plurals"]:
            found[Lemma(word.lstrip("~"), "NOUN")] = {word.lstrip("~"): {"NNS"}}
    covered = grammar | {word for paradigm in found.values() for word in paradigm}
    # Shortest first, so that a stem is met before its inflections.
    for word in sorted(attested, key=lambda word: (len(word), word)):
        if word not in covered and not _is_false_plural(word, grammar):
            for lemma in _guessed_lemmas(word, attested):
                found[lemma] = _paradigm(lemma, attested, ours=False)
                covered.update(found[lemma])
    return found


def _is_false_plural(word: str, grammar: Container[str]) -> bool:
    """Spelling checkers list plurals of anything, such as `hes` and `ands`."""
    return word.endswith("s") and word[:-1] in grammar and len(word) <= 5


def _paradigm(lemma: Lemma, attested: Container[str], ours: bool) -> Paradigm:
    paradigm = defaultdict(set, {lemma.word: set(_BASE_TAGS[lemma.pos])})
    for word, tag in _inflections(lemma):
        if word in attested:
            paradigm[word].add(tag)
    tags = set().union(*paradigm.values())
    if ours and not (lemma.pos == "NOUN" and is_uncounted(lemma.word)):
        for word, tag in regular(lemma):
            if tag not in tags:
                paradigm[word].add(tag)
    return dict(paradigm)


def is_uncounted(noun: str) -> bool:
    return any({noun, f"~{noun}"} & set(own(name)["uncounted"]) for name in ("child", "extra"))


def _inflections(lemma: Lemma) -> Iterator[tuple[str, str]]:
    """Likely inflections, to be kept if they are attested."""
    word, pos = lemma
    columns = dict(zip(_TABLE_COLUMNS[pos], inflection_table().get(lemma, ()), strict=False))
    if pos == "VERB" and columns:
        columns["VBN"] = columns["VBN"] + [
            past for past in columns["VBD"] if not columns["VBN"] or past.endswith("ed")
        ]
    for tag, words in columns.items():
        # The table repeats a noun as its own plural to say that it can be uncounted.
        yield from ((form, tag) for form in words if form != word or tag != "NNS")
    irregular = [form for form in wordnet.irregular().get(lemma, ()) if form != word]
    if pos == "NOUN":
        if word in own("levels")["own plurals"]:
            yield word, "NNS"
        yield from ((form, "NNS") for form in irregular)
        if not word.endswith("s") or word.endswith(("ss", "us", "as", "is")):
            yield from regular(lemma)
            yield suffixed(word, "s"), "NNS"
        if word.endswith("o"):
            yield f"{word}es", "NNS"
    elif pos == "VERB":
        known = {form for words in columns.values() for form in words}
        for form in set(irregular) - known:
            tags = ["VBG"] if form.endswith("ing") else ["VBZ"] if form.endswith("s") else None
            yield from ((form, tag) for tag in tags or ("VBD", "VBN"))
        if not columns:
            yield from regular(lemma)
    elif pos == "ADJ":
        yield from ((form, "JJS" if form.endswith("st") else "JJR") for form in irregular)
        # Without `est` beside it, `er` is more likely to make a noun.
        if suffixed(word, "est") in spellings() and suffixed(word, "er") in spellings():
            yield suffixed(word, "er"), "JJR"
            yield suffixed(word, "est"), "JJS"


def _guessed_lemmas(word: str, attested: Container[str]) -> Iterator[Lemma]:
    """Parts of speech for a word that no source tags, from its ending and its relatives."""
    verb = suffixed(word, "ed") in attested and suffixed(word, "ing") in attested
    if verb:
        yield Lemma(word, "VERB")
    if word.endswith("ly"):
        yield Lemma(word, "ADV")
    elif _ADJECTIVE_ENDING.fullmatch(word) and suffixed(word, "s") not in attested:
        yield Lemma(word, "ADJ")
    elif not verb:
        yield Lemma(word, "NOUN")
