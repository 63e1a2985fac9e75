"""Words to draw for each slot of the grammar, weighted by how the corpus uses them."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from tools.referee.grammar import Grammar, Tagged, Weighted
from tools.referee.material import Material, Reading
from tools.referee.roles import role_of, roles_of

_LEVEL_SHARES = (0.5, 0.33, 0.14, 0.03)
_ROLES = {
    "noun": {"noun"},
    "mass": {"noun"},
    "modifier": {"noun"},
    "adj": {"adj"},
    "kin": {"noun"},
    "colour": {"adj"},
    "petit": {"adj"},
    "adv": {"adv"},
}
# Any word may join these classes. Those that the grammar lists are only likelier.
_OPEN = ("noun", "mass", "modifier", "adj", "adv", "tr", "intr", "pron")
_VERB = {"verb", "nonfinite"}
_CLOSED = {"det", "prep", "other"}
_OBJECTS = frozenset(["me", "him", "her", "us", "them", "it", "you", "something", "anything"])
_ABSTRACT = ("ness", "ity", "ism", "tion", "ment", "ology", "ance", "ence", "ics", "ium", "ing")
_NAME_LIKE = frozenset(["NOUN:NN", "ADJ:JJ", "NOUN:mas:sg", "NOUN:fem:sg"])
_AUXILIARIES = frozenset(["be", "have", "do", "être", "avoir", "falloir"])
# How likely a role is, for a word that the corpus never shows.
_HUNCHES = {"noun": 1.0, "adj": 1.0, "adv": 1.0, "verb": 0.4, "nonfinite": 1.0}


class Pools:
    def __init__(self, material: Material, grammar: Grammar, corpus: Iterable[list[Tagged]]):
        self._words = material.words
        self._lang = material.lang
        self._classes = grammar.classes
        self._pools: dict[str, Weighted[Tagged]] = {}
        self._seen: Counter[Tagged] = Counter()
        self._uses: Counter[tuple[str, str]] = Counter()
        for sentence in corpus:
            self._seen.update(sentence)
            self._uses.update(self._uses_in(sentence))
        self._by_tag: dict[str, list[tuple[str, Reading]]] = defaultdict(list)
        self.forms: dict[tuple[str, str], list[str]] = defaultdict(list)
        for key, word in self._words.items():
            for reading in word.readings:
                if reading.lemma[0].isupper() or key.islower():
                    self._file(key, reading)
        self.anything = Weighted({tagged: n**0.8 for tagged, n in self._seen.items()})

    def _file(self, key: str, reading: Reading) -> None:
        # Accentless spellings are made when a sentence is typed sloppily, and are never drawn.
        if not reading.exact or key[0] == "-" or "USE:prevocalic" in reading.tags:
            return
        for tag in reading.tags:
            self._by_tag[tag].append((key, reading))
            self.forms[reading.lemma, tag].append(key)

    def _uses_in(self, sentence: list[Tagged]) -> Iterator[tuple[str, str]]:
        """Verbs with and without an object; nouns with no determiner, or before another noun."""
        for at, (key, role) in enumerate(sentence[:-1]):
            after, after_role = sentence[at + 1]
            if role in _VERB:
                takes = after in _OBJECTS or after_role in ("det", "noun", "name", "adj")
                for reading in self._words[key].readings:
                    if role == "verb" or takes or key.endswith("ing"):
                        yield reading.lemma, "tr" if takes else "intr"
            elif role == "noun" and after_role == "noun":
                yield key, "modifier"
            elif role == "noun" and at and sentence[at - 1][1] in _VERB:
                yield key, "mass"

    def word(self, symbol: str) -> Tagged:
        """A literal of the grammar, or a word drawn for `@class/tag`."""
        if symbol not in self._pools:
            self._pools[symbol] = Weighted(self._weights(symbol))
        return self._pools[symbol].draw()

    def _weights(self, symbol: str) -> dict[Tagged, float]:
        if symbol[0] != "@":
            roles = sorted(roles_of(symbol, self._words[symbol]))
            return {(symbol, max(roles, key=lambda role: self._seen[symbol, role])): 1}
        kind, ending = symbol[1:].split("/")
        if kind in ("first", "place"):
            return self._names(kind)
        found: dict[Tagged, tuple[int, float]] = {}
        for tag, entries in self._by_tag.items():
            role = role_of(tag)
            if role in _ROLES.get(kind, _VERB) and f":{tag}".endswith(f":{ending}"):
                for key, reading in entries:
                    if weight := self._weight(kind, key, role, reading):
                        found[key, role] = reading.level, weight
        if not found:
            raise KeyError(f"no word for {symbol}")
        if kind not in _OPEN:
            return {tagged: weight for tagged, (_, weight) in found.items()}
        totals: dict[int, float] = defaultdict(float)
        for level, weight in found.values():
            totals[level] += weight
        return {
            tagged: weight * _LEVEL_SHARES[level] / (totals[level] + 20)
            for tagged, (level, weight) in found.items()
        }

    def _weight(self, kind: str, key: str, role: str, reading: Reading) -> float:
        lemma = reading.lemma
        if kind not in _OPEN:
            return self._classes[kind].count(lemma)
        if lemma in self._classes.get(kind, ()):
            return 3
        if kind == "intr" and lemma in self._classes.get("need", ()):
            return 0
        roles = roles_of(key, self._words[key])
        if len(key) < 2 or lemma in _AUXILIARIES or roles & _CLOSED or "USE:impers" in reading.tags:
            return 0
        seen = self._seen[key, role]
        others = sum(self._seen[key, other] + _HUNCHES.get(other, 0) for other in roles)
        share = (seen + _HUNCHES[role]) / max(others, seen + _HUNCHES[role])
        if role in _VERB:
            return max(share, 0.2) * self._valency(kind, reading)
        weight: float = share * (1 + seen) ** 0.15
        if kind == "modifier":
            return weight * float((self._uses[key, kind] + 0.1) ** 0.7)
        if kind == "mass":
            bare = self._uses[key, kind]
            return weight * (0.5 * (bare > 1 and bare > seen / 5) + 0.1 * key.endswith(_ABSTRACT))
        return weight * (kind != "adv" or key.endswith(("ly", "ment")))

    def _valency(self, kind: str, reading: Reading) -> float:
        """The corpus says how often a verb takes an object; the French lexicon, whether it can."""
        own = self._uses[reading.lemma, kind]
        total = self._uses[reading.lemma, "tr"] + self._uses[reading.lemma, "intr"]
        weight: float = (own + 0.5) / (total + 1) * (1 + total) ** 0.25
        if self._lang == "en":
            return weight * ((own + 0.3) / (total + 1) if kind == "intr" else 1)
        if kind == "pron":
            return 1.0 * ("USE:pron" in reading.tags) + 2 * ("USE:pron_only" in reading.tags)
        if "USE:pron_only" in reading.tags:
            return 0
        return weight * (1 if f"USE:{kind}" in reading.tags else 0.3 * (kind == "intr"))

    def _names(self, kind: str) -> dict[Tagged, float]:
        """Known names, unknown ones, and now and then a common word used as a name."""
        names: dict[Tagged, float] = {}
        for key, word in self._words.items():
            if key[0].isupper():
                tags = {tag for reading in word.readings for tag in reading.tags}
                usual = ("NAME:place" in tags) == (kind == "place") and word.is_name
                closed = roles_of(key.lower(), self._words[key.lower()]) & _CLOSED
                level = min((reading.level for reading in word.readings), default=3)
                if not closed and (word.is_name or tags & _NAME_LIKE):
                    names[key, "name"] = _LEVEL_SHARES[level] * (1 if usual else 0.03)
        names["<name>", "name"] = sum(names.values()) / 5
        return names

    def like(self, tagged: Tagged) -> Tagged:
        """Another noun, adjective or name that could stand in the same place."""
        key, role = tagged
        if role == "name":
            return self.word("@first/")
        readings = self._words[key].readings
        tags = self._tags(key, role)
        if not tags or any("USE:h" in reading.tags for reading in readings):
            return tagged
        symbol = f"@{role}/{random.choice(sorted(tags)).split(':', 1)[1]}"
        for _ in range(12):
            other = self.word(symbol)
            if self._tags(other[0], role) >= tags and self._start(other[0]) == self._start(key):
                return other
        return tagged

    def _tags(self, key: str, role: str) -> set[str]:
        return {t for each in self._words[key].readings for t in each.tags if role_of(t) == role}

    def _start(self, key: str) -> str:
        letter = self._words[key].plain[0]
        return "a" if letter in "aeio" else letter if letter in "huy" else "b"
