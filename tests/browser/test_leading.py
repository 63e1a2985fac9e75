"""A therapist with one child, and a teacher with a class, through the real pages."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import DESKTOP, OTHER_HOST, assert_accessible
from tests.support.groups import Leader, mover, play_best, play_out, words_for
from tests.support.pages import button, press, scanned, shows
from toutilix.rules.cards import faces_of
from toutilix.rules.longwordix.values import PlayWord

CLASS = (
    "<b> =1+1 Ava Ben Cleo Dan Eva Finn Gus Hana Ivy Jon Kim Leo Mia Ned Ola Pia Quin Rex Sam Tia "
    "Uma Vic Will Xia Yan Zoé"
)


def remote(site):
    return f"http://{OTHER_HOST}:{site.server.port}/"


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def leader_of(site, page):
    page.wait_for_url(re.compile(r"#/lead/\w+$"))
    return Leader(site.server, **page.evaluate("JSON.parse(localStorage['toutilix.groups'])[0]"))


def open_link(site, link):
    base, route = link.split("#/")
    return site.open(route, base=base)


def upload(page, label, content):
    field = page.locator(".field", has=page.get_by_label(label, exact=True))
    file = {"name": "list.csv", "mimeType": "text/csv", "buffer": content}
    field.locator("input[type=file]").set_input_files(file)


def paper_pages(page, size):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=size)))


def test_a_therapist_plays_at_a_distance_with_one_child(site):
    adult = site.open("", base=remote(site), size=DESKTOP)
    follow(adult, "Lead a game")
    adult.get_by_label("First names").fill("Léa")
    adult.get_by_role("switch", name="I play too").check()
    shows(adult, "1 name read")
    assert_accessible(adult)
    press(adult, "Make the table")
    leader = leader_of(site, adult)
    press(adult, "Link for Léa")
    child = open_link(site, adult.get_by_role("textbox", name="Link").input_value())
    shows(child, "Hello, Léa!")
    shows(child, "Coach leads, and can see your attempts.")
    press(adult, "Close", "Deal the cards")

    devices = lea, _ = leader.device("Léa"), leader.at(1)
    while mover(devices) is not lea or not words_for(lea.view.game):
        play_best(mover(devices))
    word = words_for(lea.view.game)[0]
    follow(adult, "Léa")
    press(adult, "Words and options")
    upload(adult, "Words to practise", "mot\nfête".encode("cp1252"))
    shows(adult, "save it as “CSV UTF-8”")
    upload(adult, "Words to practise", f"Word;Week\r\n{word.upper()};1\r\nice cream;1".encode())
    shows(adult, "“ice cream” was left out, because it is more than one word")
    assert_accessible(adult)
    press(adult, "Apply")
    shows(adult, "1 word on your list")
    with adult.context.expect_page() as opened:
        press(adult, "Open the pupil’s window")
    window = opened.value
    expect(window.get_by_role("textbox", name="Your word")).to_be_visible()
    follow(adult, "Go to this table")

    field = child.get_by_role("textbox", name="Your word")
    field.fill("zzq")
    expect(adult.locator(".typing")).to_contain_text("zzq")
    field.press("Enter")
    expect(adult.locator("aside b")).to_have_text("zzq")
    press(adult, "Send a hint")
    expect(child.get_by_role("region", name="Hints")).to_be_visible()
    field.fill(word)
    expect(window.get_by_role("region", name="Hints")).to_be_visible()
    assert "zzq" not in window.content()
    field.press("Enter")
    expect(child.locator(".cheer")).to_contain_text(f"Léa plays a word from the list: “{word}”!")
    window.evaluate("location.hash = '#/lead'")
    shows(window, "This tab was opened for a pupil.")
    window.close()
    lea.until(lambda view: view.game.history and view.game.history[-1].word == word)
    play_out(devices)

    press(child, "My recap")
    follow(adult, "Recaps")
    for page in child, adult:
        recap = page.get_by_role("article", name="Léa")
        expect(recap).to_contain_text(f"zzq then {word}")
        expect(recap).to_contain_text(f"{word} from the list")
        expect(recap).to_contain_text("1 hint")
    assert_accessible(adult)
    follow(adult, "Léa")
    follow(adult, "Worksheet")
    expect(adult.get_by_role("region", name="Answer key")).to_contain_text(word)
    assert [paper_pages(adult, size) for size in ("A4", "Letter")] == [2, 2]


def test_a_class_of_28_plays_at_7_tables_from_one_address(site):
    names = CLASS.split()
    adult = site.open("lead", base=remote(site), size=DESKTOP)
    rows = "".join(f"Surname{number},{name}\r\n" for number, name in enumerate(names))
    upload(adult, "First names", f"Class 2B,\r\nLast name,First name\r\n{rows}".encode())
    press(adult, "Make 7 tables")
    leader = leader_of(site, adult)
    follow(adult, "Slips")
    expect(adult.get_by_role("img", name="QR code of the link")).to_have_count(28)
    assert [paper_pages(adult, size) for size in ("A4", "Letter")] == [4, 4]
    pupil = open_link(site, scanned(adult.get_by_role("listitem").first))
    shows(pupil, "Hello, <b>!")
    devices = [leader.device(name) for name in names]
    tables = [devices[first : first + 4] for first in range(0, 28, 4)]

    follow(adult, "28 pupils")
    adult.get_by_role("switch", name="Same deal at every table").check()
    press(adult, "Deal the cards")
    assert len({mover(table).view.game.hand for table in tables}) == 1
    asker = mover(tables[2])
    odd = asker.view.game.tops[0] + "".join(sorted(faces_of(asker.view.game.hand)))
    asker.play(PlayWord(odd.translate(str.maketrans("*!", "Q ")).replace(" ", "")), insist=True)
    shows(adult, "A doubt is waiting")
    assert_accessible(adult)
    press(adult, "Turn it down", "Pause all")
    shows(pupil, "The game is paused.")
    press(adult, "Resume all", "Zoé")
    adult.get_by_role("switch", name="Absent: the computer stands in").check()
    press(adult, "Close")
    expect(adult.get_by_role("region", name="Table 7")).to_contain_text("computer stands in")
    with adult.context.expect_page() as opened:
        button(adult, "Show on the projector").click()
    expect(opened.value.get_by_role("list", name="Players")).to_contain_text("Zoé")
    expect(opened.value.get_by_role("link")).to_have_count(0)
    opened.value.close()

    adult.goto("about:blank")  # Drawing each of the class's moves would only cost time.
    for table in tables[:6]:
        play_out(table)
    next_week = site.open(f"leader/{leader.id}/{leader.token}", base=remote(site), size=DESKTOP)
    press(next_week, "Menu", "Replace the link", "Confirm")
    shows(next_week, "Here is the new link.")
    assert leader.call("GET").status_code == 401
    press(next_week, "Close", "End all", "Confirm", "<b>")
    next_week.locator("summary", has_text="Move to another table").click()
    next_week.get_by_label("Where to").select_option(label="Table 2 · swap with Cleo")
    press(next_week, "Move")
    expect(pupil.get_by_text("Dan").first).to_be_visible()

    follow(next_week, "Recaps")
    expect(next_week.get_by_role("article").get_by_role("heading", level=2)).to_have_text(names)
    with next_week.expect_download() as saving:
        press(next_week, "CSV")
    lines = Path(saving.value.path()).read_text("utf-8-sig").splitlines()
    assert {line.split(",")[0] for line in lines[1:]} >= {"<b>", "'=1+1", "Yan"}
    follow(next_week, "28 pupils")
    press(next_week, "<b>", "Erase <b>", "Confirm")
    shows(pupil, "This link opens nothing")
    expect(next_week.get_by_role("heading", name="27 pupils")).to_be_visible()


def test_pupils_take_turns_at_one_screen(site):
    leader = Leader.of(site.server, "Ana Ben")
    page = site.open(f"slip/{leader.id}/{leader.pupil('Ana').token},{leader.pupil('Ben').token}")
    devices = [leader.device("Ana"), leader.device("Ben")]
    leader.call("POST", "", {"type": "Deal"})
    if mover(devices) is devices[0]:
        play_best(devices[0])
    press(page, "I’m Ben")
    expect(page.get_by_role("textbox", name="Your word")).to_be_visible()
    play_best(mover(devices))
    expect(button(page, "I’m Ana")).to_be_visible()
    expect(page.get_by_role("textbox")).to_have_count(0)
