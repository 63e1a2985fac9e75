"""A game as a file: JSON Lines, one event a line, after a line that names the format.

Each line carries a checksum of all the events so far, so that a change is found at its own line.
"""

import zlib
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec import Struct

from toutilix.messages import LANGUAGES
from toutilix.rules.games import game_of
from toutilix.rules.refusal import Message, Refusal
from toutilix.tables.events import MatchEvent, Moved, Started
from toutilix.tables.match import Match
from toutilix.tables.settings import OwnWords, lexicon_of

if TYPE_CHECKING:
    from toutilix.bots.review import Review

FORMAT = "toutilix-record"
VERSION = 1
MAX_RECORD_BYTES = 16_000_000
MAX_RECORD_LINES = 20_000

# What facts that contradict each other lead to, since `evolve` takes them on trust.
_DAMAGE = (msgspec.DecodeError, ValueError, LookupError, RecursionError, Refusal)


class _Header(Struct):
    format: str
    version: int


class _Line(Struct):
    event: dict[str, Any]
    check: int


def _checksum(event: dict[str, Any], so_far: int) -> int:
    return zlib.crc32(msgspec.json.encode(event, order="sorted"), so_far)


def write_record(match: Match) -> bytes:
    """The record shows every card: hand it out only when the game is over."""
    lines: list[_Header | _Line] = [_Header(FORMAT, VERSION)]
    check = 0
    for event in msgspec.to_builtins((match.started, *match.log)):
        check = _checksum(event, check)
        lines.append(_Line(event, check))
    return msgspec.json.Encoder().encode_lines(lines)


def replay(record: bytes) -> Iterator[tuple[Match, list[Message]]]:
    """The match after each event, with what everyone heard. Refuses at a damaged line."""
    lines = _numbered_lines(record)
    match, check = None, 0
    for number, text in lines:
        try:
            line = msgspec.json.decode(text, type=_Line)
            if (check := _checksum(line.event, check)) != line.check:
                raise ValueError(check)
            match, news = _after(match, line.event)
        except _DAMAGE as error:
            raise Refusal("refusal.record_damaged", line=number) from error
        yield match, news
    if match is None or not match.facts:
        raise Refusal("refusal.record_damaged", line=lines[-1][0] + 1 if lines else 2)


def read_record(record: bytes) -> Match:
    for match, _ in replay(record):
        last = match
    return last


def review_record(record: bytes, words: OwnWords) -> Review:
    from toutilix.bots.review import review  # It brings in every bot.

    match = read_record(record)
    lexicon = lexicon_of(match.started.setup.lang, words)
    return review(match.game, match.state_at(0), match.facts, lexicon, match.started.names)


def _numbered_lines(record: bytes) -> list[tuple[int, bytes]]:
    """The lines after the header, without the empty ones."""
    too_large = Refusal("refusal.record_too_large", megabytes=MAX_RECORD_BYTES // 1_000_000)
    if len(record) > MAX_RECORD_BYTES or record.count(b"\n") > MAX_RECORD_LINES:
        raise too_large
    texts = record.removeprefix(b"\xef\xbb\xbf").splitlines()
    lines = [(number, text) for number, text in enumerate(texts, start=1) if text.strip()]
    if len(lines) > MAX_RECORD_LINES:
        raise too_large
    number, text = lines[0] if lines else (1, b"")
    try:
        header = msgspec.json.decode(text, type=_Header)
    except _DAMAGE as error:
        raise Refusal("refusal.not_a_record", line=number) from error
    if header.format != FORMAT or header.version < 1:
        raise Refusal("refusal.not_a_record", line=number)
    if header.version > VERSION:
        raise Refusal("refusal.record_too_new", version=header.version, line=number)
    return lines[1:]


def _after(match: Match | None, event: dict[str, Any]) -> tuple[Match, list[Message]]:
    if match is None:
        return _begin(msgspec.convert(event, Started)), []
    parsed: MatchEvent = msgspec.convert(event, MatchEvent)
    if isinstance(parsed, Moved) and match.state.ending:
        raise ValueError(parsed)
    match, news = match.after(parsed)
    setup = match.started.setup
    deck = setup.deck.cards(firecrackers=setup.options.firecrackers)
    if Counter(match.game.all_cards(match.state)) != Counter(deck):
        raise ValueError(parsed)
    match.game.view(match.state, match.state.to_move, ())
    return match, news


def _begin(started: Started) -> Match:
    setup = started.setup
    if (
        setup.players not in game_of(setup.options).players
        or setup.players != len(started.names)
        or setup.first not in range(setup.players)
        or setup.lang not in LANGUAGES
        or setup.deck != setup.deck.checked()
    ):
        raise ValueError(started)
    return Match.begin(started)
