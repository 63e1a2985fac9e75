"""The strongest level: it weighs every move by the values learnt in self-play."""

from dataclasses import replace
from itertools import compress
from random import Random

import numpy as np

from toutilix.bots.bot import Bot
from toutilix.bots.longwordix.judgement import shipped, worth
from toutilix.bots.longwordix.moves import added_rows
from toutilix.bots.longwordix.position import (
    FACES,
    MEMBERS,
    NO_LETTER,
    NO_PILE,
    SIZES,
    Choices,
    Floats,
    Position,
)
from toutilix.bots.longwordix.sight import Anagrams, position_of
from toutilix.language.index import Rows
from toutilix.rules.cards import faces_of
from toutilix.rules.letters import FIRECRACKER, STAR
from toutilix.rules.longwordix.values import Discard, LongwordixMove, Pass, PlayWord
from toutilix.rules.longwordix.view import LongwordixView

# Leanings, as chances of winning that it will give up for them.
_FOR_A_CARD_LAID = 0.0002
_FOR_ANY_WORD = 0.002
_FOR_AN_ADDED_WORD = 0.05


class Expert(Bot[LongwordixView, LongwordixMove]):
    def move(self, view: LongwordixView, rng: Random) -> LongwordixMove:
        hand = sorted(view.hand, key=lambda card: (FACES.index(card.face), card.id))
        faces = faces_of(hand)
        anagrams = Anagrams(self.lexicon.index, faces)
        position = position_of(view, faces, anagrams.fits)
        choices = Choices.of(position)
        merits = self._merits(position, choices) + self._leanings(position, choices, faces)
        choice = choices[merits.argmax(keepdims=True)]
        used, pile = int(choice.used[0]), int(choice.pile[0])
        cards = tuple(compress(hand, MEMBERS[used]))
        ids = tuple(card.id for card in cards)
        if pile == NO_PILE:
            return Discard(ids) if ids else Pass()
        table_letter = view.tops[pile : pile + 1]
        rows = anagrams.rows(used, table_letter)
        words = self._word_for_each_top(rows, faces_of(cards), table_letter)
        # Only now is it known which letters a star could be left as.
        tops = np.array([FACES.index(letter) for letter in words])
        choices = replace(choice[np.zeros_like(tops)], top=tops)
        top = FACES[tops[self._merits(position, choices).argmax()]]
        return PlayWord(words[top], pile, ids, top_letter=top)

    def _merits(self, position: Position, choices: Choices) -> Floats:
        return worth(shipped(self.lexicon.lang).forecast(position, choices)[1])

    def _leanings(self, position: Position, choices: Choices, faces: str) -> Floats:
        """It would rather play than wait, and likes the table's own words."""
        leanings = _FOR_ANY_WORD + _FOR_A_CARD_LAID * SIZES[choices.used]
        if self.lexicon.added:
            fits = Anagrams(self.lexicon.index, faces, added_rows(self.lexicon)).fits[choices.used]
            tops = position.tops[0, choices.pile]
            leanings += _FOR_AN_ADDED_WORD * np.where(tops == NO_LETTER, fits > 0, fits >> tops & 1)
        return np.where(choices.pile == NO_PILE, 0, leanings).astype(np.float32)

    def _word_for_each_top(self, rows: Rows, faces: str, table_letter: str) -> dict[str, str]:
        """The most familiar word that can leave each letter on top; an added one, if there is."""
        index = self.lexicon.index
        if len(added := np.intersect1d(rows, added_rows(self.lexicon))):
            rows = added
        words: dict[str, str] = {}
        for word, letters in zip(index.words[rows], index.letters[rows], strict=True):
            laid = letters.replace(table_letter, "", 1) if STAR in faces else faces
            for letter in laid.replace(FIRECRACKER, ""):
                words.setdefault(letter, word)
        return words
