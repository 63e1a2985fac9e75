"""The French lexicon: Grammalecte's forms, Lexique's frequencies and our own lists."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from tools.lexicon import french_hunspell
from tools.lexicon.form import Form, Level
from tools.lexicon.french_definitions import definitions_of
from tools.lexicon.french_hunspell import Reading, by_pos
from tools.lexicon.french_levels import is_literary, level_of
from tools.lexicon.french_sources import lexique, lines, listed, sections

# The beginnings of the words whose h forbids elision: le hibou, but l'hiver.
_ASPIRATED = re.compile(
    "h(?:a(?:[cdfgkmpqstuvyï]|i|l(?!ein|lu|o[gp]|ie|t[éè]r)|n|r(?!mo))|â|e(?:a|i|m$|nn[éi]|r[cnpst]"
    "|ur[t]|us)|é(?:ler|ris|ron|ros|raut)|ê|i(?:b[o]|c|d|ér|ha|-|j|p(?:pi|-)|ss|t)"
    "|o(?:[bc]|l(?!o)|mard|n[gnt](?!eu?r|ê|ê)|p|q|r(?:de|s|mis)|t|u|y)"
    "|u(?:[bcentp](?!ile)|it(?!r)|l|m(?:er|us)$|r[elor]|s|ée))"
)
_PREVOCALIC = {"bel", "nouvel", "vieil", "fol", "mol"}
_BEFORE_1990 = str.maketrans({"î": "i", "û": "u", "è": "é", "-": ""})


@cache
def forms() -> Iterable[Form]:
    found = _readings()
    reformed = _reformed(found)
    rude = {reading.text for reading in found if listed("offensive", reading)}
    unfit_nouns = {
        reading.text for reading in found if reading.pos in ("NOUN", "ADJ") and _is_unfit(reading)
    }
    abbreviations = dict(_tagged("abbreviations"))
    made = list(_insults())
    for reading, tags in found.items():
        tags |= _uses(reading) | ({"USE:1990"} if reading in reformed else set())
        # `pétasse` is no more innocent for also being an imperfect subjunctive.
        offensive = listed("offensive", reading) or (reading.text in rude and is_literary(tags))
        level = Level.all if offensive else level_of(reading, tags)
        # Nor is `verge` any fitter for being a form of an obscure verb.
        unfit = _is_unfit(reading) or (reading.text in unfit_nouns and level is not Level.child)
        made.append(
            Form(
                text=reading.text,
                lemma=reading.lemma,
                tags=frozenset(tags),
                level=level,
                name=reading.pos == "NAME",
                offensive=offensive,
                junk=unfit or reading in abbreviations or _is_fragment(reading, tags),
                frequency=_zipf(reading),
            )
        )
    return made


def _insults() -> Iterator[Form]:
    """Phrases of innocent words, and offensive spellings that no dictionary has."""
    for text in lines("insults"):
        yield Form(text, text, frozenset(), Level.all, offensive=True)


def definitions() -> Mapping[str, str]:
    return definitions_of(forms())


def _readings() -> dict[Reading, set[str]]:
    added = (
        f"{word} {fields}" if fields.startswith("po:") else f"{word}/{fields}"
        for fields, words in sections("added").items()
        for word in words
    )
    found = _with_own_lemmas(french_hunspell.readings(added))
    for reading, tags in (*_tagged("grammar"), *_tagged("names"), *_tagged("abbreviations")):
        found.setdefault(reading, set()).update(tags)
    return {
        reading: tags
        for reading, tags in found.items()
        if not listed("left-out", reading) and not _is_invented(reading)
    }


def _with_own_lemmas(found: Mapping[Reading, set[str]]) -> dict[Reading, set[str]]:
    """The dictionary files `plante` under `plant`: a feminine with its own meaning is a lemma."""
    refiled: dict[Reading, set[str]] = defaultdict(set)
    for reading, tags in found.items():
        if reading.pos == "NOUN" and tags <= {"NOUN:fem:sg", "NOUN:fem:pl"}:
            singular = reading.text if "NOUN:fem:sg" in tags else reading.text.removesuffix("s")
            own = reading._replace(lemma=singular)
            marked = listed("offensive", reading) or _is_unfit(reading)
            if reading._replace(text=singular) in found:
                stands_alone = lexique().usage(own) or listed("child", own)
                reading = own if stands_alone and not marked else reading
        refiled[reading] |= tags
    return dict(refiled)


def _is_unfit(reading: Reading) -> bool:
    return listed("adult", reading) or listed("unoffered", reading)


def _tagged(name: str) -> Iterator[tuple[Reading, set[str]]]:
    for heading, words in sections(name).items():
        tags = set(heading.split())
        (pos,) = by_pos(tags).keys() - {"USE"}
        for word in words:
            text, _, lemma = word.partition("=")
            yield Reading(text, lemma or text, pos), tags


def _is_invented(reading: Reading) -> bool:
    """The suffix rule that gives `bel` and `fol` also gives `bels` and `chamel`."""
    return (
        reading.lemma.endswith(("eau", "ou"))
        and reading.text.endswith(("l", "ls"))
        and not (reading.text in _PREVOCALIC and reading.pos == "ADJ")
    )


def _is_fragment(reading: Reading, tags: set[str]) -> bool:
    """Half of a set phrase (`ipso`), or a noise without a vowel (`pff`)."""
    vowelless = not re.search("[aeiouyàâéèêëîïôùûüœ]", reading.text.lower())
    return (tags == {"PART"} and reading.text not in sections("grammar")["PART"]) or (
        vowelless and "USE:elided" not in tags
    )


def _uses(reading: Reading) -> set[str]:
    uses = {use for use, lemmas in sections("uses").items() if reading.lemma in lemmas}
    if _ASPIRATED.match(reading.lemma):
        uses.add("USE:h")
    if reading.text in _PREVOCALIC and reading.pos == "ADJ":
        uses.add("USE:prevocalic")
    return uses if reading.pos == "VERB" else uses - {"USE:etre", "USE:pron"}


def _reformed(found: Mapping[Reading, set[str]]) -> set[Reading]:
    """The 1990 spellings: those with a twin that has more circumflexes and hyphens, or fewer è."""
    twins = defaultdict(list)
    for reading, tags in found.items():
        if reading.pos in ("NOUN", "VERB", "ADJ", "ADV"):
            grammar = frozenset(tag for tag in tags if not tag.startswith("USE:"))
            twins[_either_way(reading.text), _either_way(reading.lemma), grammar].append(reading)
    reformed = set()
    for group in twins.values():
        oldest = min(_newness(reading.text) for reading in group)
        reformed |= {reading for reading in group if _newness(reading.text) > oldest}
    # `mur` is not a new spelling of `mûr`, nor `sur` of `sûr`.
    return {reading for reading in reformed if lexique().frequency(reading.text, reading.pos) < 5}


def _either_way(text: str) -> str:
    return text.translate(_BEFORE_1990).replace("ell", "él").replace("ett", "ét")


def _newness(text: str) -> int:
    return text.count("è") - sum(map(text.count, "îû-"))


def _zipf(reading: Reading) -> float:
    """Occurrences in a billion words, as a power of ten."""
    in_a_million = lexique().frequency(reading.text, reading.pos)
    return round(math.log10(1 + 1000 * in_a_million), 1)
