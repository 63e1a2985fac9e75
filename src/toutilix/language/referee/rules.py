"""The doubts that need no network."""

import re

from toutilix.language.lexicon import Level, Lexicon
from toutilix.language.referee.agreement import clash
from toutilix.language.referee.features import likely_and_possible
from toutilix.language.referee.tokens import ANY, PAUSE, UNKNOWN, Token
from toutilix.rules.refusal import Message

_MOST_UNKNOWN_WORDS = 3
_ORDERS = ("VERB:VB", "AUX:VB", "VERB:infi", "VERB:impe:2sg", "VERB:impe:1pl", "VERB:impe:2pl")
_VERBS_WITHOUT_THE_TAG = frozenset({ANY, "'s", "'re", "'m", "'ve", "voici", "voilà", "voila"})
# Read as `l'a`, one written `la` is two tokens.
_HANGING_ARTICLE = re.compile(r"(?:^| )(?:à|avec|chez|dans|pour|sans|sous|sur)(?: la)+$")


def plain_doubts(tokens: list[Token], lexicon: Lexicon) -> list[Message]:
    unknown = dict.fromkeys(token.written for token in tokens if token.key == UNKNOWN)
    if unknown:
        return [unknown_word(word, lexicon) for word in list(unknown)[:_MOST_UNKNOWN_WORDS]]
    if len(tokens) == 1:
        key, written = tokens[0]
        if key == ANY or _may_be_order(key, lexicon):
            return []
        return [Message("referee.one_word", {"word": written})]
    if not any(_may_be_verb(token.key, lexicon) for token in tokens if token.key != PAUSE):
        return [Message("referee.no_verb")]
    if lexicon.lang == "fr" and _ends_on_an_article(tokens):
        return [Message("referee.cut_off")]
    if pair := clash(tokens, lexicon):
        return [disagreement(*pair)]
    return []


def disagreement(left: Token, right: Token) -> Message:
    if left.written == right.written:
        return Message("referee.wrong_form", {"word": left.written})
    return Message("referee.disagree", {"word": left.written, "other": right.written})


def unknown_word(word: str, lexicon: Lexicon) -> Message:
    for suggestion in lexicon.nearest(word, 1):
        return Message("referee.did_you_mean", {"word": word, "suggestion": suggestion})
    return Message("referee.unknown_word", {"word": word})


def _ends_on_an_article(tokens: list[Token]) -> bool:
    """The network lets a last `la` pass for `là` or `l'a`, which no such preposition allows."""
    return bool(_HANGING_ARTICLE.search(" ".join(token.written.lower() for token in tokens)))


def _may_be_order(key: str, lexicon: Lexicon) -> bool:
    """An obscure sense of a familiar word doesn't count, or nearly every noun would pass."""
    likely, possible = likely_and_possible(key, lexicon)
    familiar = [entry for entry in possible if Level.wide.includes(entry.level)]
    return any(not entry.tags.isdisjoint(_ORDERS) for entry in likely + familiar)


def _may_be_verb(key: str, lexicon: Lexicon) -> bool:
    return key.lower() in _VERBS_WITHOUT_THE_TAG or any(
        tag.startswith(("VERB", "AUX")) for entry in lexicon.lookup(key) for tag in entry.tags
    )
