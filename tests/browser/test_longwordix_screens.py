"""The fullest table, on the smallest screens and without colour."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import NARROW, PHONE, Site, assert_accessible
from tests.support.word_board import Board, deal, play

KEYBOARD_OPEN = {"width": 320, "height": 300}
ZOOMED_400 = {"width": 320, "height": 256}


@pytest.fixture(scope="module")
def fullest(browser, server):
    """Four players and five piles, in the wordier language."""
    site = Site(browser, server)
    shares = "!ETLA*ERSUIO", "!ONBDEFGHAIE", "!APRTEUVLINS", "ZKWESTIOAURN"
    devices = deal(site, "MC", *shares, players="Léa Maximilien Zoé Baptiste", lang="fr")
    for seat, word in enumerate(["te", "son", "par"]):
        play(devices[seat], seat, word, pile=seat + 2)
    devices[3].do("Play", seat=3, move={"type": "Pass"})
    yield Board(site.open(devices[0], lang="fr"), "fr")
    site.close()
    assert site.faults == []


@pytest.fixture
def board(fullest):
    board = fullest
    board.page.emulate_media(forced_colors="none")
    board.page.set_viewport_size(PHONE)
    board.page.evaluate("document.documentElement.style.fontSize = ''")
    board.field.fill("mera")
    expect(board.tops).to_be_visible()
    return board


def piles(board):
    return [board.pile(number) for number in range(1, 6)]


def test_a_whole_turn_fits_a_phone_even_with_a_hint_or_a_refusal(board):
    page = board.page

    def expect_all_in_view():
        for part in page.get_by_role("heading", level=1), board.button("pass"):
            expect(part).to_be_in_viewport(ratio=1)

    expect_all_in_view()
    page.get_by_role("button", name="Indice", exact=True).click()
    expect(page.get_by_role("region", name="Indices")).to_be_visible()
    expect_all_in_view()
    board.field.fill("mrela")
    board.field.press("Enter")
    expect(page.get_by_role("button", name="Demander à la table")).to_be_visible()
    expect_all_in_view()


def test_an_open_keyboard_leaves_the_piles_the_word_and_the_hand_in_view(board):
    board.page.set_viewport_size(KEYBOARD_OPEN)
    for part in *piles(board), board.tiles.first, board.hand.last, board.button("play"):
        expect(part).to_be_in_viewport(ratio=0.99)


def test_a4_five_piles_read_in_order_and_every_button_is_in_reach_when_zoomed(board):
    page = board.page
    for size, text in (ZOOMED_400, "100%"), (NARROW, "200%"):
        page.set_viewport_size(size)
        page.evaluate("(size) => (document.documentElement.style.fontSize = size)", text)
        boxes = [pile.bounding_box() for pile in piles(board)]
        edges = [edge for box in boxes for edge in (box["x"], box["x"] + box["width"])]
        assert [0, *edges, size["width"]] == sorted([0, *edges, size["width"]])
        assert min(box["width"] for box in boxes) >= 34
        for code in "play", "shuffle", "pass":
            board.button(code).click(trial=True)
        assert_accessible(page)


def test_a3_shapes_mark_the_pile_the_top_card_and_the_cards_in_use(board):
    board.page.emulate_media(forced_colors="active")
    expect(board.pile(1).locator(".card")).to_have_css("outline-style", "solid")
    expect(board.pile(2).locator(".card")).to_have_css("outline-style", "none")
    expect(board.hand.filter(has_text="Lettre R")).to_have_css("outline-style", "dashed")
    expect(board.card("L")).to_have_css("outline-style", "none")
    crowns = board.tops.locator(".crown")
    borders = crowns.evaluate_all("(all) => all.map((each) => getComputedStyle(each).borderStyle)")
    assert sorted(borders) == ["none", "none", "solid"]
