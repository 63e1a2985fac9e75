"""What follows by itself in Composix: draws, the next card, the end of a hand, the next deal."""

from toutilix.rules.cards import shuffled, without
from toutilix.rules.composix.evolve import evolve
from toutilix.rules.composix.values import (
    PILE,
    CardDrawn,
    CardSlipped,
    CardTurned,
    ComposixFact,
    ComposixState,
    GameEnded,
    HandDealt,
    HandEnded,
)
from toutilix.rules.game import Context
from toutilix.rules.letters import FIRECRACKER

_IDLE_ROUNDS = 2
_HANDS_NOT_WON = 2


class Flow:
    """Gathers the facts of one move, and keeps the state that they have led to so far."""

    def __init__(self, state: ComposixState, context: Context) -> None:
        self.state = state
        self.context = context
        self.facts: list[ComposixFact] = []
        self.players = len(state.piles)

    def add(self, fact: ComposixFact) -> None:
        self.facts.append(fact)
        self.state = evolve(self.state, fact)

    def draw(self, seat: int) -> bool:
        """Whether there was a card to draw, from the draw pile or else from the table."""
        if self.state.draw:
            self.add(CardDrawn(seat, self.state.draw[0]))
        elif self.state.placed:
            self.add(CardDrawn(seat, self.state.placed[-1].card, from_table=True))
        else:
            return False
        return True

    def slip(self) -> None:
        self.add(CardSlipped(self.context.rng.randint(0, len(self.state.draw))))

    def nobody_knew(self) -> None:
        seat = self.state.to_move
        # A hand is not won by running out of ideas.
        if self.state.piles[seat] or self.draw(seat):
            self.slip()
        else:
            self.add(CardSlipped(None))
        self.pass_turn()

    def played(self, *, again: bool) -> None:
        """The player has got rid of the turned card by themselves."""
        seat = self.state.to_move
        if not self.state.piles[seat]:
            self._end_hand(seat)
        elif again:
            self._turn_card(seat)
        else:
            self.pass_turn()

    def pass_turn(self) -> None:
        if self.state.idle_turns >= _IDLE_ROUNDS * self.players:
            self._end_hand(None)
        else:
            self._turn_card((self.state.to_move + 1) % self.players)

    def deal(self) -> None:
        state, rng = self.state, self.context.rng
        dealt = PILE * self.players
        cards = shuffled(state.draw, rng)
        opening = next((card for card in cards[dealt:] if card.face != FIRECRACKER), None)
        opening = opening or state.last_laid
        assert opening, "a whole deck always leaves a letter to open with"
        if opening in cards:
            cards = without(cards, [opening])
        piles = tuple(cards[start : start + PILE] for start in range(0, dealt, PILE))
        # Shuffled again, since any firecracker turned on the way has gone back in.
        self.add(HandDealt(piles, shuffled(cards[dealt:], rng), opening))
        self._turn_card((state.first + state.hand) % self.players)

    def _turn_card(self, seat: int) -> None:
        self.add(CardTurned(seat, self.state.piles[seat][0], self.context.now))

    def _end_hand(self, winner: int | None) -> None:
        self.add(HandEnded(winner))
        if self.state.hands_not_won == _HANDS_NOT_WON:
            self.add(GameEnded("no_ideas"))
        elif self.state.hand == self.state.options.hands:
            self.add(GameEnded("hands_played"))
        elif len(self.state.draw) < PILE * self.players:
            self.add(GameEnded("no_cards"))
        else:
            self.deal()
