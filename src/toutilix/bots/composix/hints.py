"""Hints towards a Composix sentence."""

from random import Random

from toutilix.bots.composix.ideas import Idea, easiest_first, first_idea
from toutilix.bots.hint import Hint
from toutilix.language.level import Level
from toutilix.language.lexicon import Lexicon
from toutilix.rules.composix.sentence import MAX_SENTENCE, align, fits, written_words
from toutilix.rules.composix.turn import Place
from toutilix.rules.composix.view import ComposixView
from toutilix.rules.letters import letters_of
from toutilix.rules.refusal import Message

# Many starts cannot be finished, and proving so must not keep the player waiting.
_PLACES_TRIED = 2
_EFFORT_TO_FINISH = 4500


def hints_for(
    view: ComposixView, lexicon: Lexicon, level: Level, rng: Random, begun: str
) -> tuple[Hint, ...]:
    if not view.places:
        return (Hint(Message("hint.firecracker")),)
    typed = written_words(begun[:MAX_SENTENCE])
    idea, kept = _best_idea(view, lexicon, level, rng, typed)
    if idea is None:
        return (Hint(Message("hint.stuck" if view.seat == view.to_move else "hint.no_idea")),)
    place, sentence = idea

    def step(code: str, shape: tuple[str, ...] = (), answer: str = "", **params: str | int) -> Hint:
        return Hint(Message(f"hint.{code}", params), shape, place.line, place.end, answer)

    where = "new_line" if place.line == len(view.lines) else f"line_{place.end}"
    steps = [step(where, line=place.line + 1, count=len(place.faces))]
    if len(sentence.words) == 1:
        steps += [step("verb"), step("verb_starts", letter=letters_of(sentence.text)[0])]
    else:
        steps.append(step("shape", sentence.shape))
        if word := _word_after(sentence.words, kept):
            code = "next_word" if kept else "start_again" if typed else "first_word"
            steps.append(step(code, word=word.replace("'", "’"), begun=" ".join(kept)))
    return (*steps, step("sentence", answer=sentence.text, sentence=sentence.text))


def _best_idea(
    view: ComposixView, lexicon: Lexicon, level: Level, rng: Random, typed: list[str]
) -> tuple[Idea | None, list[str]]:
    """An idea, and the player's words that it keeps. Their last may be unfinished, or the snag."""
    places = easiest_first(view.places, rng)
    fresh = first_idea(view, places, lexicon, level, rng)
    for kept in filter(None, (typed, typed[:-1])):
        # A player who follows a hint must be given the rest of the same sentence.
        if fresh and _starts_with(fresh.sentence.text, kept):
            return fresh, kept
        begun = " ".join(kept)
        suited = [place for place in places if _suits(begun, place, lexicon.lang)][:_PLACES_TRIED]
        if idea := first_idea(view, suited, lexicon, level, rng, begun, [_EFFORT_TO_FINISH]):
            return idea, kept
    return fresh, []


def _suits(begun: str, place: Place, lang: str) -> bool:
    words = align(begun, place.faces, lang)
    return len(words) <= len(place.faces) and all(map(fits, words, place.faces, strict=False))


def _starts_with(sentence: str, words: list[str]) -> bool:
    start = written_words(sentence)[: len(words)]
    return list(map(letters_of, start)) == list(map(letters_of, words))


def _word_after(words: tuple[str, ...], kept: list[str]) -> str | None:
    """Found by letters, since a written word such as `l'eau` may count as two."""
    letters = len(letters_of("".join(kept)))
    for word in words:
        if letters <= 0:
            return word
        letters -= len(letters_of(word))
    return None
