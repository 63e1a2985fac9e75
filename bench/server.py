"""The server beside boardgame.io, on the workload of `peer/`. Needs Linux and Node.js."""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path

from bench.figures import TOUTILIX, Figure, show

_PEER = Path(__file__).parent / "peer"
_NAMES = {
    "toutilix": "toutilix",
    "flatfile": "boardgame.io, files",
    "memory": "boardgame.io, memory",
}


def run() -> Iterator[Figure]:
    if not (_PEER / "node_modules").exists():
        subprocess.run(["npm", "install", "--silent", "--no-package-lock"], cwd=_PEER, check=True)
    figures = json.loads(subprocess.check_output(["node", "bench.js", TOUTILIX], cwd=_PEER))
    costs = {}
    for key, name in _NAMES.items():
        each = figures[key]
        costs[key] = {
            "CPU a move, paced": (each["paced"]["cpu_ms_per_move"], "ms"),
            "CPU a move, burst": (each["burst"]["cpu_ms_per_move"], "ms"),
            "memory with 200 tables": (each["rss_loaded_mb"], "MB"),
        }
        for what, (value, unit) in costs[key].items():
            yield Figure(f"{name}: {what}", value, unit)
        yield Figure(f"{name}: paced move to the last seat, p99", each["paced"]["p99_ms"], "ms")
        yield Figure(f"{name}: moves lost in a kill", each["crash"]["lost"], "moves")
    for peer, target in ("flatfile", 0.5), ("memory", None):
        for what, (ours, _) in costs["toutilix"].items():
            ratio = ours / costs[peer][what][0]
            yield Figure(f"toutilix ÷ {_NAMES[peer]}: {what}", ratio, "×", at_most=target)


if __name__ == "__main__":
    show(run())
