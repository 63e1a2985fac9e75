"""Looking back on a game of Composix."""

from collections.abc import Iterator, Sequence
from random import Random

from toutilix.bots.composix.ideas import Idea, easiest_first, first_idea
from toutilix.bots.review import FAMILIAR, Review, ReviewedTurn, Step, bare, words_to_learn
from toutilix.language.level import Level
from toutilix.language.lexicon import Lexicon
from toutilix.rules.composix.game import COMPOSIX
from toutilix.rules.composix.values import (
    AnswerCalled,
    CardLaid,
    CardTurned,
    ComposixFact,
    ComposixState,
    HandDealt,
    Said,
    StuckSaid,
)
from toutilix.rules.composix.view import ComposixView, view
from toutilix.rules.refusal import Message

type _Step = Step[ComposixState, ComposixFact]


def review(
    steps: Sequence[_Step], end: ComposixState, lexicon: Lexicon, names: Sequence[str]
) -> Review:
    turns = []
    met = [_words_heard(end.history, seat) for seat in range(len(names))]
    for turn in _turns(steps):
        seat = turn[0].after.to_move
        seen = view(turn[0].after, seat)
        facts = [step.fact for step in turn]
        ideas = _ideas(seen, lexicon) if _stumped(facts, seat) else []
        met[seat] += [word for idea in ideas for word in idea.sentence.words]
        played = [told for step in turn for told in COMPOSIX.narrate(step.before, step.fact, names)]
        doubted = any(isinstance(fact, CardLaid) and fact.doubted for fact in facts)
        found = tuple(map(_could_have, ideas))
        turns.append(ReviewedTurn(seat, bare(seen), tuple(played), doubted, found, bool(ideas)))
    new_words = [[word for word in words if _is_worth_learning(word, lexicon)] for words in met]
    return Review(
        turns=tuple(turns),
        end=bare(view(end, None)),
        praise=tuple(_praise(end, lexicon, names)),
        to_learn=tuple(words_to_learn(words, lexicon) for words in new_words),
    )


def _turns(steps: Sequence[_Step]) -> list[list[_Step]]:
    """The steps of each turn, from the turning of its card."""
    turns: list[list[_Step]] = []
    for step in steps:
        if isinstance(step.fact, CardTurned):
            turns.append([step])
        elif not isinstance(step.fact, HandDealt) and turns:
            turns[-1].append(step)
    return turns


def _stumped(facts: list[ComposixFact], seat: int) -> bool:
    found_one = any(isinstance(fact, CardLaid) and fact.seat == seat for fact in facts)
    return not found_one and any(isinstance(fact, StuckSaid | AnswerCalled) for fact in facts)


def _ideas(seen: ComposixView, lexicon: Lexicon) -> list[Idea]:
    """One for each line, at whichever end has one."""
    rng = Random(0)
    ideas = []
    for line in range(len(seen.lines) + 1):
        ends = easiest_first([place for place in seen.places if place.line == line], rng)
        if idea := first_idea(seen, ends, lexicon, FAMILIAR, rng):
            ideas.append(idea)
    return ideas


def _could_have(idea: Idea) -> Message:
    place, sentence = idea
    letters = " ".join(place.faces)
    return Message(
        "review.sentence", {"line": place.line + 1, "letters": letters, "sentence": sentence.text}
    )


def _words_heard(history: Sequence[Said], seat: int) -> list[str]:
    return [word for said in history if said.seat != seat for word in said.words]


def _is_worth_learning(word: str, lexicon: Lexicon) -> bool:
    readings = lexicon.lookup(word)
    fit = not any(entry.name or entry.junk or entry.offensive for entry in readings)
    return fit and lexicon.level_of(word) not in (None, Level.child)


def _praise(end: ComposixState, lexicon: Lexicon, names: Sequence[str]) -> Iterator[Message]:
    sound = [
        said for said in end.history if not (said.doubted or lexicon.offensive_in(said.sentence))
    ]
    if longest := max(sound, key=lambda said: len(said.faces), default=None):
        code = "praise.longest_sentence" if longest.sentence else "praise.longest_spoken"
        name, count = names[longest.seat], len(longest.faces)
        yield Message(code, {"name": name, "count": count, "sentence": longest.sentence})
    for seat, name in enumerate(names):
        feats = {
            "praise.sentences": sum(said.seat == seat for said in end.history),
            "praise.hands": sum(winner == seat for winner, _ in end.takings),
        }
        for code, count in feats.items():
            if count:
                yield Message(code, {"name": name, "count": count})
