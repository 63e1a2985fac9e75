"""One reading of a spelling."""

from msgspec import Struct

from toutilix.language.level import Level
from toutilix.rules.letters import fold, tidy


class Entry(Struct, frozen=True):
    """A spelling, as a form of one lemma and one part of speech."""

    text: str
    """As it is shown: `mère`, `Paris`, `don't`. An insult of several words has spaces."""
    lemma: str
    tags: frozenset[str]
    """One string for each way to parse it, part of speech first: `VERB:VBZ`, `NOUN:fem:pl`."""
    level: Level
    name: bool = False
    offensive: bool = False
    """Refused from people, unless the spelling has an innocent reading too."""
    junk: bool = False
    """People may play it, but the computer never offers it: an oddity, or unfit for a child."""
    frequency: float = 0.0
    """On the Zipf scale: 3 is once in a million words, 6 once in a thousand, 0 unknown."""


def key_of(text: str) -> str:
    """What spellings share when they differ only by case, accents and ligatures."""
    return fold(tidy(text)).lower()
