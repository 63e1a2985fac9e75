import pytest

from toutilix.language.cells import MOST_CHARACTERS
from toutilix.language.wordlist import MOST_WORDS, read_list
from toutilix.messages import LANGUAGES, say
from toutilix.rules.letters import ALPHABET
from toutilix.rules.refusal import Refusal


@pytest.mark.parametrize(
    "text",
    [
        "cat\nélève\ndon't\n",
        "cat\r\nélève\r\ndon’t",
        "cat\rélève\rdon't\r",
        "\ufeffCAT\n\n\n  E\u0301le\u0300ve\u00a0\nDon't\ncat\n",
        "cat, élève, don't.",
        "cat;élève;;\n;;;\ndon't;;;",
        "cat\télève, don't",
        "cat élève don't",
        '"cat","élève"\n"don\'t",""',
        "\"cat\nélève\ndon't",
        "1. cat\n2) élève\n10 - don't",
        "1,cat\n2,élève\n3,don't",
        "- cat\n• élève\n* don't",
        "Word\ncat\nélève\ndon't",
        "the cat\nL’élève\ndon't",
        "1. A cat\n2. un  élève\n3. don't",
        "a cat;1\nune élève;1\ndon't;2",
        "Spellings for week 3\ncat\nélève\ndon't",
        "Animals:\ncat\nélève\nOthers:\ndon't",
        "Dictée;;\n;;\nN°;MOT ;Sens\n1;cat;pet, furry\n2;élève;pupil\n3;don't;",
        "```\ncat\nélève\ndon't\n```",
        "| Word | Week |\n|---|---|\n| cat | 1 |\n| élève | 1 |\n| don't | 2 |",
        "word,count\ncat,1\nélève,2\ndon't,3\nTotal,6",
        "Details,,Values\nword,meaning,week\ncat,pet,1\nélève,pupil,1\ndon't,no,2",
        "word,week\nmot,semaine\ncat,1\nélève,1\nword,week\ndon't,2",
        "Item;Week\ncat;1\nélève;1\ndon't;2",
        "cat\ta small pet\teasy\nélève\tone who learns\teasy\ndon't\tdo not\teasy",
        'sep=,\nClass 2 list\nnotes,words\n"one,\ntwo",cat\nhard,élève\n,don\'t',
    ],
)
def test_a_list_reads_the_same_however_it_is_saved(text):
    assert read_list(text).words == ("cat", "élève", "don't")


@pytest.mark.parametrize("text", ["cat\nword\ndog", "cat, word, dog", "cat, word\ndog"])
def test_a_heading_among_the_words_is_a_word(text):
    assert read_list(text) == (("cat", "word", "dog"), ())


def test_only_an_article_before_one_word_is_dropped():
    listed = read_list("le\nle chat\naujourd’hui\ns’habiller\nune pomme de terre\ndès que")
    assert listed.words == ("le", "chat", "aujourd'hui", "habiller")
    assert [message.code for message in listed.left_out] == ["words.several"] * 2


def test_total_is_a_word_like_any_other():
    assert read_list("cat\ndog\nTotal").words == ("cat", "dog", "total")
    assert read_list("word,week\ncat,1\ntotal,2").words == ("cat", "total")


def test_says_when_it_read_several_columns_with_no_heading():
    listed = read_list("cat,chat\ndog,chien")
    assert [message.code for message in listed.left_out] == ["words.columns"]


def test_says_what_was_left_out_and_why():
    listed = read_list("My list\nword,meaning\ncat,pet\n\nice cream,food\nr2d2,robot\nкот,pet\n")
    assert listed.words == ("cat",)
    assert [(m.code, m.params["line"], m.params["text"]) for m in listed.left_out] == [
        ("words.title", 1, "My list"),
        ("words.title", 2, "word"),
        ("words.other_column", 2, "meaning"),
        ("words.several", 5, "ice cream"),
        ("words.not_one", 6, "r2d2"),
        ("words.not_one", 7, "кот"),
    ]
    for lang in LANGUAGES:
        assert all(m.params["text"] in say(lang, m.code, **m.params) for m in listed.left_out)


def test_quotes_no_control_character_and_no_long_text():
    [message] = read_list("cat\n\x1b[31m" + "x" * 500).left_out
    assert message.params["text"].isprintable()
    assert len(message.params["text"]) < 50


def too_many_words():
    numbers = range(MOST_WORDS + 1)
    return "\n".join("".join(ALPHABET[int(digit)] for digit in str(n)) for n in numbers)


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: "", "words.list_empty"),
        (lambda: "1\n2\n;;\n", "words.list_empty"),
        (lambda: "a" * (MOST_CHARACTERS + 1), "words.list_too_big"),
        (lambda: 'cat\n"' + "a" * 200_000, "words.list_unreadable"),
        (too_many_words, "words.list_too_long"),
    ],
)
def test_refuses_with_the_cause(make, code):
    with pytest.raises(Refusal) as refusal:
        read_list(make())
    assert refusal.value.code == code
    assert all(say(lang, code, **refusal.value.params) for lang in LANGUAGES)
