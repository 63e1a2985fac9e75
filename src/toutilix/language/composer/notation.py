"""Reads `.grammar` files into parts. docs/composer.md describes the notation."""

import re
from collections.abc import Iterable
from pathlib import Path

from toutilix.language.composer.morphology import Morphology
from toutilix.language.composer.parts import (
    Choice,
    Guard,
    Mark,
    OwnWords,
    Pair,
    Part,
    Setting,
    Words,
)

COST = "~"

# Comments, and a line break just inside brackets.
_IGNORED = re.compile(r"^ *#.*\n|(?<=\()\n|\n +(?=\))", re.MULTILINE)
_RULE = re.compile(r"^(\w+)(?:\(([\w ]+)\))? =(.*(?:\n .*)*)", re.MULTILINE)
_TOKEN = re.compile(r"\w*\{[^}]*\}|[\d.]+\*|\w*\(|[$:?][\w/]+|<\+?\w+>|[\w'-]+|\S|\n")
_ENDS_OPTION = frozenset("|\n;)]")
_NOTHING = Mark("")
_WEIGHT_OF_OMITTING = 2.0

type _Arguments = dict[str, Part]


class Grammar:
    def __init__(self, paths: Iterable[Path], morphology: Morphology):
        self._morphology = morphology
        self._rules: dict[str, tuple[list[str], list[str]]] = {}
        for path in paths:
            text = _IGNORED.sub("", path.read_text(encoding="utf-8"))
            for name, parameters, body in _RULE.findall(text):
                if name in self._rules:
                    raise ValueError(f"{path.name}: a second rule is named {name}")
                # Reversed, so that reading pops from the end.
                self._rules[name] = parameters.split(), [")", *_TOKEN.findall(body.strip())[::-1]]
        self._built: dict[tuple[str, tuple[Part, ...]], Part] = {("own", ()): OwnWords(())}
        self._leaves: dict[str, Part] = {}
        self.sentence = self._rule("sentence")
        self.sentence_with_own_words = self._rule("sentence_with_own_words")

    @property
    def word_lists(self) -> list[Words]:
        return [leaf for leaf in self._leaves.values() if isinstance(leaf, Words)]

    @property
    def unused_rules(self) -> set[str]:
        return self._rules.keys() - {name for name, _ in self._built}

    def _rule(self, name: str, *arguments: Part) -> Part:
        if (name, arguments) not in self._built:
            parameters, tokens = self._rules[name]
            given = dict(zip(parameters, arguments, strict=True))
            unread = tokens.copy()
            self._built[name, arguments] = self._choice(unread, given)
            if unread != [")"]:
                raise ValueError(f"The brackets of the rule {name} do not match")
        return self._built[name, arguments]

    def _choice(self, tokens: list[str], given: _Arguments) -> Part:
        options = []
        while True:
            weight = float(tokens.pop()[:-1]) if tokens[-1].endswith("*") else 1.0
            parts = []
            while tokens[-1] not in _ENDS_OPTION:
                parts.append(self._part(tokens, given))
            sequence = parts.pop() if parts else _NOTHING
            for head in reversed(parts):
                sequence = Pair(head, sequence)
            options.append((weight, sequence))
            if tokens[-1] not in "|\n":
                return Choice(options) if len(options) > 1 else sequence
            tokens.pop()

    def _part(self, tokens: list[str], given: _Arguments) -> Part:
        token = tokens.pop()
        if token[0] == "$":
            part = given.get(token[1:]) or self._rule(token[1:])
        elif token[-1] in "([":
            inside = [self._choice(tokens, given)]
            while tokens.pop() == ";":
                inside.append(self._choice(tokens, given))
            if token == "[":
                part = Choice([(_WEIGHT_OF_OMITTING, _NOTHING), (1.0, inside[0])])
            else:
                part = inside[0] if token == "(" else self._rule(token[:-1], *inside)
        else:
            part = self._leaves.get(token) or self._leaves.setdefault(token, self._leaf(token))
        while tokens[-1][0] == ":":
            part = self._set(part, tokens.pop()[1:].split("/"))
        return part

    def _set(self, part: Part, values: list[str]) -> Part:
        features, bits = self._morphology.feature_of, self._morphology.bit_of
        settings = [(1.0, Setting(part, features[value], bits[value])) for value in values]
        return Choice(settings) if len(settings) > 1 else settings[0][1]

    def _leaf(self, token: str) -> Part:
        morphology = self._morphology
        if token == COST or token[0] == "<" or token in morphology.punctuation:
            return Mark(token)
        if token[0] == "?":
            return Guard(sum(morphology.bit_of[value] for value in token[1:].split("/")))
        table, _, listed = token.removesuffix("}").rpartition("{")
        lemmas = listed.split()
        if table:
            return Words(lemmas, table, morphology.tables[table].uses)
        return Words(lemmas, joins=any(map(morphology.may_share_card, lemmas)))
