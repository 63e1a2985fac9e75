"""`toutilix replay`: shows a recorded game."""

import sys
from argparse import Namespace
from pathlib import Path

from toutilix.messages import say
from toutilix.rules.refusal import Message, Refusal
from toutilix.tables.match import Match
from toutilix.tables.record import MAX_RECORD_BYTES, replay, review_record
from toutilix.tables.settings import OwnWords
from toutilix.terminal import recap
from toutilix.terminal.inputs import in_file, operands, own_words, read_start
from toutilix.terminal.output import print_json
from toutilix.terminal.screens import open_screen


def run(arguments: Namespace) -> None:
    lang = arguments.lang
    path, size = Path(*operands(arguments, 1)), MAX_RECORD_BYTES + 1
    record = sys.stdin.buffer.read(size) if path == Path("-") else read_start(path, size)
    try:
        match, news = _read(record)
    except Refusal as refusal:
        raise in_file(path, refusal, lang) from refusal
    names = match.started.names
    reviewed = review_record(record, OwnWords(own_words(arguments))) if arguments.review else None
    if arguments.json:
        review = {"review": recap.review_as_json(reviewed, lang)} if reviewed else {}
        print_json([recap.result_of(match) | review])
        return
    screen = open_screen(lang, json=False)
    game = say(lang, f"terminal.game.{match.game.name}")
    screen.tell("note", "terminal.named", name=game, text=", ".join(names))
    if reviewed:
        recap.show_review(screen, reviewed, names)
    else:
        for message in news:
            screen.announce("news", message)
    recap.show_recap(screen, match)
    if not match.outcome:
        screen.tell("note", "terminal.unfinished")


def _read(record: bytes) -> tuple[Match, list[Message]]:
    """Read whole first, so that nothing is shown of a damaged record."""
    news = []
    for each, told in replay(record):
        match = each
        news += told
    return match, news
