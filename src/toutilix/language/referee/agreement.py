"""Neighbours that can never go together. These rules speak only when every reading is wrong."""

import re
from itertools import pairwise

from toutilix.language.lexicon import Lexicon
from toutilix.language.referee.features import likely_and_possible
from toutilix.language.referee.tokens import PAUSE, Token

# Spelling alone doesn't settle `h`, `u`, `x`, `one` or `eu`, nor initials, which have no vowel.
_WRONG_ARTICLE = re.compile(
    r"an [bcdfgj-np-tvwyz][a-z]*[aeiouy].*|a (?!on[ec]|e[uw]|and$|or$)[aeio]..+"
)

_PERSONS = {
    "je": "1sg",
    "j'": "1sg",
    "tu": "2sg",
    "il": "3sg",
    "elle": "3sg",
    "on": "3sg",
    "nous": "1pl",
    "vous": "2pl",
    "ils": "3pl",
    "elles": "3pl",
}
_BEFORE_A_SUBJECT = frozenset(
    [PAUSE, "que", "qu'", "quand", "si", "s'", "car", "lorsque", "lorsqu'"]
)
_INVERTED = re.compile("-?(je|tu|ils?|elles?|on)|-[nv]ous")
_BEFORE_A_VERB = re.compile("[nmtsl]['e]|la|les|lui|leur|y|en|nous|vous")
_DETERMINER = re.compile("une?|m(on|a|es)|[ts](a|es)|cet(te)?|ces|[nv](otre|os)|aux?|leurs")
# Elsewhere these may be pronouns, nouns, or other words that have lost an accent.
_OPENING_DETERMINER = re.compile("le|la|les|ton|son|ce|du|des")
_NOMINAL = ("NOUN", "ADJ")


def clash(tokens: list[Token], lexicon: Lexicon) -> tuple[Token, Token] | None:
    """The first two words that surely don't agree."""
    for at, (token, after) in enumerate(pairwise(tokens)):
        if lexicon.lang == "en":
            if _WRONG_ARTICLE.fullmatch(f"{token.key} {after.key}"):
                return token, after
        elif _wrong_determiner(token.key, after.key, not at, lexicon):
            return token, after
        elif verb := _wrong_person(tokens, at, lexicon):
            return token, verb
    return None


def _tags(key: str, lexicon: Lexicon) -> tuple[set[str], set[str]]:
    """A token's likely tags, and all that it can have."""
    likely, possible = (
        {tag for entry in entries for tag in entry.tags if not tag.startswith("USE")}
        for entries in likely_and_possible(key, lexicon)
    )
    return likely, likely | possible


def _wrong_determiner(key: str, after: str, opening: bool, lexicon: Lexicon) -> bool:
    if not (_DETERMINER.fullmatch(key) or (opening and _OPENING_DETERMINER.fullmatch(key))):
        return False
    likely, possible = _tags(after, lexicon)
    # `grand` is also the first half of `grand-mère`.
    if not likely or after == "grand" or not all(tag.startswith(_NOMINAL) for tag in likely):
        return False
    allowed = {tuple(tag.split(":")[-2:]) for tag in _tags(key, lexicon)[0]}
    return not any(
        tag.startswith(("NAME", "NUM")) or tuple(tag.split(":")[-2:]) in allowed for tag in possible
    ) and not (key in ("mon", "ton", "son") and after[0] in "aâeéèêiîoôœuhy")


def _wrong_person(tokens: list[Token], at: int, lexicon: Lexicon) -> Token | None:
    person = _PERSONS.get(tokens[at].key)
    if not person or (at and tokens[at - 1].key not in _BEFORE_A_SUBJECT):
        return None
    rest = tokens[at + 1 :]
    verb = next((token for token in rest if not _BEFORE_A_VERB.fullmatch(token.key)), None)
    # In `Vous plaît-il ?` and `ce que vous dit Léa`, the subject comes after the verb.
    in_a_clause = at and tokens[at - 1].key != PAUSE
    inverted = in_a_clause or any(_INVERTED.fullmatch(token.key) for token in rest)
    if not verb or (person in ("1pl", "2pl") and inverted):
        return None
    likely, possible = _tags(verb.key, lexicon)
    finite = likely and all(tag.startswith("VERB") and tag[-3].isdigit() for tag in likely)
    return verb if finite and not any(tag.endswith(person) for tag in possible) else None
