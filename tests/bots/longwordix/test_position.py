"""The arrays that `expert` thinks in must agree with the rules and the word finder."""

from itertools import compress
from random import Random

import numpy as np
import pytest

from tests.support.games import before_deal, play, playthrough
from toutilix.bots.longwordix.position import (
    FACES,
    MEMBERS,
    NO_LETTER,
    NO_PILE,
    SIZES,
    Aftermath,
    Choices,
)
from toutilix.bots.longwordix.sight import Anagrams, position_of, unseen
from toutilix.bots.roster import make_bot
from toutilix.language.finder import find
from toutilix.language.level import Level
from toutilix.language.lexicon import load
from toutilix.rules.cards import faces_of
from toutilix.rules.longwordix.values import Discard, LongwordixOptions, Pass, PlayWord
from toutilix.rules.longwordix.view import view

TABLES = [(2, LongwordixOptions()), (3, LongwordixOptions(cards_each=12, draw_pile_costs=True))]


def turns(players, options):
    bot = make_bot("longwordix", "medium", load("en"))
    for _, state in playthrough(before_deal(options, players), 5, bot.move):
        if not state.ending:
            seen = view(state, state.to_move)
            hand = sorted(seen.hand, key=lambda card: FACES.index(card.face))
            anagrams = Anagrams(load("en").index, faces_of(hand))
            yield state, seen, hand, anagrams, position_of(seen, faces_of(hand), anagrams.fits)


@pytest.mark.parametrize(("players", "options"), TABLES)
def test_choices_have_exactly_the_words_that_the_finder_has(players, options):
    index = load("en").index
    for _, seen, hand, anagrams, position in turns(players, options):
        choices = Choices.of(position)
        chosen = {
            (word, pile, SIZES[used])
            for used, pile in set(zip(choices.used, choices.pile, strict=True))
            if pile != NO_PILE
            for word in index.words[anagrams.rows(used, seen.tops[pile : pile + 1])]
        }
        assert chosen == {
            (each.word, len(seen.piles) if each.pile is None else each.pile, each.cards)
            for each in find(load("en"), faces_of(hand), seen.tops, Level.all)
        }


@pytest.mark.parametrize(("players", "options"), TABLES)
def test_the_aftermath_is_what_the_rules_say(players, options):
    rng = Random(0)
    for state, seen, hand, anagrams, position in turns(players, options):
        choices = Choices.of(position)
        after = Aftermath.of(position, choices)
        rows = range(len(choices.used))
        for row in {*rng.sample(rows, min(len(rows), 12)), *np.flatnonzero(after.over)}:
            used, pile = choices.used[row], int(choices.pile[row])
            cards = list(compress(hand, MEMBERS[used]))
            ids, top = tuple(card.id for card in cards), FACES[choices.top[row]]
            if pile == NO_PILE:
                move = Discard(ids) if ids else Pass()
            else:
                word = load("en").index.words[anagrams.rows(used, seen.tops[pile : pile + 1])[0]]
                move = PlayWord(word, pile, ids, top_letter=top if top in faces_of(cards) else "")
            real = view(play(state, move), None)
            scores = [player.score.total for player in real.players]
            assert np.roll(after.scores[row], seen.seat).tolist() == scores
            assert after.over[row] == bool(real.outcome)
            assert after.abcd_left[row] == real.abcd_left
            if pile == NO_PILE or move.top_letter:
                tops = [FACES[code] for code in after.tops[row] if code != NO_LETTER]
                assert tops == list(real.tops)


@pytest.mark.parametrize(("players", "options"), TABLES)
def test_unseen_cards_are_counted_from_the_view_alone(players, options):
    for state, seen, *_ in turns(players, options):
        hidden = list(state.aside)
        for seat, player in enumerate(state.players):
            hidden += player.draw + (() if seat == seen.seat else player.hand)
        assert sorted(unseen(seen).elements()) == sorted(faces_of(hidden))
