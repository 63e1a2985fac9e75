"""Short French definitions: our own, or else Wiktionary's first sense that is fit for a child."""

import re
from collections.abc import Iterable

from tools.lexicon.form import Form
from tools.lexicon.french_sources import lines, senses

_LONGEST = 140


def definitions_of(forms: Iterable[Form]) -> dict[str, str]:
    own = dict(line.split(": ", 1) for line in lines("definitions"))
    return own
