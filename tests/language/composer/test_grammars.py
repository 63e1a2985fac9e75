"""The shipped grammars, checked against the lexicon, which comes from other sources."""

import re
from random import Random

import pytest

from toutilix.language.composer import compose
from toutilix.language.composer.vocabulary import load_vocabulary
from toutilix.language.lexicon import Level, load
from toutilix.messages import LANGUAGES

# For each table, the tag that the lexicon must give to what a form makes.
TAGS = {
    "en": {
        "n": {"sg": "NN", "pl": "NNS"},
        "v": {"base": "VB", "s": "VBZ", "past": "VBD", "ing": "VBG"},
    },
    "fr": {
        "m": {"m sg": "mas:sg", "m pl": "mas:pl"},
        "f": {"f sg": "fem:sg", "f pl": "fem:pl"},
        "a": {"m sg": "mas:sg", "f sg": "fem:sg", "m pl": "mas:pl", "f pl": "fem:pl"},
        "v": {
            "inf": "infi",
            "pp": "ppas:mas:sg",
            "p1": "ipre:1sg",
            "p2": "ipre:2sg",
            "p3": "ipre:3sg",
            "p4": "ipre:1pl",
            "p5": "ipre:2pl",
            "p6": "ipre:3pl",
            "o2": "impe:2sg",
            "i3": "iimp:3sg",
            "i6": "iimp:3pl",
            "f3": "ifut:3sg",
            "f6": "ifut:3pl",
        },
    },
}

each_language = pytest.mark.parametrize("lang", LANGUAGES)


def spellings(lang):
    """Each word that the grammar can write, with the tag that it should have, if any."""
    vocabulary = load_vocabulary(lang)
    bits = vocabulary.morphology.bit_of
    return {
        (word.text.removeprefix("-"), tag if word.demand < 2 else "")
        for words in vocabulary.grammar.word_lists
        for values, tag in TAGS[lang].get(words.table, {"": ""}).items()
        for word in vocabulary.words(words, sum(bits[value] for value in values.split()))
    }


@each_language
def test_every_word_is_spelt_and_inflected_as_the_lexicon_has_it(lang):
    lexicon = load(lang)
    wrong = {
        (text, tag)
        for text, tag in spellings(lang)
        if not any(
            entry.text == text and not entry.offensive and any(t.endswith(tag) for t in entry.tags)
            for entry in lexicon.lookup(text)
        )
    }
    assert sorted(wrong) == []


def test_french_words_elide_as_the_lexicon_has_it():
    lexicon, vowel_sound = load("fr"), load_vocabulary("fr").morphology.vowel_sound
    for text in {text for text, _ in spellings("fr") if text.startswith("h")}:
        aspirated = any("USE:h" in entry.tags for entry in lexicon.lookup(text))
        assert aspirated != bool(vowel_sound.match(text)), text


@each_language
def test_every_rule_is_used(lang):
    assert not load_vocabulary(lang).grammar.unused_rules


@pytest.mark.parametrize(
    ("lang", "fault"),
    [
        ("en", r"\ba (?!uni)[aeiou]|\ban (?:uni|[^aeiou])|\b(?:he|she) (?:are|have|do)\b"),
        ("fr", r"\b(?<!-)(?:le|la|de|que|je|se|ne|ma|ta|sa|ce|du|au) (?!onze|oui)[aeéèiou]"),
        ("fr", r"\b(?:de|à) les? |’[^aàâeéèêiîoôœuh]|\bdes (?:petit|grand|joli|gros|beau|belle)"),
    ],
)
def test_neighbouring_words_suit_each_other(lang, fault):
    rng = Random(1)
    for _ in range(300):
        text = compose("*" * rng.randint(3, 9), load(lang), Level.all, rng).text
        assert not re.search(fault, text, re.IGNORECASE)


@pytest.mark.parametrize(
    ("lang", "text", "sound"),
    [
        ("en", "The cat drinks milk", True),
        ("en", "The cat drink milk", False),
        ("en", "The cake drinks milk", False),
        ("en", "She eats an apple", True),
        ("en", "She eats a apple", False),
        ("en", "Yesterday Zoe baked bread", True),
        ("en", "Tomorrow Zoe baked bread", False),
        ("en", "The soup is delicious", True),
        ("en", "The noodles is delicious", False),
        ("en", "The gardener gardens", False),
        ("en", "Tom asked Lucy to bake bread", True),
        ("en", "Tom bakes bread while Lucy swims", False),
        ("en", "Tom bakes bread and plays chess", False),
        ("en", "Tom carries a box upstairs", True),
        ("en", "Tom lifts a box upstairs", False),
        ("en", "They play that flute", False),
        ("en", "Girls joke", False),
        ("fr", "Emma et Zoé sont contentes", True),
        ("fr", "Emma et Zoé sont contents", False),
        ("fr", "Emma et Paul sont contents", True),
        ("fr", "Paul cueille de jolies fleurs", True),
        ("fr", "Paul cueille des jolies fleurs", False),
        ("fr", "Paul se repose", True),
        ("fr", "Paul a allé au zoo", False),
        ("fr", "Joue avec ton frère", True),
        ("fr", "Joue avec votre frère", False),
        ("fr", "Jouez avec ton frère", False),
        ("fr", "Le jardinier jardine", False),
        ("fr", "Paul aide Zoé à planter un arbre", True),
        ("fr", "Paul chante pendant que Zoé nage", False),
        ("fr", "Paul parle à les enfants", False),
        ("fr", "Paul veut danser joyeusement", False),
        ("fr", "Nous essayons nos blousons", True),
        ("fr", "Nous essayons notre blouson", False),
        ("fr", "Paul invite sa petite copine", False),
    ],
)
def test_the_grammar_holds_sound_sentences_only(lang, text, sound):
    faces = "*" * len(text.split())
    assert bool(compose(faces, load(lang), Level.all, Random(0), begun=text)) == sound
