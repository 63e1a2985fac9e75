from itertools import product

from tools.lexicon.form import Form, Level
from tools.lexicon.writer import write
from toutilix.language.lexicon import Lexicon, Shipped

NOUN = frozenset({"NOUN:sg", "NOUN:pl"})


def written(folder, forms, definitions):
    write(folder, forms, definitions)
    return Lexicon("xx", Shipped(folder))


def test_every_form_is_read_back_across_blocks(tmp_path):
    forms = [
        Form(text, lemma, NOUN, Level.wide, name=lemma == "b", frequency=4.5)
        for text in map("".join, product("aébcd", repeat=4))
        for lemma in "ab"
    ]
    lexicon = written(tmp_path, forms, {})
    assert set(lexicon.entries()) == set(forms)
    assert all(form in lexicon.lookup(form.text.upper()) for form in forms)
    assert not any(map(lexicon.knows, ["a", "aaaaa", "zz", "'"]))
    assert lexicon.define("aaaa") is None


def test_offers_no_letters_that_can_spell_an_offensive_word(tmp_path):
    forms = [
        Form("tare", "tare", NOUN, Level.everyday),
        Form("taré", "taré", NOUN, Level.all, offensive=True),
        Form("œuf", "œuf", NOUN, Level.child),
        Form("Léa", "Léa", NOUN, Level.child, name=True),
        Form("wu", "wu", NOUN, Level.all, junk=True),
    ]
    lexicon = written(tmp_path, forms, {"tare": "un\tpoids\n", "taré": "insulte"})
    assert lexicon.index.letters.tolist() == ["OEUF"]
    assert lexicon.define("tare") == "un poids"
    assert lexicon.define("taré") is None
    assert lexicon.define("œuf") is None
