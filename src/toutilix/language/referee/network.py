"""The trained network, run in numpy: word features, two-way LSTM layers, then two small heads."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from toutilix.language.packed import DATA

type Floats = NDArray[np.float32]


class Opinion(NamedTuple):
    confidence: float  # That the sentence is complete, from 0 to 1.
    fault: str  # The likeliest kind, if it is not.
    blame: Floats  # How the fault is shared among the tokens.


@cache
def load(lang: str) -> Network:
    with np.load(DATA / lang / "referee.npz") as arrays:
        return Network(dict(arrays))


class Network:
    def __init__(self, arrays: dict[str, NDArray[np.generic]]) -> None:
        names = arrays.pop("features").tobytes().decode().split("\n")
        self._rows = {name: row for row, name in enumerate(names)}
        self._faults = arrays.pop("faults").tobytes().decode().split("\n")
        self._embedding = arrays.pop("embedding")
        self._weights = {name: array.astype(np.float32) for name, array in arrays.items()}
        self._depth = sum(name.startswith("recurrent") for name in arrays)
        self.threshold = float(self._weights["threshold"])

    def embed(self, features: Sequence[str]) -> Floats:
        rows = [self._rows[name] for name in features if name in self._rows]
        vector: Floats = self._weights["scale"][rows] @ self._embedding[rows].astype(np.float32)
        return vector

    def judge(self, sentences: Sequence[Sequence[Floats]]) -> list[Opinion]:
        """An opinion of each sentence, given as its tokens' vectors."""
        by_length = defaultdict(list)
        for number, sentence in enumerate(sentences):
            by_length[len(sentence)].append(number)
        opinions: dict[int, Opinion] = {}
        for numbers in by_length.values():
            batch = np.array([sentences[number] for number in numbers]).swapaxes(0, 1)
            opinions.update(zip(numbers, self._judge_batch(batch), strict=True))
        return [opinions[number] for number in range(len(sentences))]

    def _judge_batch(self, states: Floats) -> Iterator[Opinion]:
        """`states` is indexed by token, sentence and dimension."""
        for layer in range(self._depth):
            output = self._lstm(layer, states)
            states = states + output if layer else output
        pooled = self._linear("summary", states.max(axis=0))
        kinds = _softmax(self._linear("kind", np.maximum(pooled, 0)))
        blames = _softmax(self._linear("place", states)[..., 0].T)
        for kind, blame in zip(kinds, blames, strict=True):
            yield Opinion(float(kind[0]), self._faults[kind[1:].argmax()], blame)

    def _linear(self, name: str, inputs: Floats) -> Floats:
        return _product(inputs, self._weights[name]) + self._weights[f"{name}.bias"]

    def _lstm(self, layer: int, inputs: Floats) -> Floats:
        """Both directions advance together. The gates are stored as input, forget, output, cell."""
        recurrent = self._weights[f"recurrent{layer}"]
        size = recurrent.shape[1]
        projected = self._linear(f"input{layer}", inputs)
        steps = np.stack([projected[..., : 4 * size], projected[::-1, :, 4 * size :]], axis=1)
        outputs = np.empty((*steps.shape[:-1], size), np.float32)
        cell = np.zeros_like(outputs[0])
        for at, gates in enumerate(steps):
            if at:
                gates += outputs[at - 1] @ recurrent
            # The first three gates' weights are stored halved: sigmoid(x) = (tanh(x/2) + 1) / 2.
            np.tanh(gates, out=gates)
            opened = gates[..., : 3 * size] * 0.5 + 0.5
            cell = cell * opened[..., size : 2 * size] + opened[..., :size] * gates[..., 3 * size :]
            np.multiply(np.tanh(cell), opened[..., 2 * size :], out=outputs[at])
        return np.concatenate([outputs[:, 0], outputs[::-1, 1]], axis=-1)


def _product(inputs: Floats, weights: Floats) -> Floats:
    rows = inputs.reshape(-1, inputs.shape[-1])
    products: Floats = rows @ weights  # One product: numpy would loop over a third axis.
    return products.reshape(*inputs.shape[:-1], -1)


def _softmax(logits: Floats) -> Floats:
    powers = np.exp(logits - logits.max(axis=-1, keepdims=True))
    shares: Floats = powers / powers.sum(axis=-1, keepdims=True)
    return shares
