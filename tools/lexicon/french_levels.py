"""Who knows a French form: its lemma has a level, and an unusual inflection raises it."""

from tools.lexicon.form import Level
from tools.lexicon.french_hunspell import Reading
from tools.lexicon.french_sources import Usage, lexique, listed, sections

_LITERARY = {"ipsi", "simp"}
_FIRST_TENSES = {"infi", "ipre", "impe", "iimp", "ifut", "ppas"}
# In a million words: a form this common is known, whatever its tense.
_COMMON_FORM = 3


def level_of(reading: Reading, tags: set[str]) -> Level:
    if reading.pos == "NAME":
        return _name_level(reading, tags)
    levels = _lemma_level(reading), _inflection_level(reading, tags)
    return max(levels, key=lambda level: level.rank)


def is_literary(tags: set[str]) -> bool:
    """Whether a form is only a passé simple or an imperfect subjunctive."""
    tenses = _tenses(tags)
    return bool(tenses) and tenses <= _LITERARY


def _tenses(tags: set[str]) -> set[str]:
    return {tag.split(":")[1] for tag in tags if tag.startswith("VERB:")}


def _name_level(reading: Reading, tags: set[str]) -> Level:
    if listed("child", reading):
        return Level.child
    if any(reading.text in names for names in sections("names").values()):
        return Level.everyday
    return Level.all if tags == {"NAME:family"} else Level.wide


def _lemma_level(reading: Reading) -> Level:
    if listed("child", reading):
        return Level.child
    if listed("everyday", reading):
        return Level.everyday
    usage = lexique().usage(reading)
    if usage is None:
        return Level.all
    if _is_everyday(usage) and not listed("unfamiliar", reading):
        return Level.everyday
    return Level.wide if _is_wide(reading.lemma, usage) else Level.all


def _is_wide(lemma: str, usage: Usage) -> bool:
    """A very short word owes its frequency to misprints and names, so people must know it too."""
    if usage.known_by or len(lemma) <= 4:
        return usage.known_by >= 60 or usage.books >= 3
    return usage.films + usage.books >= 0.3


def _is_everyday(usage: Usage) -> bool:
    """Common in both speech and writing, or less so but known to nearly all who were asked."""
    rarer = min(usage.films, usage.books)
    return (
        rarer >= 3
        or (rarer >= 1 and usage.known_by >= 80)
        or (rarer >= 0.4 and usage.known_by >= 95)
    )


def _inflection_level(reading: Reading, tags: set[str]) -> Level:
    if "USE:1990" in tags or reading.text in sections("unfamiliar")["FORM"]:
        return Level.wide
    if reading.text in sections("everyday")["FORM"]:
        return Level.everyday
    if reading.text == reading.lemma or reading.pos not in ("NOUN", "ADJ", "VERB"):
        return Level.child
    frequency = lexique().frequency(reading.text, reading.pos)
    if reading.pos == "VERB":
        return _conjugation_level(tags, frequency)
    plain = lexique().frequency(reading.lemma, reading.pos)
    # Far rarer than the plain word: the plural of `judo`, the feminine of `agneau`.
    return Level.wide if plain > 1 and frequency < plain / 200 else Level.child


def _conjugation_level(tags: set[str], frequency: float) -> Level:
    tenses = _tenses(tags)
    if tenses == {"simp"}:
        return Level.all
    if tenses <= _LITERARY:
        return Level.wide
    agrees = tenses - _LITERARY == {"ppas"} and "VERB:ppas:mas:sg" not in tags
    if agrees and "ipsi" in tenses:  # `eus` and `dus` owe their frequency to the passé simple.
        return Level.wide
    if frequency >= _COMMON_FORM:
        return Level.child
    ends_in_ions = not tags.isdisjoint({"VERB:iimp:1pl", "VERB:iimp:2pl"})
    if agrees and not frequency:
        return Level.wide
    if tenses.isdisjoint(_FIRST_TENSES) or ((agrees or ends_in_ions) and frequency < 0.2):
        return Level.everyday
    return Level.child
