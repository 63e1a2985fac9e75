"""From typed text to the tokens that the network reads, with missing apostrophes put back."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from toutilix.language.lexicon import Level, Lexicon
from toutilix.rules.letters import fold, tidy

PAUSE = ","
NAME = "<name>"  # A capitalised word that the lexicon lacks.
ANY = "<any>"  # A word that a table added: it may be any part of speech.
UNKNOWN = "<unknown>"

_PIECE = re.compile(r"([^\W_]+(?:['-][^\W_]+)*)|[,;:.!?…—–()]")
_NUMBERS = {"en": ("one", "two"), "fr": ("un", "deux")}
_CONTRACTION = re.compile(r"(.+?)(n't|'s|'re|'ve|'ll|'d|'m)", re.IGNORECASE)
_BEFORE_NT = {"ca": "can", "wo": "will", "sha": "shall", "ai": "is"}
_ELIDED = "[cdjlmnst]|(?:jus|lors|puis|quoi)?qu"
_ELISION = re.compile(f"((?:{_ELIDED})')(.+)", re.IGNORECASE)
_LOST_ELISION = re.compile(f"({_ELIDED})([aeiouyhœàâéèêîô].*)", re.IGNORECASE)
_LONE_ELISION = re.compile(rf"(?<![\w'-])({_ELIDED})(?:' | )(?=[aeiouyhœàâéèêîô])", re.IGNORECASE)
_LIAISON = re.compile(r"[- ]t[-' ](?=(?:il|elle|on)\b)", re.IGNORECASE)
_HYPHENATED = re.compile(
    "je|tu|ils?|elles?|on|nous|vous|ce|moi|toi|lui|leur|les?|la|y|en|ci|là|mêmes?", re.IGNORECASE
)
# Familiar words that are also what a contraction becomes without its apostrophe.
_LOOKALIKES = {
    "en": re.compile(
        "(it|let|s?he|who|what|that|t?here|where|how|dad|mum|mom|grand[mp]a)s"
        "|cant|wont|(i|we|s?he)(ll|d)|were|im"
    ),
    "fr": re.compile("[lmt](a|as|ai|ont)|dune?|quelles?|tes|[lcsn]est|jai|[msd]en|sil|lor|lune"),
}
_MOST_READINGS = 6


class Token(NamedTuple):
    key: str
    written: str


def readings(text: str, lexicon: Lexicon) -> Iterator[list[Token]]:
    """The likeliest way to read a text, then a few that differ from it by one apostrophe."""
    text = tidy(text)
    if lexicon.lang == "fr":
        text = _LONE_ELISION.sub(r"\1'", _LIAISON.sub("-", text))
    words = [match[1] or PAUSE for match in _PIECE.finditer(text)]
    # Where every word has a capital, capitals say nothing, but a lone name among them is no error.
    shouted = text.isupper() and len(text) > 2
    titled = all(word[0].isupper() for word in words if word != PAUSE)
    options: list[list[list[Token]]] = []
    opening = True
    for word in words:
        if word != PAUSE:
            spellings = _spellings(word.lower() if shouted else word, lexicon)
            options.append([_split(each, word, opening or titled, lexicon) for each in spellings])
        elif not opening:
            options.append([[Token(PAUSE, PAUSE)]])
        opening = word == PAUSE
    if options and opening:
        options.pop()
    likeliest = [choices[0] for choices in options]
    yield list(chain(*likeliest))
    others = [(at, other) for at, choices in enumerate(options) for other in choices[1:]]
    for at, other in others[: _MOST_READINGS - 1]:
        yield list(chain(*likeliest[:at], other, *likeliest[at + 1 :]))


def _spellings(word: str, lexicon: Lexicon) -> list[str]:
    """The word, and the word with an apostrophe if it may have lost one; the likelier first."""
    if "'" in word:
        return [word]
    # In `sont-ils` it is the first part that says whether an apostrophe is lost.
    head = word if lexicon.knows(word) else word.partition("-")[0]
    entries = lexicon.lookup(head)
    familiar = any(
        Level.everyday.includes(entry.level) and (word[0].isupper() or not entry.name)
        for entry in entries
    )
    if familiar and not _LOOKALIKES[lexicon.lang].fullmatch(head.lower()):
        return [word]
    mended = _with_apostrophe(word, lexicon)
    if mended is None:
        return [word]
    if entries:
        return [word, mended]
    return [mended, word] if word[0].isupper() else [mended]


def _with_apostrophe(word: str, lexicon: Lexicon) -> str | None:
    if lexicon.lang == "fr" and (parts := _LOST_ELISION.fullmatch(word)):
        level = lexicon.level_of(parts[2].split("-")[0])
        if level is not None and Level.wide.includes(level):
            return f"{parts[1]}'{parts[2]}"
    for at in range(1, min(len(word), len("aujourd'"))):
        mended = f"{word[:at]}'{word[at:]}"
        if lexicon.knows(mended):
            return mended
    owner = lexicon.lookup(word[:-1]) if lexicon.lang == "en" and word[-1] == "s" else ()
    return f"{word[:-1]}'s" if owner and all(entry.name for entry in owner) else None


def _split(word: str, written: str, opening: bool, lexicon: Lexicon) -> list[Token]:
    def split(part: str, opening: bool = opening) -> list[Token]:
        return _split(part, written, opening, lexicon)

    if lexicon.lang == "en" and (parts := _CONTRACTION.fullmatch(word)):
        stem, ending = parts[1], parts[2].lower()
        stem = _BEFORE_NT.get(stem.lower(), stem) if ending == "n't" else stem
        return [*split(stem), Token(ending, written)]
    if lexicon.lang == "fr" and (parts := _ELISION.fullmatch(word)):
        return [Token(parts[1].lower(), written), *split(parts[2], opening=False)]
    if "-" in word and not lexicon.knows(word):
        head, last = word.rsplit("-", 1)
        if lexicon.lang == "fr" and _HYPHENATED.fullmatch(last):
            return [*split(head), Token(f"-{last.lower()}", written)]
        return [*split(head), *split(last)]
    return [Token(_key(word, opening, lexicon), written)]


def _key(word: str, opening: bool, lexicon: Lexicon) -> str:
    """The word in small letters, unless its capital hints at a name."""
    if word.isdecimal():
        return _NUMBERS[lexicon.lang][word != "1"]
    entries = lexicon.lookup(word)
    if not entries:
        return NAME if word[0].isupper() and fold(word)[0].isascii() else UNKNOWN
    if not any(entry.tags for entry in entries):
        return ANY
    hints_at_name = word.istitle() and len(word) > 1 and not opening
    return word if hints_at_name else word.lower()
