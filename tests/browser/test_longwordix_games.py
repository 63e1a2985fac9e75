"""Whole games of Longwordix, and who sees what."""

import re

from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, assert_accessible, said
from tests.support.word_board import Board, best_word, deal, play


def take_turn(board, game, *, by_tap=False):
    """Plays the longest word, or else discards a card."""
    found = best_word(game, board.lang)
    if found is None:
        board.button("discard").click()
        board.page.get_by_role("dialog").get_by_role("button", pressed=False).nth(1).click()
        board.button("discard").click()
    elif by_tap:
        board.spell(steps_for(found, game), "tap")
        board.button("play").tap()
    else:
        board.field.fill(found.word)
        board.field.press("Enter")
    listed = board.page.locator(".history li").nth(len(game["history"]))
    expect(listed.or_(board.page.locator(".results"))).to_be_attached()


def steps_for(found, game):
    hand = [card["face"] for card in game["hand"]]
    letters = list(found.letters)
    if found.pile is None:
        at = next((at for at, each in enumerate(letters) if each not in hand), 0)
        letters[at] = "!" + letters[at].lower()
    else:
        letters[letters.index(game["piles"][found.pile]["top"]["letter"])] = str(found.pile + 1)
    for letter in letters:
        if letter in hand:
            hand.remove(letter)
            yield letter
        else:
            yield from "*" + letter.lower() if letter.isalpha() else letter


def play_against_bot(board, device, again, **how):
    over = board.page.get_by_role("button", name=again, exact=True)
    while True:
        expect(board.heading("yours").or_(over)).to_be_visible()
        game = device.view()["game"]
        if game["outcome"]:
            expect(over).to_be_visible()
            return game
        take_turn(board, game, **how)


def test_a_game_alone_against_a_bot_with_cards_in_motion(site):
    [ana] = deal(site, "OR", "GADEN*TSL!EI", "TIMESAUBKPLO", players="Ana bot:easy")
    board = Board(site.open(ana, size=DESKTOP, reduced_motion="no-preference"))
    game = play_against_bot(board, ana, "Play again")
    assert game["outcome"]["ending"] == "out"
    assert game["players"][0]["abcd"] > 0


def test_a_game_in_french_by_tapping_alone_on_a_phone(site):
    [lea] = deal(site, "MC", "ERA*STOUNI", "LAEIRSDUPE", players="Léa bot:easy", lang="fr")
    board = Board(site.open(lea, lang="fr", size=PHONE, has_touch=True, is_mobile=True), "fr")
    game = play_against_bot(board, lea, "Rejouer", by_tap=True)
    assert game["outcome"]["ending"] == "out"
    assert game["history"][0]["abcd"] == 1


def test_a_game_on_one_device_covers_each_hand_between_turns(site):
    [device] = deal(site, "OR", "GADEN*TSL", "TIMESAUBE", shared=True)
    page = site.open(device)
    board = Board(page)
    show = board.button("cover.show", name="Ana")
    show.click()
    board.field.fill("drag")
    board.button("cover.hide").click()
    expect(board.field).to_have_count(0)
    assert_accessible(page)
    show.click()
    expect(board.field).to_have_value("drag")
    board.button("cover.hide").click()

    while not (game := device.view()["game"])["outcome"]:
        name = ("Ana", "Ben")[game["to_move"]]
        expect(board.heading("named", name=name)).to_be_visible()
        expect(board.hand).to_have_count(0)
        board.button("cover.show", name=name).click()
        game = device.view(game["to_move"])["game"]
        expect(board.hand).to_have_count(len(game["hand"]))
        take_turn(board, game)
    expect(page.get_by_role("button", name="Play again")).to_be_visible()


def test_a2_a_game_by_keyboard_and_accessible_names_alone(site):
    ana, ben = deal(site, "OR", "D*GTA!QXE", "BCDFHJKLM")
    page = site.open(ana, size=DESKTOP)
    board, keys = Board(page), page.keyboard

    def reach(target):
        """Only what Tab can reach counts."""
        element = target.element_handle()
        for _ in range(40):
            if element.evaluate("(element) => element === document.activeElement"):
                return
            keys.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    def press(target):
        reach(target)
        keys.press("Enter")

    def ben_passes():
        expect(board.heading("theirs", name="Ben")).to_be_visible()
        ben.do("Play", seat=1, move={"type": "Pass"})
        expect(board.heading("yours")).to_be_visible()

    for target in board.pile(2), board.card("*"):
        press(target)
    press(page.get_by_role("dialog").get_by_role("button", name="U", exact=True))
    press(board.card("G"))
    reach(board.tops.get_by_role("radio", name="Star, as U", checked=True))
    keys.press("ArrowRight")
    expect(board.tops.get_by_role("radio", name="Letter G")).to_be_checked()
    press(board.button("play"))
    ben_passes()
    expect(board.pile(2)).to_have_accessible_name("Pile 2: Letter G")
    assert "Your word: R U G" in said(page)

    press(board.button("discard"))
    for face in "QX":
        press(page.get_by_role("dialog").get_by_role("button", name=f"Letter {face}"))
    expect(page.get_by_role("dialog")).to_contain_text("2 cards: you lose 10 points.")
    assert_accessible(page)
    press(board.button("discard"))
    ben_passes()
    assert ana.view()["game"]["players"][0]["score"]["discards"] == -10

    press(page.get_by_role("button", name="New pile"))
    expect(page.get_by_role("dialog")).to_be_visible()
    keys.press("s")
    keys.type("ated")
    expect(board.field).to_have_value("sated")
    press(board.button("play"))
    expect(page.get_by_role("button", name="Play again")).to_be_visible()
    assert ana.view()["game"]["history"][-1] == {
        "seat": 0,
        "faces": "!ATED",
        "word": "sated",
        "pile": 2,
        "abcd": 1,
    }


def test_open_hands_need_no_cover_and_the_pass_that_ends_the_game_asks_first(site):
    [device] = deal(site, "OR", "GADENTS", "TIMESAU", shared=True, open_hands=True)
    board = Board(site.open(device))
    assert board.faces() == "GADENT"
    assert_accessible(board.page)
    board.button("pass").click()
    expect(board.hand.first).to_have_accessible_name("Letter T")
    board.button("pass").click()
    expect(board.button("pass.keep_looking")).to_be_visible()
    assert_accessible(board.page)
    board.button("pass.keep_looking").click()
    assert device.view()["playing"]
    board.button("pass").click()
    board.button("pass.end").click()
    expect(board.page.get_by_role("button", name="Play again")).to_be_visible()


def test_a_watcher_sees_words_and_their_meanings_but_no_hand_and_no_doubt(site):
    ana, ben = deal(site, "OR", "GADENTSLE", "ZIXMEAUBK", watchers=True, referee="trust")
    play(ana, 0, "garden")
    play(ben, 1, "zixo")
    watcher = ana.invite("Gran")
    page = site.open(watcher, size=DESKTOP)
    board = Board(page)
    expect(board.heading("theirs", name="Ana")).to_be_visible()
    expect(board.hand).to_have_count(0)
    words = page.get_by_role("region", name="Words played").get_by_role("listitem")
    expect(words).to_have_text([re.compile(r"^Ben\s+zixo\s*$"), re.compile(r"^Ana\s+garden\s*$")])
    assert_accessible(page)
    words.get_by_role("button", name="garden").click()
    meaning = site.api("toolbox/define", {"lang": "en", "text": "garden"})["definition"]
    expect(page.get_by_role("dialog", name="garden")).to_contain_text(meaning)

    page.keyboard.press("Escape")
    page.get_by_role("region", name="The table").get_by_role("button", name="zixo").click()
    ana.do("Play", seat=0, move={"type": "Pass"})
    expect(page.locator(".bubble")).to_contain_text("passes")
    expect(page.get_by_role("dialog", name="zixo")).to_be_visible()


def test_the_first_turn_is_guided_and_then_hints_point_at_their_pile(site):
    ana, ben = deal(site, "ZR", "GADENSTLEI", "TIMESAUBK")
    page = site.open(ana, coach=True)
    board = Board(page)
    for steps, lesson in ("", "start"), ("A", "table"), ("2", "play"):
        board.spell(steps)
        expect(page.get_by_role("main")).to_contain_text(board.words(f"coach.{lesson}"))
    assert_accessible(page)

    use = page.get_by_role("button", name="Use it")
    board.button("word.clear").click()
    for shown in range(1, 5):
        page.get_by_role("button", name="Hint", exact=True).click()
        expect(board.pile(2)).to_have_accessible_name(re.compile("The hint points here"))
        expect(use).to_have_count(shown // 4)
    use.click()
    expect(board.tiles).to_have_count(7)
    board.button("play").click()
    expect(page.get_by_role("img", name="1 ABCD card")).to_be_visible()
    ben.do("Play", seat=1, move={"type": "Pass"})
    expect(board.heading("yours")).to_be_visible()
    expect(page.get_by_role("button", name="Stop the guide")).to_have_count(0)
