import re
from random import Random

import pytest

from bench.composer import deal
from toutilix.language.composer import LONGEST_LINE, compose
from toutilix.language.lexicon import Level, load
from toutilix.messages import LANGUAGES, catalogue
from toutilix.rules.composix.sentence import fit, written_words
from toutilix.rules.letters import ALPHABET, letters_of

each_language = pytest.mark.parametrize("lang", LANGUAGES)


def composed(lang, lengths, count, level=Level.everyday, lexicon=None):
    rng = Random(3)
    lines = deal(lang, lengths, count, rng)
    return [(line, compose(line, lexicon or load(lang), level, rng)) for line in lines]


def pieces(text):
    return {letters_of(piece) for piece in re.split(r"\W", text)}


@each_language
def test_dealt_lines_get_sentences_that_fit_and_are_ready_to_show(lang):
    answers = [answer for answer in composed(lang, range(1, 14), 78) if answer[1]]
    assert len(answers) >= 76
    for line, sentence in answers:
        assert sentence.words == fit(sentence.text, line, lang)
        assert sentence.text[0].isupper()
        assert re.search(r"\w\.$|\w\u00a0[!?]$" if lang == "fr" else r"\w[.!?]$", sentence.text)
        assert "'" not in sentence.text
        assert not load(lang).offensive_in(sentence.text)
        assert sentence.shape
        assert set(sentence.shape) <= catalogue(lang).keys()


@each_language
def test_a_child_hears_only_a_childs_words(lang):
    lexicon = load(lang)
    for _, sentence in composed(lang, range(1, 6), 60, Level.child):
        for word in sentence.words if sentence else ():
            parts = [word] if lexicon.knows(word) else re.split(r"(?<=')|-", word)
            assert {lexicon.level_of(part) for part in parts} == {Level.child}, sentence.text


@each_language
@pytest.mark.parametrize("level", [Level.child, Level.everyday])
def test_every_letter_has_a_one_word_verb(lang, level):
    lexicon = load(lang)
    # The only French verb with a W that a family knows is no word of a small child's.
    for face in ALPHABET.replace("W", "") if (lang, level) == ("fr", "child") else ALPHABET:
        [word] = compose(face, lexicon, level, Random(0)).words
        verb = re.split(r"-(?:toi|moi|nous|vous)", word)[0]
        assert any(tag.startswith("VERB") for entry in lexicon.lookup(verb) for tag in entry.tags)


@each_language
def test_the_same_seed_gives_the_same_sentence_whatever_came_before(lang):
    first = compose("TOMAS", load(lang), Level.everyday, Random(7))
    composed(lang, range(3, 6), 6, Level.child)
    assert compose("TOMAS", load(lang), Level.everyday, Random(7)) == first


@each_language
def test_nothing_is_said_twice_even_when_that_leaves_nothing_to_say(lang):
    said = []
    while sentence := compose("Q", load(lang), Level.everyday, Random(0), avoid=said):
        assert letters_of(sentence.text) not in map(letters_of, said)
        said.append(sentence.text.lower().replace("!", "."))
    assert len(said) >= 3


@pytest.mark.parametrize(
    ("lang", "faces", "begun", "start"),
    [
        ("en", "TOSE", "the dog", "The dog "),
        ("en", "OSE", "You", "You "),
        ("en", "OS", "You", "You "),
        ("en", "ITE", "I", "I "),
        ("en", "EATOS", "We", "We "),
        ("en", "IKA", "I  LIKE", "I like "),
        ("en", "LAE", "Let’s", "Let’s "),
        ("fr", "EATS", "le chat", "Le chat "),
        ("fr", "EOS", "l'ecureuil", "L’écureuil "),
        ("fr", "LEOS", "L’écureuil", "L’écureuil "),
        ("fr", "VAE", "veux-tu", "Veux-tu "),
        ("fr", "VTAE", "Veux-tu", "Veux-tu "),
    ],
)
def test_a_begun_sentence_is_finished(lang, faces, begun, start):
    sentence = compose(faces, load(lang), Level.everyday, Random(0), begun=begun)
    assert sentence.text.startswith(start)


@pytest.mark.parametrize(
    "begun", ["The the", "Blorg", "My dog", "The dog eats my pizza", "the " * 400]
)
def test_a_start_that_cannot_be_finished_gets_nothing(begun):
    assert compose("TOSE", load("en"), Level.everyday, Random(0), begun=begun) is None


@pytest.mark.parametrize("faces", ["", "E" * (LONGEST_LINE + 1), "A!B", "abc"])
def test_what_is_no_line_gets_nothing(faces):
    assert compose(faces, load("en"), Level.everyday, Random(0)) is None


@each_language
def test_the_longest_line_is_answered(lang):
    assert compose("*" * LONGEST_LINE, load(lang), Level.everyday, Random(0))


def test_no_effort_gets_nothing():
    assert compose("TOM", load("en"), Level.everyday, Random(0), effort=0) is None


@pytest.mark.parametrize(
    ("lang", "barred"), [("en", ["the", "Grandma", "Max"]), ("fr", ["le", "tu", "été", "avec"])]
)
def test_barred_words_never_appear(lang, barred):
    def heard(lexicon):
        answers = composed(lang, range(4, 7), 45, lexicon=lexicon)
        return set().union(*(pieces(sentence.text) for _, sentence in answers if sentence))

    letters = set(map(letters_of, barred))
    assert heard(load(lang)) & letters
    assert not heard(load(lang).with_words(barred=barred)) & letters


@pytest.mark.parametrize(("lang", "word"), [("en", "carrots"), ("fr", "carottes")])
def test_a_teachers_word_is_favoured(lang, word):
    def uses(lexicon):
        texts = (compose("****", lexicon, Level.everyday, Random(seed)).text for seed in range(20))
        return sum(word in written_words(text) for text in texts)

    assert uses(load(lang).with_words([word])) >= uses(load(lang)) + 8


def test_a_teachers_word_of_unknown_meaning_is_only_quoted():
    lexicon = load("en").with_words(["photosynthesis", "shit"])
    texts = [compose("***", lexicon, Level.child, Random(seed)).text for seed in range(10)]
    using = [text for text in texts if "photosynthesis" in text]
    assert using
    assert all("“photosynthesis”" in text for text in using)
    assert not any("shit" in text for text in texts)
