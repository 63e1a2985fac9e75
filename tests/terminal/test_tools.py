"""The command line's contract with outside scripts."""

import errno
from pathlib import Path

import pytest

from toutilix.messages import LANGUAGES
from toutilix.terminal.options import COMMANDS


def test_words_gives_a_line_for_each_word_and_pile_longest_first(toutilix):
    rows = toutilix("words", "RODE", "--table", "OR", "--json").rows
    assert {"word": "rodeo", "pile": 0, "cards": 4} in rows
    assert {row["pile"] for row in rows if row["word"] == "rode"} == {0, 1}
    lengths = [len(row["word"]) for row in rows]
    assert lengths == sorted(lengths, reverse=True)


def test_a_firecracker_word_has_no_pile(toutilix):
    rows = toutilix("words", "CA!", "--table", "Q", "--json").rows
    assert {"word": "cat", "pile": None, "cards": 3} in rows


def test_case_accents_and_either_star_give_the_same_cards(toutilix):
    typed = toutilix("--lang", "fr", "words", "é r?", "--table", "m", "--json")
    assert typed == toutilix("words", "ER*", "--json", "--table=M", "--lang=fr")
    assert "mère" in [row["word"] for row in typed.rows]


def test_each_level_contains_the_one_before(toutilix):
    child, everyday, wide, everything = (
        set(toutilix("words", "AERST*", "--table", "N", "--json", "--level", level).out.split("\n"))
        for level in ("child", "everyday", "wide", "all")
    )
    assert child < everyday < wide < everything


@pytest.mark.parametrize(
    ("lang", "hand", "top", "rude"), [("en", "HITS", "S", "shit"), ("fr", "ERDES", "M", "merde")]
)
def test_no_offensive_word_is_volunteered_even_from_a_list(toutilix, lang, hand, top, rude):
    Path("list.txt").write_text(f"{rude}\n", "utf-8")
    options = "--level", "all", "--lang", lang, "--words", "list.txt"
    assert rude not in toutilix("words", hand, "--table", top, *options).out


def test_a_word_list_counts_in_every_tool(toutilix):
    Path("list.txt").write_bytes("\ufeffZorblé\r\n\r\nice cream\r\n".encode())
    found = toutilix("--words", "list.txt", "words", "ZORBE", "--table", "L", "--json")
    assert found.rows[0]["word"] == "zorblé"
    assert "ice cream" in found.err
    assert toutilix("define", "zorble", "--words", "list.txt", "--json").rows[0]["known"]
    assert not toutilix("define", "zorble", "--json").rows[0]["known"]


def test_define_answers_every_line_in_order(toutilix):
    lines = b"\xef\xbb\xbfotter\r\n\n\xff\xfe\nParis\r" + b"a" * 5000 + b"\nfreind"
    rows = toutilix("define", "-", "--json", stdin=lines).rows
    assert [row["known"] for row in rows] == [True, False, False, True, False, False]
    assert rows[0]["word"] == "otter" and rows[0]["definition"]
    assert rows[-1]["definition"] is None and "friend" in rows[-1]["nearest"]


def test_define_finds_a_compound_that_is_typed_with_a_space(toutilix):
    rows = toutilix("define", "pique nique", "chat chien", "--json", "--lang=fr").rows
    assert [row["spelling"] for row in rows] == ["pique-nique", None]


@pytest.mark.parametrize(("platform", "code"), [("win32", 0), ("linux", 1)])
def test_a_closed_pipe_is_no_error_on_windows_either(toutilix, monkeypatch, platform, code):
    def closed(_):
        monkeypatch.setattr("sys.platform", platform)
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr("toutilix.terminal.output._write", closed)
    monkeypatch.setattr("toutilix.terminal.main._drop_output", lambda: None)
    assert toutilix("define", "cat").code == code


def test_what_follows_two_dashes_is_never_an_option(toutilix):
    rows = toutilix("define", "--json", "--", "-h", "--seed").rows
    assert [row["word"] for row in rows] == ["-h", "--seed"]


def test_check_answers_every_line_in_order_and_exits_0(toutilix):
    lines = {
        "TOM\tTry another time!": "accepted",
        "TOK\tTry another time!": "refused",
        "": "doubtful",
        "T0M\tTry another time!": "refused",
        "GO\t": "refused",
        "The cat sleeps.\t": "accepted",
        "the the of": "doubtful",
        "word " * 1000: "doubtful",
        "Get out!": "accepted",
    }
    ran = toutilix("check", "-", "--json", stdin="\n".join(lines))
    assert ran.code == 0
    assert [row["verdict"] for row in ran.rows] == list(lines.values())
    assert all(bool(row["reasons"]) == (row["verdict"] != "accepted") for row in ran.rows)
    assert ran.rows[1]["reasons"] == ["Word 3, “time”, has no K."]


@pytest.mark.parametrize(
    ("lang", "letters", "sentence"),
    [("en", "ITK", "I don’t know."), ("fr", "AB", "L’eau bout."), ("fr", "LUT", "L’eau bout.")],
)
@pytest.mark.parametrize("apostrophe", "’'")
def test_t3_either_apostrophe_fits(toutilix, lang, letters, sentence, apostrophe):
    typed = sentence.replace("’", apostrophe)
    [row] = toutilix("check", typed, "--letters", letters, "--lang", lang, "--json").rows
    assert (row["text"], row["verdict"]) == (typed, "accepted")


@pytest.mark.parametrize("letters", ["MOD", "MED"])
def test_t2_a_ligature_fits_both_its_letters(toutilix, letters):
    ran = toutilix("check", "Ma sœur dort.", "--letters", letters, "--lang", "fr", "--json")
    assert ran.rows[0]["verdict"] == "accepted"


def test_compose_answers_every_line_and_repeats_with_a_seed(toutilix):
    call = "compose", "-", "--json", "--seed", "3"
    ran = toutilix(*call, stdin="tom\n\nT!M\nA?E\n")
    assert [row["letters"] for row in ran.rows] == ["TOM", "", "T!M", "A*E"]
    assert [bool(row["sentence"]) for row in ran.rows] == [True, False, False, True]
    assert ran == toutilix(*call, stdin="tom\n\nT!M\nA?E\n")


def test_compose_count_gives_different_sentences_that_fit(toutilix):
    sentences = toutilix("compose", "TOM", "--count", "4", "--seed", "1").out.splitlines()
    assert len(set(sentences)) == 4
    checked = toutilix("check", "-", "--letters", "TOM", "--json", stdin="\n".join(sentences))
    assert "refused" not in [row["verdict"] for row in checked.rows]


def test_words_answers_each_input_line_with_one_line(toutilix):
    rows = toutilix("words", "-", "--table", "O", "--json", stdin="RODE\n4\nCA\tT\n").rows
    assert [row["plays"][0]["word"] if row["plays"] else None for row in rows[:2]] == [
        "rodeo",
        None,
    ]
    assert rows[1]["error"]
    assert {"word": "cat", "pile": 0, "cards": 2} in rows[2]["plays"]


def test_arena_prints_one_line(toutilix):
    call = "arena", "touposix", "greedy", "beginner", "--games", "4", "--seed", "1"
    [row] = toutilix(*call, "--json").rows
    assert row["games"] == 4 and sum(row["win_rate"]) == 1 and 0 < row["margin"] <= 1
    assert "4 games" in toutilix(*call).out


@pytest.mark.parametrize("command", ["define", "check", "compose", "words"])
@pytest.mark.parametrize("form", [(), ("--json",)])
def test_typed_text_never_commands_the_terminal_or_adds_a_line(toutilix, command, form):
    ran = toutilix(command, "-", *form, stdin="a\x1b[2J\x9b\x07\u2028\x0b\x85b\n")
    assert not set(ran.out) & set("\x1b\x9b\x07\u2028\x0b\x85")
    assert ran.out


WRONG_CALLS = [
    "dance",
    "--colour",
    "words",
    "words RODE",
    "words RODE --table",
    "words R0DE --table O",
    "words ABCDEFG --table O",
    "words RODE --table ABCDEF",
    "words RODE --table ! ",
    "words RODE --table O --level baby",
    "words RODE --table O --seed x",
    "words RODE --table O --json=yes",
    "words RODE --table O --words missing.txt",
    "words RODE --table O --words latin1.txt",
    "words RODE --table O --words .",
    "define",
    "define cat --lang de",
    "check",
    "check Go --letters 4",
    "compose",
    "compose T!M",
    "play \x1b[2J",
    "compose TOM --count 0",
    "compose - --count 0",
    "replay",
    "replay missing.jsonl",
    "replay latin1.txt",
    "replay a b",
    "arena longwordix easy",
    "arena chess easy easy",
    "arena longwordix easy wizard",
    "arena longwordix easy easy --games 0",
    "play",
    "play chess",
    "play --resume",
    "play longwordix --players Ana",
    "play longwordix --players Ana,ana",
    "play longwordix --players A,B,C,D,E",
    "play longwordix --players Ana,bot:os:system",
    "play longwordix --spoken",
    "play longwordix --level 7",
    "play longwordix --first Zoe",
    "play longwordix --deck latin1.txt",
    "play longwordix --record missing/game.jsonl",
    "play composix --countdown 5",
]


@pytest.mark.parametrize("call", WRONG_CALLS)
def test_a_wrong_call_exits_2_with_one_line_in_the_players_language(toutilix, call, monkeypatch):
    Path("latin1.txt").write_bytes("mère\n".encode("latin-1"))
    english = toutilix(*call.split())
    monkeypatch.setenv("LC_ALL", "fr_CA.UTF-8")
    french = toutilix(*call.split())
    for ran in english, french:
        assert (ran.code, ran.out, len(ran.err.splitlines())) == (2, "", 1)
        assert "\x1b" not in ran.err
    assert english.err != french.err


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("command", [(), *((name,) for name in COMMANDS)])
def test_help_is_in_the_players_language(toutilix, lang, command):
    ran = toutilix(*command, "--help", "--lang", lang)
    assert ran.code == 0 and "--seed" in ran.out
    assert ran.out.startswith({"en": "Usage: toutilix", "fr": "Utilisation"}[lang])
