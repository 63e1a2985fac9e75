"""Seats, votes, the host's controls, and the end of a game."""

import json

from playwright.sync_api import expect

from tests.support.browser import NARROW, OTHER_HOST, Site, assert_accessible, said
from tests.support.pages import (
    ask_the_table,
    button,
    by_keyboard,
    open_menu,
    press,
    scanned,
    shows,
)
from tests.support.server import Server
from tests.support.word_board import deal

PLAIN = {"firecrackers": False}
PASS = {"type": "Pass"}


def test_the_host_arranges_the_table(site):
    host = site.table("longwordix", ["Ana"], start=False)
    lea = host.invite("Léa")
    host.invite("Tom")
    page = site.open(host, size=NARROW)
    press(page, "Add a computer")
    page.get_by_role("radio", name="Expert").check()
    assert_accessible(page)
    press(page, "Add", "Seat options: Tom", "Remove Tom")
    assert_accessible(page)
    press(page, "Confirm", "Seat options: Léa", "Move up")
    expect(button(page, "Move up")).to_be_disabled()
    page.get_by_role("switch", name="Plain capitals").check()
    assert_accessible(page)
    press(page, "Close", "Options")
    page.get_by_role("radio", name="Composix").check()
    page.get_by_role("switch", name="Spoken sentences").check()
    assert_accessible(page)
    press(page, "Done")
    page.get_by_role("switch", name="Lock the table").check()
    shows(page, "The host has locked this table.")
    view = lea.view()
    assert [(seat["name"], seat["help"]["capitals"]) for seat in view["seats"]] == [
        ("Léa", True),
        ("Ana", False),
        ("Orion", False),
    ]
    assert view["settings"]["options"]["spoken"]

    press(page, "Seat options: Léa", "Make host")
    shows(page, "Waiting for Léa to deal")
    press(page, "Menu", "Be the host again")
    page.get_by_role("radio", name="Ana").check()
    press(page, "Deal the cards")
    button(page, "What happened").wait_for()
    assert lea.view()["game"]["to_move"] == 1


def test_the_host_pauses_takes_back_lends_a_seat_ends_and_erases(site):
    host = site.table("longwordix", ["Ana"], start=False)
    lea = host.invite("Léa")
    host.do("Start", first=1)
    lea.do("Play", seat=1, move=PASS)
    page = site.open(host, size=NARROW)
    press(page, "Menu", "Pause")
    shows(page, "The game is paused.")
    assert lea.view()["paused"]
    press(page, "Resume")
    open_menu(page, "Players")
    assert_accessible(page)
    press(page, "Seat options: Léa", "Let the computer play")
    shows(page, "The computer now plays for Léa.")
    press(page, "Seat options: Léa", "Give the seat to Léa", "Take back")
    shows(page, "The host takes back the last move.")
    assert lea.view()["game"]["history"] == []

    press(page, "Menu", "End the game", "Confirm")
    shows(page, "A move was taken back, on turn 1.")
    guest = site.open(lea, size=NARROW)
    shows(guest, "Waiting for Ana to deal")
    press(page, "Menu", "Erase the table", "Confirm")
    shows(page, "The table is erased.")
    assert page.evaluate("localStorage['toutilix.tickets']") == "[]"
    shows(guest, "This device is no longer at this table.")
    assert_accessible(guest)


def test_a_guest_who_leaves_is_replaced_by_the_computer(site):
    host = site.table("longwordix", ["Ana"], start=False)
    page = site.open(host.invite("Léa"))
    host.do("Start")
    press(page, "Menu", "Leave the table", "Confirm")
    button(page, "Play the computer").wait_for()
    assert host.view()["seats"][1]["bot"] == "easy"
    expect(page.get_by_role("link", name="Resume")).to_have_count(0)


def test_a1_a2_b5_from_a_vote_to_the_review_and_the_next_game(site):
    names = ["<b>Zoé</b>", "O'Neil", "Tom & Léa"]
    host = site.table("longwordix", names[:1], start=False, options=PLAIN)
    neil, tom = host.invite(names[1]), host.invite(names[2])
    page = site.open(host, size=NARROW)
    for name in names:
        shows(page, name)
    host.do("Start", first=1)
    word = ask_the_table(neil, 1)
    expect(page.get_by_role("region", name="O'Neil asks the table")).to_contain_text(word)
    shows(page, "<b>Zoé</b>, does it count?")
    assert_accessible(page)
    by_keyboard(page, "Yes")
    shows(page, "Waiting for Tom & Léa.")
    tom.do("CastVote", vote=tom.view()["vote"]["id"], seat=2, yes=False)
    shows(page, f"The table accepts “{word}”.")
    expect(page.get_by_text("stood despite a doubt")).to_have_count(0)
    tom.do("Play", seat=2, move=PASS)
    expect(page).to_have_title("Your turn! · Longwordix · Toutilix")
    press(page, "What happened")
    expect(page.get_by_role("dialog").get_by_role("listitem").first).to_have_text(
        "Tom & Léa passes."
    )
    assert_accessible(page)
    press(page, "Close")
    heard = " ".join(said(page))
    top = host.view()["game"]["piles"][0]["top"]["letter"]
    for once in (
        f"O'Neil asks the table: does “{word}” count?",
        f"O'Neil plays “{word}” on pile 1 and leaves {top} on top.",
        "It’s Tom & Léa’s turn.",
        "Tom & Léa passes. Your turn!",
    ):
        assert heard.count(once) == 1, heard

    host.do("EndGame")
    expect(page.get_by_role("heading", name="O'Neil wins!")).to_be_visible()
    best = page.get_by_role("list", name="Scores").get_by_role("listitem").first
    expect(best).to_contain_text("Total: 8")
    expect(best.get_by_role("definition")).to_have_text(["+10", "−2"])
    shows(page, "stood despite a doubt")
    assert page.locator("b").count() == 0
    assert_accessible(page)
    with page.expect_download() as download:
        press(page, "Save the game")
    lines = download.value.path().read_text("utf-8").splitlines()
    assert word in json.dumps([json.loads(line) for line in lines])

    press(page, "Review")
    shows(page, f"O'Neil plays “{word}”")
    assert_accessible(page)
    press(page, "Next turn")
    shows(page, "Tom & Léa passes.")
    press(page, "Scores")
    by_keyboard(page, "Play again")
    expect(page.locator(".results")).to_have_count(0)
    host.do("EndGame")
    shows(page, "2 wins")


def test_the_review_jumps_between_turns_with_more_to_find(site):
    ana, ben = deal(site, "JQ", "OURNEYBCDFGH", "KWVZXLMP")
    ana.do("Play", seat=0, move={"type": "PlayWord", "word": "journey", "top_letter": "O"})
    ben.do("Play", seat=1, move={"type": "Pass"})
    ana.do("EndGame")
    page = site.open(ana)
    press(page, "Review")
    shows(page, "Turn 1 of 2")
    press(page, "Turns with more to find (1)")
    shows(page, "Turn 2 of 2")


def test_an_offensive_word_is_refused_privately(site):
    ana, ben = deal(site, "SO", "HITERA", "ENDRAL")
    page, version = site.open(ana), ben.view()["version"]
    page.get_by_role("textbox").fill("shit")
    page.get_by_role("textbox").press("Enter")
    shows(page, "Let’s keep it friendly")
    assert ben.view()["version"] == version


def test_s4_the_host_moves_a_seat_to_a_new_device(site):
    host = site.table("longwordix", ["Ana"], start=False)
    lea = host.invite("Léa")
    host.do("Start", first=1)
    base = f"http://{OTHER_HOST}:{site.server.port}/"
    page, phone = site.open(host, base=base), site.open(lea, base=base)
    open_menu(page, "Players")
    press(page, "Seat options: Léa", "Play on another device", "Confirm")
    link = scanned(page)
    assert_accessible(page)
    shows(phone, "This device is no longer at this table.")

    late = []  # The old ticket's refusal comes after the new one's first view.
    phone.route("**/poll", lambda route: late.append(route))
    phone.goto(link)
    expect(phone).to_have_title("Your turn! · Longwordix · Toutilix")
    assert phone.url == f"{base}#/table/{host.code}"
    with phone.expect_event("requestfinished"):
        late[0].continue_()
    later = phone.context.new_page()
    later.goto(base)
    later.get_by_role("link", name="Resume Longwordix").click()
    expect(later).to_have_title("Your turn! · Longwordix · Toutilix")

    page.goto(link)  # A host who tries the link keeps their own ticket.
    expect(page).to_have_title("Your turn! · Longwordix · Toutilix")
    assert host.token in page.evaluate("localStorage['toutilix.tickets']")


def test_s5_the_table_goes_on_without_its_host(browser, tmp_path):
    with Server(tmp_path, "--host-away-seconds", "0.5") as server:
        site = Site(browser, server)
        host = site.table("longwordix", ["Ana"], start=False, options=PLAIN)
        lea, tom = host.invite("Léa"), host.invite("Tom")
        first = site.open(host)
        button(first, "Deal the cards").wait_for()
        second = site.open(lea)
        first.reload()
        button(first, "Deal the cards").wait_for()
        first.close()
        shows(second, "Léa is now the host.")
        assert "Ana, the host, is away." in said(second)
        press(second, "Deal the cards")
        button(second, "What happened").wait_for()

        word = ask_the_table(host, 0)
        third = site.open(tom)
        button(third, "Yes").wait_for()
        second.close()
        third.get_by_text("Settle it as host").click()
        press(third, "Turn it down")
        shows(third, f"The table says no to “{word}”.")
        press(third, "Menu", "End the game", "Confirm")
        button(third, "Play again").wait_for()
        site.close()
    assert site.faults == []


def test_s6_a_latecomer_is_told_and_changes_nothing(site):
    host = site.table("longwordix", ["Ana"], start=False, options=PLAIN)
    host.invite("Léa")
    host.do("Start")
    ask_the_table(host, 0)
    before = host.view()
    page = site.open(f"join/{host.code}")
    shows(page, "The game has already begun.")
    page.get_by_label("Your name").fill("Tom")
    press(page, "Wait for a seat")
    shows(page, "The game has begun. Stay here")
    assert_accessible(page)
    after = host.view()
    assert 0 < after["vote"].pop("left_ms") < before["vote"].pop("left_ms")
    assert [after[key] for key in ("game", "seats", "vote")] == [
        before[key] for key in ("game", "seats", "vote")
    ]

    host.do("SetSettings", settings=after["settings"] | {"watchers": True})
    shows(page, "you are watching")
    expect(button(page, "Yes")).to_have_count(0)
    host.do("EndGame")
    press(page, "Take a seat", "Add")
    expect(button(page, "Take a seat")).to_have_count(0)
    assert host.view()["seats"][2]["name"] == "Tom"
