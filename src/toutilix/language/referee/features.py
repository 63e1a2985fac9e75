"""What the network is told about a token: mostly, what the lexicon allows it to be."""

from typing import NamedTuple

from toutilix.language.lexicon import Entry, Level, Lexicon
from toutilix.language.referee.tokens import NAME
from toutilix.rules.letters import fold


class Features(NamedTuple):
    grammar: list[str]
    identity: list[str]  # Its spelling, its ending and its lemmas; the network knows only some.


def likely_and_possible(key: str, lexicon: Lexicon) -> tuple[list[Entry], list[Entry]]:
    """A token's plain readings, and those that need an accent, a capital or a rare sense."""
    entries = lexicon.lookup(key.lstrip("-"))
    spelling = key.lstrip("-").lower()
    exact = [entry for entry in entries if entry.text.lower() == spelling]
    if exact and not spelling.isascii():
        entries = tuple(exact)  # Whoever types an accent means it.
    candidates = exact or list(entries)
    if not candidates:
        return [], []
    easiest = max(Level.everyday.rank, min(entry.level.rank for entry in candidates))
    familiar = [entry for entry in candidates if entry.level.rank <= easiest]
    likely = [entry for entry in familiar if not entry.name] or familiar
    return likely, [entry for entry in entries if entry not in likely]


def features(key: str, lexicon: Lexicon) -> Features:
    likely, possible = likely_and_possible(key, lexicon)
    spelling = fold(key).lower()
    grammar = {tag for entry in likely for tag in entry.tags}
    grammar |= {f"maybe {tag}" for entry in possible for tag in entry.tags - grammar}
    grammar.add(f"start {_start(spelling)}")
    if likely:
        grammar.add(f"level {min(likely, key=lambda entry: entry.level.rank).level.name}")
        usual = max(likely, key=lambda entry: entry.frequency)
        grammar |= {f"usually {tag.split(':')[0]}" for tag in usual.tags}
    if key == NAME or (likely and all(entry.name for entry in likely)):
        grammar.add("name")
    elif key[0].isupper():
        grammar.add("capital")
    lemmas = dict.fromkeys(entry.lemma for entry in likely + possible if not entry.name)
    identity = [f"word {spelling}", f"end {spelling[-2:]}"]
    return Features(sorted(grammar), identity + [f"lemma {lemma}" for lemma in lemmas][:2])


def _start(spelling: str) -> str:
    """What decides between `a` and `an`, or `le` and `l'`."""
    if spelling[0] in "aeio":
        return "vowel"
    return spelling[0] if spelling[0] in "huy-" else "consonant"
