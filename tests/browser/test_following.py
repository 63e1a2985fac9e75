"""What a player needs to follow the game: what is told, where the focus is, and what is kept."""

from playwright.sync_api import expect

from tests.support.browser import assert_accessible, said
from tests.support.composix_tables import rigged
from tests.support.word_board import Board, deal

NOTE_MISSING_CARDS = """() => {
  window.missing = 0;
  new MutationObserver(() => (missing += document.querySelectorAll(".missing").length))
    .observe(document.body, { childList: true, subtree: true });
}"""
TAKES_TAPS_BELOW_ITSELF = """(cards) => cards.map((card) => {
  const { x, width, bottom } = card.getBoundingClientRect();
  return card.contains(document.elementFromPoint(x + width / 2, bottom + 4));
})"""


def told(page, text):
    """How many times it has been announced, once it has been."""
    expect(page.get_by_role("log").first).to_contain_text(text)
    return sum(text in line for line in said(page))


def test_a_turn_by_ear_and_keyboard_whose_cards_fly_to_their_pile(site):
    ana, _ = deal(site, "OR", "DG*TAEQX", "BCDFHJKLM")
    page = site.open(ana, reduced_motion="no-preference")
    board = Board(page)
    assert told(page, "On the table: O, R. In your hand: D, G, Star, T, A, E.") == 1

    board.field.fill("dog")
    board.tops.get_by_role("radio", name="Letter D").check()
    board.field.press("ArrowDown")
    assert told(page, "leaving G on top") == 1
    page.evaluate(NOTE_MISSING_CARDS)
    board.field.press("Enter")
    expect(board.pile(1)).to_have_accessible_name("Pile 1: Letter G")
    assert page.evaluate("missing") == 0


def test_a_handwritten_card_takes_no_tap_meant_for_the_button_under_it(site):
    ana, _ = deal(site, "OR", "BBFFHH", "CDJKLM")
    page = site.open(ana)
    expect(Board(page).hand).to_have_count(6)
    handwritten = page.locator("[data-row=hand] .card:has(.cursive)")
    assert handwritten.evaluate_all(TAKES_TAPS_BELOW_ITSELF) == [False] * 3


def test_a_vote_on_one_device_covers_the_hand_and_keeps_the_focus_and_the_word(site):
    (device,) = deal(site, "OR", "DGCTAEQX", "BCDFHJKLM", shared=True)
    page = site.open(device)
    board = Board(page)
    board.button("cover.show", name="Ana").click()
    page.get_by_role("button", name="Hint", exact=True).click()
    expect(page.get_by_role("region", name="Hints")).to_be_visible()
    board.field.fill("dgo")
    board.field.press("Enter")
    page.get_by_role("button", name="Ask the table").press("Enter")
    expect(page.get_by_role("heading", name="Ana asks the table")).to_be_focused()
    expect(board.hand).to_have_count(0)
    assert sum("Look at pile" in line for line in said(page)) == 1

    page.get_by_role("button", name="No", exact=True).press("Enter")
    expect(board.heading("named", name="Ana")).to_be_focused()
    board.button("cover.show", name="Ana").click()
    expect(board.field).to_have_value("dgo")


def test_the_focus_comes_to_a_vote_and_goes_back(site):
    ana, ben = deal(site, "OR", "DGCTAEQX", "BCDFHJKLM")
    page = site.open(ben)
    board = Board(page)
    board.card("B").focus()
    ana.do("Play", seat=0, move={"type": "PlayWord", "word": "dgo"}, insist=True)
    expect(page.get_by_role("heading", name="Ana asks the table")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(board.heading("yours")).to_be_focused()


def test_a_sentence_outlives_a_reload_and_shows_its_letters_once_it_stands(site):
    ana, _ = rigged(site, "TK", "IOS")
    page = site.open(ana)
    field = page.get_by_role("textbox")
    assert told(page, "Line 1, right end: T, K, I") == 1
    field.fill("I don’t kn")
    page.reload()
    expect(field).to_have_value("I don’t kn")
    expect(page.locator("mark")).to_have_text(["I", "t", "k"])

    field.fill("I don’t know.")
    field.press("Enter")
    expect(page.locator(".felt .lit")).to_have_text(["I", "t", "k"])
    expect(page.locator(".felt .sentence")).to_have_text("I don’t know.")
    page.reload()
    expect(field).to_have_value("")


def test_a_hand_that_nobody_wins(site):
    (device,) = rigged(site, "TK", "BCD", "FGH", players="Ana +Ben")
    page = site.open(device)
    expect(page.get_by_role("textbox")).to_be_visible()
    for seat in 0, 1, 0, 1:
        device.do("Play", seat=seat, move={"type": "Stuck"})
        device.do("Play", seat=1 - seat, move={"type": "NoIdea"})
    expect(page.get_by_role("dialog", name="Nobody wins this hand")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Next hand").press("Enter")
    expect(page.locator(".desk :focus")).to_have_count(1)
