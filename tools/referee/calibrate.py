"""Sets the shipped network's threshold: `python -m tools.referee.calibrate LANG CORPUS [TSV…]`.

Doubting a good sentence is the worse error, so the threshold is the highest that still accepts
nearly all the good play-like rows and most of the corpus lines set aside for tuning.
"""

import argparse
from pathlib import Path

import numpy as np

from tools.referee.material import corpus_lines, set_aside
from toutilix.language.lexicon import Lexicon, load
from toutilix.language.packed import DATA
from toutilix.language.referee import score
from toutilix.rules.composix.sentence import written_words

_PLAY_DOUBTED = 0.008
_CORPUS_DOUBTED = 0.01


def threshold(lexicon: Lexicon, play: list[str], real: list[str]) -> float:
    return min(
        float(np.quantile(score(texts, lexicon), share))
        for texts, share in ((play, _PLAY_DOUBTED), (real, _CORPUS_DOUBTED))
    )


def _good_rows(path: Path) -> list[str]:
    rows = (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines())
    return [row[-1] for row in rows if row[0] == "good"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lang", choices=["en", "fr"])
    parser.add_argument("corpus", type=Path, help="a folder with LANG-tatoeba.txt.xz")
    parser.add_argument("rows", type=Path, nargs="*", help="more rows: good or bad, kind, text")
    given = parser.parse_args()
    files = [Path(__file__).with_name(f"tuning-{given.lang}.tsv"), *given.rows]
    lines = corpus_lines(given.corpus, given.lang)["tatoeba"]
    # One word alone never reaches the network.
    play = [text for path in files for text in _good_rows(path) if len(written_words(text)) > 1]
    real = [line for line in lines if set_aside(line) == "tuning" and len(written_words(line)) > 1]
    value = threshold(load(given.lang), play, real)
    path = DATA / given.lang / "referee.npz"
    with np.load(path) as stored:
        arrays = dict(stored)
    arrays["threshold"] = np.array(value)
    np.savez(path, **arrays)
    print(f"threshold {value:.3f}, from {len(play)} play-like rows and {len(real)} corpus lines")
