"""Whatever is typed or opened is read or refused: nothing else."""

import json
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.fuzzing import examples, numbers, texts
from toutilix.language import toolbox
from toutilix.language.classlist import read_names
from toutilix.language.level import Level
from toutilix.language.lexicon import load
from toutilix.language.wordlist import read_list
from toutilix.rules import cards
from toutilix.rules.composix.sentence import align
from toutilix.rules.letters import tidy
from toutilix.rules.refusal import Refusal
from toutilix.tables.record import replay

RECORDS = sorted((Path(__file__).parents[1] / "tables" / "golden").glob("*.jsonl"))
DECK = (Path(cards.__file__).parent / "decks" / "en.toml").read_text("utf-8")


@examples(60)
@given(texts, st.text("AEST*!é ", max_size=5), st.sampled_from(["en", "fr"]))
def test_sentences_and_words(text, faces, lang):
    lexicon = load(lang)
    for tool in (
        lambda: align(text, "AT*", lang),
        lambda: toolbox.check(lexicon, text),
        lambda: toolbox.check(lexicon, text, faces),
        lambda: toolbox.define(lexicon, text),
        lambda: toolbox.plays(lexicon, text[:7], faces, Level.child),
        lambda: toolbox.compose(lexicon, text[:3], Level.child, Random(0), 1),
        lambda: lexicon.with_words([text], [faces]).knows(text),
    ):
        with suppress(Refusal):
            assert msgspec.json.encode(tool())


@examples(200)
@given(st.lists(st.lists(texts, max_size=4), max_size=6), st.sampled_from(",;\t| "))
def test_word_lists_and_class_lists(rows, separator):
    text = "\n".join(separator.join(row) for row in rows)
    for read in read_list, read_names:
        with suppress(Refusal):
            items, _ = read(text)
            assert all(items)
            assert len(set(items)) == len(items)


@examples(150)
@given(st.integers(0, len(DECK)), st.integers(0, 12), texts | numbers.map(str))
def test_deck_files(at, cut, text):
    with suppress(Refusal):
        deck = cards.read_deck(DECK[:at] + text + DECK[at + cut :])
        assert len(deck.practising("KW").cards()) == cards.DECK_SIZE


@cache
def events_of(path):
    return json.dumps([json.loads(line)["event"] for line in path.read_bytes().splitlines()[1:]])


def signed(events):
    """A record whose checksums hold, so that only its meaning can give it away."""
    lines, check = [{"format": "toutilix-record", "version": 1}], 0
    for event in events:
        check = zlib.crc32(msgspec.json.encode(event, order="sorted"), check)
        lines.append({"event": event, "check": check})
    return msgspec.json.Encoder().encode_lines(lines)


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def read_through(record):
    for match, news in replay(record):
        views = [match.game.view(match.state, seat, ()) for seat in (None, 0, 1)]
        assert msgspec.json.encode([views, news, match.outcome])


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
@examples(30)
@given(st.integers(0, 2**32), numbers, texts)
def test_records_with_good_checksums(path, seed, number, text):
    events, rng = json.loads(events_of(path)), Random(seed)
    line = rng.randrange(len(events))
    everywhere = list(places(events))
    holder, key = rng.choice([(events, line), *places(events[line])])
    alike = [other[at] for other, at in everywhere if at == key]
    wild = {int: number, str: text, list: [], bool: not holder[key]}.get(type(holder[key]))
    holder[key] = json.loads(json.dumps(rng.choice([wild, rng.choice(alike)])))
    with suppress(Refusal):
        read_through(signed(events[: line + 8]))


@pytest.mark.parametrize("shift", range(3))
def test_a_long_text_keeps_each_accent_on_its_letter(shift):
    assert tidy("x" * shift + "e\u0301t" * 500) == "x" * shift + "ét" * 500
