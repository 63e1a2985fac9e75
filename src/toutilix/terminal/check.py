"""`toutilix check`: referees Composix sentences."""

from argparse import Namespace

from toutilix.language import toolbox
from toutilix.messages import say
from toutilix.terminal.inputs import input_lines, is_batch, lexicon_for, operands
from toutilix.terminal.output import print_json, print_lines, worded


def run(arguments: Namespace) -> None:
    lexicon, lang = lexicon_for(arguments), arguments.lang
    usual = toolbox.read_line(arguments.letters)
    asked = (
        map(_split, input_lines()) if is_batch(arguments) else [("", " ".join(operands(arguments)))]
    )
    for letters, text in asked:
        answer = toolbox.check(lexicon, text, letters or usual)
        reasons = [worded(lang, reason) for reason in answer.reasons]
        if arguments.json:
            print_json([{"text": answer.text, "verdict": answer.verdict, "reasons": reasons}])
        else:
            verdict = say(lang, f"cli.check.{answer.verdict}", text=answer.text)
            print_lines([" ".join([verdict, *reasons])])


def _split(line: str) -> tuple[str, str]:
    """The letters, if the line has some, and the sentence."""
    first, tab, rest = line.partition("\t")
    # A spreadsheet's empty column can leave a tab after a sentence that has no letters.
    if not tab or (not rest.strip() and " " in first.strip()):
        return "", line
    return first.strip(), rest
