"""A profile is a name, a face and a secret, of which the server keeps only the hash."""

from __future__ import annotations

import secrets
from hashlib import sha256
from typing import TYPE_CHECKING, Any, NamedTuple

from sqlalchemy import Connection, insert, select, union, update
from sqlalchemy.exc import IntegrityError

from hukum.server.room import Identity
from hukum.server.storage.schema import blocks, profiles
from hukum.table import RefusedError
from hukum.table.seats import tidy_name

if TYPE_CHECKING:
    from hukum.server.storage import Store

DAY = 24 * 3600
RENAMED_SECONDS = 30 * DAY
"""How long a name that the operator has given cannot be changed."""


class Profile(NamedTuple):
    id: str
    """Anybody may know it."""
    name: str
    face: str
    is_banned: bool = False
    renamed: float | None = None
    """When the operator last renamed it."""

    @property
    def identity(self) -> Identity:
        return Identity(self.id, self.face)

    def is_name_fixed(self, now: float) -> bool:
        return self.renamed is not None and now < self.renamed + RENAMED_SECONDS

    def called(self, wish: str, now: float) -> str:
        """The name that its player goes by after asking for this one."""
        return self.name if self.is_name_fixed(now) else tidy_name(wish)


PROFILES = select(*(profiles.c[field] for field in Profile._fields))


class Players:
    """The profiles, for the event loop. Every method may raise `StorageError`."""

    def __init__(self, store: Store) -> None:
        self._store = store

    async def identify(self, secret: str) -> Profile:
        """Whose request this is."""
        return await self._store.read(lambda db: identify(db, secret))

    async def admit(self, secret: str | None) -> Profile | None:
        """Who wants to play. Anybody may without a profile, and nobody with a banned one."""
        if secret is None:
            return None
        try:
            profile = await self.identify(secret)
        except RefusedError:
            return None
        if profile.is_banned:
            raise RefusedError("refused-banned")
        return profile

    async def shunned(self, profile: str) -> set[str]:
        """The profiles that this one has blocked, and those that have blocked it."""
        query = union(
            select(blocks.c.other).where(blocks.c.profile == profile),
            select(blocks.c.profile).where(blocks.c.other == profile),
        )
        return await self._store.read(lambda db: set(db.scalars(query)))

    async def moderated(self, now: float) -> dict[str, Profile]:
        """Those that the operator has changed lately enough for a table to hold the old state."""
        query = PROFILES.where(profiles.c.moderated > now - RENAMED_SECONDS)
        return await self._store.read(lambda db: {r.id: Profile(*r) for r in db.execute(query)})

    async def create(self, secret: str, name: str, face: str, now: float) -> Profile:
        """Asking again with the same secret gives the same profile."""
        new = Profile(secrets.token_hex(8), tidy_name(name), face)
        row = new._asdict() | {"digest": _digest(secret), "seen": now}
        try:
            await self._store.write(lambda db: db.execute(insert(profiles), row))
        except IntegrityError:
            return await self.identify(secret)
        return new

    async def update(self, secret: str, name: str | None, face: str | None, now: float) -> Profile:
        """Change whatever is given, and note that the profile is in use."""

        def write(db: Connection) -> Profile:
            profile = identify(db, secret)
            changes: dict[str, Any] = {} if face is None else {"face": face}
            if name is not None and not profile.is_name_fixed(now):
                changes["name"] = tidy_name(name)
            db.execute(update(profiles).filter_by(id=profile.id).values(seen=now, **changes))
            return profile._replace(**changes)

        return await self._store.write(write)


def identify(db: Connection, secret: str) -> Profile:
    row = db.execute(PROFILES.filter_by(digest=_digest(secret))).first()
    if row is None:
        raise RefusedError("refused-no-profile")
    return Profile(*row)


def find(db: Connection, id: str) -> Profile | None:
    row = db.execute(PROFILES.filter_by(id=id)).first()
    return None if row is None else Profile(*row)


def _digest(secret: str) -> str:
    """The secret is random and long, so a slow hash would add nothing."""
    return sha256(secret.encode()).hexdigest()
