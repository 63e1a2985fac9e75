"""The games in the box. A new one is added here, and nothing else has to name it."""

from typing import Any

from toutilix.rules.composix.game import COMPOSIX
from toutilix.rules.composix.values import (
    ComposixFact,
    ComposixMove,
    ComposixOptions,
    ComposixState,
)
from toutilix.rules.composix.view import ComposixView
from toutilix.rules.game import Game
from toutilix.rules.longwordix.game import LONGWORDIX
from toutilix.rules.longwordix.values import (
    LongwordixFact,
    LongwordixMove,
    LongwordixOptions,
    LongwordixState,
)
from toutilix.rules.longwordix.view import LongwordixView

type Options = LongwordixOptions | ComposixOptions
type State = LongwordixState | ComposixState
type Move = LongwordixMove | ComposixMove
type Fact = LongwordixFact | ComposixFact
type GameView = LongwordixView | ComposixView
type AnyGame = Game[Any, Any, Any, Any, Any]

GAMES: dict[type[Options], AnyGame] = {LongwordixOptions: LONGWORDIX, ComposixOptions: COMPOSIX}


def game_of(options: Options) -> AnyGame:
    return GAMES[type(options)]
