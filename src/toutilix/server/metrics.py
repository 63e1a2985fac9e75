"""Prometheus metrics. Workers add theirs up through files in a folder that they share."""

import os

from prometheus_client import CollectorRegistry, Gauge, Histogram, generate_latest, multiprocess

_SECONDS = (0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)
FOLDER = "PROMETHEUS_MULTIPROC_DIR"


def forget(pid: int | None) -> None:
    """Takes a dead worker out of the gauges. What it counted stays counted."""
    multiprocess.mark_process_dead(pid)  # type: ignore[no-untyped-call]


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        self._commands = Histogram(
            "toutilix_command_seconds",
            "From a command's arrival to its answer, by outcome",
            ["outcome"],
            buckets=_SECONDS,
            registry=registry,
        )
        self._tables, self._visits = (
            Gauge(f"toutilix_{name}", about, multiprocess_mode="livesum", registry=registry)
            for name, about in {
                "open_tables": "Tables in memory, counted once for each process that has them",
                "visits": "Open sockets and polls",
            }.items()
        )

    def answered(self, outcome: str, seconds: float) -> None:
        self._commands.labels(outcome).observe(seconds)

    def count(self, tables: int, visits: int) -> None:
        self._tables.set(tables)
        self._visits.set(visits)

    def text(self) -> bytes:
        if FOLDER not in os.environ:
            return generate_latest(self._registry)
        registry = CollectorRegistry()
        multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        return generate_latest(registry)
