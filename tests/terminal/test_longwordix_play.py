import pytest

FRENCH = "--lang", "fr"
STRICT = "--referee", "strict"


def played(ran):
    return [
        row["params"]
        for row in ran.rows
        if row.get("code", "").endswith("word") and "top" in row["params"]
    ]


def hand_after(ran):
    views = [row["view"] for row in ran.rows if row["type"] == "view"]
    return "".join(card["face"] for card in views[-1]["hand"])


@pytest.mark.parametrize("word", ["pass", "help", "quit", "hint", "aide", "passe"])
def test_c1_no_word_is_taken_for_a_command(longwordix, word):
    ran = longwordix(word[0].upper() + "Z", word[1:].upper(), [word, ""], "--referee", "trust")
    assert f"Ana plays “{word}”" in ran.out.replace("passé", "passe")


def test_c1_a_mistyped_command_costs_nothing(longwordix):
    ran = longwordix("OZ", "RODE", ["/pas", "/", "rodeo", ""])
    assert "There is no command /pas" in ran.out
    assert "Ana passes" not in ran.out and "Ana plays “rodeo”" in ran.out


@pytest.mark.parametrize(
    ("top", "hand", "typed", "shown"),
    [
        *(("M", "ERE", typed, "mère") for typed in ("mère", "mere", "MÈRE")),
        ("C", "A", "ça", "ça"),
        *(("F", "OEU", typed, "œuf") for typed in ("œuf", "ŒUF", "oeuf")),
        *(("F", "ETE", typed, "fête") for typed in ("fête", "fe\u0302te", " fête ")),
    ],
)
def test_t1_t2_t4_accents_and_ligatures_take_plain_cards(longwordix, top, hand, typed, shown):
    ran = longwordix(top + "H", hand, [typed, "", "/table"], *FRENCH, *STRICT, "--json")
    assert played(ran)[0]["word"] == shown
    assert hand_after(ran) == "VWXYZK"


def test_t2_a_ligature_counts_twice_towards_an_abcd_card(longwordix):
    ran = longwordix("TH", "OEILLE", ["œillet", ""], *FRENCH, *STRICT)
    assert "Ana gagne une carte ABCD" in ran.out


@pytest.mark.parametrize(
    ("lang", "word"),
    [("en", word) for word in ("zen", "bot", "swum", "odour", "odor")]
    + [("fr", word) for word in ("zen", "blog", "irions", "neuves")],
)
def test_t7_everyday_words_stand_under_strict(longwordix, lang, word):
    letters = word.upper()
    ran = longwordix(letters[0] + "H", letters[1:], [word, ""], "--lang", lang, *STRICT, "--json")
    assert played(ran)[0]["word"] == word


def test_nothing_is_asked_that_can_be_inferred(longwordix):
    ran = longwordix("TT", "A", ["at"])
    assert "Ana plays “at” on pile 1 and leaves A on top." in ran.out
    assert "[Enter" not in ran.out


def test_the_pile_and_the_top_card_are_chosen(longwordix):
    ran = longwordix("OR", "RODE", ["rode", "9", "r", "x", "d"])
    assert "Ana plays “rode” on pile 2 and leaves D on top." in ran.out
    assert ran.out.count("Type one of these") == 2


def test_back_drops_a_question_and_plays_nothing(longwordix):
    ran = longwordix("OZ", "RODE", ["rodeo", "/back", "door", ""])
    assert "“rodeo”" not in ran.out and "Ana plays “door”" in ran.out


def test_a_firecracker_can_be_chosen_over_a_pile(longwordix):
    ran = longwordix("TZ", "CA!", ["cat", "3", "c", "/end"])
    assert "with a firecracker and opens pile 3, with C on top" in ran.out
    assert "Firecrackers: 1 × -5 = -5." in ran.out


@pytest.mark.parametrize(("line", "kept"), [("cat", "*"), ("/star a cat", "A")])
def test_a_star_can_stand_for_a_letter_that_is_held(longwordix, line, kept):
    assert hand_after(longwordix("TZ", "CA*", [line, ""], "--json")) == kept + "VWXYZ"


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("/star a cat", "no star to spare"),
        ("/star e cat", "takes no E"),
        ("/star", "Give the letter"),
        ("/discard Q", "short of this card: Q"),
        ("/discard CC", "short of this card: C"),
        ("cut", "one card short: U"),
    ],
)
def test_a_refusal_says_what_is_wrong_and_changes_nothing(longwordix, line, refusal):
    ran = longwordix("TZ", "CA", [line, "cat", ""])
    assert refusal in ran.out and "Ana plays “cat”" in ran.out


def test_cards_are_discarded_by_face_or_name(longwordix):
    ran = longwordix("TZ", "CA*!", ["/discard star, c", "/discard", "!", "/score"])
    assert "Discards: 3 × -5 = -15." in ran.out


def test_alone_an_unknown_word_is_refused_until_it_is_added(longwordix):
    ran = longwordix("TZ", "ORBL", ["torbl", "", "torbl", "yes", "", "/end"])
    assert ran.out.count("I don’t know “torbl”") == 2
    assert ran.out.count("Ana plays “torbl”") == 1


def test_another_word_may_answer_a_doubt(longwordix):
    assert "Ana plays “bolt”" in longwordix("TZ", "ORBL", ["torbl", "bolt", ""]).out


def test_under_trust_only_the_recap_tells_of_a_doubt(longwordix):
    ran = longwordix("TZ", "ORBL", ["torbl", "", "/table", "/end"], "--referee", "trust", "--json")
    during, _, after = ran.out.partition("news.ending")
    assert "doubt" not in during and "know" not in during
    assert "“torbl”, by Ana, stood despite a doubt." in after


@pytest.mark.parametrize(
    ("ballot", "stands"), [("", True), ("oui", True), (61, True), ("No", False), ("/reject", False)]
)
def test_a_vote_on_one_keyboard(longwordix, ballot, stands):
    ran = longwordix("TZ", "ORBL", ["", "torbl", "y", "", ballot], players="Ana,Ben")
    assert "Ben, does “torbl” count?" in ran.out
    assert ("Ana plays “torbl”" in ran.out) == stands


def test_a_hand_is_shown_only_after_the_keyboard_is_passed(longwordix):
    ran = longwordix("TZ", "CA", ["", "cat", "", "/score", "/oops", "/help"], players="Ana,Ben")
    assert "Pass the keyboard to Ben" in ran.out and "B C D F G J" not in ran.out
    assert "B C D F G J" in longwordix("TZ", "CA", ["", "cat", "", ""], players="Ana,Ben").out


def test_a_voter_is_shown_no_hand(longwordix):
    ran = longwordix("TZ", "ORBL", ["", "torbl", "y", "", "/table", "/hint"], players="Ana,Ben")
    assert "your hand" not in ran.out.partition("asks the table")[2]


def test_undo_returns_to_before_the_persons_move_and_the_recap_tells(longwordix):
    ran = longwordix("TZ", "CA", ["cat", "", "/annule", "act", "", "/end"])
    assert "Ana: act\n" in ran.out and "A move was taken back." in ran.out


def test_hints_can_be_turned_off(longwordix):
    assert "Hints are off" in longwordix("TZ", "CA", ["/hint"], "--no-hints").out


def test_an_offensive_word_is_refused_unless_allowed(longwordix):
    assert "keep it friendly" in longwordix("SZ", "HIT", ["shit"]).out
    assert "Ana plays" in longwordix("SZ", "HIT", ["shit", ""], "--allow-offensive").out
