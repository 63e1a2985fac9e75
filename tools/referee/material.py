"""What `prepare` hands to `train`: the corpus as tokens, and all that is known of each token."""

import lzma
import pickle
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple


class Reading(NamedTuple):
    lemma: str
    tags: tuple[str, ...]
    level: int
    exact: bool  # Whether the token has this reading's accents.


class Word(NamedTuple):
    grammar: tuple[int, ...]  # Rows of `Material.features`.
    identity: tuple[int, ...]
    readings: tuple[Reading, ...]  # Without the obscure ones.
    is_name: bool  # Whether it can be a name at all.
    plain: str  # The token as typed without accents or hyphen.


@dataclass
class Material:
    lang: str
    features: list[str]  # The grammar features come first.
    grammar_features: int
    words: dict[str, Word]
    corpus: dict[str, list[str]]  # By source. Tokens are joined by spaces; the final stop is last.

    def save(self, path: Path) -> None:
        path.write_bytes(lzma.compress(pickle.dumps(self), preset=1))


def load(path: Path) -> Material:
    material: Material = pickle.loads(lzma.decompress(path.read_bytes()))
    return material


def corpus_lines(folder: Path, lang: str) -> dict[str, list[str]]:
    """The sentences of each `LANG-SOURCE.txt.xz`, by source."""
    return {
        path.name.removesuffix(".txt.xz").removeprefix(f"{lang}-"): (
            lzma.decompress(path.read_bytes()).decode().splitlines()
        )
        for path in sorted(folder.glob(f"{lang}-*.txt.xz"))
    }


def set_aside(line: str) -> str | None:
    """`tuning` or `test` for one corpus line in fifty each. Those are never trained on."""
    return {0: "tuning", 1: "test"}.get(zlib.crc32(line.encode()) % 50)
