"""The score sheet, the recap and the review, after a game or in a replay."""

from collections.abc import Iterable, Iterator, Sequence

import msgspec

from toutilix.bots.review import Review
from toutilix.messages import say
from toutilix.rules.cards import faces_of
from toutilix.rules.composix.view import ComposixView
from toutilix.rules.game import Stopped
from toutilix.rules.games import GameView
from toutilix.rules.longwordix.values import ABCD_POINTS, PENALTY
from toutilix.rules.longwordix.view import LongwordixView
from toutilix.rules.refusal import Message
from toutilix.tables.match import Match
from toutilix.terminal.output import worded
from toutilix.terminal.screens.described import named
from toutilix.terminal.screens.plain import Screen, Sheet


def result_of(match: Match) -> dict[str, object]:
    """An unfinished game has its scores so far, and no winner."""
    outcome = match.outcome or match.game.outcome(match.game.evolve(match.state, Stopped()))
    assert outcome
    return {
        "game": match.game.name,
        "finished": match.outcome is not None,
        "scores": outcome.scores,
        "winners": outcome.winners if match.outcome else (),
        "players": match.started.names,
        "lang": match.started.setup.lang,
    }


def show_sheet(screen: Screen, match: Match) -> None:
    view = _public(match)
    screen.tell("title", "terminal.sheet.final" if match.outcome else "terminal.sheet.so_far")
    rows = (
        _composix_sheet(view, screen.lang)
        if isinstance(view, ComposixView)
        else _longwordix_sheet(view, screen.lang)
    )
    screen.sheet(match.started.names, rows)


def show_recap(screen: Screen, match: Match) -> None:
    if recap := list(_recap(match)):
        screen.tell("title", "terminal.recap")
        for message in recap:
            screen.announce("note", message)
    show_sheet(screen, match)


def review_as_json(reviewed: Review, lang: str) -> dict[str, object]:
    turns = [
        {
            "seat": turn.seat,
            "played": _worded(turn.played, lang),
            "doubted": turn.doubted,
            "found": _worded(turn.found, lang),
        }
        for turn in reviewed.turns
    ]
    to_learn = msgspec.to_builtins(reviewed.to_learn)
    return {"turns": turns, "praise": _worded(reviewed.praise, lang), "to_learn": to_learn}


def show_review(screen: Screen, reviewed: Review, names: Sequence[str]) -> None:
    for number, turn in enumerate(reviewed.turns, start=1):
        cards = _cards_in_play(turn.view, screen.lang)
        screen.tell(
            "title", "terminal.review.turn", turn=number, name=names[turn.seat], cards=cards
        )
        for message in turn.played:
            screen.announce("news", message)
        if turn.doubted:
            screen.tell("note", "terminal.review.doubted")
        for message in turn.found:
            screen.announce("hint", message)
    if reviewed.praise:
        screen.tell("title", "terminal.review.praise")
    for message in reviewed.praise:
        screen.announce("note", message)
    for name, words in zip(names, reviewed.to_learn, strict=True):
        if words:
            screen.tell("title", "terminal.review.to_learn", name=name)
        for each in words:
            screen.tell("note", "cli.define.meaning", word=each.word, meaning=each.definition)


def _public(match: Match) -> GameView:
    view: GameView = match.game.view(match.state, None, ())
    return view


def _worded(messages: Iterable[Message], lang: str) -> list[str]:
    return [worded(lang, message) for message in messages]


def _cards_in_play(view: GameView, lang: str) -> str:
    if isinstance(view, LongwordixView):
        hand, tops = named(faces_of(view.hand), lang), named(view.tops, lang)
        return say(lang, "terminal.review.longwordix", hand=hand, tops=tops)
    lines = ", ".join(named(faces_of(line.cards), lang) for line in view.lines)
    return say(lang, "terminal.review.composix", lines=lines)


def _recap(match: Match) -> Iterator[Message]:
    view, names = _public(match), match.started.names
    if isinstance(view, LongwordixView):
        for seat, name in enumerate(names):
            if words := [turn.word for turn in view.history if turn.seat == seat and turn.word]:
                yield Message("terminal.named", {"name": name, "text": ", ".join(words)})
        doubted = [(turn.seat, turn.word) for turn in view.history if turn.doubted]
    else:
        doubted = [(said.seat, said.sentence) for said in view.history if said.doubted]
    for seat, text in doubted:
        yield Message("terminal.recap.doubted", {"name": names[seat], "text": text})
    if match.taken_back:
        yield Message("terminal.recap.taken_back", {"count": len(match.taken_back)})


def _longwordix_sheet(view: LongwordixView, lang: str) -> Sheet:
    players = view.players
    rows = {
        "abcd": [(each.abcd, ABCD_POINTS, each.score.abcd) for each in players],
        "discards": [(len(each.discards), -PENALTY, each.score.discards) for each in players],
        "firecrackers": [
            (each.firecrackers, -PENALTY, each.score.firecrackers) for each in players
        ],
        "hand": [(each.hand, -1, each.score.hand) for each in players],
    }
    if view.options.draw_pile_costs:
        rows["draw"] = [(each.draw, -1, each.score.draw) for each in players]
    sums = {
        row: [f"{cards} × {worth} = {points}" if cards else "0" for cards, worth, points in cells]
        for row, cells in rows.items()
    } | {"total": [str(each.score.total) for each in players]}
    return [(say(lang, f"terminal.sheet.{row}"), cells) for row, cells in sums.items()]


def _composix_sheet(view: ComposixView, lang: str) -> Sheet:
    hands = zip(*(each.takings for each in view.players), strict=True)
    rows = [
        (say(lang, "terminal.sheet.hand_number", hand=number), list(map(str, takings)))
        for number, takings in enumerate(hands, start=1)
    ]
    return [*rows, (say(lang, "terminal.sheet.won"), [str(each.won) for each in view.players])]
