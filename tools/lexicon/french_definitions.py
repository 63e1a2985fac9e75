"""Short French definitions: our own, or else Wiktionary's first sense that is fit for a child."""

import re
from collections import defaultdict
from collections.abc import Iterable

from tools.lexicon.form import Form, Level
from tools.lexicon.french_sources import lines, sections, senses

_LONGEST = 150
_SHORTEST_CUT = 25
# Past the first few, senses are rare ones that would mislead.
_SENSES_READ = 6
_SENSES_TRIED = 2
_OF_A_VERB = re.compile(r"(?:S[e’]|Ne |\w+(?:er|[iï]r|re)\b|En parlant)")
_OF_AN_ADJECTIVE = re.compile(r"Qui |Relati|Qualifie|Se dit|Propre à|De la couleur")
_HISTORICAL = re.compile(r"(?i)autrefois|anciennement|\bjadis|les Romains|Rome antique|les anciens")
_WORD = re.compile(r"[^\W\d_]+")
_REFERRAL = re.compile(
    r"(?:Variante|Synonyme|Autre (?:orthographe|graphie|forme|nom)|Orthographe|Graphie|Ancienne "
    r"orthographe)\b[^.]*?\b(?:de |du |d’)([\w’-]+)\.?"
)
_ABOUT_SPELLING = re.compile(
    r"Variante|Mauvaise|Pluriel d|Féminin (?:singulier|pluriel)|Masculin |Participe p"
    r"|\w+ personne du|Nom de famille|Définition manquante|Non usuel"
)
# Where a template was stripped from the source, leaving a hole.
_DAMAGED = re.compile(
    r"[{}\[\]<>|=]| [,.]|,,|\(\s*\)|«\s*»|’[\s.]|^\W"
    r"|(?<!quelqu’)\b(?:de|du|le|la|les|ou|et|une?|se)\.$"
)
_UNFIT = re.compile(
    r"(?i)\b(?:injur|insult|péjorati|raciste|vulgaire|argot|génita|érot|prostitu|débauch"
    r"|accoupl|lubri[qc]|licencieu|charnel|défèque|déféqu|excrément|suicid|tortur)"
    r"|sexu[ea]|faire l’amour|mœurs|mauvaise vie|\bviril\b|\bla verge"
)


def definitions_of(forms: Iterable[Form]) -> dict[str, str]:
    by_lemma: dict[str, list[Form]] = defaultdict(list)
    by_text: dict[str, list[Form]] = defaultdict(list)
    for form in forms:
        by_lemma[form.lemma].append(form)
        by_text[form.text].append(form)
    adult = set(sections("adult")["ANY"])
    unfit = {
        text
        for text, readings in by_text.items()
        if _is_unfit([form for form in readings if not form.name], adult)
    }
    own = dict(line.split(": ", 1) for line in lines("definitions"))
    found = {}
    for lemma, readings in by_lemma.items():
        if lemma in own:
            found[lemma] = own[lemma]
        elif lemma not in unfit and (definition := _define(lemma, readings, unfit)):
            found[lemma] = definition
    return {lemma: _typeset(definition) for lemma, definition in found.items()}


def _typeset(text: str) -> str:
    return re.sub(r" (?=[;:!?»])|(?<=«) ", "\u00a0", text.replace("'", "’"))


def _is_unfit(readings: list[Form], adult: set[str]) -> bool:
    """Whether a spelling is rude or adult, with no familiar reading to excuse it."""
    innocent = [form for form in readings if not form.offensive and form.lemma not in adult]
    return len(innocent) < len(readings) and not any(
        Level.everyday.includes(form.level) for form in innocent
    )


def _define(lemma: str, readings: list[Form], unfit: set[str]) -> str | None:
    tags = {tag for form in readings for tag in form.tags}
    if "NAME:place" not in tags and any(tag.startswith("NAME:first") for tag in tags):
        return "Prénom."
    likeliest = max(readings, key=lambda form: (-form.level.rank, form.frequency))
    if likeliest.junk:
        return None  # Its first sense may be the very one that keeps it from being offered.
    return _first_fit_sense(_senses_for(lemma, likeliest), unfit, follow=True)


def _senses_for(lemma: str, likeliest: Form) -> list[str]:
    """The source mixes parts of speech and puts history first: the fitting senses go ahead."""
    is_verb, is_noun = (
        any(tag.startswith(pos) for tag in likeliest.tags) for pos in ("VERB", "NOUN")
    )
    return sorted(
        senses().get(lemma, [])[:_SENSES_READ],
        key=lambda sense: (
            bool(_HISTORICAL.search(sense))
            or (is_verb and not _OF_A_VERB.match(sense))
            or (is_noun and bool(_OF_AN_ADJECTIVE.match(sense)))
        ),
    )


def _first_fit_sense(candidates: list[str], unfit: set[str], *, follow: bool) -> str | None:
    for sense in candidates[:_SENSES_TRIED]:
        if _UNFIT.search(sense) or not unfit.isdisjoint(_WORD.findall(sense.lower())):
            continue
        short = _shortened(sense.replace("'", "’"))
        if referral := _REFERRAL.fullmatch(short):
            target = referral[1].replace("’", "'")
            followed = follow and target not in unfit
            if followed and (
                meaning := _first_fit_sense(senses().get(target, []), unfit, follow=False)
            ):
                return meaning
        elif not (_ABOUT_SPELLING.match(short) or _DAMAGED.search(short)):
            return short
    return None


def _shortened(sense: str) -> str:
    """The first sentence without its asides, cut at a pause if it is still long."""
    text = re.sub(r"\s*\([^()]*\)", "", sense.partition(" — ")[0]).strip()
    text = re.sub(r"^(?:(?:[Oo]u|[Ee]t) (?=[A-ZÀ-Ý]))+", "", text)
    text = re.split(r"(?<=[^\W\d_]{2})\.\s+(?=[A-ZÀ-Ý])", text)[0]
    for pause in (r"\s*[;:]", ",", " (?:et|qui|dont|où) "):
        cuts = [
            m.start() for m in re.finditer(pause, text) if _SHORTEST_CUT <= m.start() < _LONGEST
        ]
        if len(text) > _LONGEST and cuts:
            text = text[: cuts[-1]]
    if len(text) > _LONGEST:
        return text[: text.rfind(" ", 0, _LONGEST - 1)] + "…"
    return text[:1].upper() + text[1:].rstrip(" .,;:\u00a0") + "."
