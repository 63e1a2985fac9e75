"""Reads `LANG.grammar`, which describes play-like sentences, and draws sentences from it.

A line that starts with a space continues the one before.

    $n = sg sg pl                   a variable; repeating a value makes it likelier
    NP.$n = 3 the N.$n | ADJ? N.$n  a rule: alternatives, each with an optional weight
    @see = see hear watch           a class of lemmas
    swap is | are                   groups of words that `faults` puts in each other's place

In an alternative, capitals name a rule, `@class/tag` draws a word from `pools`, `_` is nothing and
anything else stands for itself. `?` keeps a symbol one time in three, `??` one in ten. A variable
that the rule's name doesn't bind is drawn afresh. The first rule whose name fits is the one used.
"""

import random
import re
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import accumulate, product
from math import prod
from pathlib import Path

Tagged = tuple[str, str]  # A token and its role in the sentence.

_VARIABLE = re.compile(r"\$\w")
_KEPT = (1.0, 1 / 3, 0.1)


class Weighted[T]:
    def __init__(self, weights: dict[T, float]) -> None:
        self.items = list(weights)
        self._totals = list(accumulate(weights.values()))

    def draw(self) -> T:
        return self.items[bisect(self._totals, random.random() * self._totals[-1])]


_Alternative = tuple[tuple[str, float], ...]


class Grammar:
    def __init__(self, lang: str) -> None:
        self.classes: dict[str, list[str]] = {}
        self.swaps: dict[str, dict[str, list[str]]] = {"swap": {}, "before": {}}
        self._variables: dict[str, Counter[str]] = {}
        self._rules: list[tuple[list[str], str]] = []
        self._compiled: dict[str, Weighted[_Alternative]] = {}
        text = Path(__file__).with_name(f"{lang}.grammar").read_text(encoding="utf-8")
        for line in text.replace("\n ", "").splitlines():
            if line and not line.startswith("#"):
                self._read(*line.split(" ", 1))

    def _read(self, head: str, rest: str) -> None:
        body = rest.removeprefix("= ")
        if head in self.swaps:
            for group in body.split("|"):
                others = [word for word in body.split() if word not in [*group.split(), "|"]]
                for word in group.split():
                    self.swaps[head].setdefault(word, []).extend(others)
        elif head.startswith("$"):
            self._variables[head] = Counter(body.split())
        elif head.startswith("@"):
            self.classes[head[1:]] = body.split()
        else:
            self._rules.append((head.split("."), body))

    def literals(self) -> set[str]:
        symbols = {symbol.rstrip("?") for _, body in self._rules for symbol in body.split()}
        swapped = {word for swaps in self.swaps.values() for word in swaps}
        return swapped | {s for s in symbols if s == s.lower() and s[0] not in "@|_0123456789"}

    def draw(self, symbol: str, word: Callable[[str], Tagged]) -> list[Tagged]:
        """A phrase of that name. `word` turns a literal or an `@class/tag` into a token."""
        phrase = []
        pending = [symbol]
        while pending:
            symbol = pending.pop()
            if not symbol[0].isupper():
                phrase.append(word(symbol))
                continue
            if symbol not in self._compiled:
                self._compiled[symbol] = self._compile(symbol)
            for part, kept in reversed(self._compiled[symbol].draw()):
                if kept == 1 or random.random() < kept:
                    pending.append(part)
        return phrase

    def _compile(self, symbol: str) -> Weighted[_Alternative]:
        values = symbol.split(".")
        for pattern, body in self._rules:
            pairs = list(zip(pattern, values, strict=False))
            if len(pattern) == len(values) and all(p == v or p[0] == "$" for p, v in pairs):
                weights: dict[_Alternative, float] = {}
                for text in _bind(body, dict(pairs)).split("|"):
                    for alternative, weight in self._alternatives(text):
                        weights[alternative] = weights.get(alternative, 0) + weight
                return Weighted(weights)
        raise KeyError(f"no rule for {symbol}")

    def _alternatives(self, text: str) -> Iterator[tuple[_Alternative, float]]:
        first, *rest = text.split()
        weight, text = (float(first), " ".join(rest)) if first[0].isdigit() else (1.0, text)
        free = {name: self._variables[name] for name in _VARIABLE.findall(text)}
        for values in product(*free.values()):
            bound = dict(zip(free, values, strict=True))
            share = prod(free[name][value] / free[name].total() for name, value in bound.items())
            symbols = [symbol for symbol in _bind(text, bound).split() if symbol != "_"]
            yield tuple((s.rstrip("?"), _KEPT[s.count("?")]) for s in symbols), weight * share


def _bind(text: str, values: dict[str, str]) -> str:
    return _VARIABLE.sub(lambda name: values.get(name[0], name[0]), text)
