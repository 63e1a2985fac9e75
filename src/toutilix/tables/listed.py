"""The table's own words, spotted in what is played."""

from functools import lru_cache

from toutilix.rules.composix.sentence import written_words
from toutilix.rules.composix.values import Said
from toutilix.rules.letters import letters_of
from toutilix.rules.longwordix.values import Turn
from toutilix.tables.settings import OwnWords


def text_of(played: Turn | Said) -> str:
    """Empty for a pass, a discard or a spoken sentence."""
    return played.word if isinstance(played, Turn) else played.sentence


def listed_in(played: Turn | Said, words: OwnWords) -> list[str]:
    """Cards have no accents, but in a sentence `a` is not `à`."""
    by_letters, by_spelling = _lookups(words)
    if isinstance(played, Turn):
        found = [by_letters.get(letters_of(played.word))]
    else:
        whole = written_words(played.sentence.lower())
        elided = [word.partition("'")[2] for word in whole]
        found = list(map(by_spelling.get, whole + elided))
    return list(dict.fromkeys(filter(None, found)))


@lru_cache(maxsize=64)
def _lookups(words: OwnWords) -> tuple[dict[str, str], dict[str, str]]:
    return {letters_of(w): w for w in words.added}, {w.lower(): w for w in words.added}
