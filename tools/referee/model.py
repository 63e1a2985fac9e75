"""The network in PyTorch. `toutilix.language.referee.network` is the same one in numpy."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from tools.referee.faults import FAULTS
from tools.referee.material import Material

_HEADS = ("summary", "kind", "place")
_IDENTITIES = 4
# Rarer spellings and lemmas are often hidden, so that words never met are judged as well.
_ALWAYS_SHOWN = 250
_HIDDEN = 0.15


class Model(nn.Module):
    def __init__(self, material: Material, width: int, depth: int) -> None:
        super().__init__()
        self.names = material.features
        grammar = np.zeros((len(material.words), material.grammar_features), np.uint8)
        identity = np.full((len(material.words), _IDENTITIES), len(self.names))
        for number, word in enumerate(material.words.values()):
            grammar[number, word.grammar] = 1
            identity[number, : len(word.identity)] = word.identity
        common = material.grammar_features + _ALWAYS_SHOWN
        self.grammar = nn.Buffer(torch.from_numpy(grammar))
        self.identity = nn.Buffer(torch.from_numpy(identity))
        self.hideable = nn.Buffer(torch.from_numpy(identity[:, 0] > common))

        self.embedding = nn.Embedding(len(self.names) + 1, width, padding_idx=len(self.names))
        with torch.no_grad():
            self.embedding.weight[: material.grammar_features] *= 0.3
            self.embedding.weight[material.grammar_features :] *= 0.03
        # Tags share what their parts mean, so that `fem` or `3pl` is learnt once, and sooner.
        parts = [_parts(name) for name in self.names[: material.grammar_features]]
        known = sorted(set().union(*parts))
        self.has_part = nn.Buffer(torch.tensor([[float(p in own) for p in known] for own in parts]))
        self.parts = nn.Parameter(torch.zeros(len(known), width))
        self.layers = nn.ModuleList(
            nn.LSTM(2 * width if layer else width, width, bidirectional=True)
            for layer in range(depth)
        )
        self.summary = nn.Linear(2 * width, width)
        self.kind = nn.Linear(width, 1 + len(FAULTS))
        self.place = nn.Linear(2 * width, 1)

    def forward(self, words: Tensor) -> tuple[Tensor, Tensor]:
        """Logits for each kind of fault and each place. `words` is indexed by token, sentence."""
        identity = self.embedding(self.identity[words]).sum(dim=2)
        if self.training:
            hidden = self.hideable[words] & (torch.rand_like(identity[..., 0]) < _HIDDEN)
            identity = identity * ~hidden[..., None]
        states = self.grammar[words].float() @ self._tags() + identity
        for number, layer in enumerate(self.layers):
            output, _ = layer(states)
            states = states + output if number else output
        summary = self.summary(states.amax(dim=0)).relu()
        return self.kind(summary), self.place(states)[..., 0].T

    def _tags(self) -> Tensor:
        return self.embedding.weight[: len(self.has_part)] + self.has_part @ self.parts

    def start_from(self, path: Path) -> None:
        """Takes up exported weights of the same size. Features that they lack stay as they are."""
        with np.load(path) as stored:
            arrays = dict(stored)
        old = arrays["features"].tobytes().decode().split("\n")
        vectors = dict(zip(old, arrays["embedding"] * arrays["scale"][:, None], strict=True))
        embedding = self.embedding.weight.detach().numpy().copy()
        for row, name in enumerate(self.names):
            embedding[row] = vectors.get(name, embedding[row])
        weights = {"embedding.weight": embedding}
        for name in _HEADS:
            weights[f"{name}.weight"] = arrays[name].T
            weights[f"{name}.bias"] = arrays[f"{name}.bias"]
        for layer in range(len(self.layers)):
            for way, direction in enumerate(("", "_reverse")):
                bias = np.split(arrays[f"input{layer}.bias"], 2)[way] / 2
                parts = {
                    "weight_ih": np.hsplit(arrays[f"input{layer}"], 2)[way],
                    "weight_hh": arrays[f"recurrent{layer}"][way],
                    "bias_ih": bias,
                    "bias_hh": bias,
                }
                for part, array in parts.items():
                    weights[f"layers.{layer}.{part}_l0{direction}"] = _torch_gates(array)
        with torch.no_grad():
            for name, array in weights.items():
                self.get_parameter(name).copy_(torch.tensor(array.copy()))

    def export(self, path: Path) -> None:
        weights = {name: value.detach().cpu().numpy() for name, value in self.named_parameters()}
        arrays = {}
        for name in _HEADS:
            arrays[name] = weights[f"{name}.weight"].T
            arrays[f"{name}.bias"] = weights[f"{name}.bias"]
        for layer in range(len(self.layers)):
            both = [
                {
                    part: _gates(weights[f"layers.{layer}.{part}_l0{direction}"])
                    for part in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
                }
                for direction in ("", "_reverse")
            ]
            arrays[f"input{layer}"] = np.hstack([way["weight_ih"] for way in both])
            arrays[f"input{layer}.bias"] = np.hstack([w["bias_ih"] + w["bias_hh"] for w in both])
            arrays[f"recurrent{layer}"] = np.stack([way["weight_hh"] for way in both])
        embedding = weights["embedding.weight"][:-1].copy()
        embedding[: len(self.has_part)] = self._tags().detach().cpu().numpy()
        arrays["scale"] = np.abs(embedding).max(axis=1) / 127 + 1e-6
        np.savez(
            path,
            allow_pickle=False,
            threshold=0.5,  # Until `calibrate` sets it.
            features=np.frombuffer("\n".join(self.names).encode(), np.uint8),
            faults=np.frombuffer("\n".join(FAULTS).encode(), np.uint8),
            embedding=np.rint(embedding / arrays["scale"][:, None]).astype(np.int8),
            **{name: np.ascontiguousarray(array, np.float16) for name, array in arrays.items()},
        )


def _parts(name: str) -> set[str]:
    """`maybe NOUN:fem:pl` has the parts `maybe NOUN`, `maybe fem` and `maybe pl`."""
    doubt, _, tag = name.rpartition(" ")
    return {f"{doubt} {part}" for part in tag.split(":") if part != "USE"}


def _gates(weights: np.ndarray) -> np.ndarray:
    """PyTorch's gates, reordered, halved and transposed as the numpy network wants them."""
    entry, forget, cell, output = np.split(weights, 4)
    return np.concatenate([entry / 2, forget / 2, output / 2, cell]).T


def _torch_gates(weights: np.ndarray) -> np.ndarray:
    entry, forget, output, cell = np.split(weights.T, 4)
    return np.concatenate([entry * 2, forget * 2, cell, output * 2])
