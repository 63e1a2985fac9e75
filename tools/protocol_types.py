"""Writes the client's TypeScript types from the protocol: `python -m tools.protocol_types`.

JSON Schema would mark every field with a default as optional, though the server always sends it.
"""

import json
from enum import Enum
from pathlib import Path
from typing import Any, TypeAliasType

from msgspec import inspect

from toutilix.bots.review import Review
from toutilix.language import toolbox
from toutilix.leading.glance import Projected
from toutilix.leading.recap import Recap
from toutilix.leading.worksheet import Worksheet, WorksheetRequest
from toutilix.rules import games
from toutilix.server import leader_protocol, protocol
from toutilix.tables import commands

TARGET = Path(__file__).parent.parent / "web" / "src" / "protocol.ts"

_SENT: list[Any] = [
    protocol.Reply,
    protocol.Polled,
    protocol.Ticket,
    protocol.Invitation,
    protocol.Welcome,
    protocol.QrCode,
    protocol.FoundWords,
    toolbox.Definition,
    toolbox.Checked,
    toolbox.Composed,
    Review,
    leader_protocol.GroupLink,
    leader_protocol.GroupView,
    leader_protocol.Overview,
    leader_protocol.PupilSeat,
    leader_protocol.ListRead,
    Projected,
    Recap,
    Worksheet,
]
_RECEIVED: list[Any] = [
    protocol.Request,
    protocol.Hello,
    protocol.NewTable,
    protocol.Join,
    protocol.QrRequest,
    protocol.ToolRequest,
    leader_protocol.NewGroup,
    leader_protocol.GroupCommand,
    WorksheetRequest,
]
_UNIONS = [
    protocol.Reply,
    protocol.Request,
    commands.Command,
    games.Move,
    games.GameView,
    leader_protocol.GroupCommand,
]


class _Writer:
    def __init__(self) -> None:
        self.declarations: dict[str, str] = {}
        self._classes: dict[str, type] = {}
        self.sent = True

    def name(self, info: inspect.Type) -> str:
        match info:
            case inspect.StructType():
                return self._interface(info)
            case inspect.UnionType(types):
                return " | ".join(dict.fromkeys(map(self.name, types)))
            case inspect.VarTupleType() | inspect.ListType():
                item = self.name(info.item_type)
                return f"({item})[]" if "|" in item else f"{item}[]"
            case inspect.TupleType(items):
                return f"[{', '.join(map(self.name, items))}]"
            case inspect.DictType():
                return f"Record<string, {self.name(info.value_type)}>"
            case inspect.LiteralType(values):
                return " | ".join(map(json.dumps, values))
            case inspect.EnumType(members):
                return " | ".join(json.dumps(each.value) for each in list[Enum](members))
        return _PLAIN[type(info)]

    def _interface(self, info: inspect.StructType) -> str:
        name = info.cls.__name__
        if name in self._classes:
            if self._classes[name] is not info.cls:
                raise ValueError(f"two types of the protocol are called {name}")
            return name
        self._classes[name] = info.cls
        complete = self.sent and not info.cls.__struct_config__.omit_defaults
        fields = [f"{info.tag_field}: {json.dumps(info.tag)}"] if info.tag else []
        for field in info.fields:
            optional = "" if field.required or complete else "?"
            fields.append(f"{field.encode_name}{optional}: {self.name(field.type)}")
        body = "".join(f"  {field};\n" for field in fields)
        self.declarations[name] = f"export interface {name} {{\n{body}}}\n"
        return name

    def alias(self, alias: TypeAliasType) -> None:
        union = self.name(inspect.type_info(alias))
        self.declarations[alias.__name__] = f"export type {alias.__name__} = {union};\n"


_PLAIN: dict[type, str] = {
    inspect.BoolType: "boolean",
    inspect.FloatType: "number",
    inspect.IntType: "number",
    inspect.NoneType: "null",
    inspect.StrType: "string",
}


def typescript() -> str:
    writer = _Writer()
    for info in inspect.multi_type_info(_SENT):
        writer.name(info)
    writer.sent = False
    for info in inspect.multi_type_info(_RECEIVED):
        writer.name(info)
    for alias in _UNIONS:
        writer.alias(alias)
    header = "// Generated from the Python types by `python -m tools.protocol_types`.\n"
    return "\n".join([header, *(text for _, text in sorted(writer.declarations.items()))])


if __name__ == "__main__":
    TARGET.write_text(typescript(), "utf-8", newline="\n")
