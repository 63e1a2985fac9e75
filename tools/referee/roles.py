"""Guesses each corpus word's role from the lexicon and its neighbours, with no tagged text."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from tools.referee.grammar import Tagged
from tools.referee.material import Material, Word

ROLES = ("noun", "name", "verb", "nonfinite", "adj", "adv", "det", "prep", "other")
_BY_TAG = {
    "nonfinite": ("VERB:VBG", "VERB:VBN", "AUX:VBG", "AUX:VBN", "VERB:infi", "VERB:pp"),
    "verb": ("VERB", "AUX"),
    "noun": ("NOUN",),
    "name": ("NAME", "PROPN"),
    "adj": ("ADJ",),
    "adv": ("ADV",),
    "det": ("DET", "NUM", "PRON:PRP$"),
    "prep": ("PREP", "ADP"),
}
_ROUNDS = 4


@cache
def role_of(tag: str) -> str | None:
    if tag.startswith("USE") or "+" in tag:
        return None
    return next((role for role, starts in _BY_TAG.items() if tag.startswith(starts)), "other")


def roles_of(key: str, word: Word) -> set[str]:
    if word.is_name and (key[0].isupper() or not word.readings):
        return {"name"}
    if key in ("'s", "'m", "'re", "'ve", "'ll", "'d", "voici", "voilà"):
        return {"verb"}
    roles = {role for each in word.readings for tag in each.tags if (role := role_of(tag))}
    # `a`, `in` and `le` have other senses that no sentence here means.
    if roles & {"det", "prep"} and len(key) < 3:
        roles -= {"noun", "adj", "verb"}
    return roles or {"other"}


def tag_corpus(material: Material) -> dict[str, list[list[Tagged]]]:
    """Each line with roles. Words with only one role teach what each neighbour announces."""
    keys = list(material.words)
    numbers = {key: number for number, key in enumerate(keys)}
    allowed = np.zeros((len(keys), len(ROLES)), np.float32)
    for number, (key, word) in enumerate(material.words.items()):
        allowed[number, [ROLES.index(role) for role in roles_of(key, word)]] = 1
    lines = [line.split() for source in material.corpus.values() for line in source]
    text = np.array([numbers[key] for line in lines for key in line])
    before, after = np.roll(text, 1), np.roll(text, -1)

    belief = allowed[text] / allowed[text].sum(axis=1, keepdims=True) ** 3
    for _ in range(_ROUNDS):
        overall = belief.sum(axis=0) / belief.sum()
        own = np.sqrt(_shares(text, belief, overall, len(keys))) * allowed
        left = _shares(before, belief, overall, len(keys))
        right = _shares(after, belief, overall, len(keys))
        belief = own[text] * left[before] * right[after] / overall**1.5
        belief /= belief.sum(axis=1, keepdims=True)

    roles = iter(belief.argmax(axis=1).tolist())
    return {
        source: [[(keys[numbers[k]], ROLES[next(roles)]) for k in line.split()] for line in texts]
        for source, texts in material.corpus.items()
    }


def _shares(
    words: NDArray[np.int64], belief: NDArray[np.float32], overall: NDArray[np.float32], size: int
) -> NDArray[np.float32]:
    counts = np.stack([np.bincount(words, role, size) for role in belief.T], axis=1) + 3 * overall
    shares: NDArray[np.float32] = (counts / counts.sum(axis=1, keepdims=True)).astype(np.float32)
    return shares
