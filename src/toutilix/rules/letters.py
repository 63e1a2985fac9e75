"""From text as people type it to the letters that cards show."""

import re
import unicodedata
from typing import Literal

from toutilix.rules.refusal import Refusal

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
STAR = "*"
FIRECRACKER = "!"

_SAME_MARK = str.maketrans(
    dict.fromkeys("’‘ʼ´`′", "'")
    | dict.fromkeys("\u2010\u2011", "-")
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u2060\ufeff", "")
)
# Unicode has no decomposition for these.
_UNDIVIDED = str.maketrans({"Œ": "OE", "Æ": "AE", "Ø": "O", "Ł": "L", "Đ": "D"})
_SHORT = 200
# A piece ends before a Latin letter or a space if it can, so that no accent leaves its letter.
_PIECES = re.compile(rf".{{1,{_SHORT}}}(?=[\x00-\u02ff]|\Z)|.{{1,{_SHORT}}}", re.DOTALL)


def _normal(form: Literal["NFC", "NFKD"], text: str) -> str:
    """Sorting a heap of accents takes quadratic time, so a long one is cut into pieces."""
    if len(text) <= _SHORT:
        return unicodedata.normalize(form, text)
    return "".join([unicodedata.normalize(form, piece) for piece in _PIECES.findall(text)])


def tidy(text: str) -> str:
    """Text with composed accents, straight apostrophes, single spaces and nothing invisible."""
    spaced = " ".join(_normal("NFC", text.translate(_SAME_MARK)).split())
    return spaced if spaced.isprintable() else "".join(filter(str.isprintable, spaced))


def fold(text: str) -> str:
    """Capitals without accents. What is not a letter stays: `l'œuf` gives `L'OEUF`."""
    if text.isascii():
        return text.upper()
    parts = _normal("NFKD", text).upper().translate(_UNDIVIDED)
    return "".join(part for part in parts if not unicodedata.combining(part))


def letters_of(text: str) -> str:
    """The letters, A to Z, that a text holds: `l'œuf` gives `LOEUF`."""
    return "".join(letter for letter in fold(text) if letter in ALPHABET)


def read_faces(run: str) -> str:
    """A run of cards as someone typed it, such as `o r é ?`, as their faces: `ORE*`."""
    faces = fold(tidy(run)).translate(str.maketrans("?", STAR, " ,;-"))
    for face in faces:
        if face not in ALPHABET + STAR + FIRECRACKER:
            raise Refusal("refusal.not_a_card", face=face)
    return faces
