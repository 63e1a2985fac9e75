"""`toutilix define`: looks words up."""

from argparse import Namespace

from toutilix.language import toolbox
from toutilix.messages import say
from toutilix.terminal.inputs import input_lines, is_batch, lexicon_for, operands
from toutilix.terminal.output import print_json, print_lines


def run(arguments: Namespace) -> None:
    lexicon = lexicon_for(arguments)
    for word in input_lines() if is_batch(arguments) else operands(arguments):
        answer = toolbox.define(lexicon, word)
        if arguments.json:
            print_json([answer])
        else:
            print_lines([in_words(answer, arguments.lang)])


def in_words(answer: toolbox.Definition, lang: str) -> str:
    if answer.definition:
        return say(lang, "cli.define.meaning", word=answer.spelling, meaning=answer.definition)
    if answer.known:
        return say(lang, "cli.define.known", word=answer.spelling)
    if not answer.word:
        return say(lang, "refusal.no_sentence")
    code = "doubt.word_nearest" if answer.nearest else "doubt.word"
    return say(lang, code, word=answer.word, nearest=", ".join(answer.nearest))
