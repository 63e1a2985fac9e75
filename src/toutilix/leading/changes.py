"""What a leader can change in a group."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from toutilix.language.classlist import read_names
from toutilix.leading.group import (
    Group,
    Material,
    Preset,
    Pupil,
    TableNumber,
    TableSize,
    read_title,
    shared_out,
)
from toutilix.rules.game import Tagged
from toutilix.rules.refusal import Refusal
from toutilix.tables.seats import Help, read_name


class SetMaterial(Tagged, frozen=True):
    material: Material


class AddPupils(Tagged, frozen=True):
    names: str
    """As they were typed, pasted or saved."""


class MovePupil(Tagged, frozen=True):
    pupil: int
    table: TableNumber
    swap_with: int | None = None
    """A pupil of that table, who takes the seat that is left."""


class HelpPupil(Tagged, frozen=True):
    pupil: int
    help: Help


class ReplaceSlip(Tagged, frozen=True):
    pupil: int


class ErasePupil(Tagged, frozen=True):
    pupil: int


class SeatLeader(Tagged, frozen=True):
    table: TableNumber | None


class Regroup(Tagged, frozen=True):
    """Draws new tables by lot."""

    size: TableSize


class SavePreset(Tagged, frozen=True):
    name: str
    material: Material


class DropPreset(Tagged, frozen=True):
    name: str


type Change = (
    SetMaterial
    | AddPupils
    | MovePupil
    | HelpPupil
    | ReplaceSlip
    | ErasePupil
    | SeatLeader
    | Regroup
    | SavePreset
    | DropPreset
)
type SlipKey = Callable[[int, int], str]
"""The key for a pupil's id, after so many replaced slips."""
type Shuffle = Callable[[list[int]], None]


def changed(group: Group, change: Change, slip_key: SlipKey, shuffle: Shuffle) -> Group:
    match change:
        case SetMaterial(material):
            return replace(group, material=material.checked())
        case AddPupils(text):
            return enrolled(group, read_names(text).names, group.free_seats(), slip_key)
        case MovePupil(pupil, table, swap_with):
            if swap_with is not None:
                group = _with(group, group.pupil(swap_with).moved(group.pupil(pupil).table))
            return _with(group, group.pupil(pupil).moved(table))
        case HelpPupil(pupil, wanted):
            return _with(group, replace(group.pupil(pupil), help=wanted))
        case ReplaceSlip(pupil):
            slips = group.pupil(pupil).slips + 1
            return _with(
                group, replace(group.pupil(pupil), slips=slips, key=slip_key(pupil, slips))
            )
        case ErasePupil(pupil):
            kept = tuple(each for each in group.pupils if each.id != pupil)
            return replace(group, pupils=kept, erasing=(*group.erasing, group.pupil(pupil)))
        case SeatLeader(table):
            return replace(group, plays_at=table)
        case Regroup(size):
            shuffle(tables := list(shared_out(len(group.pupils), size)))
            drawn = zip(group.pupils, tables, strict=True)
            pupils = tuple(pupil.moved(table) for pupil, table in drawn)
            return replace(group, pupils=pupils, plays_at=None)
        case SavePreset(typed, material):
            if not (name := read_title(typed)):
                raise Refusal("leading.no_preset_name")
            return replace(group, presets=(*_others(group, name), Preset(name, material.checked())))
        case DropPreset(name):
            return replace(group, presets=_others(group, name))


def enrolled(group: Group, names: Iterable[str], tables: Iterable[int], slip_key: SlipKey) -> Group:
    new = [
        Pupil(number, read_name(name), table, slip_key(number, 0))
        for number, (name, table) in enumerate(zip(names, tables, strict=False), group.next_pupil)
    ]
    return replace(group, pupils=(*group.pupils, *new), next_pupil=group.next_pupil + len(new))


def _with(group: Group, new: Pupil) -> Group:
    return replace(group, pupils=tuple(new if old.id == new.id else old for old in group.pupils))


def _others(group: Group, name: str) -> tuple[Preset, ...]:
    return tuple(preset for preset in group.presets if preset.name != name)
