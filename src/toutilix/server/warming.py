"""Loading a referee before its first verdict, which would otherwise hold up every table."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from toutilix.language.lexicon import load
from toutilix.rules.longwordix.values import LongwordixOptions
from toutilix.server.tasks import spawn
from toutilix.tables.judging import word_doubts
from toutilix.tables.settings import Settings

_SAMPLE = "Tom a six zebrass."

_loader = ThreadPoolExecutor(1, "loader")
_asked: set[tuple[str, bool, bool]] = set()


def warm_referee(settings: Settings) -> None:
    hears_words = isinstance(settings.options, LongwordixOptions)
    need = settings.lang, hears_words, settings.referee != "trust"
    if need not in _asked:
        _asked.add(need)
        spawn(asyncio.wrap_future(_loader.submit(_rehearse, *need)))


def _rehearse(lang: str, hears_words: bool, suggests: bool) -> None:
    lexicon = load(lang)
    lexicon.offensive_in(_SAMPLE)
    word_doubts("zebrass", lexicon, suggest=suggests or not hears_words)
    if not hears_words:
        from toutilix.language.referee import score

        score([_SAMPLE], lexicon)
