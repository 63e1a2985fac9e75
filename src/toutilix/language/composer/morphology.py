"""How a language's words change, with their features and with the word that follows."""

import re
import tomllib
from pathlib import Path

_NO_FORM = "."


class Table:
    """Rows of forms. A row serves one word or, if it starts with a dash, all that end so."""

    def __init__(self, columns: list[int], rows: list[list[str]], uses: int):
        self.uses = uses
        self._columns = columns
        self._rows = {row[0]: row[1:] for row in rows}

    def inflect(self, lemma: str, form: int) -> str | None:
        column = next((n for n, bits in enumerate(self._columns) if form & bits == bits), None)
        if column is None:
            return None
        stem, row = "", self._rows.get(lemma)
        for cut in range(len(lemma) + 1):
            if row:
                break
            stem, row = lemma[:cut], self._rows.get(f"-{lemma[cut:]}")
        if not row or row[column] == _NO_FORM:
            return None
        return stem + row[column].removeprefix("-")


class Morphology:
    """What a `morphology.toml` says."""

    def __init__(self, path: Path):
        data = tomllib.loads(path.read_text(encoding="utf-8"))
        self.bit_of: dict[str, int] = {}
        self.feature_of: dict[str, int] = {}
        self.plain_form = 0
        for listed in data["features"].values():
            bits = {value: 1 << n for n, value in enumerate(listed.split(), len(self.bit_of))}
            self.bit_of |= bits
            self.feature_of |= dict.fromkeys(bits, sum(bits.values()))
            self.plain_form |= min(bits.values())
        self.tables = {name: self._table(**table) for name, table in data["tables"].items()}
        self.before_vowel: dict[str, str] = data["before_vowel"]
        self.punctuation: dict[str, str] = data["punctuation"]
        self.openers = [mark for mark in self.punctuation.values() if mark.startswith(" ")]
        self.repeatable = frozenset(data["repeatable"].split())
        self.vowel_sound = re.compile(data["vowel_sound"], re.IGNORECASE | re.VERBOSE)
        self.joint = re.compile(data["joint"], re.IGNORECASE)

    def _table(self, columns: str, rows: str) -> Table:
        named = [column.split("+") for column in columns.split()]
        return Table(
            [sum(self.bit_of[value] for value in column) for column in named],
            [row.split() for row in re.split(r"[;\n]", rows) if row.strip()],
            sum({self.feature_of[value] for column in named for value in column}),
        )

    def may_share_card(self, word: str) -> bool:
        return shares_card(word) or shares_card(self.before_vowel.get(word, ""))


def shares_card(word: str) -> bool:
    """Whether a word is written joined to its neighbour, as in `l'eau` and `veux-tu`."""
    return word.endswith("'") or word.startswith("-")
