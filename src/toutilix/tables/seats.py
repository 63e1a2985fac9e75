"""Who is at a table: members are devices, and seats are players."""

from collections.abc import Iterable
from itertools import count

from msgspec import Struct

from toutilix.bots.bot import BotLevel
from toutilix.language.level import Level
from toutilix.messages import say
from toutilix.rules.letters import fold, tidy
from toutilix.rules.refusal import Refusal

MAX_NAME = 30
MAX_MEMBERS = 64
OWNER = 0
"""The member who made the table."""


class Member(Struct, frozen=True, omit_defaults=True):
    """One device. It may hold a seat, several, or none."""

    id: int
    key: str
    """The hash of the secret by which the device is known."""
    name: str
    pupil: int | None = None
    """Who this is in the leader's group, at whichever table they sit."""


class Help(Struct, frozen=True):
    """What makes the game fair for one seat."""

    level: Level = Level.everyday
    hints: bool = True
    unhurried: bool = False
    spoken: bool = False
    capitals: bool = False


class Seat(Struct, frozen=True):
    name: str
    member: int | None = None
    bot: BotLevel | None = None
    """With a member too, the bot is standing in for them."""
    help: Help = Help()
    wins: int = 0
    vacated: bool = False
    """Its player has left. Between games, they get it back by giving the same name."""


def read_name(typed: str) -> str:
    if len(name := tidy(typed[: 10 * MAX_NAME])) > MAX_NAME:
        raise Refusal("refusal.name_too_long", limit=MAX_NAME)
    if not name:
        raise Refusal("refusal.no_name")
    return name


def is_taken(name: str, seats: Iterable[Seat]) -> bool:
    return any(fold(seat.name) == fold(name) for seat in seats)


def bot_name(level: BotLevel, lang: str, seats: tuple[Seat, ...]) -> str:
    name = say(lang, f"bot.name.{level}")
    names = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(name for name in names if not is_taken(name, seats))
