"""Input past each limit is refused with little work."""

import subprocess
import sys

import pytest

CAPPED = """
import resource
from tests.support.tables import COMPOSIX, Sitting
from toutilix.language import toolbox
from toutilix.language.classlist import read_names
from toutilix.language.lexicon import load
from toutilix.language.wordlist import read_list
from toutilix.rules.cards import read_deck
from toutilix.rules.composix.values import Lay
from toutilix.rules.longwordix.values import Discard, PlayWord
from toutilix.rules.refusal import Refusal
from toutilix.server.protocol import NewTable
from toutilix.server.web import decoded
from toutilix.tables.commands import AddWord, OrderSeats, SetWords, Sit
from toutilix.tables.record import read_record
from toutilix.tables.settings import OwnWords

def require(answers_no):
    if answers_no:
        raise Refusal("no")

resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
resource.setrlimit(resource.RLIMIT_DATA, (600_000_000, 600_000_000))
lobby, words, lines = Sitting(start=False), Sitting(), Sitting(COMPOSIX)
place = lines.view(0).game.places[0]
header = b'{"format":"toutilix-record","version":1}\\n'
for unit in "a", "a ", "l'", "a-", ",", '"', "\\n", "[", "\\u0301\\u0316":
    sent, filed = unit * (250_000 // len(unit.encode())), unit * 2_000_000
    jobs = {
        "name": lambda: lobby.do(0, Sit(sent)),
        "own word": lambda: lobby.do(0, AddWord(sent)),
        "own words": lambda: lobby.do(0, SetWords(OwnWords((unit,) * 50_000))),
        "order": lambda: lobby.do(0, OrderSeats((0,) * 100_000)),
        "practise": lambda: Sitting(practise="bcdefghijk" + sent),
        "word": lambda: words.play(0, PlayWord(sent)),
        "top letter": lambda: words.play(0, PlayWord("zzzzzzz", top_letter=sent)),
        "cards": lambda: words.play(0, Discard((0,) * 100_000)),
        "sentence": lambda: lines.play(0, Lay(place.line, place.end, sent)),
        "longest sentence": lambda: lines.play(0, Lay(place.line, place.end, sent[:1000])),
        "check": lambda: require(toolbox.check(load("fr"), sent).reasons),
        "check's line": lambda: require(toolbox.check(load("fr"), "a", "!" + sent).reasons),
        "define": lambda: require(not toolbox.define(load("fr"), sent).known),
        "request": lambda: decoded('{"x":' + sent, NewTable),
        "word list": lambda: read_list(filed),
        "longest word list": lambda: read_list("?" + sent * (unit > "z") * 3),
        "class list": lambda: read_names(filed),
        "deck": lambda: read_deck("pink = " + sent),
        "record": lambda: read_record(header + filed.encode() * 9),
        "record's line": lambda: read_record(header + b'{"event":' + filed.encode()),
    }
    for name, job in jobs.items():
        print(name, repr(unit), flush=True)
        try:
            job()
        except Refusal:
            continue
        raise SystemExit("It was accepted.")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's caps")
def test_what_is_too_large_is_refused_under_a_cap_on_memory_and_processor_time(pytestconfig):
    done = subprocess.run(
        [sys.executable, "-c", CAPPED], cwd=pytestconfig.rootpath, capture_output=True, text=True
    )
    assert done.returncode == 0, (done.stdout.splitlines()[-1:], done.stderr)
