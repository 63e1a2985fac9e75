"""From text as people type it to the letters that cards show."""

import unicodedata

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


def tidy(text: str) -> str:
    """Text with composed accents, straight apostrophes, single spaces and nothing invisible."""
    spaced = " ".join(unicodedata.normalize("NFC", text.translate(_SAME_MARK)).split())
    return spaced if spaced.isprintable() else "".join(filter(str.isprintable, spaced))


def fold(text: str) -> str:
    """Capitals without accents. What is not a letter stays: `l'œuf` gives `L'OEUF`."""
    if text.isascii():
        return text.upper()
    parts = unicodedata.normalize("NFKD", text).upper().translate(_UNDIVIDED)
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
