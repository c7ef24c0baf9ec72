"""Proof that a throw was chosen first: a commitment, as cryptographers call it."""

import os
from hashlib import sha256
from typing import NamedTuple, Self

from outwit.rps._throws import Throw


class Seal(NamedTuple):
    """Show `digest` before the round and `text` after it. Anyone can check that they match."""

    throw: Throw
    salt: str

    @classmethod
    def of(cls, throw: Throw) -> Self:
        """Without a secret salt, hashing three words would open any seal. Seeds are not secret."""
        return cls(throw, os.urandom(16).hex())

    @property
    def text(self) -> str:
        return f"{self.throw}:{self.salt}"

    @property
    def digest(self) -> str:
        return sha256(self.text.encode()).hexdigest()
