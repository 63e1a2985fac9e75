"""The sentence referee: is this a complete sentence, and if not, why?

Plain rules go first. What passes them is judged by a small network, which `tools.referee` trains.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from toutilix.language.lexicon import Lexicon
from toutilix.language.referee.features import features
from toutilix.language.referee.rules import disagreement, plain_doubts, unknown_word
from toutilix.language.referee.tokens import NAME, PAUSE, Token, readings
from toutilix.rules.composix.sentence import MAX_SENTENCE
from toutilix.rules.refusal import Message

if TYPE_CHECKING:
    from toutilix.language.referee.network import Network, Opinion

__all__ = ["doubts", "score"]

# A word is named only when it bears this much of the blame: a wrong pointer misleads a child.
_MAIN_BLAME = 0.4
_SHARED_BLAME = 0.1


def doubts(text: str, lexicon: Lexicon) -> list[Message]:
    """Nothing if the text is a complete sentence, else the reasons to doubt it."""
    if len(text) > MAX_SENTENCE:
        return [Message("refusal.sentence_too_long", {"limit": MAX_SENTENCE})]
    reasons: list[Message] = []
    for tokens in readings(text, lexicon):
        found = plain_doubts(tokens, lexicon) or _learnt_doubts(tokens, lexicon)
        if not found:
            return []
        reasons = reasons or found
    return reasons


def score(texts: Sequence[str], lexicon: Lexicon) -> list[float]:
    """The network's confidence, from 0 to 1, that each text is a complete sentence."""
    ways = [[tokens for tokens in readings(text, lexicon) if tokens] for text in texts]
    opinions = iter(_judge([tokens for each in ways for tokens in each], lexicon))
    return [max((next(opinions).confidence for _ in each), default=0.0) for each in ways]


def _network(lexicon: Lexicon) -> Network:
    from toutilix.language.referee.network import load  # numpy is slow to import.

    return load(lexicon.lang)


def _judge(sentences: list[list[Token]], lexicon: Lexicon) -> list[Opinion]:
    network = _network(lexicon)
    keys = {token.key for tokens in sentences for token in tokens}
    described = {key: features(key, lexicon) for key in keys}
    vectors = {key: network.embed(each.grammar + each.identity) for key, each in described.items()}
    return network.judge([[vectors[token.key] for token in tokens] for tokens in sentences])


def _learnt_doubts(tokens: list[Token], lexicon: Lexicon) -> list[Message]:
    if len(tokens) == 1:
        return []
    [opinion] = _judge([tokens], lexicon)
    if opinion.confidence >= _network(lexicon).threshold:
        return []
    # A sentence's first capital makes a misspelling look like a name.
    if tokens[0].key == NAME:
        misspelt = unknown_word(tokens[0].written, lexicon)
        if "suggestion" in misspelt.params:
            return [_explain(opinion, tokens), misspelt]
    return [_explain(opinion, tokens)]


def _explain(opinion: Opinion, tokens: list[Token]) -> Message:
    words = [at for at, token in enumerate(tokens) if token.key != PAUSE]
    first, second = sorted(words, key=lambda at: -opinion.blame[at])[:2]
    word = tokens[first].written
    match opinion.fault:
        case "agreement" if opinion.blame[second] >= _SHARED_BLAME:
            return disagreement(*(tokens[at] for at in sorted((first, second))))
        case "agreement":
            return Message("referee.wrong_form", {"word": word})
        case "stray" if opinion.blame[first] >= _MAIN_BLAME:
            return Message("referee.stray_word", {"word": word})
        case "stray":
            return Message("referee.too_many_words")
        case fault:
            return Message(f"referee.{fault}")
