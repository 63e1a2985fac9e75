"""A short, child-safe definition for each English lemma: ours, or else WordNet's."""

import re
from collections.abc import Iterable, Iterator

from tools.lexicon import english_marks as marks
from tools.lexicon import wordnet
from tools.lexicon.english_names import given_names
from tools.lexicon.english_sources import OWN
from tools.lexicon.form import Form, Level
from toutilix.language.entry import key_of

_LONGEST = 110
_CLAUSE = re.compile(r",| (?=(?:that|which|who|used|usually|especially|having|with|and) )")
_DERIVED = (
    (r"(.{3,})ily", "{}y", "in a {} way"),
    (r"(.{3,})ly", "{}", "in a {} way"),
    (r"(.{3,})iness", "{}y", "being {}"),
    (r"(.{3,})ness", "{}", "being {}"),
    (r"un(.{4,})", "{}", "not {}"),
    (r"non-?(.{4,})", "{}", "not {}"),
)


def of(forms: Iterable[Form]) -> dict[str, str]:
    parts: dict[str, dict[str, int]] = {}
    common = set()
    for form in forms:
        if not (form.name or form.junk) and Level.wide.includes(form.level):
            common.add(form.text)
        if not form.offensive:
            ranks = parts.setdefault(form.lemma, {})
            pos = min(form.tags).partition(":")[0].replace("PROPN", "NOUN")
            ranks[pos] = min(form.level.rank, ranks.get(pos, form.level.rank))
    first_names = given_names()
    definitions = {}
    for lemma, ranks in parts.items():
        if lemma.islower():
            definition = next(_from_wordnet(lemma, ranks), None) or _derived(lemma, parts)
        elif key_of(lemma) in common:
            definition = None  # Someone who types `Bell` most likely means a bell.
        else:
            definition = _of_name(lemma, ranks, lemma in first_names)
        if definition:
            definitions[lemma] = definition
    return definitions | _ours()


def _ours() -> dict[str, str]:
    lines = (OWN / "definitions.txt").read_text("utf-8").splitlines()
    pairs = (line.split(": ", 1) for line in lines if not line.startswith("#"))
    return {lemma: definition for lemmas, definition in pairs for lemma in lemmas.split()}


def _of_name(name: str, ranks: dict[str, int], is_first_name: bool) -> str:
    is_place = any(sense.topic == wordnet.PLACE for sense in wordnet.senses().get(name, ()))
    if is_first_name and not is_place:
        return "a first name"
    return next(_from_wordnet(name, ranks), "a name")


def _from_wordnet(lemma: str, ranks: dict[str, int]) -> Iterator[str]:
    """Its safe senses, those of the most familiar part of speech first."""
    senses = [sense for sense in wordnet.senses().get(lemma, ()) if sense.pos in ranks]
    uses = {pos: sum(sense.uses for sense in senses if sense.pos == pos) for pos in ranks}
    is_animal = any(sense.topic == wordnet.ANIMAL for sense in senses)

    def unlikeliness(sense: wordnet.Sense) -> tuple[int, ...]:
        # On thin evidence, WordNet says that a tiger is first of all a fierce person.
        figurative = is_animal and sense.topic == wordnet.PERSON and sense.uses < 5
        not_the_place = not lemma.islower() and sense.topic != wordnet.PLACE
        unproven = sense.uses < 2 and not sense.leads
        return ranks[sense.pos], -uses[sense.pos], figurative, not_the_place, unproven

    for sense in sorted(senses, key=unlikeliness):
        gloss = _shortened(sense.gloss)
        words = re.findall(r"[a-z]+", gloss.lower())
        unsafe = any(marks.is_offensive(word) or marks.is_sexual(word) for word in words)
        if gloss and not unsafe and not marks.is_adult(sense) and not marks.is_insult(sense):
            yield f"to {gloss}" if sense.pos == "VERB" and words[:1] != ["to"] else gloss


def _shortened(gloss: str) -> str:
    """Its first statement, without examples or asides, cut at a clause if it is long."""
    plain = re.sub(r"\s*\([^()]*\)", "", gloss.partition('"')[0]).replace("`", "'")
    statements = [part.strip(" :") for part in re.split(r"[;(]", plain) if part.strip(" :")]
    # Some open with a mere detail, such as `bright-colored` for a buoy.
    statement = "; ".join(statements[: 2 if statements and len(statements[0]) < 22 else 1])
    cuts = [cut.start() for cut in _CLAUSE.finditer(statement, 40, _LONGEST)]
    if len(statement) > _LONGEST and cuts:
        statement = statement[: cuts[-1]]
    return re.sub(r"( (and|or))+$", "", statement.strip(" :,"))


def _derived(lemma: str, parts: dict[str, dict[str, int]]) -> str | None:
    """`in a calm way` for an adverb that WordNet lacks, and the like."""
    if marks.is_unfit(lemma) or lemma in wordnet.senses():
        return None
    for pattern, stem_form, wording in _DERIVED:
        if match := re.fullmatch(pattern, lemma):
            stem = stem_form.format(match[1])
            if "ADJ" in parts.get(stem, ()) and not marks.is_unfit(stem):
                return re.sub(r"^in a (?=[aeio]|un)", "in an ", wording.format(stem))
    return None
