"""Bots by name."""

import sys
from collections.abc import Callable, Mapping
from functools import lru_cache
from importlib import import_module
from inspect import isabstract
from pathlib import Path
from typing import TYPE_CHECKING, Any

from toutilix.bots.bot import Bot
from toutilix.rules.refusal import Refusal

if TYPE_CHECKING:
    from toutilix.language.lexicon import Lexicon

type AnyBot = Bot[Any, Any]
type Factory = Callable[[Lexicon], AnyBot]

_REMEMBERED_BOTS = 64


@lru_cache(_REMEMBERED_BOTS)
def make_bot(game: str, name: str, lexicon: Lexicon) -> AnyBot:
    """A level, a yardstick or `module:Class`.

    The last imports code, so a name that comes from the network must be a `BotLevel`.
    """
    if ":" in name:
        return _own_bot(name, lexicon)
    known = _factories(game)
    if factory := known.get(name.strip().lower()):
        return factory(lexicon)
    raise Refusal("arena.no_such_bot", name=name, names=", ".join(known))


def _factories(game: str) -> Mapping[str, Factory]:
    package = import_module(f"{__package__}.{game}")
    return {**package.LEVELS, **getattr(package, "YARDSTICKS", {})}


def _own_bot(name: str, lexicon: Lexicon) -> AnyBot:
    module, _, attribute = name.partition(":")
    # An installed command doesn't look in the current folder, which is where a new bot is.
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.append(folder)
    try:
        found = getattr(import_module(module.removesuffix(".py")), attribute)
        if isinstance(found, type) and issubclass(found, Bot) and not isabstract(found):
            return found(lexicon)
    except Exception as error:
        raise Refusal("arena.cannot_load", name=name, detail=described(error)) from error
    raise Refusal("arena.not_a_bot", name=name)


def described(error: Exception) -> str:
    """An error from someone's bot, on one line."""
    return " ".join(f"{type(error).__name__}: {error}".split())
