"""From what a seat sees to a `Position`."""

from collections import Counter
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from toutilix.bots.longwordix.position import (
    FACES,
    MEMBERS,
    NO_CARD,
    NO_LETTER,
    PILES,
    SETS,
    SIZES,
    Ints,
    Position,
)
from toutilix.language.finder import reach
from toutilix.language.index import BIT, Rows, WordIndex, layers_of, letter_count
from toutilix.language.level import Level
from toutilix.rules.cards import faces_of
from toutilix.rules.letters import FIRECRACKER, STAR
from toutilix.rules.longwordix.values import HAND
from toutilix.rules.longwordix.view import LongwordixView


def codes_of(faces: str, length: int, padding: int) -> Ints:
    return np.array([*map(FACES.index, faces), *[padding] * (length - len(faces))])


class Anagrams:
    """The words that each set of a hand's cards makes, with one more letter."""

    def __init__(self, index: WordIndex, faces: str, rows: Rows | None = None) -> None:
        """`faces` are sorted as `FACES`. Only the words in `rows` are looked at, if given."""
        if rows is None:
            rows = reach(index, faces, Level.all).rows
        plain = faces.replace(FIRECRACKER, "")
        lengths = index.lengths[rows]
        # A firecracker stands in for the top letter, so it adds nothing to a set.
        self._plain = (1 << len(plain)) - 1
        self._found: dict[int, tuple[Rows, NDArray[np.uint32]]] = {}
        fits = np.zeros(len(SETS), np.intp)
        for size in range(1, len(plain) + 1):
            sets = np.flatnonzero(SIZES[: 1 << len(plain)] == size)
            runs = ["".join(compress(plain, members)) for members in MEMBERS[sets].tolist()]
            held = np.stack(
                [layers_of(run.replace(STAR, ""), len(index.layers)) for run in runs], 1
            )
            as_long = rows[lengths == size + 1]
            lacking = index.layers.take(as_long, axis=1)[:, None] & ~held
            free = np.array([[run.count(STAR) + 1] for run in runs])
            tops = np.bitwise_or.reduce(lacking) * (letter_count(lacking) == free)
            fits[sets] = np.bitwise_or.reduce(tops, axis=1)
            self._found.update({cards: (as_long, tops[n]) for n, cards in enumerate(sets.tolist())})
        self.fits = fits[SETS & self._plain]

    def rows(self, cards: int, top: str) -> Rows:
        """The words for these cards on this top letter or, with none, on any."""
        rows, tops = self._found[cards & self._plain]
        return rows[tops & BIT[top] > 0 if top else tops > 0]


def position_of(view: LongwordixView, faces: str, fits: Ints) -> Position:
    """`faces` are the hand's, sorted."""
    assert view.seat is not None
    count = len(view.players)
    seats = [(view.seat + step) % count for step in range(count)]
    players = [view.players[seat] for seat in seats]
    laid = [[len(turn.faces) for turn in view.history if turn.seat == seat] for seat in seats]
    left = unseen(view)
    return Position(
        hand=codes_of(faces, HAND, NO_CARD)[None],
        fits=fits[None],
        tops=codes_of(view.tops, PILES, NO_LETTER)[None],
        points=np.array([[who.score.total - who.score.hand - who.score.draw for who in players]]),
        cards=np.array([[who.hand + who.draw for who in players]]),
        last_laid=np.array([[turns[-1] if turns else HAND for turns in laid]]),
        laid=np.array([list(map(sum, laid))]),
        rounds=np.array([len(laid[0])]),
        unseen=np.array([[left[face] for face in FACES]]),
        abcd_left=np.array([view.abcd_left]),
        passes=np.array([view.passes]),
        draw_pile_costs=np.array([view.options.draw_pile_costs]),
    )


def unseen(view: LongwordixView) -> Counter[str]:
    shown = "".join([view.opening, faces_of(view.hand), *(turn.faces for turn in view.history)])
    return Counter(view.deck) - Counter(shown)
