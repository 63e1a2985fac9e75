"""The secret that a device holds. Only its hash, the key, is ever stored."""

import hashlib
import secrets


def new_token() -> str:
    return secrets.token_urlsafe(24)


def key_of(token: str) -> str:
    # A token is 192 random bits, so there is nothing for a slow hash to protect.
    return hashlib.sha256(token.encode()).hexdigest()
