"""The tokens on pupils' slips. A leader can print them again, yet none is stored.

Each is derived from the group's secret. The database has that secret only as the *seal*: masked by
the leader's token, which it does not have. A new leader's link masks the same secret anew, so the
slips stay good.
"""

import hmac
from base64 import urlsafe_b64encode

SEAL_BYTES = 32
_TOKEN_BYTES = 18


def _masked(value: bytes, token: str) -> bytes:
    mask = hmac.digest(token.encode(), b"seal", "sha256")
    return bytes(a ^ b for a, b in zip(value, mask, strict=True))


def resealed(seal: bytes, token: str, new_token: str) -> bytes:
    return _masked(_masked(seal, token), new_token)


def slip_token(seal: bytes, token: str, pupil: int, slips: int) -> str:
    digest = hmac.digest(_masked(seal, token), f"{pupil} {slips}".encode(), "sha256")
    return urlsafe_b64encode(digest[:_TOKEN_BYTES]).decode()
