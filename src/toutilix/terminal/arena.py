"""`toutilix arena`: two bots against each other."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import randrange

from toutilix.bots.arena import compare
from toutilix.messages import say
from toutilix.terminal.inputs import deck_of, operands, own_words
from toutilix.terminal.options import GAME_NAMES, choice
from toutilix.terminal.output import can_draw, print_json, print_lines

_SEEDS = 10**9


def run(arguments: Namespace) -> None:
    lang = arguments.lang
    game, a, b = operands(arguments, 3)
    game = choice(say(lang, "cli.value.game"), game, GAME_NAMES)
    seed = randrange(_SEEDS) if arguments.seed is None else arguments.seed
    added = own_words(arguments)
    with _progress(arguments.games) as advance:
        result = compare(
            game,
            a.removeprefix("bot:"),
            b.removeprefix("bot:"),
            games=arguments.games,
            lang=lang,
            seed=seed,
            on_game=advance,
            players=arguments.players,
            deck=deck_of(arguments),
            added=added,
            workers=arguments.workers,
        )
    if arguments.json:
        row = {"games": result.games, "win_rate": result.win_rate, "margin": result.margin}
        print_json([row | {"seed": seed}])
        return
    first, second, margin = (_percent(share, lang) for share in (*result.win_rate, result.margin))
    rates = {"a": a, "b": b, "first": first, "second": second, "margin": margin}
    print_lines([say(lang, "cli.arena.result", count=result.games, seed=seed, **rates)])


def _percent(share: float, lang: str) -> str:
    from babel.numbers import format_decimal

    return format_decimal(100 * share, "0.0", locale=lang)


@contextmanager
def _progress(games: int) -> Iterator[Callable[[], None] | None]:
    if not can_draw(sys.stderr):
        yield None
        return
    from rich import progress
    from rich.console import Console

    columns = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=games)
        yield lambda: bar.advance(task)
