"""One step of a hint."""

from msgspec import Struct

from toutilix.rules.composix.values import End
from toutilix.rules.refusal import Message


class Hint(Struct, frozen=True):
    message: Message
    shape: tuple[str, ...] = ()
    """Message codes for the parts of a sentence, shown in order after the message."""
    place: int | None = None
    """The pile or line to point at."""
    end: End | None = None
    answer: str = ""
    """The word or sentence, on the last step only."""
