"""Whole games of Composix, played through the page."""

from playwright.sync_api import expect

from tests.support.browser import OTHER_HOST, Site, assert_accessible, said
from tests.support.composix_tables import rigged, sentence_for
from tests.support.pages import shows
from tests.support.server import Server

NAMES = {
    "en": {"give": "Give it to", "stuck": "I’m stuck", "pass": "Pass", "again": "Play again"},
    "fr": {"give": "Le donner à", "stuck": "Je bloque", "pass": "Passer", "again": "Rejouer"},
}


def tab_to(page, target):
    expect(target).to_be_visible()
    for _ in range(40):
        if target.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"the keyboard cannot reach {target}")


def press(page, name):
    tab_to(page, page.get_by_role("button", name=name).first)
    page.keyboard.press("Enter")


def tap(page, name):
    page.get_by_role("button", name=name).first.tap()


def awaited(device, after):
    """The first view after a version in which a person may move, or the game is over."""
    path = f"tables/{device.code}/poll?tag="
    polled = {"tag": ""}
    while True:
        polled = device.site.api(path + polled["tag"], token=device.token)
        view, game = polled["view"], polled["view"]["game"]
        seats = zip(view["seats"], game["players"], strict=True)
        able = [s["name"] for s, p in seats if not s["bot"] and {"lay", "give"} & set(p["may"])]
        if view["version"] > after and (able or game["outcome"]):
            return view, able


def play_out(page, device, use, lang="en"):
    """Plays for every person at the table, and gives the sentences that it typed."""
    names, version, typed = NAMES[lang], 0, []
    for _ in range(100):
        view, able = awaited(device, version)
        game, version = view["game"], view["version"]
        if game["outcome"]:
            expect(page.get_by_role("button", name=names["again"], exact=True)).to_be_visible()
            assert set(typed) <= {each["sentence"] for each in game["history"]}
            return typed
        if not game["places"]:
            use(page, names["give"])
            continue
        # The page has caught up once it offers the same places, to the same player.
        for place in game["places"][-2:]:
            letters = ", ".join(place["faces"]).replace("*", {"en": "Star", "fr": "Étoile"}[lang])
            expect(page.get_by_role("button", name=f": {letters}").first).to_be_enabled()
        field = page.get_by_role("textbox", name=able[0])
        places = sorted(game["places"], key=lambda place: len(place["faces"]))
        idea = next(filter(None, (sentence_for(place["faces"], lang) for place in places)), None)
        if idea is None:
            use(page, names["stuck" if game["phase"] == "thinking" else "pass"])
            continue
        expect(field).to_have_value("")
        if use is tap:
            field.tap()
        expect(field).to_be_focused()
        page.keyboard.insert_text(idea.text)
        page.keyboard.press("Enter")
        typed.append(idea.text)
    raise AssertionError("the game does not end")


def test_a_game_against_a_bot_by_keyboard_and_names_alone(site):
    device = site.table("composix", referee="trust")
    page = site.open(device)
    typed = play_out(page, device, press)
    assert typed
    assert sum(f"“{typed[0]}”" in line for line in said(page)) == typed.count(typed[0])


def test_a_game_in_french_on_one_phone(site):
    [device] = rigged(site, "L", "A!TS", "BO", players="Zoé +Léa", lang="fr", options={"hands": 1})
    page = site.open(device, lang="fr", has_touch=True, is_mobile=True)
    assert len(play_out(page, device, tap, "fr")) == 4
    expect(page.get_by_role("heading", name="Zoé gagne")).to_be_visible()


def test_three_browsers_on_plain_http_with_a_reload_and_a_restart(browser, tmp_path):
    with Server(tmp_path) as server:
        site, names = Site(browser, server), ["Ana", "Léa", "Tom"]
        table = {"players": " ".join(names), "options": {"hands": 1}, "referee": "trust"}
        devices = rigged(site, "L", "ATS", "BO", "RD", **table)
        pages = [site.open(each, base=f"http://{OTHER_HOST}:{server.port}/") for each in devices]

        def take_turn(seat):
            faces = devices[0].view()["game"]["places"][0]["faces"]
            expect(pages[seat].get_by_role("button", name=", ".join(faces)).first).to_be_enabled()
            field = pages[seat].get_by_role("textbox", name=names[seat])
            field.fill(sentence := sentence_for(faces).text)
            field.press("Enter")
            for page in pages:
                expect(page.get_by_text(sentence).first).to_be_attached()

        take_turn(0)
        take_turn(0)
        pages[1].reload()
        take_turn(1)
        server.kill()
        shows(pages[2], "Reconnecting…")
        server.start()
        take_turn(2)
        take_turn(0)
        for page in pages:
            expect(page.get_by_role("heading", name="Ana wins")).to_be_visible()
        assert_accessible(pages[1])
        site.close()
    assert site.faults == []
