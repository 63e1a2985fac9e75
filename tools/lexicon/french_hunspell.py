"""Every French form and its readings, from Grammalecte's Hunspell dictionary."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

FOLDER = Path("/usr/share/hunspell")

_TENSES = ("ipre", "iimp", "ipsi", "ifut", "cond", "spre", "simp", "impe")
_PERSONS = ("1sg", "2sg", "3sg", "1pl", "2pl", "3pl")
_PLAIN_TAGS = {"adv": "ADV", "interj": "INTJ", "nb": "NUM", "prep": "PREP", "negadv": "ADV:neg"}
_NAME_TAGS = {"npr": "NAME:other", "patr": "NAME:family"}
# A verb's code, such as v1_it_q__a, has one column for each of these.
_VERB_COLUMNS = {3: "intr", 4: "tr", 5: "ind", 6: "pron", 7: "impers", 8: "etre", 9: "avoir"}
# The flags of unit symbols, and of what a spelling checker should never suggest.
_SYMBOL_FLAGS = {"||", "--", "U."}
_LONGEST_SYMBOL = 3  # Fe, Zn, Uuo
_LOWER = "a-zà-öø-ÿœ"
_WORD = re.compile(rf"[{_LOWER}]+(?:['-][{_LOWER}]+)*")
_NAME = re.compile(rf"[A-ZÀ-ÖŒ][{_LOWER}]+(?:['-][A-ZÀ-ÖŒ]?[{_LOWER}]+)*")


class Reading(NamedTuple):
    """A spelling as a form of one lemma."""

    text: str
    lemma: str
    pos: str


class _Suffix(NamedTuple):
    strip: str
    add: str
    condition: re.Pattern[str]
    fields: frozenset[str]


def readings(more_entries: Iterable[str]) -> dict[Reading, set[str]]:
    """The tags of each reading in the dictionary, and in more entries of the same format."""
    entries = (FOLDER / "fr.dic").read_text(encoding="utf-8").splitlines()[1:]
    found: dict[Reading, set[str]] = defaultdict(set)
    for entry in (*entries, *more_entries):
        for text, lemma, fields in _inflect(entry):
            for pos, tags in _tags(fields, text[0].isupper()).items():
                found[Reading(text, lemma, pos)] |= tags
    return dict(found)


@cache
def _suffixes() -> dict[str, list[_Suffix]]:
    suffixes = defaultdict(list)
    for line in (FOLDER / "fr.aff").read_text(encoding="utf-8").splitlines():
        match line.split():
            case ["SFX", flag, strip, add, condition, *fields]:
                add = add.partition("/")[0]
                ending = re.compile(f"{condition}$")
                suffixes[flag].append(
                    _Suffix(strip.strip("0"), add.strip("0"), ending, _values(fields))
                )
    return suffixes


def _values(fields: Iterable[str]) -> frozenset[str]:
    return frozenset(field[3:].rstrip("!") for field in fields if field[:3] in ("po:", "is:"))


def _inflect(entry: str) -> Iterator[tuple[str, str, frozenset[str]]]:
    """An entry's forms. Prefixes are left out: they only make elisions and multiples of units."""
    head, *fields = entry.replace("’", "'").split()
    stem, _, run = head.partition("/")
    flags = re.findall("..", run)
    if _SYMBOL_FLAGS.intersection(flags) or not (_WORD.fullmatch(stem) or _NAME.fullmatch(stem)):
        return
    if stem[0].isupper() and len(stem) <= _LONGEST_SYMBOL and "po:nom" in fields:
        return
    lemma = next((field[3:] for field in fields if field.startswith("st:")), stem)
    shared = _values(fields)
    if "Um" in flags:
        flags.append("S.")
    if "()" not in flags or "Ui" in flags:
        yield stem, lemma, shared
    for flag in flags:
        for suffix in _suffixes().get(flag, ()):
            if suffix.condition.search(stem):
                yield stem.removesuffix(suffix.strip) + suffix.add, lemma, shared | suffix.fields


@cache
def _tags(fields: frozenset[str], capital: bool) -> dict[str, set[str]]:
    genders = [gender for gender in ("mas", "fem") if gender in fields] or ["mas", "fem"]
    numbers = [number for number in ("sg", "pl") if number in fields] or ["sg", "pl"]
    agreements = [f"{gender}:{number}" for gender in genders for number in numbers]
    if code := next((field for field in fields if re.match(r"v\d", field)), None):
        tags = _verb_tags(fields, ["mas:sg"] if "epi" in fields else agreements)
        return {"VERB": tags | _verb_uses(code)} if tags else {}
    if capital:
        tags = {tag for field, tag in _NAME_TAGS.items() if field in fields}
        if "nom" in fields:  # A name that takes an article: la Seine, les Alpes.
            tags |= {f"NAME:other:{agreement}" for agreement in agreements}
        if "prn" in fields:
            tags |= {f"NAME:first:{gender}" for gender in genders}
        return {"NAME": tags} if tags else {}
    tags = {tag for field, tag in _PLAIN_TAGS.items() if field in fields}
    for field, pos in (("nom", "NOUN"), ("adj", "ADJ")):
        if field in fields:
            tags |= {f"{pos}:{agreement}" for agreement in agreements}
    if not tags and any(field.startswith("loc.") for field in fields):
        tags = {"PART"}
    return {} if "err" in fields else by_pos(tags)


def by_pos(tags: Iterable[str]) -> dict[str, set[str]]:
    """Tags grouped by the part of speech that starts them."""
    groups = defaultdict(set)
    for tag in tags:
        groups[tag.partition(":")[0]].add(tag)
    return dict(groups)


def _verb_tags(fields: frozenset[str], agreements: list[str]) -> set[str]:
    tags = {f"VERB:{mood}" for mood in ("infi", "ppre") if mood in fields}
    if "ppas" in fields:
        tags |= {f"VERB:ppas:{agreement}" for agreement in agreements}
    return tags | {
        f"VERB:{tense}:{person}"
        for tense in fields.intersection(_TENSES)
        for person in fields.intersection(_PERSONS)
    }


def _verb_uses(code: str) -> set[str]:
    uses = {use for column, use in _VERB_COLUMNS.items() if code[column] not in "_x"}
    if code.endswith("zz"):  # The auxiliary is unchecked; the few verbs that take être are checked.
        uses.remove("etre")
    if "pron" in uses and not uses & {"intr", "tr", "ind"}:
        uses.add("pron_only")
    return {f"USE:{use}" for use in uses}
