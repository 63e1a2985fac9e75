from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.games import refused
from toutilix.rules.composix import sentence
from toutilix.rules.composix.sentence import align, fit, lit_letters
from toutilix.rules.refusal import Refusal


@pytest.mark.parametrize("apostrophe", "'’‘ʼ")
def test_t3_every_apostrophe_is_the_same(apostrophe):
    assert fit(f"I don{apostrophe}t know.", "ITK", "en") == ("I", "don't", "know")
    assert fit(f"L{apostrophe}eau bout.", "AB", "fr") == ("L'eau", "bout")
    assert fit(f"L{apostrophe}eau bout.", "LUT", "fr") == ("L'", "eau", "bout")


@pytest.mark.parametrize(
    ("text", "faces", "lit"),
    [
        ("« L’eau bout ! »", "LUT", "« [L]’ea[u] bou[t] ! »"),
        ("Dis-moi, ma sœur.", "MAE", "Dis-[m]oi, m[a] s[œ]ur."),
        ("Dis-moi 🙂 où, à 10:30 ?", "SIU**", "Di[s]-mo[i] 🙂 o[ù], à 10:30 ?"),
    ],
)
def test_each_cards_letter_is_found_in_the_sentence_as_it_is_shown(text, faces, lit):
    places = lit_letters(text, fit(text, faces, "fr"), faces)
    assert "".join(f"[{each}]" if at in places else each for at, each in enumerate(text)) == lit


@pytest.mark.parametrize(("word", "faces"), [("sœur", "OE"), ("Ça", "CA"), ("ex-æquo", "AE")])
def test_t2_accents_and_ligatures_fit_their_plain_letters(word, faces):
    for face in faces:
        assert fit(word, face, "fr") == (word,)


@pytest.mark.parametrize(
    ("lang", "text", "counts"),
    [
        ("en", "don't", [1]),
        ("en", "The dogs' bowls", [3]),
        ("en", "Eat ice-cream!", [2, 3]),
        ("en", "Wait — no , stop ... !", [3]),
        ("en", "Stop,thief!", [2]),
        ("en", "'Hello,' she said.", [3]),
        ("en", "Come at 10:30 p.m.", [4]),
        ("en", "I have 1,000 cats.", [4]),
        ("fr", "Dis-moi !", [1, 2]),
        ("fr", "J'aime l'eau.", [2, 3, 4]),
        ("fr", "Aujourd'hui", [1]),
        ("fr", "jusqu’aujourd’hui", [1, 2]),
        ("fr", "« Viens\u00a0! » - dit\u2011il", [2, 3]),
        ("fr", "l'arc-en-ciel", [1, 2, 3, 4]),
    ],
)
def test_ruling_3_how_many_words_a_text_may_count_as(lang, text, counts):
    assert [count for count in range(1, 8) if _fits(text, "*" * count, lang)] == counts


def test_ruling_3_each_elision_counts_whichever_way_fits():
    assert fit("J'aime l'eau.", "JMU", "fr") == ("J'", "aime", "l'eau")
    assert fit("J'aime l'eau.", "MLU", "fr") == ("J'aime", "l'", "eau")


def test_a_refusal_names_the_word_or_the_count():
    with refused("letter_missing", number=3, word="time", letter="K"):
        fit("Try another time!", "TOK", "en")
    with refused("letter_missing", number=3, word="bout", letter="K"):
        fit("L'eau bout.", "LUK", "fr")
    with refused("word_count", count=2, found=3):
        fit("Try ice-cream today!", "TO", "en")


def test_an_unfinished_sentence_is_lined_up_where_it_fits():
    assert align("L'eau", "AB", "fr") == ("L'eau",)
    assert align("L'eau bout", "LEBS", "fr") == ("L'", "eau", "bout")
    assert align("", "LUT", "fr") == ()


def test_500_hyphenated_parts_are_each_read_once(monkeypatch):
    read = []
    monkeypatch.setattr(sentence, "fold", lambda word: read.append(word) or word.upper())
    assert len(fit("-".join("a" * 500), "A" * 13, "fr")) == 13
    assert sum(map(len, read)) < 1000 * 20


@given(
    st.lists(st.text("abc", min_size=1, max_size=2), min_size=1, max_size=6),
    st.lists(st.sampled_from(" -'"), min_size=5, max_size=5),
    st.text("ABC*", min_size=1, max_size=4),
)
def test_a_sentence_fits_exactly_when_some_way_of_splitting_it_does(parts, joints, faces):
    def joined(marks):
        return "".join(mark + part for mark, part in zip(("", *marks), parts, strict=False))

    splits = [joined(marks).upper().split() for marks in product(*({j, " "} for j in joints))]
    expected = any(
        len(words) == len(faces)
        and all(face in word + "*" for word, face in zip(words, faces, strict=True))
        for words in splits
    )
    assert _fits(joined(joints), faces, "fr") == expected


def _fits(text, faces, lang):
    try:
        return bool(fit(text, faces, lang))
    except Refusal:
        return False
