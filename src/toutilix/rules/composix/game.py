"""Composix, as the table and the arena see it."""

from toutilix.rules.composix.decide import deal, decide, expire, reshuffle, withdraw
from toutilix.rules.composix.evolve import all_cards, begin, evolve
from toutilix.rules.composix.narrate import narrate
from toutilix.rules.composix.turn import awaited, deadline, due, give_up
from toutilix.rules.composix.values import Challenge
from toutilix.rules.composix.view import outcome, view
from toutilix.rules.game import Game

COMPOSIX = Game(
    name="composix",
    players=range(2, 9),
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
    deadline=deadline,
    expire=expire,
    due=due,
    withdraw=withdraw,
    asides=(Challenge,),
)
