import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from toutilix.language.lexicon import load
from toutilix.language.referee import doubts, score
from toutilix.messages import say
from toutilix.rules.refusal import Message

PIECES = ["l", "qu", "t", "s", "a", "il", "is", "n't", "'", "-", ",", ".", "É", "7"]


def codes(lang, text):
    return [message.code.removeprefix("referee.") for message in doubts(text, load(lang))]


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "Dive!"),
        ("en", "Don't!"),
        ("en", "Geese honk."),
        ("en", "I don’t know."),
        ("en", "Six jealous teapots squeeze my fuzzy slippers."),
        ("en", "Why does Zorblax hide under the stairs?"),
        ("en", "she doesnt like kiwis"),
        ("en", "its my turn"),
        ("en", "WE FOUND 12 SHELLS"),
        ("en", "When the bell rang, all the children ran outside and jumped in puddles."),
        ("fr", "Plonge !"),
        ("fr", "Tais-toi !"),
        ("fr", "Va-t’en !"),
        ("fr", "Allons-y ensemble."),
        ("fr", "L’eau bout."),
        ("fr", "Six théières jalouses chatouillent mon pyjama."),
        ("fr", "Pourquoi Zorblax se cache-t-il sous l'escalier ?"),
        ("fr", "jai oublie ma recitation"),
        ("fr", "l ane na pas soif"),
        ("fr", "Voici ma sœur."),
        ("fr", "Tes parents savent-ils nager ?"),
        ("fr", "Les chats sont-ils gris ?"),
        ("fr", "Lave-toi les mains !"),
        ("fr", "las-tu vu"),
        ("fr", "il passe par la"),
        ("fr", "Quand la cloche sonne, tous les enfants sortent et sautent dans les flaques."),
    ],
)
def test_a_sentence_raises_no_doubt(lang, text):
    assert codes(lang, text) == []


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("en", "", ["no_verb"]),
        ("en", "?!", ["no_verb"]),
        ("en", "Giraffe.", ["one_word"]),
        ("en", "Jumping.", ["one_word"]),
        ("en", "A tiny green umbrella.", ["no_verb"]),
        ("en", "The big brown bear.", ["no_verb"]),
        ("en", "My sister is looking for her little brother and", ["cut_off"]),
        ("en", "Cat the drinks milk her.", ["order"]),
        ("en", "I like qzxwvk and qzxwvk.", ["unknown_word"]),
        ("fr", "Girafe.", ["one_word"]),
        ("fr", "Mangé.", ["one_word"]),
        ("fr", "La grande porte rouge.", ["no_verb"]),
        ("fr", "Nous allons à la", ["cut_off"]),
        ("fr", "Je vais dans la", ["cut_off"]),
        ("fr", "Parce que j’ai faim.", ["cut_off"]),
        ("fr", "Ma robe est bleu.", ["wrong_form"]),
        ("fr", "Chat le boit lait son.", ["order"]),
    ],
)
def test_a_doubt_says_why(lang, text, expected):
    assert codes(lang, text) == expected


@pytest.mark.parametrize(
    ("lang", "text", "code", "word"),
    [
        ("en", "My freind sings.", "did_you_mean", "friend"),
        ("en", "Elefants eats grass the.", "did_you_mean", "elephants"),
        ("en", "We are very happy giraffe.", "stray_word", "giraffe"),
        ("fr", "Mon chapau vole.", "did_you_mean", "chapeau"),
        ("fr", "Nous sommes très contents girafe.", "stray_word", "girafe"),
    ],
)
def test_a_doubt_names_the_word(lang, text, code, word):
    message = doubts(text, load(lang))[-1]
    assert message.code == f"referee.{code}"
    assert word in message.params.values()


@pytest.mark.parametrize(
    ("lang", "text", "culprits"),
    [
        ("en", "The rabbits is very hungry today.", {"rabbits", "is"}),
        ("fr", "Demain, nous partirez à la mer.", {"nous", "partirez"}),
    ],
)
def test_broken_agreement_blames_only_the_words_at_odds(lang, text, culprits):
    [message] = doubts(text, load(lang))
    assert message.code in ("referee.disagree", "referee.wrong_form")
    assert set(message.params.values()) <= culprits


@pytest.mark.parametrize("text", ["Florp!", "The florp eats jam.", "We florp every day."])
def test_a_word_that_the_table_added_can_play_any_part(text):
    assert doubts(text.lower(), load("en"))
    assert doubts(text.lower(), load("en").with_words(["florp"])) == []


def test_the_longest_text_is_judged_and_a_longer_one_is_not():
    longest = "the dog barks and the cat runs and " * 28 + "we all go home early"
    assert len(longest) == 1000
    assert codes("en", longest) == []
    assert doubts(f"{longest}!", load("en")) == [
        Message("refusal.sentence_too_long", {"limit": 1000})
    ]


def test_scores_rank_texts_whatever_their_batch():
    texts = ["The fox eats my pizza.", "Fox the pizza my eats.", "", "Owls hoot.", "Of the."]
    together = score(texts, load("en"))
    assert together == pytest.approx([score([text], load("en"))[0] for text in texts], abs=1e-4)
    assert min(together[0], together[3]) > 0.5 > max(together[1], together[2], together[4])
    assert score([], load("en")) == []


@settings(max_examples=150, deadline=None)
@given(
    st.sampled_from(["en", "fr"]),
    st.lists(st.sampled_from(PIECES) | st.text(max_size=3)),
    st.sampled_from(["", " "]),
)
def test_any_text_gets_reasons_that_can_be_worded(lang, pieces, gap):
    text = gap.join(pieces)
    assert all(say(lang, message.code, **message.params) for message in doubts(text, load(lang)))
    assert 0 <= score([text], load(lang))[0] <= 1
