"""Looking back on a game of Longwordix."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from random import Random

from toutilix.bots.definitions import definition_of, is_inflected
from toutilix.bots.review import FAMILIAR, Review, ReviewedTurn, Step, bare, words_to_learn
from toutilix.bots.roster import make_bot
from toutilix.language.finder import find
from toutilix.language.index import LONGEST_WORD
from toutilix.language.level import Level
from toutilix.language.lexicon import Lexicon
from toutilix.rules.cards import faces_of
from toutilix.rules.letters import letters_of
from toutilix.rules.longwordix.game import LONGWORDIX
from toutilix.rules.longwordix.values import (
    Discard,
    LongwordixFact,
    LongwordixState,
    PlayWord,
    Turn,
    WordPlayed,
)
from toutilix.rules.longwordix.view import LongwordixView, view
from toutilix.rules.longwordix.words import Way, picked, ways
from toutilix.rules.refusal import Message

_SEVENS_SHOWN = 5


def review(
    steps: Sequence[Step[LongwordixState, LongwordixFact]],
    end: LongwordixState,
    lexicon: Lexicon,
    names: Sequence[str],
) -> Review:
    turns = []
    missed: list[list[str]] = [[] for _ in names]
    longest_found = [0] * len(names)
    for before, fact, after in steps:
        if after.turns == before.turns:
            continue
        turn = after.history[-1]
        seen = view(before, turn.seat)
        longest = _longest_familiar(seen, lexicon)
        if fell_short := len(letters_of(longest)) > _length(turn):
            found = [_missed(longest, lexicon)]
            missed[turn.seat].append(longest)
        elif turn.word:
            found = [] if turn.doubted else [Message("review.none_longer")]
            longest_found[turn.seat] += not turn.doubted
        else:
            found = [Message("review.no_word")]
        if _length(turn) < LONGEST_WORD and (sevens := _sevens(seen, lexicon)):
            found.append(
                Message("review.sevens", {"words": ", ".join(sevens), "count": len(sevens)})
            )
        found.append(_experts_choice(seen, fact, lexicon))
        played = tuple(LONGWORDIX.narrate(before, fact, names))
        turns.append(
            ReviewedTurn(turn.seat, bare(seen), played, turn.doubted, tuple(found), fell_short)
        )
    return Review(
        turns=tuple(turns),
        end=bare(view(end, None)),
        praise=tuple(_praise(end, longest_found, lexicon, names)),
        to_learn=tuple(words_to_learn(words, lexicon) for words in missed),
    )


def _length(turn: Turn) -> int:
    return len(letters_of(turn.word))


def _longest_familiar(seen: LongwordixView, lexicon: Lexicon) -> str:
    plays = find(lexicon, faces_of(seen.hand), seen.tops, FAMILIAR)
    words = [play.word for play in plays if len(play.letters) == len(plays[0].letters)]
    return next((word for word in words if definition_of(word, lexicon)), words[0] if words else "")


def _missed(word: str, lexicon: Lexicon) -> Message:
    if definition := definition_of(word, lexicon):
        code = "review.longest_form" if is_inflected(word, lexicon) else "review.longest_defined"
        return Message(code, {"word": word, "definition": definition})
    return Message("review.longest", {"word": word})


def _sevens(seen: LongwordixView, lexicon: Lexicon) -> list[str]:
    """The most familiar come first."""
    plays = find(lexicon, faces_of(seen.hand), seen.tops, Level.all)
    sevens = takewhile(lambda play: len(play.letters) == LONGEST_WORD, plays)
    return list(dict.fromkeys(play.word for play in sevens))[:_SEVENS_SHOWN]


def _experts_choice(seen: LongwordixView, played: LongwordixFact, lexicon: Lexicon) -> Message:
    match make_bot(LONGWORDIX.name, "expert", lexicon).move(seen, Random(0)):
        case PlayWord() as move:
            way = ways(seen.hand, seen.tops, move, seen.deck)[0]
            if isinstance(played, WordPlayed) and _same_play(way, played):
                return Message("review.expert_agrees")
            code = "review.expert_firecracker" if way.table_at is None else "review.expert_word"
            return Message(code, {"word": move.word, "pile": way.pile + 1, "top": way.top.letter})
        case Discard(cards):
            letters = " ".join(faces_of(picked(seen.hand, cards)))
            return Message("review.expert_discard", {"letters": letters})
    return Message("review.expert_pass")


def _same_play(way: Way, played: WordPlayed) -> bool:
    """The same cards to the same effect, even if they spell another word."""

    def effect(play: Way | WordPlayed) -> tuple[int, str, list[str]]:
        return play.pile, play.top.letter, sorted(each.card.face for each in play.laid)

    return effect(way) == effect(played)


def _praise(
    end: LongwordixState, longest_found: list[int], lexicon: Lexicon, names: Sequence[str]
) -> Iterator[Message]:
    def merit(turn: Turn) -> tuple[int, int]:
        return _length(turn), (lexicon.level_of(turn.word) or Level.child).rank

    def praised(code: str, turn: Turn) -> Message:
        return Message(code, {"name": names[turn.seat], "word": turn.word, "count": _length(turn)})

    sound = [
        turn
        for turn in end.history
        if turn.word and not turn.doubted and not lexicon.offensive_in(turn.word)
    ]
    if best := max(sound, key=merit, default=None):
        yield praised("praise.best_word", best)
    for seat, name in enumerate(names):
        own = max((turn for turn in sound if turn.seat == seat), key=merit, default=None)
        if own and own is not best:
            yield praised("praise.own_word", own)
        feats = {"praise.longest_found": longest_found[seat], "praise.abcd": end.players[seat].abcd}
        for code, count in feats.items():
            if count:
                yield Message(code, {"name": name, "count": count})
