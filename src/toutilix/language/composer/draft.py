"""A path through the grammar, and what can be read from it: text, shape and cost."""

from collections.abc import Container
from itertools import pairwise

from toutilix.language.composer.morphology import Morphology
from toutilix.language.composer.notation import COST
from toutilix.language.composer.vocabulary import Word

_WORTH_OF_FAVOURED_WORD = 4
_VERB_STEPS = ("does", "order", "is")

# Words, each with its card, and the text of marks.
type Draft = tuple[tuple[Word, int] | str, ...]


def words_of(draft: Draft) -> list[tuple[Word, int]]:
    return [item for item in draft if not isinstance(item, str)]


def cost_of(draft: Draft, favoured: Container[str]) -> int:
    """How far a draft is from plain: its ornaments, and words squeezed two to a card."""
    words = words_of(draft)
    squeezed = sum(
        word.text.endswith("'") and card == next_card
        for (word, card), (_, next_card) in pairwise(words)
    )
    welcome = sum(word.folded in favoured for word, _ in words)
    return draft.count(COST) + squeezed - _WORTH_OF_FAVOURED_WORD * welcome


def text_of(draft: Draft, morphology: Morphology) -> str:
    text = ""
    for item in draft:
        if isinstance(item, str):
            text += morphology.punctuation.get(item, "")
            continue
        word = item[0].text
        joined = not text or text.endswith(("'", *morphology.openers)) or word.startswith("-")
        text += word if joined else f" {word}"
    return (text[0].upper() + text[1:]).replace("'", "’")


def shape_of(draft: Draft) -> tuple[str, ...]:
    """Message codes for the steps. One written `<+what>` counts only straight after a verb's."""
    steps = [""]
    for mark in draft:
        if isinstance(mark, str) and mark.startswith("<"):
            step = mark.strip("<+>")
            if step != steps[-1] and ("+" not in mark or steps[-1] in _VERB_STEPS):
                steps.append(step)
    return tuple(f"shape.{step}" for step in steps[1:])
