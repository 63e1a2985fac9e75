from toutilix.language.lexicon import load
from toutilix.language.toolbox import define


def test_a_word_is_defined_behind_its_elision():
    french = load("fr")
    assert define(french, "l’eau").definition == french.define("eau")
    assert [define(french, word).known for word in ("c'est", "l'", "l'zorg", "zorg'eau")] == [
        True,
        True,
        False,
        False,
    ]


def test_a_name_with_a_foreign_accent_is_still_a_name():
    assert define(load("en"), "Léa").definition == "a first name"
