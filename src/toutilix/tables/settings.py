"""What the host decides for a table."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from toutilix.language.lexicon import Lexicon, load
from toutilix.messages import LANGUAGES
from toutilix.rules.cards import Deck, standard_deck
from toutilix.rules.games import Options
from toutilix.rules.letters import letters_of, tidy
from toutilix.rules.refusal import Refusal

MAX_OWN_WORDS = 2000
MAX_OWN_WORD = 40
MAX_PRACTISED = 8

type RefereeSetting = Literal["ask", "trust", "strict"]
type Pace = Literal["instant", "quick", "normal", "slow"]


class Settings(Struct, frozen=True):
    options: Options
    """The game, with its own options."""
    lang: str = "en"
    referee: RefereeSetting = "ask"
    allow_offensive: bool = False
    hints: bool = True
    watchers: bool = False
    pace: Pace = "normal"
    """How long bots leave people to read."""
    deck: Deck | None = None
    practise: str = ""
    """Letters that come up more often."""
    led: bool = False
    """Whoever made the table leads it: they stay host, and may see hands and attempts."""
    open_hands: bool = False

    def checked(self) -> Settings:
        if self.lang not in LANGUAGES:
            raise Refusal("refusal.unknown_language", languages=", ".join(LANGUAGES))
        practise = "".join(dict.fromkeys(letters_of(self.practise)))
        if len(practise) > MAX_PRACTISED:
            raise Refusal("refusal.too_many_letters", limit=MAX_PRACTISED)
        return replace(self, practise=practise, deck=self.deck and self.deck.checked())

    def dealt_deck(self) -> Deck:
        return (self.deck or standard_deck(self.lang)).practising(self.practise)

    def fixed_in_play(self) -> tuple[object, ...]:
        return self.options, self.lang, self.deck, self.practise, self.led, self.open_hands


class OwnWords(Struct, frozen=True, cache_hash=True):
    """The words that a table adds to the lexicon, and those that it bars."""

    added: tuple[str, ...] = ()
    barred: tuple[str, ...] = ()

    def checked(self) -> OwnWords:
        words = self.added + self.barred
        if len(words) > MAX_OWN_WORDS or any(len(word) > MAX_OWN_WORD for word in words):
            raise Refusal("refusal.too_many_words", limit=MAX_OWN_WORDS, length=MAX_OWN_WORD)
        return OwnWords(_distinct(self.added), _distinct(self.barred))


def _distinct(words: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(tidy(word) for word in words if letters_of(word)))


@lru_cache(maxsize=64)
def lexicon_of(lang: str, words: OwnWords) -> Lexicon:
    return load(lang).with_words(words.added, words.barred)
