"""The values that `expert` has learnt: how likely each move is to win, and by how much."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Self

import numpy as np

from toutilix.bots.longwordix.features import Chances, features
from toutilix.bots.longwordix.position import Aftermath, Choices, Floats, Position, results

DATA = Path(__file__).parent / "data"
LAYERS = 3
_WORTH_OF_A_LEAD = 0.02
"""What ten points count beside the chance of winning, so that a settled game is played well."""

type Product = Callable[[Floats, Floats], Floats]


@dataclass(frozen=True)
class Judgement:
    """A small neural network over `features`."""

    chances: Chances
    weights: list[Floats]
    biases: list[Floats]
    product: Product = np.vecmat
    """Row by row, a product is too small for numpy to wake a thread on every core."""

    @classmethod
    def read(cls, path: Path) -> Self:
        with np.load(path) as arrays:
            weights = [arrays[f"weights{layer}"] for layer in range(LAYERS)]
            biases = [arrays[f"biases{layer}"] for layer in range(LAYERS)]
            return cls(Chances(arrays["chances"], arrays["openness"]), weights, biases)

    def write(self, path: Path) -> None:
        arrays = {f"weights{layer}": each for layer, each in enumerate(self.weights)}
        arrays |= {f"biases{layer}": each for layer, each in enumerate(self.biases)}
        arrays["openness"] = self.chances.openness
        np.savez_compressed(path, allow_pickle=False, chances=self.chances.steps, **arrays)

    def activations(self, inputs: Floats) -> list[Floats]:
        """Of each layer, from the inputs to the forecasts."""
        layers = [inputs]
        for weights, biases in zip(self.weights, self.biases, strict=True):
            layer = self.product(layers[-1], weights)
            layer += biases
            layers.append(layer if len(layers) == LAYERS else np.maximum(layer, 0, out=layer))
        # Only what is still to come has to be learnt: points in hand count as they are.
        layer += inputs[:, :1]
        layer[:, 0] = (1 + np.tanh(layer[:, 0] / 2)) / 2
        return layers

    def forecast(self, position: Position, choices: Choices) -> tuple[Floats, Floats]:
        """The features of each choice, and its likely `results`: exact, if it ends the game."""
        after = Aftermath.of(position, choices)
        inputs = features(position, choices, after, self.chances)
        forecasts = self.activations(inputs)[-1]
        forecasts[after.over] = results(after.scores[after.over])
        return inputs, forecasts


def worth(forecasts: Floats) -> Floats:
    return forecasts[:, 0] + _WORTH_OF_A_LEAD * forecasts[:, 1]


@cache
def shipped(lang: str) -> Judgement:
    return Judgement.read(DATA / f"{lang}.npz")
