"""The sentence referee: is this a complete sentence, and if not, why?"""

from toutilix.language.lexicon import Lexicon
from toutilix.language.referee.rules import plain_doubts
from toutilix.language.referee.tokens import readings
from toutilix.rules.refusal import Message


def doubts(text: str, lexicon: Lexicon) -> list[Message]:
    """Nothing if the text is a complete sentence, else the reasons to doubt it."""
    return min((plain_doubts(tokens, lexicon) for tokens in readings(text, lexicon)), key=len)


def score(texts: list[str], lexicon: Lexicon) -> list[float]:
    """1 for a text that passes the plain rules, else 0."""
    return [float(not doubts(text, lexicon)) for text in texts]
