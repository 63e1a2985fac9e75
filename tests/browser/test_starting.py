"""The first page, invitations, joining and the toolbox."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import NARROW, OTHER_HOST, assert_accessible
from tests.support.pages import button, by_keyboard, device_of, press, scanned, shows, tab_to


def test_the_computer_is_two_taps_away_and_the_game_can_be_resumed(site):
    page = site.open(size=NARROW)
    page.get_by_role("radio", name="Composix").check()
    press(page, "Play the computer")
    view = device_of(site, page).view()
    assert view["playing"]
    assert view["settings"]["options"]["hands"] == 1
    assert [(seat["name"], seat["bot"]) for seat in view["seats"]] == [
        ("Fox", None),
        ("Momo", "easy"),
    ]
    press(page, "Rules")
    assert_accessible(page)
    press(page, "Got it")
    page.get_by_role("link", name="Home").click()
    resume = page.get_by_role("link", name="Resume Composix")
    expect(resume).to_contain_text("Fox and Momo")
    assert_accessible(page)
    resume.click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Composix")


def test_a2_options_and_players_by_keyboard_and_a_table_in_another_language(site):
    page = site.open(size=NARROW)
    by_keyboard(page, "Options")
    tab_to(page, page.get_by_role("radio", name="English"))
    page.keyboard.press("ArrowRight")
    tab_to(page, page.get_by_role("switch", name="Firecrackers"))
    page.keyboard.press("Space")
    for summary in ("More options", "A deck of your own"):
        tab_to(page, page.locator("summary", has_text=summary))
        page.keyboard.press("Enter")
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(button(page, "Options")).to_be_focused()
    by_keyboard(page, "Share this device")
    page.keyboard.type("Zoé\nTom")
    assert_accessible(page)
    page.keyboard.press("Enter")
    view = device_of(site, page).view()
    assert [seat["name"] for seat in view["seats"]] == ["Zoé", "Tom"]
    assert (view["settings"]["lang"], view["settings"]["options"]["firecrackers"]) == ("fr", False)
    expect(page.get_by_role("heading", level=1)).to_have_text("Longwordix")


def test_joining_by_a_code_as_people_type_it_in_french(site):
    host = site.table("longwordix", ["Ana"], start=False)
    page = site.open(size=NARROW)
    press(page, "Français")
    page.get_by_role("link", name="J’ai un code").click()
    field = page.get_by_label("Code de la table")
    field.fill("12")
    field.press("Enter")
    shows(page, "Un code a 9 chiffres.")
    assert_accessible(page)
    field.fill(f" {host.code[:3]}-{host.code[3:6]} {host.code[6:]} ")
    field.press("Enter")
    shows(page, "Ana t’invite à jouer à Touposix")
    assert len(host.view()["members"]) == 1

    page.get_by_label("Ton prénom").fill("ANA")
    press(page, "Prendre une place")
    expect(page.get_by_label("Ton prénom")).to_have_attribute("aria-invalid", "true")
    assert_accessible(page)
    page.get_by_label("Ton prénom").fill("Léa")
    press(page, "Prendre une place")
    shows(page, "Ana va distribuer les cartes")
    page.goto(f"{site.server.url}#/join/{host.code}")
    page.wait_for_url(f"**/#/table/{host.code}")
    assert [seat["name"] for seat in host.view()["seats"]] == ["Ana", "Léa"]


def test_s10_no_code_is_shown_until_the_opener_lets_other_devices_in(site):
    host = site.table("longwordix", ["Ana"], start=False)
    page = site.open(host)
    shows(page, "only this computer can reach the game")
    expect(page.get_by_role("img", name="QR code of the link")).to_have_count(0)
    expect(button(page, "Let other devices in")).to_have_count(0)

    page.goto(f"{site.server.url}#/opener/a-token")
    page.wait_for_url(f"{site.server.url}#/")
    page.goto(f"{site.server.url}#/table/{host.code}")
    press(page, "Let other devices in")
    shows(page, "Only the browser that toutilix opened can do that.")
    assert_accessible(page)

    # The machine that runs the tests may have no network, so the answer is made up.
    asked = []
    network = {"local_only": False, "addresses": ["http://192.0.2.7:8642/"]}
    page.route(
        "**/api/lan",
        lambda route: (asked.append(route.request.headers), route.fulfill(json=network)),
    )
    press(page, "Let other devices in")
    assert scanned(page) == f"http://192.0.2.7:8642/#/join/{host.code}"
    assert asked[0]["authorization"] == "Bearer a-token"


def test_s10_under_a_real_name_the_code_holds_the_pages_own_address(site):
    host = site.table("composix", ["Ana", "bot:easy"], start=False, watchers=True)
    base = f"http://{OTHER_HOST}:{site.server.port}/"
    page = site.open(host, base=base, size=NARROW)
    assert scanned(page) == f"{base}#/join/{host.code}"
    shows(page, " ".join(re.findall("...", host.code)))
    assert_accessible(page)


@pytest.mark.parametrize("route", ["table/000000000", "join/000000000"])
def test_a_link_to_no_table_says_so(site, route):
    shows(site.open(route), "There is no table with this code.")


def test_preferences_outlive_a_reload(site):
    page = site.open(size=NARROW)
    press(page, "Display and sound")
    page.get_by_role("group", name="Colours").get_by_role("radio", name="Dark").check()
    assert_accessible(page)
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_page_that_cannot_be_loaded_says_so_and_can_be_tried_again(site):
    page = site.open(size=NARROW)
    expect(button(page, "Play the computer")).to_be_visible()
    page.context.set_offline(True)
    page.get_by_role("link", name="Toolbox").click()
    shows(page, "The server isn’t answering")
    assert_accessible(page)
    page.context.set_offline(False)
    page.get_by_role("alert").get_by_role("button").click()
    expect(page.get_by_role("heading", name="Toolbox")).to_be_visible()


def test_toolbox(site):
    page = site.open("toolbox", size=NARROW)
    page.get_by_label("Your hand").fill("r a i n")
    page.get_by_label("On the table").fill("t")
    press(page, "Find")
    button(page, "train").wait_for()
    assert_accessible(page)
    press(page, "train")
    meaning = site.api("toolbox/define", {"lang": "en", "text": "train"})["definition"]
    shows(page, meaning)
    assert_accessible(page)
    press(page, "Close")

    page.get_by_role("radio", name="Look a word up").check()
    page.get_by_label("Word", exact=True).fill("trainn")
    press(page, "Look it up")
    shows(page, "Close spellings")

    page.get_by_role("radio", name="Check a sentence").check()
    page.get_by_label("Sentence", exact=True).fill("Cats are cute.")
    page.get_by_label("The line’s letters").fill("sak")
    press(page, "Check")
    shows(page, "Word 3, “cute”, has no K.")

    page.get_by_role("radio", name="Get a sentence").check()
    press(page, "Suggest")
    expect(page.get_by_role("listitem").first).to_have_text(
        re.compile(r"\S*s\S* \S*a\S* \S*k", re.IGNORECASE)
    )
