"""A person's Longwordix turn: the word alone, then only what it leaves to choose."""

from collections.abc import Mapping

from msgspec.structs import replace

from toutilix.messages import LANGUAGES, say
from toutilix.rules.cards import Card, Cards
from toutilix.rules.letters import FIRECRACKER, STAR, fold, letters_of, read_faces
from toutilix.rules.longwordix.values import PENALTY, Discard, Pass, PlayWord
from toutilix.rules.longwordix.view import LongwordixView
from toutilix.rules.longwordix.words import Way
from toutilix.rules.refusal import Refusal
from toutilix.tables.preview import WordPreview, preview
from toutilix.terminal.play.turns import Handler, Turns
from toutilix.terminal.screens.described import named

_SPECIAL_NAMES = {
    fold(say(lang, code)): face
    for lang in LANGUAGES
    for code, face in (("terminal.star", STAR), ("terminal.firecracker", FIRECRACKER))
} | {"★": STAR}


class LongwordixTurns(Turns[LongwordixView]):
    has_hands = True

    def commands(self) -> Mapping[str, Handler]:
        return {"pass": self._pass, "discard": self._discard, "star": self._star}

    def explain(self) -> None:
        self.screen.tell("note", "terminal.explain.longwordix")

    def take(self, seat: int) -> None:
        view = self.view(seat)
        code = "last_pass" if view.pass_ends else "word"
        if word := self.typed(
            self.dialogue.say(f"terminal.ask.{code}", name=self.dialogue.name(seat))
        ):
            self._play_word(seat, word)

    def _pass(self, seat: int, _: str) -> None:
        self.play(seat, Pass())

    def _discard(self, seat: int, typed: str) -> None:
        typed = typed or self.dialogue.answer(
            self.dialogue.say("terminal.ask.discard", points=PENALTY)
        )
        parts = typed.replace(",", " ").split()
        faces = read_faces("".join(_SPECIAL_NAMES.get(fold(part), part) for part in parts))
        cards = self._taken(self.view(seat).hand, faces)
        self.play(seat, Discard(tuple(card.id for card in cards)))

    def _star(self, seat: int, typed: str) -> None:
        letters, _, word = typed.partition(" ")
        if not (letters_of(letters) and word):
            raise Refusal("terminal.star_usage")
        self._play_word(seat, word, starred=letters_of(letters))

    def _play_word(self, seat: int, word: str, starred: str = "") -> None:
        view, move = self.view(seat), PlayWord(word)
        insist = self.must_insist(seat, move)
        way = self._choose_pile(view, move)
        move = PlayWord(
            word, way.pile, self._with_stars(view.hand, way, starred) if starred else ()
        )
        seen = self._preview(view, move)
        if len(seen.top_letters) > 1:
            question = self.dialogue.say("terminal.ask.top", letters=", ".join(seen.top_letters))
            letters = {letter: letter for letter in seen.top_letters}
            move = replace(
                move, top_letter=self.dialogue.choose(question, letters, seen.ways[0].top.letter)
            )
        self.play(seat, move, insist=insist)

    def _choose_pile(self, view: LongwordixView, move: PlayWord) -> Way:
        # Two piles with the same letter on top leave nothing to choose.
        by_letter: dict[str, Way] = {}
        for way in self._preview(view, move).ways:
            by_letter.setdefault(view.tops[way.pile : way.pile + 1], way)
        ways = {str(way.pile + 1): way for way in by_letter.values()}
        if len(ways) == 1:
            return next(iter(ways.values()))
        say = self.dialogue.say
        piles = [
            say("terminal.pile", pile=way.pile + 1, letter=letter)
            if letter
            else say("terminal.new_pile", pile=way.pile + 1, points=PENALTY)
            for letter, way in by_letter.items()
        ]
        choices = ways | {letter or FIRECRACKER: way for letter, way in by_letter.items()}
        question = say("terminal.ask.pile", piles=", ".join(piles))
        return self.dialogue.choose(question, choices, next(iter(ways)))

    def _with_stars(self, hand: Cards, way: Way, starred: str) -> tuple[int, ...]:
        """The way's cards, with stars in place of these letters."""
        cards = [laid.card for laid in way.laid]
        stars = [card for card in hand if card.face == STAR and card not in cards]
        for letter in starred:
            if held := next((card for card in cards if card.face == letter), None):
                if not stars:
                    raise Refusal("terminal.no_spare_star")
                cards[cards.index(held)] = stars.pop()
            elif all(laid.letter != letter for laid in way.laid):
                raise Refusal("terminal.not_in_word", letter=letter)
        return tuple(card.id for card in cards)

    def _taken(self, hand: Cards, faces: str) -> list[Card]:
        left, taken = list(hand), []
        for face in faces:
            if not (card := next((card for card in left if card.face == face), None)):
                raise Refusal("terminal.not_held", card=named(face, self.screen.lang))
            left.remove(card)
            taken.append(card)
        return taken

    def _preview(self, view: LongwordixView, move: PlayWord) -> WordPreview:
        seen = preview(view, move, self.screen.lang)
        assert isinstance(seen, WordPreview)
        return seen
