"""Turns drawn words into what a player would type: carefully, or in a hurry."""

import random

from tools.referee.grammar import Tagged
from tools.referee.material import Material

_ELIDING = ("le", "la", "je", "me", "te", "se", "de", "ne", "que", "jusque", "lorsque", "puisque")
_ELIDED = {word: f"{word[:-1]}'" for word in _ELIDING}
_BEFORE_VOWEL = {
    "en": {"a": "an"},
    "fr": _ELIDED | {"ma": "mon", "ta": "ton", "sa": "son", "ce": "cet"},
}
_CONTRACTED = {
    ("de", "le"): "du",
    ("de", "les"): "des",
    ("à", "le"): "au",
    ("à", "les"): "aux",
    ("de", "des"): "de",
}


def joined(sentence: list[Tagged], material: Material) -> list[Tagged]:
    """With `an`, elisions and contractions."""
    before_vowel = _BEFORE_VOWEL[material.lang]
    result: list[Tagged] = []
    for key, role in reversed(sentence):
        if result:
            after, after_role = result[-1]
            if (key, after) in _CONTRACTED and (len(result) < 2 or result[-2][1] != "nonfinite"):
                key = _CONTRACTED[key, result.pop()[0]]
                after, after_role = result[-1] if result else (",", "other")
            if key == "si" and after in ("il", "ils"):
                key = "s'"
            elif key in before_vowel and _starts_with_vowel(after, material):
                key = "c'" if key == "ce" and after_role == "verb" else before_vowel[key]
        result.append((key, role))
    return result[::-1]


def _starts_with_vowel(key: str, material: Material) -> bool:
    word = material.words[key]
    if key == "<name>" or (material.lang == "en" and word.plain.startswith(("u", "eu", "ho", "x"))):
        return random.random() < 0.4  # The spelling doesn't say.
    if material.lang == "en":
        return word.plain[0] in "aeio"
    aspirated = any("USE:h" in reading.tags for reading in word.readings)
    return word.plain[0] in "aeiouyh" and not aspirated


def typed(sentence: list[Tagged], material: Material) -> list[str]:
    """The tokens, one for one. Sound and faulty sentences get the same treatment."""
    keys = [key for key, _ in sentence]
    chance = random.random()
    if chance < 0.2:
        keys = [material.words[key].plain for key in keys]
    elif chance < 0.24:
        keys = [material.words[key].plain if random.random() < 0.5 else key for key in keys]
    elif chance < 0.26:
        at = random.randrange(len(keys))
        if sentence[at][1] in ("noun", "verb", "adj", "name"):
            keys[at] = "<any>"
    return [key.lower() if not at or keys[at - 1] == "," else key for at, key in enumerate(keys)]
