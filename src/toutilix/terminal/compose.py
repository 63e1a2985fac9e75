"""`toutilix compose`: makes sentences for a Composix line."""

from argparse import Namespace
from random import Random

from toutilix.language import toolbox
from toutilix.messages import say
from toutilix.rules.refusal import Refusal
from toutilix.terminal.inputs import input_lines, is_batch, lexicon_for, operands
from toutilix.terminal.output import print_json, print_lines, worded


def run(arguments: Namespace) -> None:
    lexicon, lang, rng = lexicon_for(arguments), arguments.lang, Random(arguments.seed)
    batch = is_batch(arguments)
    for letters in input_lines() if batch else ["".join(operands(arguments))]:
        try:
            answers = toolbox.compose(lexicon, letters, arguments.level, rng, arguments.count)
        except Refusal as refusal:
            if not batch:
                raise
            error = worded(lang, refusal.message)
            if arguments.json:
                print_json([{"letters": letters, "sentence": None, "error": error}])
            else:
                print_lines([error])
            continue
        if arguments.json:
            print_json(answers)
        else:
            nothing = say(lang, "cli.compose.none", letters=answers[0].letters)
            print_lines(answer.sentence or nothing for answer in answers)
