"""A game's cards in their four looks."""

from collections.abc import Sequence

from rich.text import Text

from toutilix.messages import say
from toutilix.rules.cards import Card, Look
from toutilix.rules.composix.view import ComposixView
from toutilix.rules.letters import FIRECRACKER, STAR
from toutilix.rules.longwordix.view import LongwordixView
from toutilix.tables.view import TableView
from toutilix.terminal.screens.described import (
    composix_standing,
    hands_shown,
    longwordix_standing,
)

# Paper, ink and type, in the 256 colours that every terminal has. Contrast is at least 4.5:1.
_LOOKS: dict[Look, tuple[int, int, str]] = {
    "pink": (218, 16, "bold italic"),
    "blue": (117, 16, "bold"),
    "yellow": (221, 16, "bold"),
    "purple": (91, 231, "bold"),
    "star": (24, 226, "bold"),
    "firecracker": (124, 231, "bold"),
}
_LOWER_CASE = ("pink", "blue")
_WIDE = 7
_NARROW = 3


class Pictures:
    def __init__(self, view: TableView, lang: str) -> None:
        self._view = view
        self._lang = lang
        self._names = [seat.name for seat in view.seats]
        self._capitals = any(seat.help.capitals for seat in view.seats)

    def board(self) -> list[Text]:
        game = self._view.game
        assert game
        return self._composix(game) if isinstance(game, ComposixView) else self._longwordix(game)

    def _longwordix(self, game: LongwordixView) -> list[Text]:
        lines = _dim(longwordix_standing(game, self._names, self._lang))
        tops = [pile.top for pile in game.piles]
        faces = [
            f"{self._face(top.card)} {top.letter}"
            if top.card.face == STAR
            else self._face(top.card)
            for top in tops
        ]
        numbers = (
            say(self._lang, "terminal.pile_label", pile=each + 1) for each in range(len(tops))
        )
        lines += self._row([top.card for top in tops], faces)
        lines.append(Text("  " + " ".join(number.center(_WIDE) for number in numbers), "dim"))
        for seat, hand in hands_shown(self._view):
            lines += [Text(), Text(say(self._lang, "terminal.hand_label", name=self._names[seat]))]
            lines += self._row(hand, [self._face(card) for card in hand])
        return lines

    def _composix(self, game: ComposixView) -> list[Text]:
        lines = [*_dim(composix_standing(game, self._names, self._lang)), Text()]
        # The turned card is shown faintly at each end, where it could go.
        ghost = Text()
        if game.card and game.places:
            ghost = Text(f"({self._face(game.card)})", "dim")
        for number, line in enumerate(game.lines, start=1):
            cards = [self._strip(card, self._face(card), _NARROW) for card in line.cards]
            lines.append(Text(" ").join([Text(f"  {number} "), ghost, *cards, ghost]))
            said = line.said.sentence if line.said else ""
            lines.append(Text(f"         {said}", "dim italic"))
        if game.places and game.places[-1].line == len(game.lines):
            offer = Text(say(self._lang, "terminal.new_line"), "dim")
            lines.append(Text(" ").join([Text(f"  {len(game.lines) + 1} "), ghost, offer]))
        if game.card:
            top, middle, bottom = self._row([game.card], [self._face(game.card)])
            label = "give" if game.card.face == FIRECRACKER else "place"
            middle.append(f"  {say(self._lang, f'terminal.to_{label}')}")
            lines += [top, middle, bottom]
        return lines

    def _face(self, card: Card) -> str:
        if card.face == STAR:
            return "★"
        return card.face.lower() if card.look in _LOWER_CASE and not self._capitals else card.face

    def _row(self, cards: Sequence[Card], faces: Sequence[str]) -> list[Text]:
        """Large cards side by side, three lines high."""
        edges = [
            [Text(edge * _WIDE, f"color({_LOOKS[card.look][0]})") for card in cards]
            for edge in "▄▀"
        ]
        middle = [self._strip(card, face, _WIDE) for card, face in zip(cards, faces, strict=True)]
        return [Text(" ").join([Text(" "), *row]) for row in (edges[0], middle, edges[1])]

    @staticmethod
    def _strip(card: Card, face: str, width: int) -> Text:
        paper, ink, kind = _LOOKS[card.look]
        return Text(face.center(width), f"{kind} color({ink}) on color({paper})")


def _dim(lines: Sequence[str]) -> list[Text]:
    return [Text(line, "dim") for line in lines]
