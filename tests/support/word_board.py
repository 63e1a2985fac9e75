"""The Longwordix board in a browser: tables with chosen cards, and a player's gestures."""

from random import Random
from time import time
from uuid import uuid4

from msgspec.structs import replace
from playwright.sync_api import expect

from tests.support.browser import Device
from toutilix.language.finder import find
from toutilix.language.level import Level
from toutilix.language.lexicon import load
from toutilix.messages import say
from toutilix.rules.cards import standard_deck
from toutilix.rules.longwordix.values import CardsDealt, LongwordixOptions
from toutilix.server.tokens import key_of
from toutilix.store import open_store
from toutilix.tables import saved
from toutilix.tables.commands import AddBot, Admit, Sit, Start
from toutilix.tables.draft import World
from toutilix.tables.events import Moved
from toutilix.tables.run import obey, open_table, run
from toutilix.tables.settings import Settings


def deal(site, tops, *shares, players="Ana Ben", shared=False, lang="en", **settings):
    """Stores a game in which each seat holds its share, then draws the rest; gives the devices."""
    world = World(int(time() * 1000), Random(0))
    host, *others = players.split()
    tokens = [uuid4().hex]
    settings = Settings(LongwordixOptions(), lang, **{"pace": "instant"} | settings)
    results = [open_table(settings, Admit(key_of(tokens[0]), host, True), world)]
    for name in others:
        table = results[-1].table
        if name.startswith("bot:"):
            results.append(run(table, 0, AddBot(name.removeprefix("bot:")), world))
        elif shared:
            results.append(run(table, 0, Sit(name), world))
        else:
            tokens.append(uuid4().hex)
            results.append(obey(table, Admit(key_of(tokens[-1]), name, True), world))
    started = run(results[-1].table, 0, Start(), world)

    box = list(standard_deck(lang).cards())
    Random(0).shuffle(box)

    def take(faces):
        return tuple(box.pop([card.face for card in box].index(face)) for face in faces)

    dealt = Moved((CardsDealt(take(tops), tuple(map(take, shares)), tuple(box)),))
    events = tuple(dealt if isinstance(each, Moved) else each for each in started.step.events)
    results.append(replace(started, step=replace(started.step, events=events)))
    store = open_store(site.server.database)
    code = saved.create(store, "server", results)
    store.close()
    return [Device(site, code, token) for token in tokens]


def play(device, seat, word, **move):
    device.do("Play", seat=seat, move={"type": "PlayWord", "word": word, **move})


def best_word(game, lang="en"):
    """The longest everyday play for a view as the API gives it, if there is one."""
    hand = "".join(card["face"] for card in game["hand"])
    tops = "".join(pile["top"]["letter"] for pile in game["piles"])
    return next(iter(find(load(lang), hand, tops, Level.everyday)), None)


class Board:
    """Finds everything by its role and its accessible name."""

    def __init__(self, page, lang="en"):
        self.page, self.lang = page, lang
        self.field = page.get_by_role("textbox", name=self.words("word"))
        self.hand = page.get_by_role("list", name=self.words("hand")).get_by_role("button")
        self.tiles = page.get_by_role("group", name=self.words("word.cards")).get_by_role("button")
        self.tops = page.get_by_role("radiogroup", name=self.words("top"))

    def words(self, code, **params):
        return say(self.lang, f"longwordix.{code}", **params)

    def button(self, code, **params):
        """Within the open dialog, if there is one."""
        dialog = self.page.get_by_role("dialog")
        within = dialog if dialog.count() else self.page
        return within.get_by_role("button", name=self.words(code, **params), exact=True)

    def heading(self, code, **params):
        return self.page.get_by_role("heading", name=self.words(f"turn.{code}", **params))

    def pile(self, number):
        return self.page.get_by_role("button", name=f"Pile {number}").first

    def card(self, face):
        """A card of the hand that is not in the word."""
        code = {"*": "card.star", "!": "card.firecracker"}.get(face, "card.letter")
        name = say(self.lang, code, letter=face)
        free = self.page.get_by_role("button", name=name, exact=True, pressed=False)
        return self.hand.and_(free).first

    def faces(self):
        """The last letter of each card's name."""
        expect(self.hand.first).to_be_visible()
        return "".join(
            name[-1] for name in self.hand.locator(".visually-hidden").all_text_contents()
        )

    def spell(self, steps, how="click"):
        """`C1T` is the hand's C, pile 1, then the hand's T; `*e` is a star as E."""
        for step in steps:
            if step.islower():
                dialog = self.page.get_by_role("dialog")
                target = dialog.get_by_role("button", name=step.upper(), exact=True)
            else:
                target = self.pile(step) if step.isdigit() else self.card(step)
            target.press("Enter") if how == "press" else getattr(target, how)()
