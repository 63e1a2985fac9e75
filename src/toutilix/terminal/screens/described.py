"""A game's cards in words."""

from collections.abc import Iterable, Sequence

from toutilix.messages import say
from toutilix.rules.cards import Cards, faces_of
from toutilix.rules.composix.turn import Place
from toutilix.rules.composix.view import ComposixView
from toutilix.rules.letters import FIRECRACKER, STAR
from toutilix.rules.longwordix.view import LongwordixView, PileView
from toutilix.tables.view import TableView

_SPECIAL = {STAR: "terminal.star", FIRECRACKER: "terminal.firecracker"}


def named(faces: Iterable[str], lang: str) -> str:
    return " ".join(say(lang, _SPECIAL[face]) if face in _SPECIAL else face for face in faces)


def place_in_words(place: Place, view: ComposixView, lang: str) -> str:
    code = f"terminal.place.{'new' if place.line == len(view.lines) else place.end}"
    return say(lang, code, line=place.line + 1, cards=named(place.faces, lang))


def described(view: TableView, lang: str) -> list[str]:
    names = [seat.name for seat in view.seats]
    if isinstance(view.game, ComposixView):
        return [*composix_standing(view.game, names, lang), *_lines(view.game, lang)]
    assert view.game
    piles = ", ".join(_pile(each, pile, lang) for each, pile in enumerate(view.game.piles, start=1))
    return [
        *longwordix_standing(view.game, names, lang),
        say(lang, "terminal.piles", piles=piles),
        *(
            say(lang, "terminal.hand_of", name=names[seat], cards=named(faces_of(hand), lang))
            for seat, hand in hands_shown(view)
        ),
    ]


def hands_shown(view: TableView) -> list[tuple[int, Cards]]:
    """By seat, with that of the player who is looking last."""
    assert isinstance(view.game, LongwordixView)
    seat = view.game.seat
    others = [(each, hand) for each, hand in enumerate(view.hands or ()) if each != seat]
    return others if seat is None else [*others, (seat, view.game.hand)]


def longwordix_standing(view: LongwordixView, names: Sequence[str], lang: str) -> list[str]:
    return [
        say(
            lang,
            "terminal.standing.longwordix",
            name=name,
            hand=player.hand,
            draw=player.draw,
            abcd=player.abcd,
        )
        for name, player in zip(names, view.players, strict=True)
    ] + [say(lang, "terminal.abcd_left", left=view.abcd_left)]


def composix_standing(view: ComposixView, names: Sequence[str], lang: str) -> list[str]:
    return [
        say(lang, "terminal.standing.composix", name=name, pile=player.pile, won=player.won)
        for name, player in zip(names, view.players, strict=True)
    ]


def _pile(number: int, pile: PileView, lang: str) -> str:
    code = "terminal.pile_with_star" if pile.top.card.face == STAR else "terminal.pile"
    return say(lang, code, pile=number, letter=pile.top.letter)


def _lines(view: ComposixView, lang: str) -> list[str]:
    lines = [
        say(lang, "terminal.line", line=number, cards=named(faces_of(line.cards), lang))
        for number, line in enumerate(view.lines, start=1)
    ]
    if view.card:
        lines.append(say(lang, "terminal.card_to_place", card=named(view.card.face, lang)))
    if view.places and view.places[-1].line == len(view.lines):
        lines.append(say(lang, "terminal.new_line"))
    return lines
