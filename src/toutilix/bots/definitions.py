"""Definitions as hints and reviews offer them."""

import re
from typing import TYPE_CHECKING

from toutilix.rules.letters import letters_of

if TYPE_CHECKING:
    from toutilix.language.lexicon import Lexicon

_WORD = re.compile(r"[^\W\d_]+")
_GAP = "…"
_SHORTEST_STEM = 3
_LONGEST_ENDING = 2
_FEWEST_LETTERS_LEFT = 12  # `the act of …` would help nobody.


def definition_of(word: str, lexicon: Lexicon) -> str | None:
    """None if the definition has a word that the computer must not say."""
    definition = lexicon.define(word)
    if not definition or lexicon.offensive_in(definition):
        return None
    return None if lexicon.barred & set(map(letters_of, _WORD.findall(definition))) else definition


def is_inflected(word: str, lexicon: Lexicon) -> bool:
    """Whether its definition is that of another form, as `baked` has that of `bake`."""
    return lexicon.lookup(word)[0].lemma != word


def clue_for(word: str, lexicon: Lexicon) -> str | None:
    """The definition, with a gap for each word that would give the answer away."""
    definition = definition_of(word, lexicon)
    if definition is None:
        return None
    secrets = {letters_of(word), *(letters_of(entry.lemma) for entry in lexicon.lookup(word))}

    def masked(found: re.Match[str]) -> str:
        letters = letters_of(found[0])
        return _GAP if any(_are_akin(letters, secret) for secret in secrets) else found[0]

    clue = _WORD.sub(masked, definition).replace(f"{_GAP}.", _GAP)
    return clue if clue == definition or len(letters_of(clue)) >= _FEWEST_LETTERS_LEFT else None


def _are_akin(letters: str, secret: str) -> bool:
    """Like `baking` and `bake`, or `unkind` and `kind`."""
    shorter, longer = sorted((letters, secret), key=len)
    if len(shorter) < _SHORTEST_STEM:
        return letters == secret
    stem = max(_SHORTEST_STEM, len(shorter) - _LONGEST_ENDING)
    return secret in letters or longer.startswith(shorter[:stem])
