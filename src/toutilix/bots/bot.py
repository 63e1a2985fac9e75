"""What a computer player is."""

from abc import ABC, abstractmethod
from random import Random
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from toutilix.language.lexicon import Lexicon

type BotLevel = Literal["beginner", "easy", "medium", "hard", "expert"]


class Bot[View, Move](ABC):
    """A bot keeps nothing between moves: all that it may know is in its seat's view."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon

    @abstractmethod
    def move(self, view: View, rng: Random) -> Move | None:
        """The move to make. `None` declines a chance to start a countdown."""
