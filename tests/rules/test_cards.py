from collections import Counter
from pathlib import Path

import pytest

from tests.support.games import refused
from toutilix.rules import cards
from toutilix.rules.cards import faces_of, read_deck, standard_deck
from toutilix.rules.letters import ALPHABET, letters_of, read_faces, tidy

ENGLISH = (Path(cards.__file__).parent / "decks" / "en.toml").read_text("utf-8")
PURPLE = {
    "fr": Counter(E=7, A=3, R=3, S=3, I=2, L=2, N=2, T=2, D=1, M=1, O=1, U=1),
    "en": Counter(E=6, A=3, I=3, N=3, O=3, R=3, T=3, S=2, D=1, L=1),
}


@pytest.mark.parametrize("lang", PURPLE)
def test_the_deck_is_the_designers_with_the_ruling_on_purple_letters(lang):
    deck = standard_deck(lang).cards()
    assert len({card.id for card in deck}) == len(deck) == 100
    looks = {card.look for card in deck}
    assert {look: Counter(card.face for card in deck if card.look == look) for look in looks} == {
        "pink": Counter(ALPHABET),
        "blue": Counter(ALPHABET),
        "yellow": Counter("AEIOU" * 2),
        "purple": PURPLE[lang],
        "star": {"*": 7},
        "firecracker": {"!": 3},
    }


def test_a_box_owner_can_put_in_the_true_letters_however_they_type_them():
    deck = read_deck(ENGLISH.replace("SSDL", "ç, ç, W w").replace("\n", "\r\n"))
    assert deck.purple.endswith("TTTCCWW")


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("SSDL", "SSD", "deck_size"),
        ("SSDL", "SSD*", "deck_letters"),
        ("SSDL", "SSD4", "not_a_card"),
        ("firecrackers = 3", "firecrackers = 4", "deck_specials"),
        ("stars = 7", "stars = -1", "deck_specials"),
        ("stars = 7", 'stars = "seven"', "deck_unreadable"),
        ("stars = 7", "stars 7", "deck_unreadable"),
        ("vowels", "vowls", "deck_unreadable"),
    ],
)
def test_a_deck_that_cannot_be_played_with_is_refused(old, new, code):
    with refused(code):
        read_deck(ENGLISH.replace(old, new))


@pytest.mark.parametrize(
    ("letters", "copies"), [("", 0), ("B", 4), ("BPD", 12), (ALPHABET[:9], 14)]
)
def test_letters_to_practise_replace_up_to_half_the_purple_ones(letters, copies):
    deck = standard_deck("en")
    practice = deck.practising(letters)
    assert len(faces_of(practice.cards())) == 100
    changed = [new for old, new in zip(deck.purple, practice.purple, strict=True) if new != old]
    assert len(changed) == copies and set(changed) == set(letters)


def test_cards_have_no_accents():
    assert letters_of("É è Ê ç Œ æ ï l’û") == "EEECOEAEILU"


def test_a_run_of_cards_is_read_however_it_is_typed():
    assert read_faces(" o, r é\u00a0? * !\r\n") == "ORE**!"


def test_tidy_text_has_nothing_invisible():
    assert tidy("\ufeff me\u0300\u00adre\t\x1b\u202ed’or ") == "mère d'or"
