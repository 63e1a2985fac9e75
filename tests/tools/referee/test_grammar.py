import random

import pytest

from tools.referee.grammar import Grammar
from toutilix.language.lexicon import load


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_word_of_the_grammar_is_in_the_lexicon(lang):
    grammar = Grammar(lang)
    lemmas = {lemma for lemmas in grammar.classes.values() for lemma in lemmas}
    words = {word.lstrip("-") for word in grammar.literals()} - {",", "n't", "'s", "'m"}
    assert [word for word in sorted(words | lemmas) if not load(lang).knows(word)] == []


def test_a_variable_takes_one_value_throughout_a_rule():
    random.seed(0)
    grammar = Grammar("fr")
    drawn = {tuple(grammar.draw("WHICH.fem.pl", lambda word: word)) for _ in range(200)}
    slots = {slot for phrase in drawn for slot in phrase if slot.startswith(("@noun", "@adj"))}
    assert {phrase[0] for phrase in drawn} == {"quelles"}
    assert slots == {"@noun/fem:pl", "@adj/fem:pl"}
