"""How the rules say no, in a form that any language can word."""

from msgspec import Struct


class Message(Struct, frozen=True):
    """A key of the message catalogue, with the values for its placeholders."""

    code: str
    params: dict[str, str | int] = {}


class Refusal(Exception):
    """A command that cannot be carried out. Nothing has changed."""

    def __init__(self, code: str, /, **params: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.params = params

    @property
    def message(self) -> Message:
        return Message(self.code, self.params)
