"""What goes over the wire for leading. The client's types are generated from these too."""

from msgspec import Struct

from toutilix.leading.changes import Change
from toutilix.leading.glance import Glance
from toutilix.leading.group import Material, Preset, TableSize
from toutilix.rules.game import Tagged
from toutilix.rules.refusal import Message
from toutilix.server.protocol import Token
from toutilix.tables.seats import Help


class NewGroup(Struct, frozen=True):
    names: str
    """As they were typed, pasted or saved."""
    leader: str
    material: Material
    name: str = ""
    size: TableSize = 4
    leader_plays: bool = False


class GroupLink(Struct, frozen=True):
    id: str
    token: str


class NewLink(Struct, frozen=True):
    token: Token
    """Random, from the client, so that a lost answer cannot lock the leader out."""


class Deal(Tagged, frozen=True):
    """Starts a game at every table that has none going on."""

    same: bool = False
    """Every table gets the same shuffle."""


class PauseAll(Tagged, frozen=True):
    paused: bool


class EndAll(Tagged, frozen=True):
    pass


type GroupCommand = Change | Deal | PauseAll | EndAll


class PupilView(Struct, frozen=True):
    id: int
    name: str
    table: int
    help: Help
    token: str
    """For their slip."""


class GroupView(Struct, frozen=True):
    version: int
    name: str
    leader: str
    material: Material
    plays_at: int | None
    most_seats: int
    pupils: tuple[PupilView, ...]
    presets: tuple[Preset, ...]


class Overview(Struct, frozen=True):
    version: int
    """The group's: when it changes, there is a new `GroupView` to ask for."""
    tables: tuple[Glance, ...]


class PupilSeat(Struct, frozen=True):
    name: str
    table: int
    code: str


class ListText(Struct, frozen=True):
    text: str


class ListRead(Struct, frozen=True):
    items: tuple[str, ...]
    notes: tuple[Message, ...]
    """What was left out or changed, and why."""
    more_notes: int
