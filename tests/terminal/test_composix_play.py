import pytest

TRUST = "--referee", "trust"


def test_the_sentence_alone_places_the_card(composix):
    ran = composix("O", "G", ["Get out!"])
    assert "Ana, on line 1: “Get out!”" in ran.out and "Line 1: G O" in ran.out
    assert "[Enter" not in ran.out


def test_a_sentence_that_fits_both_ends_asks_which(composix):
    ran = composix("O", "T", ["Toto stops.", "2"], *TRUST)
    assert "2. right of line 1: O T" in ran.out and "Line 1: O T" in ran.out


def test_a_refusal_is_about_the_closest_place(composix):
    ran = composix("O", "K", ["Go away."])
    assert "right of line 1: O K" in ran.out and "Word 2, “away”, has no K." in ran.out


def test_c1_help_opens_a_new_line(composix):
    keys = ["Dad sleeps.", "Dad sleeps in.", "Dad sleeps in socks.", "Dad sleeps in socks, Lu."]
    assert "Ana, on line 2: “Help!”" in composix("A", "EIOUH", [*keys, "Help!"], *TRUST).out


def test_t3_a_curly_apostrophe_stands(composix):
    ran = composix("A", "B", ["L’eau bout."], "--lang", "fr", "--referee", "strict")
    assert "Ligne 1\xa0: A B" in ran.out


def test_alone_a_doubted_sentence_stands_if_its_player_insists(composix):
    ran = composix("O", "T", ["the of", "", "the of", "y", "/end"], players="Ana,bot:easy")
    assert ran.out.count("Keep it anyway?") == 2
    assert "“the of”, by Ana, stood despite a doubt." in ran.out


def test_the_countdown_runs_out_and_the_challenger_answers(composix):
    ran = composix("O", "G", ["/challenge", 30, "/challenge", 30, "Get out!"])
    order = ["can start in 30 seconds", "30 seconds left", "Ben, on line 1", "Ana draws a card"]
    places = [ran.out.index(text) for text in order]
    assert places == sorted(places)


def test_a_sentence_in_time_beats_the_countdown(composix):
    ran = composix("O", "G", [30, "/challenge", 29, "Get out!"])
    assert "Ana, on line 1" in ran.out and "draws" not in ran.out


def test_a_pause_stops_the_countdown(composix):
    ran = composix("O", "G", [30, "/challenge", 10, "/pause", 100, ""])
    assert ran.out.rpartition("goes on")[2].count("20 seconds left") == 1


def test_a_hard_bot_starts_the_countdown_while_a_person_thinks(composix):
    ran = composix("O", "G", [120], players="Ana,bot:hard")
    assert "Vega has an idea" in ran.out and "Ana draws a card" in ran.out


@pytest.mark.parametrize("answer", ["Cleo", "2"])
def test_the_challenger_is_named_when_there_are_several(composix, answer):
    ran = composix("O", "G", [30, "/challenge", answer], players="Ana,Ben,Cleo")
    assert "Cleo has an idea" in ran.out


def test_each_other_person_may_help_someone_who_is_stuck(composix):
    ran = composix("O", "G", ["/stuck", "/pass", "Get out!"], players="Ana,Ben,Cleo")
    assert "Ben passes" in ran.out and "Cleo, on line 1" in ran.out


def test_a_firecracker_goes_to_the_only_other_player_and_can_be_undone(composix):
    ran = composix("O", "A!G", ["Dad snores.", "/undo", "/undo"], *TRUST)
    assert "Ana gives the firecracker to Ben." in ran.out
    assert ran.out.count("takes back") == 2
    assert ran.out.rpartition("takes back")[2].count("Line 1: O\n") == 1


def test_a_firecracker_goes_to_the_chosen_player(composix):
    ran = composix("O", "!G", ["cleo"], players="Ana,Ben,Cleo")
    assert "Ana gives the firecracker to Cleo." in ran.out


def test_a_spoken_sentence_needs_only_its_place(composix):
    ran = composix("O", "G", ["", "2"], "--spoken")
    assert "Ana says a sentence for line 1." in ran.out and "Line 1: O G" in ran.out


def test_a_hint_takes_up_what_was_begun(composix):
    assert "After “Tom”" in composix("O", "S", ["/hint Tom"] * 3).out
