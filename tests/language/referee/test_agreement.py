import pytest

from toutilix.language.lexicon import load
from toutilix.language.referee.agreement import clash
from toutilix.language.referee.tokens import readings


def clashing(lang, text):
    pair = clash(next(readings(text, load(lang))), load(lang))
    return pair and " ".join(token.written for token in pair)


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("en", "An dog ate it.", "An dog"),
        ("en", "I want a apple.", "a apple"),
        ("fr", "La chien dort.", "La chien"),
        ("fr", "Je vois une joli fleur.", "une joli"),
        ("fr", "Il perd ses chapeau.", "ses chapeau"),
        ("fr", "Vous venons demain.", "Vous venons"),
        ("fr", "Je crois qu'ils ne le sait pas.", "qu'ils sait"),
    ],
)
def test_neighbours_that_never_agree(lang, text, expected):
    assert clashing(lang, text) == expected


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "A unicorn took an hour to eat a one-eyed fish."),
        ("en", "I need an x-ray."),
        ("fr", "Mon amie a une souris."),
        ("fr", "Vous plaît-il ?"),
        ("fr", "Écoute ce que vous dit Léa."),
        ("fr", "Tom et elle sont partis."),
        ("fr", "Il nous regarde."),
        ("fr", "ma grand mere la lave"),
    ],
)
def test_neighbours_that_only_seem_at_odds(lang, text):
    assert clashing(lang, text) is None
