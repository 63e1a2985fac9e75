import pytest

from toutilix.language.lexicon import load
from toutilix.language.referee.tokens import readings


def keys(lang, text):
    return [" ".join(token.key for token in tokens) for tokens in readings(text, load(lang))]


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("en", "“We won’t,” said Zorblax…", "we will n't , said <name>"),
        ("en", "they didnt see 3 cats", "they did n't see two cats"),
        ("en", "Dad's sky-pink hat", "dad 's sky pink hat"),
        ("en", "I like Rose", "i like Rose"),
        ("en", "I Like Rose", "i like rose"),
        ("fr", "Où va-t-il ?", "où va -il"),
        ("fr", "ou va t il", "ou va -il"),
        ("fr", "Qu'est-ce qu'il dit aujourd'hui ?", "qu' est -ce qu' il dit aujourd'hui"),
        ("fr", "j aime leau", "j' aime l' eau"),
        ("fr", "Donne-m'en, grand-père !", "donne m' en , grand-père"),
    ],
)
def test_the_likeliest_reading(lang, text, expected):
    assert keys(lang, text)[0] == expected


def test_a_familiar_word_may_also_have_lost_its_apostrophe():
    assert keys("en", "its late") == ["its late", "it 's late"]
    assert keys("fr", "il ta vu") == ["il ta vu", "il t' a vu"]


def test_a_plural_is_not_taken_for_a_contraction():
    assert keys("en", "the dogs barking") == ["the dogs barking"]
