"""A person's Composix turn: the sentence alone, then its place if it fits several."""

from collections.abc import Iterable, Mapping

from toutilix.rules.composix.turn import Place
from toutilix.rules.composix.values import Challenge, Give, Lay, NoIdea, Stuck
from toutilix.rules.composix.view import ComposixView
from toutilix.rules.letters import fold, tidy
from toutilix.rules.refusal import Refusal
from toutilix.tables.commands import Play
from toutilix.tables.events import TakenBack
from toutilix.tables.preview import PlacePreview, SentencePreview, preview
from toutilix.terminal.play.turns import Handler, Turns
from toutilix.terminal.screens.described import place_in_words


class ComposixTurns(Turns[ComposixView]):
    has_hands = False

    def commands(self) -> Mapping[str, Handler]:
        return {"stuck": self._give_up, "pass": self._give_up, "challenge": self._challenge}

    def explain(self) -> None:
        options = self.view(0).options
        self.screen.tell("note", f"terminal.explain.{'spoken' if options.spoken else 'composix'}")
        if options.countdown and len(self.session.people) > 1:
            self.screen.tell("note", "terminal.explain.challenge")

    def take(self, seat: int) -> None:
        view, name = self.view(seat), self.dialogue.name(seat)
        if "give" in view.players[seat].may:
            self._give(seat, view)
            return
        speaks = view.players[seat].speaks
        code = f"terminal.ask.{'spoken' if speaks else 'sentence'}"
        code += "" if seat == view.to_move else "_for_other"
        if sentence := self.typed(self.dialogue.say(code, name=name)):
            self._lay(seat, view, sentence)
        elif speaks:
            place = self._choose_place(view, view.places)
            self.play(seat, Lay(place.line, place.end))

    def _give(self, seat: int, view: ComposixView) -> None:
        others = [each for each in range(len(view.players)) if each != seat]
        # Giving it by itself would keep the host from taking back the move before.
        if len(others) == 1 and not isinstance(self.session.match.log[-1], TakenBack):
            self.play(seat, Give(others[0]))
            return
        nearest_to_winning = min(others, key=lambda each: view.players[each].pile)
        question = self.dialogue.say("terminal.ask.give", names=self._listed(others))
        suggested = self.dialogue.name(nearest_to_winning)
        self.play(seat, Give(self.dialogue.choose(question, self._by_name(others), suggested)))

    def _lay(self, seat: int, view: ComposixView, sentence: str) -> None:
        seen = preview(view, Lay(0, "left", sentence), self.screen.lang)
        assert isinstance(seen, SentencePreview)
        fitting = [each.place for each in seen.places if each.complete]
        place = fitting[0] if fitting else min(seen.places, key=_misfit).place
        if not fitting:
            where = place_in_words(place, view, self.screen.lang)
            self.screen.tell("note", "terminal.closest", place=where)
        insist = self.must_insist(seat, Lay(place.line, place.end, sentence))
        place = self._choose_place(view, fitting or [place])
        self.play(seat, Lay(place.line, place.end, sentence), insist=insist)

    def _choose_place(self, view: ComposixView, places: Iterable[Place]) -> Place:
        # Both ends of a line can read the same.
        distinct = {(place.line, place.faces): place for place in places}.values()
        choices = {place_in_words(place, view, self.screen.lang): place for place in distinct}
        return self.dialogue.pick(self.dialogue.say("terminal.ask.place"), choices)

    def _give_up(self, seat: int, _: str) -> None:
        self.play(seat, Stuck() if seat == self.view(seat).to_move else NoIdea())

    def _challenge(self, seat: int, typed: str) -> None:
        others = [each for each in self.session.people if each != self.view(seat).to_move]
        challenger = others[0] if others else seat
        self.session.rehearse(Play(challenger, Challenge()))
        if typed:
            known = {fold(key): each for key, each in self._by_name(others).items()}
            if (key := fold(tidy(typed))) not in known:
                raise Refusal("terminal.choose_among", choices=self._listed(others))
            challenger = known[key]
        elif len(others) > 1:
            question = self.dialogue.say("terminal.ask.challenger", names=self._listed(others))
            suggested = self.dialogue.name(challenger)
            challenger = self.dialogue.choose(question, self._by_name(others), suggested)
        self.play(challenger, Challenge())

    def _by_name(self, seats: list[int]) -> dict[str, int]:
        numbered = {str(number): seat for number, seat in enumerate(seats, start=1)}
        return numbered | {self.dialogue.name(seat): seat for seat in seats}

    def _listed(self, seats: list[int]) -> str:
        names = map(self.dialogue.name, seats)
        return ", ".join(f"{number} {name}" for number, name in enumerate(names, start=1))


def _misfit(seen: PlacePreview) -> tuple[int, int]:
    """How far a sentence is from fitting a place."""
    misses = sum(not word.fits for word in seen.words)
    return abs(len(seen.words) - len(seen.place.faces)), misses
