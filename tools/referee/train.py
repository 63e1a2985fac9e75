"""Trains the network: `python -m tools.referee.train MATERIAL WEIGHTS [--seconds N]`."""

import argparse
import gc
import random
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import torch
from torch import Tensor
from torch.utils.data import DataLoader, IterableDataset

from tools.referee.examples import Examples
from tools.referee.faults import FAULTS
from tools.referee.material import Material, load
from tools.referee.model import Model
from tools.referee.spelling import typed

_LEARNING_RATE = 3e-3
# Labels are noisy: a spoilt sentence may still be sound, and a corpus line may be no sentence.
_SOUND_AFTER_ALL = 0.04
_FAULTY_AFTER_ALL = 0.01


class Batches(IterableDataset):
    """Sentences of one length, a column each; the last two rows are the fault and its place."""

    def __init__(self, material: Material, size: int) -> None:
        self._material = material
        self._examples = Examples(material)
        self._numbers = {key: number for number, key in enumerate(material.words)}
        self._size = size

    def __iter__(self) -> Iterator[Tensor]:
        waiting: dict[int, list[list[int]]] = defaultdict(list)
        while True:
            sentence, fault, place = self._examples.draw()
            words = [self._numbers[key] for key in typed(sentence, self._material)]
            batch = waiting[len(words)]
            batch.append([*words, 1 + FAULTS.index(fault) if fault else 0, place])
            if len(batch) * max(len(words), 8) >= self._size * 8:
                yield torch.tensor(waiting.pop(len(words))).T.contiguous()


def loss_of(model: Model, batch: Tensor) -> Tensor:
    words, fault, place = batch[:-2], batch[-2], batch[-1]
    kinds, places = model(words)
    shares = kinds.softmax(dim=1)
    sound, labelled = shares[:, 0], shares.gather(1, fault[:, None])[:, 0]
    unsound = shares[:, 1:].sum(dim=1)
    verdict = torch.where(
        fault == 0, sound + _FAULTY_AFTER_ALL * unsound, unsound + _SOUND_AFTER_ALL * sound
    )
    kind = torch.where(fault == 0, 1, (labelled + 1e-9) / (unsound + 1e-9))
    blame = torch.nn.functional.cross_entropy(places, place, ignore_index=-1, reduction="none")
    return (-verdict.log() - 0.3 * kind.log() + 0.2 * blame).mean()


def train(model: Model, material: Material, seconds: float, size: int, workers: int) -> None:
    gc.disable()  # Nothing here makes cycles, and walking the corpus again and again is slow.
    batches = iter(DataLoader(Batches(material, size), batch_size=None, num_workers=workers))
    device = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
    model.to(device)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.02, fused=True)
    start, sentences = time.monotonic(), 0
    for step, batch in enumerate(batches, start=1):
        done = (time.monotonic() - start) / seconds
        if done >= 1:
            break
        optimiser.param_groups[0]["lr"] = _LEARNING_RATE * min(step / 200, 1, 1.5 * (1 - done))
        loss = loss_of(model, batch.to(device, non_blocking=True))
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimiser.step()
        sentences += batch.shape[1]
        if step % 2000 == 0:
            print(f"{material.lang} {done:.0%}: {sentences:,} sentences, loss {loss.item():.3f}")
    print(f"{material.lang}: trained on {sentences:,} sentences")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("material", type=Path, help="what tools.referee.prepare wrote")
    parser.add_argument("weights", type=Path, help="the .npz file to write")
    parser.add_argument("--seconds", type=float, default=1800)
    parser.add_argument("--batch", type=int, default=256, help="sentences in a step")
    parser.add_argument("--workers", type=int, default=0, help="processes that make examples")
    parser.add_argument("--width", type=int, default=64, help="units in a layer")
    parser.add_argument("--depth", type=int, default=2, help="LSTM layers")
    parser.add_argument("--start-from", type=Path, help="weights to go on training")
    given = parser.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    prepared = load(given.material)
    network = Model(prepared, given.width, given.depth)
    if given.start_from:
        network.start_from(given.start_from)
    train(network, prepared, given.seconds, given.batch, given.workers)
    network.export(given.weights)
