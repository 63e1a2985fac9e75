import subprocess
import sys
from pathlib import Path

import pytest

from toutilix.language.lexicon import Level, load

EN, FR = load("en"), load("fr")


def tags(text):
    return {tag for entry in EN.lookup(text) for tag in entry.tags}


@pytest.mark.parametrize(
    ("lexicon", "words"),
    [
        (EN, "zen bot swum odour odor emoji selfies vlogging I don’t Dad's dogs' café Priya Paris"),
        (FR, "zen blog irions neuves ça cœur coeur"),
    ],
)
def test_t7_everyday_words_are_known_and_clean(lexicon, words):
    assert [word for word in words.split() if not lexicon.knows(word)] == []
    assert lexicon.offensive_in(words) is None


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_knows_the_words_that_families_play(lang):
    words = (Path(__file__).parent / f"samples/played-{lang}.txt").read_text("utf-8").split()
    assert len(words) == 300
    assert [word for word in words if not load(lang).knows(word)] == []
    assert [word for word in words if load(lang).is_offensive(word)] == []


@pytest.mark.parametrize("word", ["yoyo", "yoyos", "tshirt", "xray", "grownup"])
def test_a_hyphen_may_be_left_out(word):
    assert EN.knows(word)


@pytest.mark.parametrize("text", ["", " ", "zzq", "c4t", "cat dog", "dont", "cs", "ands", "\t猫"])
def test_what_is_no_word_is_unknown(text):
    assert not EN.knows(text)
    assert EN.level_of(text) is None
    assert EN.define(text) is None


def test_lookup_ignores_case_and_accents_but_puts_the_exact_spelling_first():
    assert {entry.text for entry in FR.lookup("PATE")} >= {"pâte", "pâté"}
    assert FR.lookup("pâté")[0].text == "pâté"
    assert FR.lookup("Pâte ")[0].text == "pâte"
    assert EN.lookup("May")[0].name
    assert not EN.lookup("may")[0].name


@pytest.mark.parametrize(
    ("word", "tag"),
    [
        ("swum", "VERB:VBN"),
        ("swam", "VERB:VBD"),
        ("mice", "NOUN:NNS"),
        ("sheep", "NOUN:NNS"),
        ("happiest", "ADJ:JJS"),
        ("is", "AUX:VBZ"),
        ("don't", "AUX:VBP+RB"),
        ("I'm", "PRON:PRP+VBP"),
        ("Dad's", "NOUN:NN+POS"),
        ("Aisha", "PROPN:NNP"),
    ],
)
def test_english_words_carry_their_grammar(word, tag):
    assert tag in tags(word)


def test_a_function_word_has_no_far_fetched_reading():
    assert tags("he") == {"PRON:PRP"}
    assert tags("dog") >= {"NOUN:NN"}
    assert "NOUN:NNS" not in tags("dog")


@pytest.mark.parametrize(
    ("level", "words"),
    [
        (Level.child, "pizza zebra robot dinosaur pudding tummy jumped colour color mum mom the"),
        (Level.everyday, "government economy rodeo heron bet quit odour odor blog"),
    ],
)
def test_levels_follow_what_people_know(level, words):
    assert {word: EN.level_of(word) for word in words.split()} == dict.fromkeys(
        words.split(), level
    )


def test_no_form_of_an_unfit_word_is_fit_to_offer():
    for word in ("raped", "raping", "sexier", "murdered", "heroin", "cock's", "lewdly", "hottie"):
        assert all(entry.junk or entry.name for entry in EN.lookup(word)), word
        assert EN.knows(word)


@pytest.mark.parametrize("word", ["deers", "wolfs", "datum", "adz", "bushel"])
def test_odd_words_are_not_everyday(word):
    assert not Level.everyday.includes(EN.level_of(word))


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("mere", "mère"), ("MÈRE", "mère"), ("OEUF", "œuf"), ("pâté", "pâté"), ("ou", "ou")],
)
def test_t1_accents_are_shown_back(typed, shown):
    assert FR.spelled(typed) == shown


def test_capitals_are_shown_back_for_names_only():
    assert [EN.spelled(word) for word in ("paris", "Rose", "i", "Zzq")] == [
        "Paris",
        "rose",
        "I",
        "Zzq",
    ]


def test_an_innocent_reading_makes_a_spelling_clean():
    assert FR.is_offensive("taré")
    assert FR.is_offensive("MERDES")
    assert not FR.is_offensive("tare")
    assert not FR.is_offensive("rape")
    assert all(map(EN.is_offensive, ["Shits", "fucking", "shitted", "bitchier", "wankers", "shít"]))
    assert not any(
        map(EN.is_offensive, ["cock", "ass", "tit", "Jew", "gay", "spices", "sniggered"])
    )


@pytest.mark.parametrize(
    ("lexicon", "text", "found"),
    [
        (EN, "What a SHITTY day!", "SHITTY"),
        (EN, "the bitch’s hat", "bitch's"),
        (EN, "a shit-coloured hat", "shit"),
        (EN, "You son of a bitch.", "son of a bitch"),
        (EN, "Screw  you", "Screw you"),
        (EN, "Tom_fuck99", "fuck"),
        (EN, "BigShit", "BigShit"),
        (EN, "fuuuuck", "fuuuuck"),
        (EN, "sh1t", "sh1t"),
        (EN, "f.u.c.k", "f.u.c.k"),
        (FR, "C’est l'enculé du coin", "enculé"),
        (FR, "Ta gueule !", "Ta gueule"),
    ],
)
def test_finds_the_offence_in_a_text(lexicon, text, found):
    assert lexicon.offensive_in(text) == found


@pytest.mark.parametrize(
    ("lexicon", "text"),
    [
        (EN, "The pen is in Scunthorpe, class 455."),
        (EN, "Who're you? She'd hit it. Poof! Shiitake!"),
        (EN, "<b>Zoé</b> O'Neil McCoy & Cassie"),
        (FR, "Un concombre dans l’cul-de-sac, Constance."),
    ],
)
def test_finds_no_offence_in_innocent_text(lexicon, text):
    assert lexicon.offensive_in(text) is None


@pytest.mark.parametrize(
    ("word", "part"),
    [
        ("tigers", "cat"),
        ("swum", "water"),
        ("rose", "flower"),
        ("the", "noun"),
        ("paris", "France"),
        ("berlin", "Germany"),
        ("Turkey", "country"),
        ("turkey", "bird"),
        ("Priya", "name"),
        ("cock", "chicken"),
        ("selfie", "photo"),
    ],
)
def test_defines_the_commonest_sense(word, part):
    assert part in EN.define(word)


def test_defines_every_child_word_and_no_offensive_one():
    index = EN.index
    assert [word for word in index.words[: index.sizes[Level.child]] if not EN.define(word)] == []
    assert EN.define("shit") is None
    assert FR.define("merde") is None


@pytest.mark.parametrize(
    ("lexicon", "typed", "meant"),
    [
        (EN, "freind", "friend"),
        (EN, "becuase", "because"),
        (EN, "rabit", "rabbit"),
        (EN, "Elefant", "elephant"),
        (FR, "elefant", "éléphant"),
        (FR, "maisson", "maison"),
    ],
)
def test_nearest_spellings(lexicon, typed, meant):
    assert meant in lexicon.nearest(typed)


def test_nearest_spellings_are_clean_and_near():
    assert EN.nearest("freind", count=1) == ["friend"]
    assert "shit" not in EN.nearest("shiit", count=50)
    assert EN.nearest("xqzzkwv") == EN.nearest("") == EN.nearest("a" * 10_000) == []


def test_own_words_leave_the_shared_lexicon_alone():
    own = EN.with_words(["Zorglub", "adz", "fuck"], barred=["Friend"])
    assert (own.added, own.barred) == ({"ZORGLUB", "ADZ", "FUCK"}, {"FRIEND"})
    assert own.level_of("zorglub") is own.level_of("adz") is Level.child
    assert own.nearest("zorglob") == ["Zorglub"]
    assert own.is_offensive("fuck")
    assert not own.knows("friend")
    assert "friend" not in own.nearest("freind")
    assert EN.knows("friend")
    assert not EN.knows("zorglub")


def test_own_words_pile_up_and_a_bar_wins():
    own = EN.with_words(["zorg", "blurp"]).with_words(["glorp"], barred=["zorg"])
    assert own.added == {"BLURP", "GLORP"}
    texts = {entry.text for entry in own.with_words(barred=["cat"]).entries()}
    assert texts & {"zorg", "blurp", "glorp", "cat", "dog"} == {"blurp", "glorp", "dog"}


@pytest.mark.parametrize(
    ("lexicon", "words"),
    [
        (EN, "TV DVD DVDs CD PE BBQ OK PC USB GPS SMS QR DJ BMX"),
        (FR, "BD TGV DVD CD CP CE1 CM2 VTT SMS GPS WC USB QR EPS TV PC"),
    ],
)
def test_spoken_abbreviations_are_known_and_defined_but_never_offered(lexicon, words):
    for word in words.split():
        assert lexicon.knows(word.lower()), word
        assert lexicon.define(word) not in (None, "a name"), word
    assert not set(words.upper().split()) & set(lexicon.index.letters)


def test_a_look_up_does_not_import_numpy():
    script = (
        "import sys; from toutilix.language.lexicon import load;"
        "assert load('en').define('cat') and 'numpy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
