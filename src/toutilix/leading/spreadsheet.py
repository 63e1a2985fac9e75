"""Recaps as a CSV file that a spreadsheet opens by a double click."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from datetime import datetime, tzinfo

from toutilix.leading.recap import GameRecap, Recap
from toutilix.messages import say

_COLUMNS = ("name", "date", "game", "kind", "text", "number", "then", "note")
# After a separator too: a spreadsheet set to another language splits the row elsewhere.
_FORMULA_START = re.compile(r"(?:^|(?<=[,;\t\r\n]))(?=[\s\"]*[=+\-@＝＋－＠])")

type _Row = tuple[str, str, int | str, str, str]


def spreadsheet(recaps: Iterable[Recap], lang: str, zone: tzinfo) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=say(lang, "csv.separator"))
    writer.writerow([say(lang, f"csv.{column}") for column in _COLUMNS])
    for recap in recaps:
        for game in recap.games:
            date = f"{datetime.fromtimestamp(game.at / 1000, zone):%Y-%m-%d %H:%M}"
            for kind, *cells in _rows(game, lang):
                row = recap.name, date, say(lang, f"game.{game.game}"), say(lang, f"csv.{kind}")
                writer.writerow([_FORMULA_START.sub("'", str(cell)) for cell in (*row, *cells)])
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def _rows(game: GameRecap, lang: str) -> Iterator[_Row]:
    for work in game.work:
        notes = [say(lang, "recap.doubted")] if work.doubted else []
        notes += [say(lang, "recaps.hinted")] if work.hinted else []
        notes += [say(lang, "csv.listed", words=" ".join(work.listed))] if work.listed else []
        yield game.game if work.text else "spoken", work.text, work.size, "", " · ".join(notes)
    for attempt in game.attempts:
        reasons = " ".join(say(lang, reason.code, **reason.params) for reason in attempt.reasons)
        yield "attempt", attempt.text, "", attempt.then, reasons
    yield "hints", "", game.hints, "", ""
    for word in game.to_learn:
        yield "to_learn", word.word, "", "", word.definition
