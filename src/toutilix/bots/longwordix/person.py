"""The levels below `expert`, which differ as people do: by their words, and by what they notice."""

from dataclasses import dataclass
from random import Random

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from toutilix.bots.bot import Bot
from toutilix.bots.longwordix.moves import Plays, added_rows, laid_cards
from toutilix.language.index import SHORTEST_WORD
from toutilix.language.level import Level
from toutilix.language.lexicon import Lexicon
from toutilix.rules.cards import faces_of
from toutilix.rules.letters import ALPHABET, FIRECRACKER, STAR
from toutilix.rules.longwordix.values import (
    ABCD_POINTS,
    HAND,
    PENALTY,
    Discard,
    LongwordixMove,
    Pass,
)
from toutilix.rules.longwordix.view import LongwordixView, PlayerView

_AN_ADDED_WORD = 2.25
"""Worth this many cards more than another."""
_A_FIRECRACKER = 0.5


@dataclass(frozen=True)
class Skill:
    vocabulary: Level
    notices: tuple[float, ...]
    """The chance of thinking of a word of two letters, of three, and so on to seven."""
    hasty: bool = False
    """Changes a card as soon as no word comes to mind, where others look harder, or wait."""
    counts_points: bool = False
    """Sees what a firecracker costs, and that a game can be won by passing."""
    plans: bool = False
    """Spends awkward letters first and saves stars, and leaves an awkward letter on top."""


class Person(Bot[LongwordixView, LongwordixMove]):
    def __init__(self, lexicon: Lexicon, skill: Skill) -> None:
        super().__init__(lexicon)
        self.skill = skill

    def move(self, view: LongwordixView, rng: Random) -> LongwordixMove:
        if self.skill.counts_points and _wins_by_passing(view):
            return Pass()
        plays = Plays.of(self.lexicon, view, self.skill.vocabulary)
        merits = self._merits(view, plays, rng)
        if self.skill.hasty and _own(view).draw and not (merits > 0).any():
            return _change_a_card(view)
        if not plays:
            return _without_a_word(view)
        move = plays.any_best(merits, rng)
        if not self.skill.plans:
            return move
        top = min(laid_cards(view, move), key=lambda each: view.deck.count(each.letter))
        return replace(move, top_letter=top.letter)

    def _merits(self, view: LongwordixView, plays: Plays, rng: Random) -> NDArray[np.float64]:
        """In cards laid. Unnoticed words are below nought, the shortest being the next found."""
        added = np.isin(plays.rows, added_rows(self.lexicon))
        chance = np.array(self.skill.notices)[plays.index.lengths[plays.rows] - SHORTEST_WORD]
        luck = np.random.default_rng(rng.getrandbits(64)).random(len(plays))
        merits = plays.cards + _AN_ADDED_WORD * added - _A_FIRECRACKER * plays.firecracker
        if self.skill.counts_points:
            merits -= plays.firecracker
        if self.skill.plans:
            merits += _good_riddance(view, plays)
        return np.where(added | (luck < chance), merits, -HAND - plays.cards - plays.firecracker)


def _good_riddance(view: LongwordixView, plays: Plays) -> NDArray[np.float64]:
    """More for each rare letter spent, less for each star; and seven letters above all."""
    letters = faces_of(view.hand).replace(STAR, "").replace(FIRECRACKER, "")
    held = np.array([letters.count(letter) for letter in ALPHABET])
    rarity = np.array([1 / max(view.deck.count(letter), 1) for letter in ALPHABET])
    on_table = np.array([[letter == top for letter in ALPHABET] for top in [*view.tops, ""]])
    spent = np.minimum(plays.index.counts[plays.rows] - on_table[plays.piles], held)
    stars = plays.cards - plays.firecracker - spent.sum(axis=1)
    seven_letters = (plays.cards == HAND) & ~plays.firecracker
    merits: NDArray[np.float64] = np.vecdot(spent, rarity) - stars + HAND * seven_letters
    return merits


def _own(view: LongwordixView) -> PlayerView:
    assert view.seat is not None
    return view.players[view.seat]


def _wins_by_passing(view: LongwordixView) -> bool:
    others = [who.score.total for seat, who in enumerate(view.players) if seat != view.seat]
    return view.passes == len(others) and _own(view).score.total > max(others)


def _without_a_word(view: LongwordixView) -> LongwordixMove:
    """It passes once, in hope of a better top letter, before it pays to change a card."""
    if not _own(view).draw:
        worth_going_out = view.abcd_left and PENALTY * len(view.hand) <= ABCD_POINTS
        return Discard(tuple(card.id for card in view.hand)) if worth_going_out else Pass()
    own_turns = [turn for turn in view.history if turn.seat == view.seat]
    return _change_a_card(view) if own_turns and not own_turns[-1].faces else Pass()


def _change_a_card(view: LongwordixView) -> Discard:
    awkward = min(view.hand, key=lambda card: (card.face == STAR, view.deck.count(card.face)))
    return Discard((awkward.id,))
