"""A third language is data alone."""

import pytest

from toutilix.language.composer.draft import shape_of
from toutilix.language.composer.vocabulary import Vocabulary

MORPHOLOGY = """
vowel_sound = "[aeiou]"
joint = "(?!)"
repeatable = "la"
features = { number = "sg pl" }
before_vowel = {}
punctuation = { "." = "." }
tables.n = { columns = "sg pl", rows = "- - -j; akvo akvo ." }
"""


def vocabulary(folder, rules):
    (folder / "morphology.toml").write_text(MORPHOLOGY, encoding="utf-8")
    rules += "\nsentence_with_own_words = $sentence\n"
    (folder / "all.grammar").write_text(rules, encoding="utf-8")
    return Vocabulary(folder)


def test_a_table_inflects_by_ending_unless_a_word_has_its_own_row(tmp_path):
    words = vocabulary(tmp_path, "sentence = n{kato akvo}")
    plural = words.morphology.bit_of["pl"]
    assert [word.text for word in words.words(words.grammar.sentence, plural)] == ["katoj"]


def test_a_rule_knows_its_lengths_and_its_usual_length(tmp_path):
    rules = "# A comment.\nthe(noun) = la $noun\nsentence =\n  3* the(n{kato}) .\n  kuru ."
    sentence = vocabulary(tmp_path, rules).grammar.sentence
    assert [cards for cards in range(5) if sentence.lengths >> 4 * cards & 1] == [1, 2]
    assert sentence.mean == 1.75


@pytest.mark.parametrize("rules", ["sentence = la\nsentence = kuru", "sentence = la ) kuru"])
def test_a_faulty_rule_is_named(tmp_path, rules):
    with pytest.raises(ValueError, match="sentence"):
        vocabulary(tmp_path, rules)


def test_an_object_is_a_step_only_straight_after_a_verb():
    marks = "<who>", "<+what>", "<does>", "<does>", "<+what>", "<where>", "<+what>", "."
    assert shape_of(marks) == ("shape.who", "shape.does", "shape.what", "shape.where")
