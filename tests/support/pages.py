"""What a player does on the pages around the boards, by accessible names alone."""

import re

import numpy as np
import zxingcpp
from playwright.sync_api import expect

from tests.support.browser import Device
from toutilix.language import toolbox
from toutilix.language.level import Level
from toutilix.language.lexicon import load


def button(page, name):
    """The topmost: a dialog comes after what it covers."""
    return page.get_by_role("button", name=name, exact=True).last


def press(page, *names):
    for name in names:
        button(page, name).click()


def open_menu(page, part=None):
    press(page, "Menu")
    if part:
        page.get_by_role("dialog").locator("summary", has_text=part).first.click()


def shows(page, text):
    expect(page.get_by_text(text).and_(page.locator(":not([role=log] *)")).first).to_be_visible()


def tab_to(page, target):
    """Reaches an element with the Tab key alone."""
    target.wait_for()
    for _ in range(60):
        if target.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}")


def by_keyboard(page, name):
    tab_to(page, button(page, name))
    page.keyboard.press("Enter")


def device_of(site, page):
    page.wait_for_url(re.compile(r"#/table/\d+$"))
    ticket = page.evaluate("JSON.parse(localStorage['toutilix.tickets'])[0]")
    return Device(site, ticket["code"], ticket["token"])


def scanned(page):
    """What a camera would read in the QR code, as the page draws it."""
    pixels = page.get_by_role("img", name="QR code of the link").evaluate("""(svg) => {
      const { x, y, width } = svg.viewBox.baseVal, side = width * 3;
      const context = new OffscreenCanvas(side, side).getContext("2d");
      context.setTransform(3, 0, 0, 3, -3 * x, -3 * y);
      context.fill(new Path2D(svg.querySelector("path").getAttribute("d")));
      const { data } = context.getImageData(0, 0, side, side);
      return Array.from({ length: side * side }, (_, at) => data[4 * at + 3] ? 0 : 1).join("");
    }""")
    side = int(len(pixels) ** 0.5)
    image = np.array(list(pixels), dtype=np.uint8).reshape(side, side) * 255
    return zxingcpp.read_barcode(image).text


def familiar_word(game):
    """The longest that a Longwordix view allows, if there is one."""
    hand = "".join(card["face"] for card in game["hand"])
    tops = "".join(pile["top"]["letter"] for pile in game["piles"])
    plays = toolbox.plays(load("en"), hand, tops, Level.everyday)
    return plays[0].word if plays else None


def nonsense(game):
    """Letters that a Longwordix view without firecrackers allows, and that are no word."""
    faces = game["piles"][0]["top"]["letter"] + "".join(sorted(c["face"] for c in game["hand"]))
    return faces.replace("*", "Q").lower()


def ask_the_table(device, seat):
    word = nonsense(device.view(seat)["game"])
    device.do("Play", seat=seat, move={"type": "PlayWord", "word": word}, insist=True)
    return word
