"""What a language module hands to the writer: one `Form` for each spelling, lemma and part of
speech. It is the very value that `Lexicon.lookup` gives back."""

from toutilix.language.entry import Entry as Form
from toutilix.language.level import Level

__all__ = ["Form", "Level"]
