import pytest

from toutilix.language.classlist import MOST_NAMES, read_names
from toutilix.messages import LANGUAGES, say
from toutilix.rules.refusal import Refusal

NAMES = ("Léa", "Jean-Pierre", "Tom")


@pytest.mark.parametrize(
    "text",
    [
        "Léa\nJean-Pierre\nTom\n",
        "\ufeffLÉA\r\n\r\n jean-pierre\u00a0\r\nTom",
        "Le\u0301a\rJean\u2011Pierre\rTom",
        "Léa, Jean-Pierre, Tom",
        "Léa Jean-Pierre Tom",
        "Léa;Jean-Pierre;;\n;;;\nTom;;;",
        "1. Léa\n2. Jean-Pierre\n3. Tom",
        "1\tLéa\n2\tJean-Pierre\n3\tTom",
        "```\n- Léa\n- Jean-Pierre\n- Tom\n```",
        "Classe de CE1\nLéa\nJean-Pierre\nTom\nTotal : 3",
        "Mrs Smith’s class\n\nName\nLéa\nJean-Pierre\nTom",
        "Table 1:\nLéa\nJean-Pierre\nTable 2:\nTom",
        "Nom;Prénom;Né(e) le\nDUPONT;Léa;01/02/2019\nMARTIN;Jean-Pierre;\nJONES;Tom;\nTotal;3;",
        "# Source: office\nDetails,,Age\nFirst_Name,Surname,Years\n"
        "Léa,Dupont,7\nJean-Pierre,Martin,7\nTom,Jones,8",
        "Surname,Name\nDupont,Léa\nMartin,Jean-Pierre\nJones,Tom",
        'Pupil,Year\n"Dupont, Léa",2\n"Martin, Jean-Pierre",2\n"Jones, Tom",2',
        "| Prénom | Nom |\n|---|---|\n| Léa | Dupont |\n| Jean-Pierre | Martin |\n| Tom | Jones |",
        "DUPONT Léa\nLE GALL Jean-Pierre\nJONES Tom",
        "Léa Dupont\nJean-Pierre Martin\nTom Jones",
        "Dupont Léa\nMartin Jean-Pierre\nJones Tom",
        "Dupont, Léa\nMartin, Jean-Pierre\nJones, Tom",
        "Léa\tDupont\tF\t7\nJean-Pierre\tMartin\tM\t7\nTom\tJones\tM\t8",
    ],
)
def test_a_class_list_reads_the_same_however_it_is_saved(text):
    assert read_names(text).names == NAMES


@pytest.mark.parametrize(
    "names",
    [
        ("Mary Jane", "Tom", "Anne-Sophie", "O'Neil", "McKenzie"),
        ("Léa B.", "Léa M.", "Tom R"),
        ("=1+1", "<b>", "Tom & Léa", "@SUM(A1)"),
        ("Mary Jane",),
        ("محمد", "美玲"),
    ],
)
def test_names_stay_as_they_were_typed(names):
    assert read_names("\n".join(names)) == (names, ())


def test_a_row_of_first_names_for_each_table():
    assert read_names("Léa,Tom\nZoé,Hugo").names == ("Léa", "Tom", "Zoé", "Hugo")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Nom;Prénom\nDupont;Léa\nMartin;LEA\nJones;Tom", ("Léa D.", "Lea M.", "Tom")),
        ("Nom;Prénom\nDupont;Léa\nDavid;Léa", ("Léa Du.", "Léa Da.")),
        ("Léa\nTom\nLéa", ("Léa 1", "Tom", "Léa 2")),
    ],
)
def test_namesakes_are_told_apart_and_the_leader_is_told(text, names):
    read = read_names(text)
    assert read.names == names
    assert [note.code for note in read.left_out].count("class.namesake") == 2


def test_says_what_was_left_out():
    notes = read_names("Nom;Prénom\nDupont;Léa\nMartin;\nJones;12/03/2019").left_out
    assert {"class.surnames", "class.no_first_name", "class.no_name"} <= {n.code for n in notes}
    assert all(say(lang, note.code, **note.params) for note in notes for lang in LANGUAGES)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "class.empty"),
        ("Surname,First name,Age", "class.empty"),
        ("Okonkwo,Chiamaka\nNdlovu,Sibusiso", "class.which_column"),
        ("Léa\n" * (MOST_NAMES + 1), "class.too_long"),
        ("a," * 400_000, "class.too_long"),
    ],
    ids=range(5),
)
def test_refuses_with_the_cause(text, code):
    with pytest.raises(Refusal) as refusal:
        read_names(text)
    assert refusal.value.code == code
    assert all(say(lang, code, **refusal.value.params) for lang in LANGUAGES)
