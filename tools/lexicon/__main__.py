"""`python -m tools.lexicon [en|fr]` rebuilds one language's data, or all of it."""

import argparse
from importlib import import_module

from tools.lexicon.writer import write
from toutilix.language.packed import DATA

MODULES = {"en": "tools.lexicon.english", "fr": "tools.lexicon.french"}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.lexicon", description=__doc__)
    parser.add_argument("languages", nargs="*", choices=MODULES)
    for lang in parser.parse_args().languages or MODULES:
        source = import_module(MODULES[lang])
        write(DATA / lang, source.forms(), source.definitions())
        print(f"Wrote {DATA / lang}")


if __name__ == "__main__":
    main()
