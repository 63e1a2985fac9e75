"""What the software knows about a language's words."""

import zlib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from toutilix.language.entry import Entry, key_of
from toutilix.language.level import Level
from toutilix.language.offence import Offences
from toutilix.language.packed import DATA, Definitions, Forms, Levels, unpack_lines
from toutilix.rules.letters import letters_of, tidy

if TYPE_CHECKING:
    from toutilix.language.index import WordIndex
    from toutilix.language.nearest import Speller

__all__ = ["Entry", "Level", "Lexicon", "load"]

_REMEMBERED_LOOKUPS = 4096


@cache
def load(lang: str) -> Lexicon:
    return Lexicon(lang, Shipped(DATA / lang))


class Shipped:
    """A language's data folder. Each part is read, and numpy imported, when first needed."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.readings = lru_cache(_REMEMBERED_LOOKUPS)(self._readings)

    @cached_property
    def _forms(self) -> Forms:
        return Forms.read(self._folder)

    @cached_property
    def _levels(self) -> Levels:
        return Levels.read(self._folder)

    @cached_property
    def _familiarity(self) -> bytes:
        return zlib.decompress(self._levels.readings)

    @cached_property
    def _definitions(self) -> Definitions:
        return Definitions.read(self._folder)

    @cached_property
    def offences(self) -> Offences:
        return Offences(unpack_lines(self._forms.offensive_keys), self.readings)

    @cached_property
    def index(self) -> WordIndex:
        from toutilix.language.index import WordIndex

        return WordIndex.of(
            unpack_lines(self._forms.playable),
            unpack_lines(self._forms.playable_letters),
            zlib.decompress(self._levels.playable),
        )

    @cached_property
    def speller(self) -> Speller:
        from toutilix.language.nearest import Speller

        return Speller(unpack_lines(self._levels.familiar_letters))

    def _readings(self, key: str) -> tuple[Entry, ...]:
        found = self._forms.readings.find(key)
        return tuple(self._forms.entry(row, self._familiarity[number]) for number, row in found)

    def entries(self) -> Iterator[Entry]:
        return map(self._forms.entry, self._forms.readings.rows(), self._familiarity, strict=True)

    def definition(self, lemma: str) -> str | None:
        return next((row[1] for _, row in self._definitions.by_lemma.find(lemma)), None)


class Lexicon:
    """A language's words, with those that a leader or a table has added or barred."""

    def __init__(
        self,
        lang: str,
        shipped: Shipped,
        own: Mapping[str, str] = {},
        barred: frozenset[str] = frozenset(),
    ) -> None:
        self.lang = lang
        self.barred = barred
        self._shipped = shipped
        self._own = {key: word for key, word in own.items() if letters_of(word) not in barred}
        self.added = frozenset(map(letters_of, self._own))

    def with_words(self, added: Iterable[str] = (), barred: Iterable[str] = ()) -> Lexicon:
        """Added words are known and found at every level; barred ones are neither, even if added.

        An offensive word stays offensive, and is never found.
        """
        own = self._own | {key_of(word): self.spelled(word) for word in added if letters_of(word)}
        bars = self.barred | {letters for word in barred if (letters := letters_of(word))}
        if own == self._own and bars == self.barred:
            return self
        return Lexicon(self.lang, self._shipped, own, bars)

    def lookup(self, text: str) -> tuple[Entry, ...]:
        """Every reading, whatever its case and accents: as spelt first, then the likeliest."""
        typed = tidy(text)
        key = key_of(typed)
        if self.barred and letters_of(key) in self.barred:
            return ()
        readings = self._own_readings(key) if key in self._own else self._shipped.readings(key)
        return tuple(sorted(readings, key=lambda entry: _unlikeness(entry.text, typed)))

    def entries(self) -> Iterator[Entry]:
        shipped = self._shipped.entries()
        if self._own or self.barred:
            shipped = (
                entry
                for entry in shipped
                if key_of(entry.text) not in self._own and letters_of(entry.text) not in self.barred
            )
        yield from shipped
        for key in self._own:
            yield from self._own_readings(key)

    def knows(self, text: str) -> bool:
        return bool(self.lookup(text))

    def level_of(self, text: str) -> Level | None:
        """The easiest level that has the word, or None if it is unknown."""
        levels = (entry.level for entry in self.lookup(text))
        return min(levels, key=lambda level: level.rank, default=None)

    def is_offensive(self, text: str) -> bool:
        """Whether this spelling has no reading but offensive ones."""
        return self._shipped.offences.is_offensive(tidy(text))

    def offensive_in(self, text: str) -> str | None:
        """The first offensive word or phrase of a sentence or a name, as it was typed."""
        return self._shipped.offences.first_in(tidy(text))

    def spelled(self, text: str) -> str:
        """A word as it is shown back: `MERE` gives `mère`. A right spelling is kept."""
        readings = self.lookup(text)
        if not readings:
            return tidy(text)
        typed = tidy(text).lower()
        clean = [entry for entry in readings if not entry.offensive] or readings
        as_typed = [entry for entry in clean if entry.text.lower() == typed]
        # A capital alone doesn't make a name of a common word: `Rose` is still `rose`.
        as_typed.sort(key=lambda entry: (entry.name or entry.junk, entry.level.rank, entry.name))
        return (as_typed or clean)[0].text

    def define(self, text: str) -> str | None:
        if self.is_offensive(text):
            return None
        typed, spelling = tidy(text), self.spelled(text).lower()
        # A word with no definition must not borrow that of another, such as `pâte` for `pâté`.
        readings = [e for e in self.lookup(text) if e.text.lower() == spelling and not e.offensive]
        # Among equals, a word in its own right comes first: `rose` is a flower, not `rise`.
        readings.sort(
            key=lambda e: (
                e.text != typed or e.junk,
                e.level.rank,
                e.name != typed.istitle(),
                e.text != e.lemma,
            )
        )
        return next(filter(None, (self._shipped.definition(e.lemma) for e in readings)), None)

    def nearest(self, text: str, count: int = 3) -> list[str]:
        """Familiar, clean words that a misspelling may stand for, likeliest first."""
        nearest: list[str] = []
        for letters in self._shipped.speller.near(letters_of(text), self._offered_own):
            if len(nearest) == count:
                break
            if letters not in self.barred:
                nearest.append(self._offered_own.get(letters) or self._offered_spelling(letters))
        return nearest

    @cached_property
    def index(self) -> WordIndex:
        """The words that the finder may offer."""
        from toutilix.language.index import LONGEST_WORD, SHORTEST_WORD

        if not (self._own or self.barred):
            return self._shipped.index
        playable = {
            letters: word
            for letters, word in self._offered_own.items()
            if SHORTEST_WORD <= len(letters) <= LONGEST_WORD
        }
        return self._shipped.index.changed(playable, self.barred)

    @cached_property
    def _offered_own(self) -> dict[str, str]:
        """The added words that cards can spell and that are not rude, by their letters."""
        return {
            key.upper(): word
            for key, word in sorted(self._own.items())
            if letters_of(key) == key.upper() and not self.offensive_in(word)
        }

    def _offered_spelling(self, letters: str) -> str:
        readings = self._shipped.readings(letters.lower())
        return next(entry.text for entry in readings if not (entry.name or entry.junk))

    def _own_readings(self, key: str) -> tuple[Entry, ...]:
        word = self._own[key]
        known = self._shipped.readings(key)
        return tuple(
            replace(entry, level=Level.child, junk=False)
            if entry.text == word and not entry.offensive
            else entry
            for entry in known or [Entry(word, word, frozenset(), Level.child)]
        )


def _unlikeness(spelling: str, typed: str) -> int:
    return (spelling != typed) + (spelling.lower() != typed.lower())
