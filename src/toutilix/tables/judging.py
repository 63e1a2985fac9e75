"""The table's referee setting, applied to a word or a sentence."""

from collections.abc import Sequence
from typing import Literal

from toutilix.language.lexicon import Lexicon
from toutilix.rules.composix.sentence import written_words
from toutilix.rules.game import Referee, Verdict
from toutilix.rules.letters import letters_of
from toutilix.rules.longwordix.values import LongwordixOptions
from toutilix.rules.refusal import Message, Refusal
from toutilix.tables.table import Table

type Remedy = Literal["ask_table", "insist", "add_word", "change"]


class Doubt(Refusal):
    """The cards are right, but the referee is not sure of the language."""

    def __init__(self, text: str, reasons: Sequence[Message], remedy: Remedy) -> None:
        super().__init__(f"doubt.{remedy}", text=text)
        self.text = text
        self.reasons = tuple(reasons)
        self.remedy: Remedy = remedy


class VoteNeeded(Doubt):
    """The player has asked the table."""


def refuse_offensive(table: Table, text: str, code: str = "refusal.offensive") -> None:
    if not table.settings.allow_offensive and table.lexicon.offensive_in(text):
        raise Refusal(code)


def word_doubts(word: str, lexicon: Lexicon, *, suggest: bool) -> list[Message]:
    if lexicon.knows(word):
        return []
    if suggest and (nearest := lexicon.nearest(word)):
        return [Message("doubt.word_nearest", {"word": word, "nearest": ", ".join(nearest)})]
    return [Message("doubt.word", {"word": word})]


class TableReferee(Referee):
    def __init__(self, table: Table, seat: int, *, insisted: bool) -> None:
        self._table = table
        self._seat = seat
        self._insisted = insisted
        self._hears_words = isinstance(table.settings.options, LongwordixOptions)

    def judge(self, text: str) -> Verdict:
        text, reasons = self._examine(text)
        if remedy := self._remedy(reasons):
            if not self._insisted or remedy in ("add_word", "change"):
                raise Doubt(text, reasons, remedy)
            if remedy == "ask_table":
                raise VoteNeeded(text, reasons, remedy)
        return Verdict(text, doubted=bool(reasons))

    def screen(self, text: str) -> None:
        try:
            self.judge(text)
        except VoteNeeded:
            return  # The vote waits until the sentence is said.

    def _examine(self, text: str) -> tuple[str, list[Message]]:
        lexicon = self._table.lexicon
        refuse_offensive(self._table, text)
        if lexicon.barred:
            _refuse_barred(text, lexicon)
        if self._hears_words:
            told = self._table.settings.referee != "trust"
            return lexicon.spelled(text), word_doubts(text, lexicon, suggest=told)
        if (match := self._table.match) and match.was_hinted(self._seat, text):
            return text, []  # A child who follows a hint must never be told that it is wrong.
        from toutilix.language.referee import doubts  # Only Composix needs the model.

        return text, doubts(text, lexicon)

    def _remedy(self, reasons: list[Message]) -> Remedy | None:
        setting = self._table.settings.referee
        if not reasons or setting == "trust":
            return None
        if setting == "strict":
            return "change"
        if not self._table.is_alone(self._seat):
            return "ask_table"
        return "add_word" if self._hears_words else "insist"


class Overruled(Referee):
    """The table has let the text stand."""

    def judge(self, text: str) -> Verdict:
        return Verdict(text, doubted=True)


def _refuse_barred(text: str, lexicon: Lexicon) -> None:
    for written in written_words(text):
        for word in (written, *written.replace("'", "-").split("-")):
            if letters_of(word) in lexicon.barred:
                raise Refusal("refusal.barred", word=word)
