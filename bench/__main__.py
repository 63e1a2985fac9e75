"""`python -m bench [AREA…]`: every figure, as Markdown tables."""

import subprocess
import sys

AREAS = (
    "words",
    "referee",
    "composer",
    "bots",
    "composix_bots",
    "hints",
    "commands",
    "browser",
    "server",
    "load",
)


def main(arguments: list[str]) -> int:
    failed = False
    for area in arguments or AREAS:
        print(f"\n## {area}\n\n| figure | measured | target |\n| --- | --- | --- |", flush=True)
        # A process each, so that no area finds its caches warmed by another.
        failed |= subprocess.run([sys.executable, "-m", f"bench.{area}"]).returncode != 0
    return failed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
