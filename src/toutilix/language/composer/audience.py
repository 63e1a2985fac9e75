"""Which words one table may hear, and which it would like to."""

import re
from functools import cache

from toutilix.language.composer.vocabulary import load_vocabulary
from toutilix.language.lexicon import Level, Lexicon
from toutilix.rules.letters import letters_of


class Audience:
    def __init__(self, lexicon: Lexicon, level: Level):
        self.vocabulary = load_vocabulary(lexicon.lang)
        self.favoured = lexicon.added
        self.own_words = [
            self.vocabulary.word(text, stem=text)
            for text in map(lexicon.spelled, sorted(lexicon.added))
            if text.isalpha() and not lexicon.offensive_in(text)
        ]
        self.allows = cache(self._allows)
        self._lexicon = lexicon
        self._level = level

    def _allows(self, text: str) -> bool:
        level = self._lexicon.level_of(text.removeprefix("-"))
        pieces = map(letters_of, re.split(r"['-]", text))
        return bool(
            level and self._level.includes(level) and self._lexicon.barred.isdisjoint(pieces)
        )
