"""Installs uv into a folder, with whichever Python the machine has, even one without pip."""

import json
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urljoin
from urllib.request import urlopen, urlretrieve

PIP_RELEASE = "https://pypi.org/pypi/pip/json"


def borrow_pip(folder: Path) -> str:
    """Debian's Python has neither pip nor ensurepip, but pip runs straight from its wheel."""
    with urlopen(PIP_RELEASE, timeout=60) as response:
        files = json.load(response)["urls"]
    wheel = next(file for file in files if file["filename"].endswith(".whl"))
    path, _ = urlretrieve(urljoin(PIP_RELEASE, wheel["url"]), folder / wheel["filename"])
    return str(Path(path, "pip"))


def main(target: str) -> None:
    with TemporaryDirectory() as scratch:
        pip = ["-m", "pip"] if find_spec("pip") else [borrow_pip(Path(scratch))]
        install = ["install", "--quiet", "--upgrade", "--target", target, "uv"]
        subprocess.run([sys.executable, *pip, *install], check=True)


if __name__ == "__main__":
    main(sys.argv[1])
