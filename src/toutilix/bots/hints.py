"""Hints, in steps. They come from a seat's view, so they cannot give away a hidden card."""

from importlib import import_module
from random import Random
from typing import TYPE_CHECKING

from toutilix.bots.hint import Hint
from toutilix.language.level import Level
from toutilix.rules.games import GameView, game_of

if TYPE_CHECKING:
    from toutilix.language.lexicon import Lexicon


def hints_for(
    view: GameView, lexicon: Lexicon, level: Level, rng: Random, begun: str = ""
) -> tuple[Hint, ...]:
    """Every step, from the lightest nudge to the answer. `begun` is what the player has typed."""
    if view.outcome or view.seat is None:
        return ()
    own = import_module(f"{__package__}.{game_of(view.options).name}.hints")
    return tuple(own.hints_for(view, lexicon, level, rng, begun))
