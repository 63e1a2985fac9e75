"""Longwordix, as the table and the arena see it."""

from toutilix.rules.game import Game
from toutilix.rules.longwordix.decide import awaited, deal, decide, give_up, reshuffle
from toutilix.rules.longwordix.evolve import all_cards, begin, evolve
from toutilix.rules.longwordix.narrate import narrate
from toutilix.rules.longwordix.view import hands, outcome, view

LONGWORDIX = Game(
    name="longwordix",
    players=range(2, 5),
    begin=begin,
    deal=deal,
    decide=decide,
    evolve=evolve,
    view=view,
    outcome=outcome,
    awaited=awaited,
    give_up=give_up,
    reshuffle=reshuffle,
    all_cards=all_cards,
    narrate=narrate,
    hands=hands,
)
