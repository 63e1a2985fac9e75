"""Telling luck from skill, so that a move isn't credited with the cards that came after it."""

import numpy as np

from toutilix.bots.longwordix.position import (
    FACES,
    FIRECRACKER_CODE,
    FIRST_RANK,
    NO_CARD,
    RANK_TERMS,
    STAR_CODE,
    Floats,
    Ints,
    Position,
)
from toutilix.rules.longwordix.values import HAND

ALTERNATIVES = 12
_IS_VOWEL = np.array([face in "AEIOU" for face in FACES + " "])


def luck_of(position: Position, alternatives: Ints, fits: Ints, ease: Floats) -> Floats:
    """How each hand differs from those that might have been drawn: on average, by nothing."""
    hands = np.concatenate([position.hand[:, None], alternatives], axis=1)
    plain = hands <= STAR_CODE
    ranks = FIRST_RANK[plain.sum(axis=2)] + (RANK_TERMS[np.arange(HAND), hands] * plain).sum(axis=2)
    firecrackers = (hands == FIRECRACKER_CODE).sum(axis=2)
    whole = fits[ranks] * (firecrackers == 0)
    showing = np.bitwise_or.reduce(1 << position.tops, axis=1)[:, None]
    stars = (hands == STAR_CODE).sum(axis=2)
    traits = np.stack(
        [
            whole & showing > 0,
            whole > 0,
            np.bitwise_count(whole) / len(FACES),
            stars,
            stars > 0,
            firecrackers,
            np.pad(ease / ease.max(), (0, NO_CARD + 1 - len(ease)))[hands].sum(axis=2),
            np.abs(_IS_VOWEL[hands].sum(axis=2) + (stars - HAND) * 0.4),
        ],
        axis=2,
        dtype=np.float32,
    )
    luck = traits[:, 0] - traits[:, 1:].mean(axis=1)
    stages = [position.abcd_left > 0, position.abcd_left > 2, position.cards[:, 0] <= 2 * HAND]
    return np.hstack([luck, *(luck * stage[:, None] for stage in stages)])


def explained(luck: Floats, forecasts: Floats, surprises: Floats) -> Floats:
    """The part of each surprise, in the win and in the lead, that luck accounts for."""
    in_doubt = forecasts[:, :1] * (1 - forecasts[:, :1])
    parts = []
    for causes, effects in zip((luck * in_doubt, luck), surprises.T, strict=True):
        moments = causes.T @ causes
        ridge = np.eye(len(moments)) * (np.trace(moments) / len(moments) / 20 + 1e-9)
        parts.append(causes @ np.linalg.solve(moments + ridge, causes.T @ effects))
    return np.stack(parts, axis=1, dtype=np.float32)
