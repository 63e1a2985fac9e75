"""Making a word: typing, tapping and dragging, and what must survive an update."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import Site, assert_accessible
from tests.support.word_board import Board, deal, play

CARET = "(field) => [field.selectionStart, field.selectionEnd]"


@pytest.fixture(scope="module")
def site(browser, server):
    site = Site(browser, server)
    yield site
    site.close()
    assert site.faults == []


@pytest.fixture(scope="module")
def page(site):
    """One tab goes from table to table: a new one would cost more than most of these tests."""
    return site.open(has_touch=True)


def sit(page, device):
    ticket = {"code": device.code, "token": device.token}
    page.evaluate(
        """(ticket) => new Promise((resolve) => {
          localStorage["toutilix.tickets"] = JSON.stringify([ticket]);
          addEventListener("hashchange", () => setTimeout(resolve), { once: true });
          location.hash = `/table/${ticket.code}`;
        })""",
        ticket,
    )
    return Board(page)


def last_turn(board, device):
    expect(board.heading("theirs", name="Ben")).to_be_visible()
    return device.view()["game"]["history"][-1]


def take_back(board, device):
    device.do("TakeBack")
    expect(board.heading("yours")).to_be_visible()


def expect_cards(board, *names):
    expect(board.tiles).to_have_count(len(names))
    for number, name in enumerate(names):
        expect(board.tiles.nth(number)).to_have_accessible_name(board.words("take_back", card=name))


def test_t1_t2_accents_and_ligatures_take_plain_cards(site, page):
    lea, _ = deal(site, "MF", "EREOUT", "BCDGHJ", lang="fr", referee="strict")
    board = sit(page, lea)
    cases = {"mère": "ERE", "mere": "ERE", "MÈRE": "ERE", "œuf": "OEU", "ŒUF": "OEU"}
    for typed, faces in cases.items():
        board.field.fill(typed)
        expect(board.tiles).to_have_count(4)
        board.field.press("Enter")
        turn = last_turn(board, lea)
        assert (turn["word"].lower(), turn["faces"]) == ("œuf" if "O" in faces else "mère", faces)
        expect(board.field).to_have_value("")
        take_back(board, lea)


def test_t4_t5_t6_letters_are_read_from_the_text_and_never_from_keys(site, page):
    lea, _ = deal(site, "FZ", "ETEAQC", "BDGHJK", lang="fr")
    board, input_method = sit(page, lea), page.context.new_cdp_session(page)
    fete = "Letter F, from pile 1", "Letter E", "Letter T", "Letter E"

    def compose(text):
        at = {"selectionStart": len(text), "selectionEnd": len(text)}
        input_method.send("Input.imeSetComposition", {"text": text, **at})

    expect(board.field).to_have_attribute("autocorrect", "off")
    azerty_a = {"key": "a", "code": "KeyQ", "text": "a"}
    input_method.send("Input.dispatchKeyEvent", {"type": "keyDown", **azerty_a})
    expect_cards(board, "Letter A")

    for inserted in "fête", "fe\u0302te", " FÊTE ":
        board.button("word.clear").click()
        expect_cards(board)
        board.field.focus()
        page.keyboard.insert_text(inserted)
        expect_cards(board, *fete)

    board.field.fill("f")
    compose("^")
    page.keyboard.insert_text("ê")
    compose("te")
    expect_cards(board, *fete)
    enter = {"type": "rawKeyDown", "key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13}
    input_method.send("Input.dispatchKeyEvent", enter)
    page.keyboard.insert_text("te ")
    expect(board.tops).to_be_visible()
    assert lea.view()["game"]["history"] == []
    page.keyboard.press("Enter")
    assert last_turn(board, lea)["word"] == "fête"


def test_taps_and_typing_make_one_word_with_the_chosen_pile_star_and_top(site, page):
    ana, _ = deal(site, "OR", "ROAD*T", "BCFGHJ")
    board = sit(page, ana)
    board.field.fill("roa")
    board.spell("D")
    expect(board.field).to_have_value("road")
    expect_cards(board, "Letter R", "Letter O, from pile 1", "Letter A", "Letter D")
    board.pile(1).click()
    expect(board.field).to_have_value("road")
    board.pile(2).click()
    expect_cards(board, "Letter R, from pile 2", "Letter O", "Letter A", "Letter D")

    board.card("*").click()
    assert_accessible(page)
    board.button("wild.in_place", letter="D").click()
    expect_cards(board, "Letter R, from pile 2", "Letter O", "Letter A", "Star, as D")
    board.tops.get_by_role("radio", name="Star, as D").check()
    board.button("play").click()
    assert last_turn(board, ana) == {"seat": 0, "faces": "OA*", "word": "road", "pile": 1}
    expect(board.pile(2)).to_have_accessible_name("Pile 2: Star, as D")


def test_a_firecracker_is_never_spent_on_a_word_tapped_without_it(site, page):
    ana, _ = deal(site, "AZ", "CATDO!", "BEFGHJ")
    board = sit(page, ana)
    board.spell("DO")
    board.button("play").click()
    expect(board.page.locator(".setback")).to_contain_text("needs one letter from the table")

    board.button("word.clear").click()
    board.spell("CAT")
    expect(board.button("use_pile", letter="A")).to_be_visible()
    board.button("play").click()
    assert last_turn(board, ana) == {"seat": 0, "faces": "CT", "word": "cat", "pile": 0}


def test_a_tap_is_drawn_without_waiting_for_the_server(site, page):
    ana, _ = deal(site, "OR", "GADENT", "BCFHJK")
    board = sit(page, ana)
    board.faces()
    page.evaluate("window.send = WebSocket.prototype.send; WebSocket.prototype.send = () => {}; 0")
    board.spell("D1G")
    expect_cards(board, "Letter D", "Letter O, from pile 1", "Letter G")
    page.evaluate("WebSocket.prototype.send = send; 0")


@pytest.mark.parametrize("pointer", ["mouse", "finger"])
def test_cards_are_dragged_into_along_and_out_of_the_word(site, page, pointer):
    ana, _ = deal(site, "OR", "GADENT", "BCFHJK")
    board, screen = sit(page, ana), page.context.new_cdp_session(page)

    def drag(source, target, across):
        source.wait_for()
        start, end = source.bounding_box(), target.bounding_box()
        grip = start["x"] + start["width"] / 2, start["y"] + start["height"] / 2
        drop = end["x"] + end["width"] * across, end["y"] + end["height"] / 2
        if pointer == "mouse":
            page.mouse.move(*grip)
            page.mouse.down()
            page.mouse.move(*drop, steps=2)
            page.mouse.up()
            return
        for kind, points in ("Start", [grip]), ("Move", [drop]), ("End", []):
            touches = [{"x": x, "y": y} for x, y in points]
            screen.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches}
            )

    board.spell("DA")
    drag(board.card("G"), board.tiles.first, 0.1)
    expect(board.field).to_have_value("gda")
    drag(board.pile(1), board.tiles.first, 0.9)
    expect(board.field).to_have_value("goda")
    drag(board.tiles.last, board.tiles.nth(1), 0.9)
    expect(board.field).to_have_value("goad")
    drag(board.tiles.nth(2), board.hand.last, 0.5)
    expect(board.field).to_have_value("god")
    drag(board.card("T"), board.hand.first, 0.1)
    expect(board.hand.first).to_have_accessible_name("Letter T")
    expect(board.field).to_have_value("god")


def test_b1_the_hand_keeps_the_order_that_it_was_given(site, page):
    ana, ben = deal(site, "OG", "DHJKLM", "RTAISNEB")
    board = sit(page, ben)
    board.card("R").press("Shift+ArrowRight")
    expect(board.card("R")).to_be_focused()
    board.button("arrange").click()
    board.spell("NS")
    board.button("arrange").click()
    assert board.faces() == "TRAINS"

    play(ana, 0, "oh")
    expect(board.heading("yours")).to_be_visible()
    assert board.faces() == "TRAINS"
    board.spell("RA2")
    board.button("play").click()
    expect(board.heading("theirs", name="Ana")).to_be_visible()
    assert board.faces() == "TINSEB"

    board.button("shuffle").click()
    shuffled = board.faces()
    assert shuffled != "TINSEB"
    assert sorted(shuffled) == sorted("TINSEB")
    page.reload()
    assert board.faces() == shuffled


def test_a_half_made_word_outlives_a_reload_and_a_played_one_does_not(site, page):
    ana, _ = deal(site, "OR", "TA*NSEBCD", "DGHJKL")
    board = sit(page, ana)
    board.spell("*t2A")
    expect(board.field).to_have_value("tra")
    tiles = board.tiles.all_text_contents()
    page.reload()
    expect(board.field).to_have_value("tra")
    expect(board.tiles).to_have_text(tiles)

    play(ana, 0, "rat")
    expect(board.heading("theirs", name="Ben")).to_be_visible()
    page.reload()
    expect(board.field).to_have_value("")


def test_b2_a_draft_outlives_updates_a_pause_a_refusal_and_a_lost_vote(site, page):
    ana, ben = deal(site, "OR", "DGHJKL", "TAINSE")
    board = sit(page, ben)
    board.field.fill("trian")
    board.field.press("ArrowLeft")
    ana.do("Pause", paused=True)
    expect(board.heading("paused")).to_be_visible()
    expect(board.button("play")).to_be_disabled()
    assert_accessible(page)
    ana.do("Pause", paused=False)
    play(ana, 0, "dog")
    expect(board.heading("yours")).to_be_visible()
    expect(board.field).to_be_focused()
    assert board.field.evaluate(CARET) == [4, 4]

    board.field.press("Enter")
    ask = page.get_by_role("button", name="Ask the table")
    expect(ask).to_be_visible()
    assert_accessible(page)
    ask.click()
    expect(board.heading("vote")).to_be_visible()
    ana.do("CastVote", vote=ana.view()["vote"]["id"], seat=0, yes=False)
    expect(board.heading("yours")).to_be_visible()
    expect(board.field).to_have_value("trian")


def test_a_prepared_word_shows_when_its_table_card_is_covered(site, page):
    ana, ben = deal(site, "OZ", "DGHJKL", "TAINSE")
    board = sit(page, ben)
    board.spell("T1N")
    expect(board.tops).to_be_visible()
    play(ana, 0, "dog")
    expect_cards(board, "Letter T", "O, with no card", "Letter N")
    expect(board.tops).to_be_hidden()
    expect(board.field).to_have_value("ton")
