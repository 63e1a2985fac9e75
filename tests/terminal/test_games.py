"""Whole games, their records and their saving."""

import re
from itertools import count
from pathlib import Path

import pytest

from toutilix import rules
from toutilix.store import Store, Unavailable

BOTS = "--players", "bot:easy,bot:medium", "--short"
GAMES = ["longwordix", "composix"]


def follows_hints():
    """A player who asks for hints until one gives the answer, and takes every suggestion."""
    answer = re.compile(r"^(?:You can (?:play|say)|Tu peux (?:jouer|dire))\W+?[“«](.*)[”»]", re.M)

    def reply(screen):
        if re.search(r"\[(Enter|Entrée)", screen):
            return "yes" if re.search("Yes|Oui", screen) else ""
        if found := answer.search(screen):
            return found[1]
        return "/pass" if re.search("last hint|dernier indice", screen) else "/hint"

    return reply


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("game", GAMES)
def test_a_person_plays_a_whole_game_and_it_replays(toutilix, game, lang):
    options = "--short", "--seed", "2", "--lang", lang, "--record", "game.jsonl"
    ran = toutilix("play", game, "--players", "Zoé,bot:easy", *options, keys=[follows_hints()])
    assert ran.code == 0 and len(re.findall("Zoé(?: plays| joue|, on line|, sur)", ran.out)) > 1
    [row] = toutilix("replay", "game.jsonl", "--json").rows
    assert row["game"] == game and row["finished"]
    assert row["winners"] == [n for n, own in enumerate(row["scores"]) if own == max(row["scores"])]
    sheet = [line for line in ran.out.splitlines() if "Total" in line]
    assert [int(line.split()[-1].rstrip(".")) for line in sheet] == row["scores"]
    assert sheet[0] in toutilix("replay", "game.jsonl", "--lang", lang).out


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_repeats_a_game_of_bots_which_is_not_stored(toutilix, game, time):
    first = toutilix("play", game, *BOTS, "--seed", "5", "--json", "--record", "a.jsonl")
    time.seconds += 7
    toutilix("play", game, *BOTS, "--seed", "5", "--record", "b.jsonl")
    assert Path("a.jsonl").read_bytes() == Path("b.jsonl").read_bytes()
    [replayed] = toutilix("replay", "-", "--json", stdin=Path("a.jsonl").read_bytes()).rows
    assert first.rows[-1] == {"type": "result", **replayed}
    assert not Path("data").exists()


@pytest.mark.parametrize("game", GAMES)
def test_a_review_covers_each_turn(toutilix, game):
    ran = toutilix("play", game, *BOTS, "--seed", "5", "--record", "a.jsonl", "--review")
    [row] = toutilix("replay", "a.jsonl", "--review", "--json").rows
    shown = toutilix("replay", "a.jsonl", "--review").out
    turns = row["review"]["turns"]
    assert f"Turn {len(turns)}," in shown and f"Turn {len(turns)}," in ran.out
    assert all(text in shown for turn in turns for text in turn["played"] + turn["found"])


@pytest.mark.parametrize("leaving", [[], ["/quit"], [KeyboardInterrupt()]])
def test_a_game_that_is_left_is_recorded_and_can_be_resumed(toutilix, longwordix, leaving):
    left = longwordix("TZ", "OI", ["toi", "", *leaving], "--record", "a.jsonl", "--lang", "fr")
    assert left.code == (130 if leaving and leaving != ["/quit"] else 0) and not left.err
    [row] = toutilix("replay", "a.jsonl", "--json").rows
    assert (row["finished"], row["winners"]) == (False, [])
    resumed = toutilix("play", "--resume", "--record", "a.jsonl", keys=["/fin"])
    assert "Ana\xa0: toi\n" in resumed.out
    assert toutilix("replay", "a.jsonl", "--json").rows[0]["finished"]
    assert [path.name for path in Path().glob("*.*")] == ["a.jsonl"]
    assert toutilix("play", "--resume").code == 2


def test_resuming_gives_back_the_time_away_and_can_pick_a_game(toutilix, composix, time):
    composix("O", "G", [30, "/challenge"])
    time.seconds += 3600
    toutilix("play", "longwordix")
    assert "30 seconds left" in toutilix("play", "composix", "--resume").out
    assert toutilix("play", "--resume", "--players", "A,B").code == 2


def test_a_move_that_cannot_be_saved_is_not_shown(longwordix, monkeypatch):
    def full(*_):
        raise Unavailable

    monkeypatch.setattr(Store, "append", full)
    ran = longwordix("TZ", "CA", ["cat", ""])
    assert "Ana plays" not in ran.out and "saved" in ran.out.partition("[Enter")[2].split("\n")[1]


def test_a_record_never_destroys_a_file(toutilix):
    Path("notes.txt").write_text("Buy milk.", "utf-8")
    assert toutilix("play", "longwordix", *BOTS, "--record", "notes.txt").code == 2
    assert Path("notes.txt").read_text("utf-8") == "Buy milk."
    toutilix("play", "longwordix", *BOTS, "--seed", "1", "--record", "a.jsonl")
    first = Path("a.jsonl").read_bytes()
    ran = toutilix("play", "longwordix", *BOTS, "--seed", "2", "--record", "a.jsonl")
    assert "a-1.jsonl" in ran.err and Path("a-1.jsonl").read_bytes() == first


@pytest.mark.parametrize(("refused", "code"), [(range(1, 4), 0), (range(1, 999), 2)])
def test_a_record_that_another_program_holds_open_does_not_stop_the_game(
    toutilix, monkeypatch, refused, code
):
    tries, replace = count(), Path.replace

    def as_on_windows(draft, target):
        if next(tries) in refused:
            raise PermissionError
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    ran = toutilix("play", "longwordix", *BOTS, "--seed=1", "--record", "a.jsonl")
    assert ran.code == code and "Score sheet" in ran.out and "a.jsonl" in ran.err
    assert toutilix("replay", "a.jsonl", "--json").rows[0]["finished"] == (code == 0)


def test_a_damaged_record_is_refused_with_its_line(toutilix):
    toutilix("play", "longwordix", *BOTS, "--seed", "1", "--record", "a.jsonl")
    lines = Path("a.jsonl").read_bytes().splitlines()
    lines[4] = lines[4][:-20]
    ran = toutilix("replay", "-", stdin=b"\n".join(lines))
    assert (ran.code, ran.out) == (2, "") and "line 5" in ran.err


@pytest.mark.parametrize(
    "text", ["a = " + "[" * 5000, "stars = " + "9" * 5000], ids=["deep", "huge"]
)
def test_an_absurd_deck_is_refused(toutilix, text):
    Path("box.toml").write_text(text, "utf-8")
    ran = toutilix("play", "longwordix", "--deck", "box.toml")
    assert ran.code == 2 and "box.toml: This deck file cannot be read" in ran.err


def test_options_reach_the_game(toutilix):
    deck = (Path(rules.__file__).parent / "decks" / "en.toml").read_text("utf-8")
    Path("box.toml").write_text(deck.replace('"EEEEEE', '"zzzzzz'), "utf-8-sig", newline="\r\n")
    options = "--deck", "box.toml", "--cards-each", "9", "--no-firecrackers", "--draw-pile-costs"
    players = "--players", " Ana ; Léa,", "--first", "lea", "--open-hands"
    ran = toutilix("play", "touposix", *options, *players, "--json")
    [row] = [row for row in ran.rows if row["type"] == "view"]
    view = row["view"]
    assert view["to_move"] == 1 and view["deck"].count("Z") == 8 and "!" not in view["deck"]
    assert view["players"][0]["score"]["total"] == -9 and len(row["hands"]) == 2
    ran = toutilix("play", "composix", "--level", "7", "--hands", "2", "--no-countdown", "--json")
    options = next(row["view"]["options"] for row in ran.rows if row["type"] == "view")
    assert (options["level"], options["hands"], options["countdown"]) == (7, 2, False)
