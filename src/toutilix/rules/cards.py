"""The cards, and the deck that they come in."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import cycle
from pathlib import Path
from random import Random
from typing import Literal

import msgspec
from msgspec import Struct, structs

from toutilix.rules.letters import FIRECRACKER, STAR, read_faces
from toutilix.rules.refusal import Refusal

DECK_SIZE = 100
MAX_FIRECRACKERS = 3  # Each opens a Longwordix pile, and there are at most five.
MAX_STARS = 20
_COPIES_TO_PRACTISE = 4

type Look = Literal["pink", "blue", "yellow", "purple", "star", "firecracker"]
type Cards = tuple[Card, ...]


class Card(Struct, frozen=True, gc=False):
    id: int
    face: str
    """A to Z, `*` for a star or `!` for a firecracker."""
    look: Look


_card = lru_cache(maxsize=1024)(Card)
"""Tables with the same deck share its cards."""


class Deck(Struct, frozen=True, forbid_unknown_fields=True):
    """What is in the box: the letters of each look, and how many special cards."""

    pink: str
    blue: str
    yellow: str
    purple: str
    stars: int
    firecrackers: int
    vowels: str = "AEIOU"

    def cards(self, *, firecrackers: bool = True) -> Cards:
        runs: dict[Look, str] = {
            "pink": self.pink,
            "blue": self.blue,
            "yellow": self.yellow,
            "purple": self.purple,
            "star": STAR * self.stars,
            "firecracker": FIRECRACKER * self.firecrackers if firecrackers else "",
        }
        faces = [(face, look) for look, run in runs.items() for face in run]
        return tuple(_card(number, face, look) for number, (face, look) in enumerate(faces))

    def checked(self) -> Deck:
        """The same deck in plain capitals, or a refusal if it cannot be played with."""
        runs = {
            name: read_faces(getattr(self, name))
            for name in ("pink", "blue", "yellow", "purple", "vowels")
        }
        if {STAR, FIRECRACKER} & set("".join(runs.values())):
            raise Refusal("refusal.deck_letters")
        if not (0 <= self.stars <= MAX_STARS and 0 <= self.firecrackers <= MAX_FIRECRACKERS):
            raise Refusal("refusal.deck_specials", stars=MAX_STARS, firecrackers=MAX_FIRECRACKERS)
        deck = structs.replace(self, **runs)
        if (size := len(deck.cards())) != DECK_SIZE:
            raise Refusal("refusal.deck_size", size=DECK_SIZE, found=size)
        return deck

    def practising(self, letters: str) -> Deck:
        """A deck where these letters replace up to half of the purple ones, evenly."""
        wanted = min(len(letters) * _COPIES_TO_PRACTISE, len(self.purple) // 2)
        purple = list(self.purple)
        others = [place for place, letter in enumerate(purple) if letter not in letters]
        wanted = min(wanted, len(others))
        for number, letter in zip(range(wanted), cycle(letters), strict=False):
            purple[others[number * len(others) // wanted]] = letter
        return structs.replace(self, purple="".join(purple))


def read_deck(text: str) -> Deck:
    """A deck from the text of a file like those in `decks/`."""
    try:
        return msgspec.toml.decode(text, type=Deck).checked()
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise Refusal("refusal.deck_unreadable", detail=str(error)) from error


@cache
def standard_deck(lang: str) -> Deck:
    return read_deck((Path(__file__).parent / "decks" / f"{lang}.toml").read_text("utf-8"))


def faces_of(cards: Iterable[Card]) -> str:
    return "".join([card.face for card in cards])


def shuffled(cards: Iterable[Card], rng: Random) -> Cards:
    pile = list(cards)
    rng.shuffle(pile)
    return tuple(pile)


def without(cards: Cards, taken: Iterable[Card]) -> Cards:
    """The cards that are left, in order. Taking one that is not there is a `ValueError`."""
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)
