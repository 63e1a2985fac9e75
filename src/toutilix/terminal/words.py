"""`toutilix words`: every Longwordix play for a hand."""

from argparse import Namespace

from toutilix.language import toolbox
from toutilix.language.finder import Play
from toutilix.messages import say
from toutilix.rules.longwordix.values import HAND
from toutilix.rules.refusal import Refusal
from toutilix.terminal.inputs import input_lines, is_batch, lexicon_for, operands
from toutilix.terminal.output import print_json, print_lines, worded


def run(arguments: Namespace) -> None:
    lexicon, lang = lexicon_for(arguments), arguments.lang
    if not is_batch(arguments):
        hand = "".join(operands(arguments))
        found = toolbox.plays(lexicon, hand, arguments.table, arguments.level)
        if arguments.json:
            print_json(map(_row, found))
        else:
            print_lines(_lines(found, arguments.table, lang))
        return
    toolbox.read_tops(arguments.table)
    for line in input_lines():
        hand, _, table = line.partition("\t")
        table, error = table.strip() or arguments.table, None
        try:
            found = toolbox.plays(lexicon, hand, table, arguments.level)
        except Refusal as refusal:
            found, error = [], worded(lang, refusal.message)
        if arguments.json:
            rows = list(map(_row, found))
            print_json([{"hand": hand, "table": table, "plays": rows, "error": error}])
        else:
            print_lines([f"{hand} / {table}", *([error] if error else _lines(found, table, lang))])


def _row(play: Play) -> dict[str, object]:
    return {"word": play.word, "pile": play.pile, "cards": play.cards}


def _lines(found: list[Play], table: str, lang: str) -> list[str]:
    places: dict[int | None, str] = {
        pile: say(lang, "cli.words.pile", pile=pile + 1, letter=letter)
        for pile, letter in enumerate(toolbox.read_tops(table))
    }
    places[None] = say(lang, "cli.words.firecracker")
    width = max(map(len, places.values()))
    cards = [say(lang, "cli.words.cards", cards=count) for count in range(HAND + 1)]
    lines = [f"{play.word:9}{places[play.pile]:{width}}  {cards[play.cards]}" for play in found]
    return lines or [say(lang, "cli.words.none")]
