"""Placing the card and writing its sentence."""

import re

from playwright.sync_api import expect

from tests.support.browser import DESKTOP, NARROW, assert_accessible, said
from tests.support.composix_tables import rigged, sentence_for

A_VOICE = """
window.read = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [{ localService: true, lang: "en-GB" }];
speechSynthesis.speak = ({ text }) => read.push(text);
speechSynthesis.dispatchEvent(new Event("voiceschanged"));
"""


def sentences(device):
    return [each["sentence"] for each in device.view()["game"]["history"] if each["seat"] == 0]


def test_a_guided_turn_lines_words_up_and_the_place_follows_the_sentence(site):
    ana, _ = rigged(site, "TK", "IOS")
    page = site.open(ana, coach=True)
    field, place = page.get_by_role("textbox"), page.get_by_role("button", pressed=True)
    expect(page.locator(".coach")).to_contain_text("either end")
    expect(place).to_have_accessible_name("Line 1, right end: T, K, I")

    field.press_sequentially("I don’t ")
    expect(place).to_have_accessible_name("Line 1, left end: I, T, K")
    expect(page.locator("mark")).to_have_text(["I", "t"])
    expect(page.locator(".coach")).to_contain_text("one word for each card")
    field.press("ArrowDown")
    expect(place).to_have_accessible_name("Line 1, right end: T, K, I")
    field.press_sequentially("care.")
    page.get_by_role("button", name="left end").click()
    field.press("Enter")
    expect(page.locator(".setback")).to_contain_text("Word 3, “care”, has no K.")
    expect(field).to_have_value("I don’t care.")
    expect(field).to_be_focused()
    assert_accessible(page)

    field.fill("I don’t know.")
    field.press("Enter")
    expect(page.get_by_text("I was a vowel: Ana plays again.")).to_be_visible()
    expect(field).to_have_value("")
    expect(field).to_be_focused()
    expect(page.locator(".coach")).to_have_count(0)
    assert sentences(ana) == ["I don’t know."]

    page.evaluate(A_VOICE)
    page.get_by_role("button", name="Read aloud: I don’t know.").click()
    assert page.evaluate("read") == ["I don’t know."]


def test_elisions_accents_and_compositions_in_french(site):
    ana, _ = rigged(site, "LU B EM", "AIOS", lang="fr")
    page = site.open(ana)
    field, lit = page.get_by_role("textbox"), page.locator("mark")
    for apostrophe in "’'":
        page.get_by_role("button", name="Line 2, left end: A, B").click()
        field.fill(f"L{apostrophe}eau bout.")
        expect(lit).to_have_text(["a", "b"])
        page.get_by_role("button", name="Line 1, right end: L, U, A").click()
        field.fill(f"L{apostrophe}eau bouillait.")
        expect(lit).to_have_text(["L", "u", "a"])

    page.get_by_role("button", name="Line 3, right end").click()
    field.fill("")
    keys = page.context.new_cdp_session(page)
    page.keyboard.insert_text("F")
    keys.send("Input.imeSetComposition", {"text": "^", "selectionStart": 1, "selectionEnd": 1})
    field.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    keys.send("Input.insertText", {"text": "ê"})
    page.keyboard.insert_text("tons mon chat ")
    expect(lit).to_have_text(["ê", "m", "a"])
    expect(field).to_have_attribute("autocorrect", "off")
    assert not any("This line needs" in line for line in said(page))
    assert sentences(ana) == []
    field.press("Enter")
    expect(field).to_have_value("")
    assert sentences(ana) == ["Fêtons mon chat"]


def test_a_hint_points_at_its_place_and_builds_on_what_is_typed(site):
    ana, _ = rigged(site, "OS", "MD")
    page = site.open(ana, size=DESKTOP)
    field = page.get_by_role("textbox")
    field.fill("Two ")
    for step in ("right end of line 1", "could go like this", "After “Two”", "You can say"):
        page.get_by_role("button", name="Hint", exact=True).click()
        expect(page.get_by_role("region", name="Hints")).to_contain_text(step)
    expect(page.get_by_role("button", pressed=True)).to_have_accessible_name(
        "Line 1, right end: O, S, M, as the hint says"
    )
    assert_accessible(page)
    page.get_by_role("button", name="Use it").click()
    expect(page.locator("mark")).to_have_count(3)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Ben is thinking")).to_be_focused()
    assert sentences(ana)[0].startswith("Two ")


def test_markup_stays_text_a_doubt_leaves_no_mark_and_a_hand_ends_with_its_cards(site):
    [ana] = rigged(site, "B", "A!", players="<b>Zoé</b> +O'Neil", referee="ask")
    page = site.open(ana, reduced_motion="no-preference")
    expect(page.get_by_role("heading", name="Your turn, <b>Zoé</b>!")).to_be_visible()
    page.get_by_role("textbox").fill("<b> & aqz")
    page.get_by_role("button", name="Play", exact=True).click()
    page.get_by_role("button", name="Ask the table").click()
    expect(page.get_by_role("button", name="I’m stuck")).to_be_disabled()
    expect(page.locator(".setback")).to_have_count(0)
    ana.do("SettleVote", vote=ana.view()["vote"]["id"], stands=True)
    table = page.get_by_role("region", name="The table")
    expect(table.locator("li p").last).to_have_text("<b>Zoé</b> <b> & aqz")
    assert "doubt" not in page.locator(".board").inner_html().lower()
    assert_accessible(page)

    page.get_by_role("button", name="Give it to O'Neil: 7 cards").press("Enter")
    won = page.get_by_role("dialog", name="<b>Zoé</b> wins the hand!")
    expect(won).to_contain_text("2 cards won")
    expect(won.locator(".card")).to_have_count(2)
    assert_accessible(page)
    page.keyboard.press("Enter")
    expect(won).to_be_hidden()
    expect(table).to_contain_text("Hand 2")
    expect(page.locator(".desk :focus")).to_have_count(1)


def test_thirteen_cards_five_lines_and_eight_players_fit_a_small_screen(site):
    players = "Ana Ben Chloé Djibril Émile Fatou Gabriel Maximilienne"
    ana, *_ = rigged(site, "LEPTCHAMNGSU DROIT VAIER BONSE UM", "AR", players=players)
    page = site.open(ana, size=NARROW)
    places = page.get_by_role("button", name=re.compile(r"Line \d, "))
    expect(places).to_have_count(10)
    places.nth(1).click()
    field = page.get_by_role("textbox")
    field.fill(sentence_for("LEPTCHAMNGSUA").text)
    expect(page.locator("mark")).to_have_count(13)
    assert_accessible(page)
    corners = page.locator(".felt li:first-child .card").evaluate_all(
        "cards => cards.map(card => card.parentElement).map(at => [at.offsetTop, at.offsetLeft])"
    )
    assert len(corners) == 13
    assert corners == sorted(corners)

    # A phone with its keyboard open, which is also 1280 by 1024 at 400%.
    page.set_viewport_size({"width": 320, "height": 256})
    for part in (field, page.locator("mark").first, page.locator("mark").last):
        expect(part).to_be_in_viewport(ratio=0.99)

    page.set_viewport_size(NARROW)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    beyond = """all => all.filter(each => {
        const { left, right } = each.getBoundingClientRect();
        return left < 0 || right > innerWidth;
    }).map(each => each.outerHTML)"""
    assert page.locator(".board :is(button, input, .card)").evaluate_all(beyond) == []

    page.emulate_media(forced_colors="active")
    expect(places.nth(1)).to_have_css("outline-style", "solid")
    expect(places.nth(0)).to_have_css("border-style", "dashed")
