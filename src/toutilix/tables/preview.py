"""How a move would lie on the cards, so that a screen can show it without knowing a rule."""

from msgspec import Struct

from toutilix.rules.composix.sentence import MAX_SENTENCE, align, fits, letter_at
from toutilix.rules.composix.turn import Place
from toutilix.rules.composix.values import Lay
from toutilix.rules.composix.view import ComposixView
from toutilix.rules.game import Tagged
from toutilix.rules.games import GameView, Move
from toutilix.rules.longwordix.values import PlayWord
from toutilix.rules.longwordix.view import LongwordixView
from toutilix.rules.longwordix.words import Way, top_letters, ways
from toutilix.rules.refusal import Refusal


class WordPreview(Tagged, frozen=True):
    ways: tuple[Way, ...]
    """The first is the suggestion."""
    top_letters: tuple[str, ...]
    """What the first way could leave on top."""


class LinedUp(Struct, frozen=True):
    word: str
    fits: bool
    letter_at: int | None
    """The index, in code points, of the letter that matches the card."""


class PlacePreview(Struct, frozen=True):
    place: Place
    words: tuple[LinedUp, ...]
    complete: bool


class SentencePreview(Tagged, frozen=True):
    places: tuple[PlacePreview, ...]
    """Every place for the card, in the view's order."""


type Preview = WordPreview | SentencePreview


def preview(view: GameView | None, move: Move, lang: str) -> Preview:
    """Looks at the cards alone, never at the language, and works out of turn too."""
    match view, move:
        case LongwordixView() as seen, PlayWord() as play:
            found = ways(seen.hand, seen.tops, play, seen.deck)
            first = PlayWord(play.word, found[0].pile, play.cards)
            return WordPreview(
                tuple(found), tuple(top_letters(seen.hand, seen.tops, first, seen.deck))
            )
        case ComposixView(places=places), Lay(sentence=sentence):
            if len(sentence) > MAX_SENTENCE:
                raise Refusal("refusal.sentence_too_long", limit=MAX_SENTENCE)
            return SentencePreview(tuple(_line_up(sentence, place, lang) for place in places))
    raise Refusal("refusal.not_this_game")


def _line_up(sentence: str, place: Place, lang: str) -> PlacePreview:
    words = []
    for number, word in enumerate(align(sentence, place.faces, lang)):
        face = place.faces[number : number + 1]
        at = letter_at(word, face) if face else None
        words.append(LinedUp(word, bool(face) and fits(word, face), at))
    complete = len(words) == len(place.faces) and all(word.fits for word in words)
    return PlacePreview(place, tuple(words), complete)
