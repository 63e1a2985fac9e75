import random
from collections import Counter
from functools import cache

import pytest

from toutilix.language.finder import Play, find, reach
from toutilix.language.lexicon import Level, load
from toutilix.rules.letters import ALPHABET, fold

FACES = ALPHABET * 2 + "AEIOU" * 4 + "EERSTNL" * 2 + "*" * 14 + "!" * 8


def words(lang, hand, tops, level=Level.all):
    return {play.word for play in find(load(lang), hand, tops, level)}


@cache
def fit_to_offer(lang):
    """Each word's letters and easiest level, from the entries rather than from the index."""
    ranks, rude = {}, set()
    for entry in load(lang).entries():
        if len(entry.text) > 7:
            continue
        letters = fold(entry.text)
        if entry.offensive:
            rude.add(letters)
        elif not (entry.name or entry.junk) and letters.isalpha() and 2 <= len(letters) <= 7:
            ranks[letters] = min(entry.level.rank, ranks.get(letters, 9))
    return [(word, set(word), rank) for word, rank in ranks.items() if word not in rude]


def can_lay(letters, cards):
    return (Counter(letters) - Counter(cards)).total() <= cards.count("*")


def brute_force(lang, hand, tops, level):
    """Tries each letter of each word as the table's card, and as the firecracker."""
    plays, held, stars = set(), set(hand), hand.count("*")
    for word, distinct, rank in fit_to_offer(lang):
        if rank > level.rank or len(distinct - held) > stars + 1:
            continue
        for letter in distinct:
            if can_lay(word.replace(letter, "", 1), hand):
                plays |= {
                    (word, pile, len(word) - 1)
                    for pile, top in enumerate(tops)
                    if top in (letter, "*")
                }
                if "!" in hand:
                    plays.add((word, None, len(word)))
    return plays


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_agrees_with_brute_force(lang):
    chance = random.Random(lang)
    deals = [("EEESSS", "S"), ("!!AT", "C"), ("!", "A"), ("*!", "Q*"), ("", "A"), ("TAE!", "")]
    for _ in range(40):
        hand = "".join(chance.sample(FACES, chance.randint(1, 6)))
        deals.append((hand, "".join(chance.choices(ALPHABET + "AEST*", k=chance.randint(1, 5)))))
    for hand, tops in deals:
        level = chance.choice(list(Level))
        plays = find(load(lang), hand, tops, level)
        found = [(play.letters, play.pile, play.cards) for play in plays]
        assert len(found) == len(set(found))
        assert set(found) == brute_force(lang, hand, tops, level), (hand, tops, level)
        assert all(fold(play.word) == play.letters for play in plays)
        sizes = [(len(play.letters), play.cards) for play in plays]
        assert sizes == sorted(sizes, reverse=True)


def test_six_wildcards_agree_with_brute_force():
    plays = find(load("en"), "*****!", "QE", Level.child)
    found = {(play.letters, play.pile, play.cards) for play in plays}
    assert found == brute_force("en", "*****!", "QE", Level.child)
    assert max(len(play.letters) for play in plays) == 6


def test_rodeo_on_o():
    assert Play("rodeo", "RODEO", 0, 4) in find(load("en"), "RDEOXX", "OZ", Level.everyday)


def test_a_firecracker_opens_a_pile_and_never_joins_a_table_letter():
    plays = find(load("en"), "A!", "C", Level.child)
    assert Play("at", "AT", None, 2) in plays
    assert "cat" not in {play.word for play in plays}


def test_a_word_takes_only_one_firecracker():
    assert {play.cards for play in find(load("en"), "A!!", "", Level.all)} == {2}


def test_t2_a_ligature_takes_two_cards():
    assert Play("œillet", "OEILLET", 0, 6) in find(load("fr"), "OEILLE", "T", Level.all)


@pytest.mark.parametrize("level", [Level.child, Level.everyday, Level.wide])
def test_t8_no_word_that_nobody_knows(level):
    assert "zax" not in words("en", "AXQJVW", "Z", level)
    assert "wu" not in words("fr", "UKXZJQ", "W", level)


@pytest.mark.parametrize("level", Level)
def test_t9_never_rude(level):
    assert "this" in words("en", "HITS", "S", level)
    assert not {"shit", "shits", "tit", "tits"} & words("en", "HITS*", "S", level)
    assert not {"MERDE", "MERDES"} & set(map(fold, words("fr", "ERDES", "M", level)))


def test_offers_no_name_oddity_or_double_meaning():
    unfit = "PARIS EMMA ANDS HES CS KB TV COCK ASS RAPE RAPED SEXY PUSSY HEROIN SUICIDE DICK"
    unfit += " JEW JEWS JEWED YONI SHAGGED"
    assert not set(unfit.split()) & set(load("en").index.letters)


def test_own_words_are_found_at_every_level_and_barred_ones_never():
    lexicon = load("en").with_words(["zzzzzz", "Quark", "shit", "don't"], barred=["HIS"])
    assert find(lexicon, "ZZZZZ", "Z", Level.child) == [Play("zzzzzz", "ZZZZZZ", 0, 5)]
    assert find(lexicon, "ZZZZ", "Z", Level.child) == []
    assert [play.word for play in find(lexicon, "UARK", "Q", Level.child)] == ["quark"]
    assert [play.word for play in find(lexicon, "UARK", "Q", Level.all)].count("quark") == 1
    found = {play.word for play in find(lexicon, "HITDON", "ST", Level.all)}
    assert "this" in found
    assert not {"shit", "his", "don't"} & found


def test_barring_alone_changes_nothing_else():
    lexicon = load("en").with_words(barred=["cat"])
    found = {play.word for play in find(lexicon, "AT", "C", Level.all)}
    assert found == words("en", "AT", "C") - {"cat"}


def test_the_array_form_counts_letters_and_names_piles():
    index = load("en").index
    made = reach(index, "OOK", Level.child)
    [place] = [i for i, row in enumerate(made.rows) if index.words[row] == "book"]
    assert made.on("XB")[place].tolist() == [False, True, False]
    counts = dict(zip(ALPHABET, index.counts[made.rows[place]], strict=True))
    assert +Counter(counts) == Counter("BOOK")
