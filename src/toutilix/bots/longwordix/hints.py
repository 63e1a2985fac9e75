"""Hints towards a Longwordix word."""

from collections.abc import Iterator
from random import Random

from toutilix.bots.definitions import clue_for, is_inflected
from toutilix.bots.hint import Hint
from toutilix.language.finder import Play, find
from toutilix.language.level import Level
from toutilix.language.lexicon import Lexicon
from toutilix.rules.cards import faces_of
from toutilix.rules.letters import letters_of
from toutilix.rules.longwordix.values import PENALTY
from toutilix.rules.longwordix.view import LongwordixView
from toutilix.rules.refusal import Message

_WORDS_TRIED_FOR_A_CLUE = 8


def hints_for(
    view: LongwordixView, lexicon: Lexicon, level: Level, rng: Random, begun: str
) -> tuple[Hint, ...]:
    plays = find(lexicon, faces_of(view.hand), view.tops, level)
    if not plays:
        code = "hint.no_word_last" if view.pass_ends else "hint.no_word"
        return (Hint(Message(code, {"points": PENALTY})),)
    best = _best_plays(plays, lexicon, rng, letters_of(begun))[:_WORDS_TRIED_FOR_A_CLUE]
    clued = ((play, clue) for play in best if (clue := clue_for(play.word, lexicon)))
    play, clue = next(clued, (best[0], None))
    pile = len(view.piles) if play.pile is None else play.pile
    answer = Hint(Message("hint.word", {"word": play.word}), place=pile, answer=play.word)
    return (*(Hint(nudge, place=pile) for nudge in _nudges(view, play, clue, lexicon)), answer)


def _best_plays(plays: list[Play], lexicon: Lexicon, rng: Random, start: str) -> list[Play]:
    def merit(play: Play) -> tuple[int, ...]:
        # A firecracker costs points, so it is a last resort.
        free = play.pile is not None
        return free, play.letters.startswith(start), play.letters in lexicon.added, play.cards

    # Shuffled first, so that a player who starts typing the hinted word keeps it.
    rng.shuffle(plays)
    most = max(map(merit, plays))
    return [play for play in plays if merit(play) == most]


def _nudges(
    view: LongwordixView, play: Play, clue: str | None, lexicon: Lexicon
) -> Iterator[Message]:
    count = len(play.letters)
    if play.pile is None:
        yield Message("hint.new_pile", {"count": count, "points": PENALTY})
    else:
        letter = view.tops[play.pile]
        yield Message("hint.pile", {"count": count, "pile": play.pile + 1, "letter": letter})
    if clue is None:
        mixed = sorted(play.letters, reverse=sorted(play.letters) == list(play.letters))
        yield Message("hint.letters", {"letters": " ".join(mixed)})
    else:
        code = "hint.definition_of_form" if is_inflected(play.word, lexicon) else "hint.definition"
        yield Message(code, {"definition": clue})
    yield Message("hint.first_letter", {"letter": play.letters[0]})
