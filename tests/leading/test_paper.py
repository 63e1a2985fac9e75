import csv
import io
from datetime import UTC
from random import Random

import pytest

from tests.support.groups import material
from toutilix.language.lexicon import load
from toutilix.leading.recap import Attempt, GameRecap, Recap, Work
from toutilix.leading.spreadsheet import spreadsheet
from toutilix.leading.worksheet import WorksheetRequest, worksheet
from toutilix.rules.composix.sentence import fit
from toutilix.rules.composix.values import Said
from toutilix.rules.letters import letters_of
from toutilix.rules.longwordix.values import Turn
from toutilix.tables.listed import listed_in
from toutilix.tables.settings import OwnWords


@pytest.mark.parametrize(("lang", "word"), [("en", "knight"), ("fr", "fête")])
def test_every_answer_solves_its_puzzle(lang, word):
    played = material(added=(word,), lang=lang, practise="B")
    sheet = worksheet(played, WorksheetRequest(hands=12, lines=6), Random(0))
    assert (len(sheet.hands), len(sheet.lines)) == (12, 6)
    assert sheet.hands[0].answers[0] == word
    assert all("B" in puzzle.top + puzzle.hand for puzzle in sheet.hands[1:])
    for puzzle in sheet.hands:
        for answer in puzzle.answers:
            letters = letters_of(answer)
            assert puzzle.top in letters
            assert all(letters.count(x) <= (puzzle.top + puzzle.hand).count(x) for x in letters)
            assert load(lang).knows(answer)
    for line in sheet.lines:
        assert len(fit(line.answer, line.faces, lang)) == len(line.faces)


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@A1", " =1", "\t=1", "a,=1", 'a;"=1'])
def test_no_cell_is_a_formula_whichever_separator_a_spreadsheet_expects(lang, text):
    work, attempt = Work(text, 1, False, (), False), Attempt(text, (), text)
    game = GameRecap(0, "composix", lang, (work,), (attempt,), 0, ())
    written = spreadsheet([Recap(1, text, (game,))], lang, UTC).decode("utf-8-sig")
    for separator in ",;\t":
        cells = [c for row in csv.reader(io.StringIO(written), delimiter=separator) for c in row]
        assert [cell for cell in cells if cell.lstrip(' \t"').startswith(tuple("=+-@"))] == []


def test_list_words_are_spotted_in_words_and_sentences():
    words = OwnWords(("école", "à", "fête"))
    assert listed_in(Turn(0, "", "fete"), words) == ["fête"]
    assert listed_in(Said(0, "L’École a une fete.", (), "", 0), words) == ["école"]
