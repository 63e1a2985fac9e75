"""Ways to spoil a sentence. Each gives None when it doesn't suit the sentence in hand."""

import random
from collections.abc import Callable
from itertools import chain
from typing import NamedTuple

from tools.referee.grammar import Grammar, Tagged, Weighted
from tools.referee.material import Material
from tools.referee.pools import Pools
from tools.referee.roles import role_of
from tools.referee.spelling import joined

FAULTS = ("jumble", "order", "no_verb", "cut_off", "stray", "agreement")
PAUSE = (",", "other")


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_TAKE_BASE_FORM = _set("to can will must should might may could would do does did n't 'll")
_TAKE_PARTICIPLE = _set("have has had 've is are am was were 'm 're")
_SHOW_NUMBER = _set("a an every each one these those two three four five six ten many")
_AGREE = _set("is are has have does do was were")
_ANY_GENDER = _set("je j' tu nous vous on l' me m' te t' les <name>")
_LEAVE_HANGING = _set("and or but because if very et ou mais que qui car très je ne")
_PERSONS = ("1sg", "2sg", "3sg", "3sg", "1pl", "2pl", "3pl", "3pl")


class Example(NamedTuple):
    sentence: list[Tagged]
    fault: str | None = None
    place: int = -1


class Spoiler:
    def __init__(self, material: Material, grammar: Grammar, pools: Pools) -> None:
        self._material = material
        self._grammar = grammar
        self._pools = pools
        self._ways: Weighted[Callable[[list[Tagged]], Example | None]] = Weighted(
            {
                self._jumble: 5,
                self._shuffle: 7,
                self._move: 14,
                self._phrase: 13,
                self._lose_verb: 4,
                self._cut: 7,
                self._lose_word: 3,
                self._pad: 18,
                self._insert: 7,
                self._misinflect: 32,
            }
        )

    def spoil(self, source: Callable[[], list[Tagged]]) -> Example:
        way = self._ways.draw()
        while True:
            sentence = source()
            example = way(sentence)
            if example and len(example.sentence) > 1 and example.sentence != sentence:
                return example

    def draw(self, symbol: str) -> list[Tagged]:
        return joined(self._grammar.draw(symbol, self._pools.word), self._material)

    def _jumble(self, sentence: list[Tagged]) -> Example | None:
        words: list[Tagged] = []
        forced = random.random()
        while len(words) < max(3, len(sentence)):
            chosen = random.random() < forced
            words += self.draw("ANY_WORD") if chosen else [self._pools.anything.draw()]
        return Example([word for word in words if word[0] not in ".!?,"], "jumble")

    def _shuffle(self, sentence: list[Tagged]) -> Example | None:
        chunks = _chunks([word for word in sentence if word != PAUSE])
        if len(chunks) < 3:
            return None
        start = 0 if random.random() < 0.6 else random.randrange(len(chunks) - 2)
        end = len(chunks) if not start else random.randint(start + 3, len(chunks))
        chunks[start:end] = random.sample(chunks[start:end], end - start)
        shuffled = list(chain(*chunks))
        return Example(shuffled, "order") if _skeleton(shuffled) != _skeleton(sentence) else None

    def _move(self, sentence: list[Tagged]) -> Example | None:
        chunks = _chunks(sentence)
        for _ in range(random.choice((1, 1, 2))):
            at = random.randrange(len(chunks))
            if chunks[at][0] == PAUSE or chunks[at][0][1] in ("adv", "name"):
                return None
            moved = chunks.pop(at)
            near = max(0, at + random.choice((-2, -1, -1, 1, 1, 2)))
            chunks.insert(random.choice((near, near, random.randint(0, len(chunks)))), moved)
        result = list(chain(*chunks))
        return Example(result, "order") if _skeleton(result) != _skeleton(sentence) else None

    def _phrase(self, sentence: list[Tagged]) -> Example | None:
        fault = "no_verb" if random.random() < 0.78 else "cut_off"
        phrase = self.draw(fault.upper())
        return Example(phrase, fault) if len(phrase) < random.randint(5, 16) else None

    def _lose_verb(self, sentence: list[Tagged]) -> Example | None:
        verbs = _places(sentence, "verb")
        if len(verbs) != 1 or len(_chunks(sentence)) != len(sentence):
            return None
        [at] = verbs
        if random.random() < 0.4:
            return Example(sentence[:at], "no_verb")
        if sentence[at + 1 :] and sentence[at + 1][0].endswith("ed"):
            return None  # The participle would become the verb.
        return Example(sentence[:at] + sentence[at + 1 :], "no_verb")

    def _cut(self, sentence: list[Tagged]) -> Example | None:
        ends = [
            at + 1
            for at, (key, role) in enumerate(sentence[:-1])
            if key in _LEAVE_HANGING
            or (role in ("det", "prep") and sentence[at + 1][1] not in ("verb", "prep", "other"))
            or (role == "adj" and at and sentence[at - 1][0] in ("a", "an", "my", "your"))
        ]
        return Example(sentence[: random.choice(ends)], "cut_off") if ends else None

    def _lose_word(self, sentence: list[Tagged]) -> Example | None:
        at = random.randrange(len(sentence) - 1)
        (key, role), (after, after_role) = sentence[at : at + 2]
        before_role = sentence[at - 1][1] if at else ""
        article = key in ("a", "an", "le", "la", "les", "un", "une") and after_role == "noun"
        subject = not at and role != "adv" and after_role == "verb" and after.endswith(("s", "t"))
        head = role == "noun" and before_role == "det" and after_role in ("verb", "prep")
        if subject or head or (article and before_role == "verb"):
            return Example(sentence[:at] + sentence[at + 1 :], "cut_off")
        return None

    def _strays(self) -> list[Tagged]:
        count = random.choice((1, 1, 1, 1, 2, 2, 3))
        return [word for _ in range(count) for word in self.draw("STRAY")]

    def _pad(self, sentence: list[Tagged]) -> Example | None:
        strays = self._strays()
        if len(strays) == 2 and strays[0][1] in ("det", "prep", "adj") and strays[1][1] == "noun":
            return None  # That may well be an object.
        completes = strays[0][0].endswith("s") or strays[0][1] in ("adj", "nonfinite")
        if completes and len(strays) == 1 and sentence[-1][1] in ("verb", "nonfinite"):
            return None
        chance = random.random()
        if chance < 0.1:
            return Example(strays + sentence, "stray", 0)
        if chance < 0.16:
            listed = [word for stray in strays for word in (PAUSE, stray)]
            return Example(sentence + listed, "stray", len(sentence) + 1)
        return Example(sentence + strays, "stray", len(sentence))

    def _insert(self, sentence: list[Tagged]) -> Example | None:
        chunks = _chunks(sentence)
        at = sum(map(len, chunks[: random.randrange(len(chunks))]))
        strays = [sentence[at]] if random.random() < 0.1 else self._strays()[:2]
        around = {role for _, role in sentence[max(0, at - 1) : at + 1]}
        compound = self._material.lang == "en" and strays[0][1] == "noun" and "noun" in around
        if len(strays) == 1 and (compound or strays[0][1] in ("adj", "adv")):
            return None
        return Example(sentence[:at] + strays + sentence[at:], "stray", at)

    def _misinflect(self, sentence: list[Tagged]) -> Example | None:
        at = random.randrange(len(sentence))
        key, role = sentence[at]
        # An adjective is far from its noun more often than a determiner, and so harder to learn.
        if role not in ("verb", "adj") and random.random() < 0.5:
            return None
        after_role = sentence[at + 1][1] if at + 1 < len(sentence) else ""
        others = self._grammar.swaps["swap"].get(key)
        if not others and after_role in ("noun", "adj"):
            others = self._grammar.swaps["before"].get(key)
        if not others:
            others = self._other_forms(sentence, at)
        if not others:
            return None
        changed = [*sentence[:at], (random.choice(others), role), *sentence[at + 1 :]]
        return Example(changed, "agreement", at)

    def _other_forms(self, sentence: list[Tagged], at: int) -> list[str]:
        key, role = sentence[at]
        words = self._material.words
        own = [(r.lemma, t) for r in words[key].readings for t in r.tags if role_of(t) == role]
        if not own:
            return []
        lemma, tag = random.choice(own)
        wrong = _wrong_english if self._material.lang == "en" else _wrong_french
        forms = self._pools.forms.get((lemma, wrong(tag, sentence, at)), [])
        # A form that can also play the old one's part, as `fait` can for `fit`, is no fault.
        parts = {_part(tag) for _, tag in own}
        return [
            form
            for form in forms
            if words[form].plain != words[key].plain
            and not any(_part(t) in parts for r in words[form].readings for t in r.tags)
        ]


def _wrong_english(tag: str, sentence: list[Tagged], at: int) -> str:
    before = {key for key, _ in sentence[max(0, at - 2) : at]}
    after, after_role = sentence[at + 1] if at + 1 < len(sentence) else ("", "")
    marked = before & _SHOW_NUMBER or after in _AGREE or (after_role == "verb" and after[-1] == "s")
    pos, form = tag.split(":", 1)
    match form:
        case "NN" | "NNS" if marked:
            form = "NNS" if form == "NN" else "NN"
        case "VB" | "VBP" if before & _TAKE_BASE_FORM:
            form = random.choice(("VBZ", "VBD", "VBG"))
        case "VB" | "VBP":
            form = random.choice(("VBZ", "VBZ", "VBZ", "VBZ", "VBG"))
        case "VBZ":
            form = random.choice(("VB", "VB", "VB", "VB", "VBG"))
        case "VBD":
            form = random.choice(("VBN", "VBN", "VBG", ""))
        case "VBG" | "VBN" if before & _TAKE_PARTICIPLE:
            form = random.choice(("VB", "VB", "VBZ", "VBD"))
    return f"{pos}:{form}"


def _wrong_french(tag: str, sentence: list[Tagged], at: int) -> str:
    any_gender = any(key in _ANY_GENDER or role == "name" for key, role in sentence[:at])
    match tag.split(":"):
        case ["VERB", "infi"]:
            return random.choice(("VERB:ppas:mas:sg", "VERB:ipre:3sg", "VERB:ipre:3pl"))
        case ["VERB", "ppas", "mas", "sg"] if random.random() < 0.6:
            return random.choice(("VERB:infi", "VERB:infi", "VERB:ipre:3sg"))
        case ["VERB", tense, _] if at and tense != "impe":
            return (
                f"VERB:{tense}:{random.choice(_PERSONS)}" if random.random() < 0.9 else "VERB:infi"
            )
        case [*start, "mas" | "fem" as gender, number]:
            if start == ["NOUN"] or any_gender or random.random() < 0.5:
                return ":".join([*start, gender, "pl" if number == "sg" else "sg"])
            return ":".join([*start, "fem" if gender == "mas" else "mas", number])
    return tag


def _part(tag: str) -> str:
    """A tag without its tense, which is free."""
    match tag.split(":"):
        case ["VERB", "ipre" | "iimp" | "ipsi" | "ifut" | "cond", person]:
            return person
    return tag


def _places(sentence: list[Tagged], role: str) -> list[int]:
    return [at for at, word in enumerate(sentence) if word[1] == role]


def _chunks(sentence: list[Tagged]) -> list[list[Tagged]]:
    """The tokens, grouped into written words."""
    chunks: list[list[Tagged]] = []
    for word in sentence:
        if chunks and (word[0].startswith(("'", "-", "n't")) or chunks[-1][-1][0][-1] == "'"):
            chunks[-1].append(word)
        else:
            chunks.append([word])
    return chunks


def _skeleton(sentence: list[Tagged]) -> list[str]:
    """What a change of order must alter to be a fault."""
    return [
        key if role == "other" else role for key, role in sentence if role != "adv" and key != ","
    ]
