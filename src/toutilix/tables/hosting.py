"""Commands that change a table's settings and its own words."""

from msgspec.structs import replace

from toutilix.rules.longwordix.words import read_word
from toutilix.rules.refusal import Refusal
from toutilix.tables.draft import Draft
from toutilix.tables.events import SettingsSet, WordAdded, WordsSet
from toutilix.tables.judging import refuse_offensive
from toutilix.tables.seating import check_host, clear
from toutilix.tables.seats import OWNER
from toutilix.tables.settings import OwnWords, Settings


def set_settings(draft: Draft, member: int, settings: Settings) -> None:
    before, settings = draft.table.settings, settings.checked()
    if settings.led != before.led and member != OWNER:
        raise Refusal("refusal.owner_only")
    if settings.fixed_in_play() != before.fixed_in_play():
        if draft.table.playing:
            raise Refusal("refusal.fixed_in_play")
        clear(draft)
    draft.add(SettingsSet(settings))


def set_words(draft: Draft, words: OwnWords) -> None:
    draft.add(WordsSet(words.checked()))


def add_word(draft: Draft, member: int, typed: str) -> None:
    table = draft.table
    check_host(table, member)
    word = read_word(typed)
    refuse_offensive(table, word)
    replace(table.words, added=(*table.words.added, word)).checked()
    draft.add(WordAdded(word))
