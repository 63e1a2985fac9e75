"""HTTP routes for people who play with the real cards."""

from collections.abc import Awaitable, Callable
from random import Random

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from toutilix.language import toolbox
from toutilix.language.lexicon import Lexicon
from toutilix.messages import LANGUAGES
from toutilix.rules.refusal import Refusal
from toutilix.server.protocol import FoundWord, FoundWords, ToolRequest
from toutilix.server.web import address_of, hall_of, json, read
from toutilix.tables.settings import OwnWords, lexicon_of

_WORDS_SHOWN = 300
_SENTENCES_SHOWN = 3

type _Tool = Callable[[Lexicon, ToolRequest], object]


def _words(lexicon: Lexicon, asked: ToolRequest) -> FoundWords:
    plays = toolbox.plays(lexicon, asked.text, asked.letters, asked.level)
    shown = tuple(FoundWord(play.word, play.pile, play.cards) for play in plays[:_WORDS_SHOWN])
    return FoundWords(shown, len(plays))


def _define(lexicon: Lexicon, asked: ToolRequest) -> toolbox.Definition:
    return toolbox.define(lexicon, asked.text)


def _check(lexicon: Lexicon, asked: ToolRequest) -> toolbox.Checked:
    return toolbox.check(lexicon, asked.text, asked.letters)


def _compose(lexicon: Lexicon, asked: ToolRequest) -> list[toolbox.Composed]:
    return toolbox.compose(lexicon, asked.letters, asked.level, Random(), _SENTENCES_SHOWN)


def _use(tool: _Tool, asked: ToolRequest, words: tuple[str, ...]) -> object:
    return tool(lexicon_of(asked.lang, OwnWords(words)), asked)


def _endpoint(tool: _Tool) -> Callable[[Request], Awaitable[Response]]:
    async def answer(request: Request) -> Response:
        hall, asked = hall_of(request), await read(request, ToolRequest)
        hall.rates.thinking.spend(address_of(request))
        if asked.lang not in LANGUAGES:
            raise Refusal("refusal.unknown_language", languages=", ".join(LANGUAGES))
        if tool is _define:  # Too quick to be worth another process.
            return json(_use(tool, asked, hall.config.words))
        return json(await hall.thinkers.do(_use, tool, asked, hall.config.words))

    return answer


ROUTES: list[BaseRoute] = [
    Route(f"/api/toolbox/{name}", _endpoint(tool), methods=["POST"])
    for name, tool in {
        "words": _words,
        "define": _define,
        "check": _check,
        "compose": _compose,
    }.items()
]
