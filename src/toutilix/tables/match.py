"""One game at a table, from its deal to its score."""

from msgspec import Struct
from msgspec.structs import replace

from toutilix.bots.hint import Hint
from toutilix.rules.composix.sentence import written_words
from toutilix.rules.game import Outcome
from toutilix.rules.games import AnyGame, Fact, State, game_of
from toutilix.rules.refusal import Message
from toutilix.tables.events import (
    HintAsked,
    HintsFound,
    MatchEvent,
    Moved,
    Started,
    TakenBack,
    Tried,
    VoteCast,
    VoteClosed,
    VoteOpened,
)


class Vote(Struct, frozen=True):
    question: VoteOpened
    ballots: dict[int, bool] = {}


class Hinting(Struct, frozen=True):
    begun: str
    asked: int
    hints: tuple[Hint, ...] | None = None
    """None until they have been worked out."""

    @property
    def shown(self) -> tuple[Hint, ...]:
        return self.hints[: self.asked] if self.hints else ()


class Match(Struct, frozen=True):
    started: Started
    game: AnyGame
    state: State
    facts: tuple[Fact, ...] = ()
    """Those that lead to the state: none that were taken back."""
    marks: tuple[int, ...] = ()
    """How many facts there were before each move by a person."""
    log: tuple[MatchEvent, ...] = ()
    vote: Vote | None = None
    hinting: dict[int, Hinting] = {}
    taken_back: tuple[int, ...] = ()
    """The turns that were played again."""

    @classmethod
    def begin(cls, started: Started) -> Match:
        game = game_of(started.setup.options)
        return cls(started, game, game.begin(started.setup))

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state)

    def was_hinted(self, seat: int, text: str) -> bool:
        """Whether this turn's hints have given that very text, capitals and punctuation aside."""
        shown = self.hinting[seat].shown if seat in self.hinting else ()
        answers = [written_words(hint.answer.lower()) for hint in shown if hint.answer]
        return written_words(text.lower()) in answers

    def state_at(self, facts: int) -> State:
        """The state once this many facts had happened."""
        state: State = self.game.after(self.game.begin(self.started.setup), self.facts[:facts])
        return state

    def after(self, event: MatchEvent) -> tuple[Match, list[Message]]:
        """The match after an event, and what everyone hears of it."""
        match = replace(self, log=(*self.log, event))
        match event, self.vote:
            case Moved() as moved, None:
                return match._moved(moved)
            case TakenBack(facts), None:
                return match._taken_back(facts), [Message("news.taken_back")]
            case VoteOpened(seat=seat, text=text) as question, None:
                asked = Message("news.vote", {"name": self.started.names[seat], "text": text})
                return replace(match, vote=Vote(question)), [asked]
            case VoteCast(seat, yes), Vote(question, ballots):
                return replace(match, vote=Vote(question, ballots | {seat: yes})), []
            case VoteClosed(stood), Vote(question):
                code = {True: "stood", False: "fell", None: "dropped"}[stood]
                closed = Message(f"news.vote_{code}", {"text": question.text})
                return replace(match, vote=None), [closed]
            case HintAsked(seat, begun), _:
                before = self.hinting.get(seat, Hinting(begun, 0))
                hints = before.hints if begun == before.begun else None
                return match._hinting(seat, Hinting(begun, before.asked + 1, hints)), []
            case HintsFound(seat, hints), _:
                return match._hinting(seat, replace(self.hinting[seat], hints=hints)), []
            case Tried(), _:
                return match, []
        raise ValueError(event)

    def _moved(self, moved: Moved) -> tuple[Match, list[Message]]:
        state, news = self.state, []
        for fact in moved.facts:
            news += self.game.narrate(state, fact, self.started.names)
            state = self.game.evolve(state, fact)
        match = replace(
            self,
            state=state,
            facts=self.facts + moved.facts,
            marks=(*self.marks, len(self.facts)) if moved.by_person else self.marks,
            hinting=self.hinting if state.turns == self.state.turns else {},
        )
        if outcome := match.outcome:
            winners = ", ".join(self.started.names[seat] for seat in outcome.winners)
            news.append(Message(f"news.ending.{outcome.ending}"))
            news.append(Message("news.winners", {"names": winners, "count": len(outcome.winners)}))
        return match, news

    def _taken_back(self, reshuffle: tuple[Fact, ...]) -> Match:
        mark = self.marks[-1]
        state = self.game.after(self.state_at(mark), reshuffle)
        return replace(
            self,
            state=state,
            facts=self.facts[:mark] + reshuffle,
            marks=self.marks[:-1],
            hinting={},
            taken_back=(*self.taken_back, state.turns),
        )

    def _hinting(self, seat: int, hinting: Hinting) -> Match:
        return replace(self, hinting=self.hinting | {seat: hinting})
