"""Deals that neither the server nor a player can choose. docs/friends.md gives the method."""

from dataclasses import dataclass
from hashlib import sha256

CHAIN_LENGTH = 100
"""The most deals that a match can have."""


@dataclass(frozen=True, slots=True)
class Shuffle:
    """One match's hash chain, and what the seats added once its end was published."""

    root: str
    """The chain's secret start, in hex like the rest."""
    commitment: str
    randomness: tuple[str | None, ...] = (None,) * 4

    @classmethod
    def commit(cls, root: str) -> "Shuffle":
        return cls(root, _link(root, 0).hex())

    def link(self, number: int) -> bytes:
        """The server's part of a deal. It hashes to the link of the deal before."""
        return _link(self.root, number)

    def links(self, deals: int) -> list[str]:
        """Those of the first so many deals, in hex, from one walk down the chain."""
        chain = [self.link(deals)]
        for _ in range(deals):
            chain.append(sha256(chain[-1]).digest())
        return [link.hex() for link in reversed(chain[:-1])]

    def __call__(self, number: int) -> bytes:
        """The secret of a deal, or for 0 that of the first dealer."""
        if number == 0:
            return sha256(self(1)).digest()
        added = (bytes.fromhex(each) if each else bytes(32) for each in self.randomness)
        return sha256(self.link(number) + b"".join(added)).digest()


def _link(root: str, number: int) -> bytes:
    link = bytes.fromhex(root)
    for _ in range(CHAIN_LENGTH - number):
        link = sha256(link).digest()
    return link
