"""From the options of `play` to a table's settings and players."""

import re
import sys
from argparse import Namespace
from collections.abc import Sequence
from typing import get_args

from msgspec.structs import replace

from toutilix.bots.bot import BotLevel
from toutilix.language.level import Level
from toutilix.messages import say
from toutilix.rules.composix.values import ComposixOptions
from toutilix.rules.games import Options
from toutilix.rules.letters import fold, tidy
from toutilix.rules.longwordix.values import LongwordixOptions
from toutilix.rules.refusal import Refusal
from toutilix.tables.commands import AddBot, Sit
from toutilix.tables.seats import Help, Seat
from toutilix.tables.settings import Pace, Settings
from toutilix.terminal.inputs import deck_of, operands
from toutilix.terminal.options import GAME_NAMES, choice

SHORT_CARDS_EACH = 12
SHORT_HANDS = 1

_BOTS: dict[str, BotLevel] = {level: level for level in get_args(BotLevel.__value__)}
_OWN_OPTIONS = {
    "longwordix": ("--cards-each", "--draw-pile-costs", "--open-hands"),
    "composix": ("--hands", "--spoken", "--countdown", "--no-countdown"),
}
_FIXED_OPTIONS = (
    *("--players", "--first", "--level", "--short", "--no-firecrackers", "--capitals"),
    *("--practise", "--deck", *_OWN_OPTIONS["longwordix"], *_OWN_OPTIONS["composix"]),
)


def game_asked(arguments: Namespace) -> str:
    return choice(say(arguments.lang, "cli.value.game"), operands(arguments, 1)[0], GAME_NAMES)


def settings_asked(arguments: Namespace) -> Settings:
    return Settings(
        _options(arguments),
        arguments.lang,
        referee=arguments.referee or "ask",
        allow_offensive=arguments.allow_offensive,
        hints=not arguments.no_hints,
        pace=_pace(arguments),
        deck=deck_of(arguments),
        practise=arguments.practise or "",
        open_hands=arguments.open_hands,
    )


def settings_resumed(arguments: Namespace, before: Settings) -> Settings:
    """What a host may change in a game can change here too."""
    _refuse_given(arguments, _FIXED_OPTIONS, "cli.play.fixed_on_resume")
    return replace(
        before,
        referee=arguments.referee or before.referee,
        allow_offensive=arguments.allow_offensive or before.allow_offensive,
        hints=before.hints and not arguments.no_hints,
        pace=arguments.pace or before.pace,
    )


def players_asked(arguments: Namespace) -> list[Sit | AddBot]:
    if arguments.players is None:
        return [Sit(say(arguments.lang, "terminal.player")), AddBot("easy")]
    return [_player(item) for item in map(tidy, re.split("[,;]", arguments.players)) if item]


def help_asked(arguments: Namespace) -> Help:
    levels = [level for level in arguments.level or () if isinstance(level, Level)]
    return Help(level=levels[-1] if levels else Level.everyday, capitals=arguments.capitals)


def first_asked(arguments: Namespace, seats: Sequence[Seat]) -> int:
    if arguments.first is None:
        return 0
    known = {str(number + 1): number for number in range(len(seats))}
    known |= {fold(seat.name): number for number, seat in enumerate(seats)}
    if (first := known.get(fold(tidy(arguments.first)))) is None:
        names = ", ".join(seat.name for seat in seats)
        raise Refusal("cli.play.no_such_first", name=arguments.first, names=names)
    return first


def _player(item: str) -> Sit | AddBot:
    kind, _, level = item.partition(":")
    if kind.strip().lower() != "bot":
        return Sit(item)
    return AddBot(choice("bot", level or "easy", _BOTS))


def _pace(arguments: Namespace) -> Pace:
    pace: Pace = arguments.pace or ("normal" if sys.stdout.isatty() else "instant")
    return pace


def _options(arguments: Namespace) -> Options:
    game = game_asked(arguments)
    for other, options in _OWN_OPTIONS.items():
        if other != game:
            _refuse_given(arguments, options, "cli.play.other_game")
    levels = [level for level in arguments.level or () if isinstance(level, int)]
    firecrackers = not arguments.no_firecrackers
    if game == "composix":
        return ComposixOptions(
            level=7 if levels[-1:] == [7] else 5,
            spoken=arguments.spoken,
            hands=arguments.hands or (SHORT_HANDS if arguments.short else None),
            firecrackers=firecrackers,
            countdown=not arguments.no_countdown,
            countdown_seconds=arguments.countdown,
        )
    if levels:
        raise Refusal("cli.play.other_game", option=f"--level {levels[0]}")
    cards_each = arguments.cards_each or (SHORT_CARDS_EACH if arguments.short else None)
    return LongwordixOptions(cards_each, arguments.draw_pile_costs, firecrackers)


def _refuse_given(arguments: Namespace, options: Sequence[str], code: str) -> None:
    for option in options:
        if getattr(arguments, option.removeprefix("--").replace("-", "_")):
            raise Refusal(code, option=option)
