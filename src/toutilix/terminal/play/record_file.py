"""The file that `--record` names."""

import os
from itertools import count
from pathlib import Path

from toutilix.messages import say
from toutilix.rules.refusal import Refusal
from toutilix.tables.match import Match
from toutilix.tables.record import MAX_RECORD_BYTES, read_record, write_record
from toutilix.terminal.inputs import file_refusal, read_start
from toutilix.terminal.output import complain, worded


class RecordFile:
    """Holds a whole record at every instant, and never takes the place of anything else."""

    def __init__(self, path: Path, match: Match, lang: str) -> None:
        self._named = path
        self._lang = lang
        self._has_warned = False
        try:
            self._path = path.resolve()
            if self._path.exists() and (aside := self._make_room(match)):
                complain(say(lang, "cli.play.moved_aside", file=path, aside=aside.name))
        except OSError as error:
            raise file_refusal(path, error) from error
        self.write(match)

    def keep_up(self, match: Match) -> None:
        """A failure never stops play: on Windows, a file can't be replaced while it is read."""
        try:
            self.write(match)
        except Refusal as refusal:
            if not self._has_warned:
                complain(worded(self._lang, refusal.message))
            self._has_warned = True

    def write(self, match: Match) -> None:
        draft = self._path.with_name(f".toutilix-{os.getpid()}.tmp")
        try:
            try:
                draft.write_bytes(write_record(match))
                draft.replace(self._path)
            finally:
                draft.unlink(missing_ok=True)
        except OSError as error:
            raise file_refusal(self._named, error) from error

    def _make_room(self, match: Match) -> Path | None:
        """Another game's record is kept under a new name, which is returned."""
        not_a_record = Refusal("cli.play.not_a_record", file=str(self._named))
        if not self._path.is_file():
            raise not_a_record
        if not (content := read_start(self._path, MAX_RECORD_BYTES + 1)):
            return None
        try:
            earlier = read_record(content)
        except Refusal as refusal:
            raise not_a_record from refusal
        if earlier.started == match.started:
            return None
        names = (self._path.with_stem(f"{self._path.stem}-{number}") for number in count(1))
        return self._path.rename(next(name for name in names if not name.exists()))
