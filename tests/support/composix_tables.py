"""Composix tables with chosen cards, saved where the test server finds them."""

import time
from contextlib import closing
from random import Random
from uuid import uuid4

from tests.support.browser import Device
from toutilix.language.composer import compose
from toutilix.language.lexicon import Level, load
from toutilix.rules.cards import standard_deck
from toutilix.rules.composix.values import CardLaid, CardTurned, ComposixOptions, HandDealt
from toutilix.rules.game import Setup
from toutilix.server.tokens import key_of
from toutilix.store import open_store
from toutilix.tables import saved
from toutilix.tables.commands import AddBot, Admit, Sit
from toutilix.tables.draft import Draft, World
from toutilix.tables.events import Moved, Started, Step
from toutilix.tables.evolve import stepped
from toutilix.tables.run import Result, obey, open_table, run
from toutilix.tables.settings import Settings


def sentence_for(faces, lang="en"):
    return compose(faces, load(lang), Level.everyday, Random(0))


def rigged(site, lines, *piles, players="Ana Ben", thought=0, options=None, **settings):
    """A device for each person. Seat 0 turned its first card `thought` seconds ago.

    Lines are separated by spaces. A player is a name, `bot:level`, or `+name` on the host's device.
    """
    options = ComposixOptions(**(options or {}))
    settings = Settings(options, **{"pace": "instant", "referee": "trust"} | settings)
    world = World(int(time.time() * 1000), Random(0))
    host, *others = players.split()
    tokens = [uuid4().hex]
    results = [open_table(settings, Admit(key_of(tokens[0]), host), world)]
    for player in others:
        table = results[-1].table
        if player.startswith("bot:"):
            results.append(run(table, 0, AddBot(player.removeprefix("bot:")), world))
        elif player.startswith("+"):
            results.append(run(table, 0, Sit(player.removeprefix("+")), world))
        else:
            tokens.append(uuid4().hex)
            results.append(obey(table, Admit(key_of(tokens[-1]), player), world))

    draft = Draft(results[-1].table, world)
    names = tuple(seat.name for seat in draft.table.seats)
    setup = Setup(options, settings.lang, standard_deck(settings.lang), len(names), 0)
    draft.add(Started(setup, names, "rigged", world.now))
    draft.add(Moved(_facts(setup, lines.split(), piles, thought)))
    results.append(Result(stepped(draft.table, world.now), Step(world.now, draft.events)))
    with closing(open_store(site.server.database)) as store:
        code = saved.create(store, "server", results)
    return [Device(site, code, token) for token in tokens]


def _facts(setup, lines, piles, thought):
    """The last seat has laid every card of the lines."""
    deck = list(setup.deck.cards(firecrackers=True))
    Random(0).shuffle(deck)

    def take(faces):
        return [deck.pop([card.face for card in deck].index(face)) for face in faces]

    opening, *laid = take("".join(lines))
    piles = [take(faces) for faces in piles]
    piles += [[deck.pop() for _ in range(7)] for _ in range(setup.players - len(piles))]
    last = setup.players - 1
    facts = [HandDealt((*map(tuple, piles[:-1]), (*laid, *piles[-1])), tuple(deck), opening)]
    spots = [(n, line, size + 1) for n, line in enumerate(lines) for size in range(len(line))]
    for card, (number, line, size) in zip(laid, spots[1:], strict=True):
        said = size == len(line) and sentence_for(line, setup.lang)
        text, words = (said.text, said.words) if said else ("", ())
        facts += [CardTurned(last, card, 0), CardLaid(last, number, "right", text, words)]
    return (*facts, CardTurned(0, piles[0][0], -1000 * thought))
