"""What every benchmark shares: a measured figure, and ways to take one."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

TOUTILIX = str(Path(sys.executable).with_name("toutilix"))


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    def __str__(self) -> str:
        target = ""
        if self.at_most is not None:
            target = f"≤ {self.at_most:g}{'' if self.value <= self.at_most else ', MISSED'}"
        elif self.at_least is not None:
            target = f"≥ {self.at_least:g}{'' if self.value >= self.at_least else ', MISSED'}"
        return f"| {self.name} | {self.value:.4g} {self.unit} | {target} |"


def show(figures: Iterable[Figure]) -> None:
    for figure in figures:
        print(figure, flush=True)


def milliseconds[T](job: Callable[[T], object], inputs: Iterable[T]) -> list[float]:
    """How long the job took on each input."""
    times = []
    for item in inputs:
        start = time.perf_counter()
        job(item)
        times.append((time.perf_counter() - start) * 1000)
    return times


def percentile(values: Sequence[float], percent: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * percent / 100))]


def process_seconds(*arguments: str, runs: int = 9) -> float:
    """The median time of a whole `toutilix` process."""

    def run(_: int) -> None:
        subprocess.run([TOUTILIX, *arguments], check=True, capture_output=True)

    return median(milliseconds(run, range(runs))) / 1000
