"""The shipped French data: what it knows, offers, refuses and explains."""

import pytest

from toutilix.language.finder import find
from toutilix.language.lexicon import Level, load

french = load("fr")


def words(text):
    return pytest.mark.parametrize("word", text.split())


def tags(word):
    return {tag for entry in french.lookup(word) if entry.text == word for tag in entry.tags}


@pytest.fixture(scope="module")
def offered():
    return dict(zip(french.index.words, french.index.ranks, strict=True))


@words(
    "zen blog irions neuves émoji selfie ado ordi doudou récré cœur œillet centimètre "
    "aujourd'hui arc-en-ciel peut-être l' qu' jusqu' oignon ognon maître maitre "
    "Léa Mohamed Aminata Kylian Linh Marseille Sénégal Noël"
)
def test_the_list_is_wide_recent_and_inflected(word):
    assert word in {entry.text for entry in french.lookup(word)}


@words("km kg mn cl kHz etc cf Mme XIV Zn yottamètre bels chamel")
def test_symbols_written_abbreviations_and_invented_forms_are_unknown(word):
    assert not french.knows(word)


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("neuves", "ADJ:fem:pl"),
        ("enfant", "NOUN:mas:sg NOUN:fem:sg"),
        ("souris", "NOUN:fem:sg NOUN:fem:pl VERB:impe:2sg"),
        ("irions", "VERB:cond:1pl USE:etre"),
        ("mangée", "VERB:ppas:fem:sg USE:tr USE:avoir"),
        ("descendu", "VERB:ppas:mas:sg USE:etre USE:avoir"),
        ("pleut", "VERB:ipre:3sg USE:impers"),
        ("enfuit", "USE:pron_only"),
        ("l'", "DET:def:fem:sg PRON:obj:3sg:mas USE:elided"),
        ("vieil", "ADJ:mas:sg USE:prevocalic"),
        ("maitre", "USE:1990"),
        ("ognon", "USE:1990"),
        ("Zoé", "NAME:first:fem"),
    ],
)
def test_tags_carry_the_morphology(word, expected):
    assert set(expected.split()) <= tags(word)


@words("hibou haut hausser héros haricot hurle honte huit hérisson onze yaourt")
def test_an_aspirated_start_is_marked(word):
    assert "USE:h" in tags(word)


@words("hiver homme héroïne habite heure huile histoire hirondelle honnête herbe")
def test_a_mute_h_is_not(word):
    assert tags(word) and "USE:h" not in tags(word)


@pytest.mark.parametrize(
    ("level", "sample"),
    [
        (Level.child, "doudou toboggan licorne mange mangeait mangera cassée yeux plante Léa"),
        (Level.everyday, "budget impôt blog notaire grimperait"),
        (Level.wide, "mangea mangeâmes eus bagnole bouffer judos"),
        (Level.all, "mangeassions strume ognon"),
    ],
)
def test_levels(level, sample):
    assert {word: french.level_of(word) for word in sample.split()} == dict.fromkeys(
        sample.split(), level
    )


@words(
    "merde merdes emmerdaient connes putes salopes enculé pédés nègres taré tarées pétasse nique"
    " couille couilles couillons grognasse bite bites"
)
def test_offensive_words_are_marked_in_every_form(word, offered):
    assert french.is_offensive(word)
    assert word not in offered
    assert french.define(word) is None


@words("tare râpe rape cône concombre député culotte fous bordelais cul-de-sac")
def test_innocent_neighbours_are_not(word):
    assert french.knows(word)
    assert not french.offensive_in(word)


def test_an_insult_made_of_clean_words_is_caught():
    assert french.offensive_in("Ferme ta gueule !") == "ta gueule"


@words("baiser chatte bitte bittes sexe verges violer cocaïne tuer suicide nazi wu ipso pff Paul")
def test_some_words_may_be_played_but_are_never_offered(word, offered):
    assert french.knows(word)
    assert not french.is_offensive(word)
    assert word not in offered


def test_the_finder_offers_a_family_no_odd_or_rude_word():
    assert not find(french, "UKXZJQ", "W", Level.everyday)
    found = {play.word for play in find(french, "ERDES", "M", Level.all)}
    assert "mères" in found
    assert not found & {"merde", "merdes"}


@pytest.mark.parametrize(
    ("word", "part"),
    [
        ("bol", "Récipient"),
        ("bateaux", "sur l’eau"),
        ("plantes", "pousse"),
        ("irions", "Se déplacer"),
        ("au", "À le"),
        ("canari", "oiseau"),
        ("Inès", "Prénom"),
    ],
)
def test_a_definition_gives_the_common_sense(word, part):
    assert part in french.define(word)


def test_familiar_words_have_short_clean_definitions(offered):
    familiar = [word for word, rank in offered.items() if rank <= Level.everyday.rank][::8]
    defined = [definition for word in familiar if (definition := french.define(word))]
    assert len(defined) >= 0.98 * len(familiar)
    assert max(map(len, defined)) <= 151
    assert not [definition for definition in defined if french.offensive_in(definition)]
