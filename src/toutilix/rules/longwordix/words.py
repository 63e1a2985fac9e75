"""Laying a word out on cards: which ones spell it, and which goes on top."""

import re
from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from toutilix.rules.cards import Card, Cards, faces_of
from toutilix.rules.letters import FIRECRACKER, STAR, fold, letters_of, tidy
from toutilix.rules.longwordix.values import HAND, Laid, PlayWord
from toutilix.rules.refusal import Refusal

_MAX_TYPED = 100
_ONE_WORD = re.compile(r"[A-Z]+(?:['-][A-Z]+)*")
_AROUND_A_WORD = " .,;:!?\"'«»“”"


class Way(Struct, frozen=True):
    """One way to lay a word."""

    pile: int
    laid: tuple[Laid, ...]
    """The cards from the hand, in the word's order."""
    table_at: int | None
    """Where the pile's letter comes in the word. A firecracker word has none."""
    top: Laid


def read_word(typed: str) -> str:
    """The word in what was typed, or a refusal if it is not a word of a playable length."""
    if len(typed) > _MAX_TYPED:
        raise Refusal("refusal.word_too_long", limit=HAND + 1)
    word = tidy(typed).strip(_AROUND_A_WORD)
    if word and not _ONE_WORD.fullmatch(fold(word)):
        raise Refusal("refusal.not_one_word", word=word)
    length = len(letters_of(word))
    if length < 2:
        raise Refusal("refusal.word_too_short")
    if length > HAND + 1:
        raise Refusal("refusal.word_too_long", limit=HAND + 1)
    return word


def picked(hand: Cards, ids: Sequence[int]) -> Cards:
    by_id = {card.id: card for card in hand}
    if len(set(ids)) != len(ids) or not by_id.keys() >= set(ids):
        raise Refusal("refusal.not_in_hand")
    return tuple(by_id[number] for number in ids)


def ways(hand: Cards, tops: str, move: PlayWord, deck: str) -> list[Way]:
    """Each pile that takes the word, a new pile last. If none does, the refusal says why."""
    word = read_word(move.word)
    cards = picked(hand, move.cards) if move.cards else hand
    has_firecracker = any(card.face == FIRECRACKER for card in cards)
    if move.pile is None:
        letters = letters_of(word)
        piles = [pile for pile, top in enumerate(tops) if top in letters]
        if has_firecracker:
            piles = [len(tops)] if move.cards else [*piles, len(tops)]
    elif 0 <= move.pile <= len(tops):
        piles = [move.pile]
    else:
        raise Refusal("refusal.no_such_pile")
    found, refusals = [], []
    for pile in piles:
        try:
            found.append(_way(cards, word, pile, tops[pile : pile + 1], move, deck))
        except Refusal as refusal:
            refusals.append(refusal)
    if found:
        return found
    if not refusals:
        raise Refusal("refusal.no_table_letter", word=word, letters=", ".join(tops))
    raise min(refusals, key=lambda refusal: int(refusal.params.get("count", 0)))


def top_letters(hand: Cards, tops: str, move: PlayWord, deck: str) -> list[str]:
    """The letters that this move could leave on top, in the word's order."""
    letters = []
    for letter in dict.fromkeys(letters_of(move.word)):
        with suppress(Refusal):
            ways(hand, tops, replace(move, top=None, top_letter=letter), deck)
            letters.append(letter)
    return letters


def _way(cards: Cards, word: str, pile: int, table_letter: str, move: PlayWord, deck: str) -> Way:
    letters = letters_of(word)
    wanted_top = letters_of(move.top_letter)
    table_at = None
    firecrackers = faces_of(cards).count(FIRECRACKER)
    if table_letter and move.cards and firecrackers:
        raise Refusal("refusal.firecracker_needs_new_pile")
    if not table_letter and not firecrackers:
        raise Refusal("refusal.no_firecracker")
    if move.cards and firecrackers > 1:
        raise Refusal("refusal.one_firecracker")
    if table_letter:
        if (table_at := letters.find(table_letter)) < 0:
            raise Refusal("refusal.not_this_pile", word=word, letter=table_letter)
        letters = letters[:table_at] + letters[table_at + 1 :]
    elif len(letters) > HAND:
        # Counted as far off, so that a refusal about a pile on the table is told first.
        raise Refusal("refusal.firecracker_too_long", count=HAND)
    # Of two cards with the same face, the one chosen for the top is laid first.
    cards = tuple(sorted(cards, key=lambda card: card.id != move.top))
    keep = wanted_top or faces_of(card for card in cards if card.id == move.top)
    laid = _spell(cards, letters, word, firecracker=not table_letter, keep=keep)
    if move.cards and len(laid) < len(cards):
        raise Refusal("refusal.cards_left_over", word=word)
    choices = [
        each
        for each in laid
        if each.card.face != FIRECRACKER
        and move.top in (None, each.card.id)
        and wanted_top in ("", each.letter)
    ]
    if not choices:
        raise Refusal("refusal.not_a_top_card")
    # A common letter keeps the game flowing.
    return Way(pile, laid, table_at, max(choices, key=lambda each: deck.count(each.letter)))


def _spell(
    cards: Cards, letters: str, word: str, *, firecracker: bool, keep: str
) -> tuple[Laid, ...]:
    """A card for each letter, with as few stars as can be.

    `keep` is the letter wanted on top: the first star takes it, and the firecracker avoids it.
    """
    spare = list(cards)
    spelled: dict[int, Card] = {}
    for place, letter in enumerate(letters):
        if card := next((card for card in spare if card.face == letter), None):
            spelled[place] = card
            spare.remove(card)
    gaps = [place for place in range(len(letters)) if place not in spelled]
    stars = [card for card in spare if card.face == STAR]
    crackers = [card for card in spare if card.face == FIRECRACKER and firecracker]
    if len(gaps) > len(stars) + firecracker:
        if len(gaps) <= len(stars) + len(crackers):
            raise Refusal("refusal.one_firecracker", count=len(gaps))
        code = "refusal.missing_letters" + ("_despite_stars" if stars or firecracker else "")
        missing = ", ".join(letters[place] for place in gaps)
        raise Refusal(code, word=word, letters=missing, count=len(gaps))
    if firecracker:
        places = gaps or range(len(letters))
        spelled[min(places, key=lambda place: letters[place] == keep)] = crackers[0]
    gaps.sort(key=lambda place: letters[place] != keep)
    spelled.update(zip([place for place in gaps if place not in spelled], stars, strict=False))
    return tuple(Laid(spelled[place], letter) for place, letter in enumerate(letters))
