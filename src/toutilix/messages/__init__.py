"""Every sentence that a player reads, for the terminal and the browser alike.

A language is a folder of JSON files that map a code to a sentence with `{placeholders}`. A
sentence that depends on a number is an object of CLDR plural forms, chosen by `count`.
"""

import json
from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).parent

LANGUAGES = tuple(sorted(path.parent.name for path in _FOLDER.glob("*/rules.json")))


@cache
def catalogue(lang: str) -> dict[str, str | dict[str, str]]:
    return {
        code: sentence
        for path in sorted((_FOLDER / lang).glob("*.json"))
        for code, sentence in json.loads(path.read_bytes()).items()
    }


def say(lang: str, code: str, /, **params: object) -> str:
    sentence = catalogue(lang)[code]
    if isinstance(sentence, dict):
        sentence = sentence.get(_plural_form(lang, params["count"]), sentence["other"])
    return sentence.format_map(params)


@cache
def _plural_form(lang: str, count: int) -> str:
    from babel import Locale  # Slow to import, and most commands never need it.

    return Locale.parse(lang).plural_form(count)
