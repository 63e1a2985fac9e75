"""A leader's own list of words."""

import re
from typing import NamedTuple

from toutilix.language.cells import Cell, read_cells
from toutilix.language.entry import key_of
from toutilix.messages import LANGUAGES, say
from toutilix.rules.refusal import Message, Refusal

MOST_WORDS = 50_000

_WORD = re.compile(r"(?=.{1,40}$)[a-z]+(?:['-][a-z]+)*")


class WordList(NamedTuple):
    words: tuple[str, ...]
    """In lower case, in the list's order, each once."""
    left_out: tuple[Message, ...]


def read_list(text: str) -> WordList:
    headings = [name for lang in LANGUAGES for name in say(lang, "words.headings").split(", ")]
    cells, left_out = read_cells(text, headings, _is_word)
    if not any(_is_word(cell.text) for cell in cells):
        # Spaces separate words only where nothing else does: `ice cream` is not two items.
        cells = [Cell(line, word) for line, text in cells for word in _split(text)]
    words: dict[str, None] = {}
    for cell in cells:
        if _is_word(cell.text):
            words[cell.text.lower()] = None
        elif cell.text.endswith(":") or (cell is cells[0] and " " in cell.text):
            left_out.append(cell.left_out("words.title"))
        else:
            left_out.append(cell.left_out("words.several" if " " in cell.text else "words.not_one"))
    if len(words) > MOST_WORDS:
        raise Refusal("words.list_too_long", most=MOST_WORDS)
    if not words:
        raise Refusal("words.list_empty")
    return WordList(tuple(words), tuple(left_out))


def _is_word(text: str) -> bool:
    return bool(_WORD.fullmatch(key_of(text)))


def _split(text: str) -> list[str]:
    return [text] if text.endswith(":") else text.split()
