import json
import re
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest

from toutilix import messages
from toutilix.messages import LANGUAGES, catalogue, say

FOLDER = Path(messages.__file__).parent
FILES = sorted({path.name for path in FOLDER.glob("*/*.json")})
BROWSER_FILES = [name for name in FILES if not name.startswith(("terminal", "cli"))]

FRENCH_FAULTS = {
    "straight apostrophe": r"\w'[\w{]",
    "straight quotes": r'"',
    "no no-break space inside guillemets": r"«(?![\xa0\u202f])|(?<![\xa0\u202f])»",
    "breaking space before punctuation": r" [:;]| [!?](?! *[a-zà-ÿ])",
    "no space before punctuation": r"[\w})»][:;!?](?=\s|$)",
}


def entries(lang, name):
    """A file's pairs, with any code that it repeats."""
    return json.loads((FOLDER / lang / name).read_bytes(), object_pairs_hook=list)


def forms(sentence):
    return [sentence] if isinstance(sentence, str) else list(dict(sentence).values())


def placeholders(sentence):
    names = {name for form in forms(sentence) for _, name, _, _ in Formatter().parse(form) if name}
    return names if isinstance(sentence, str) else names | {"count"}


def french_faults(text):
    return [fault for fault, pattern in FRENCH_FAULTS.items() if re.search(pattern, text)]


@pytest.mark.parametrize("name", FILES)
def test_languages_have_the_same_codes_and_placeholders(name):
    first, *others = (
        {code: placeholders(sentence) for code, sentence in entries(lang, name)}
        for lang in LANGUAGES
    )
    assert others
    for other in others:
        assert other == first


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_code_stands_twice(lang):
    counts = Counter(code for name in FILES for code, _ in entries(lang, name))
    assert [code for code, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_plurals_have_the_form_to_fall_back_on(lang):
    plurals = {code: forms for code, forms in catalogue(lang).items() if isinstance(forms, dict)}
    assert [code for code, forms in plurals.items() if "other" not in forms] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_browser_meets_only_plain_placeholders(lang):
    assert [
        code
        for name in BROWSER_FILES
        for code, sentence in entries(lang, name)
        for form in forms(sentence)
        if re.search("[{}]", re.sub(r"{\w+}", "", form))
    ] == []


def test_french_typography():
    assert {
        code: faults
        for code, sentence in catalogue("fr").items()
        for form in forms(sentence)
        if (faults := french_faults(form))
    } == {}


@pytest.mark.parametrize("text", ["l'eau", '"eau"', "« eau »", "«eau»", "Bravo !", "Mot: eau"])
def test_french_faults_are_noticed(text):
    assert french_faults(text)


def test_zero_is_singular_in_french_only():
    assert say("en", "card.count", count=0) == "0 cards"
    assert say("fr", "card.count", count=0) == "0 carte"
