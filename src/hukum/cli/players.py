"""`hukum reports`, `players`, `rename`, `ban` and `unban`, for whoever runs a server."""

from __future__ import annotations

import time
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar
from unicodedata import category

import typer

from hukum.cli.serve import Data, Database
from hukum.game import HukumError

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from hukum.server.players import Profile

T = TypeVar("T")

Id = Annotated[str, typer.Argument(help="The profile's id, from hukum reports or hukum players.")]


def reports(
    days: Annotated[
        int | None, typer.Option(help="Only so many days back.", min=1, max=9999)
    ] = None,
    data: Data = None,
    database: Database = None,
) -> None:
    """Read what players have reported, oldest first."""
    from hukum.server.players import safety

    since = time.time() - days * 24 * 3600 if days else 0
    found = _transact(data, database, lambda db: safety.reports_since(db, since))
    for each in found:
        when = datetime.fromtimestamp(each.made, UTC).strftime("%Y-%m-%d %H:%M UTC")
        then = "" if each.name == each.about.name else f", then {_quoted(each.name)}"
        print(f"{when}  {each.reason}  {_describe(each.about)}{then}  by {each.by}")
        if each.note:
            print(f"    {_quoted(each.note)}")
    if not found:
        print("There are no reports.")


def players(
    name: Annotated[str, typer.Argument(help="Part of a name.")] = "",
    data: Data = None,
    database: Database = None,
) -> None:
    """List profiles, last used first."""
    from hukum.server.players import safety

    found = _transact(data, database, lambda db: safety.named_like(db, name))
    print("\n".join(map(_describe, found)) or "There is no such profile.")


def rename(id: Id, name: str, data: Data = None, database: Database = None) -> None:
    """Give a profile a name that it must keep for 30 days."""
    from hukum.server.players import safety
    from hukum.table.seats import tidy_name

    if not (tidy := tidy_name(name)):
        raise HukumError("the new name has nothing in it that can be seen")
    _change(data, database, id, lambda db: safety.rename(db, id, tidy, time.time()))


def ban(id: Id, data: Data = None, database: Database = None) -> None:
    """Keep a profile from every table and leaderboard."""
    from hukum.server.players import safety

    _change(data, database, id, lambda db: safety.set_banned(db, id, True, time.time()))


def unban(id: Id, data: Data = None, database: Database = None) -> None:
    """Let a banned profile play again."""
    from hukum.server.players import safety

    _change(data, database, id, lambda db: safety.set_banned(db, id, False, time.time()))


def _change(
    data: Path | None, database: str | None, id: str, change: Callable[[Connection], None]
) -> None:
    from hukum.server.players.profiles import find

    def work(db: Connection) -> Profile:
        if not (id.isascii() and find(db, id)):
            raise HukumError(f"no profile has the id {_quoted(id)}: hukum players lists them")
        change(db)
        changed = find(db, id)
        assert changed is not None
        return changed

    print(_describe(_transact(data, database, work)))


def _transact(data: Path | None, database: str | None, work: Callable[[Connection], T]) -> T:
    from hukum.server.storage import open_database, sqlite_url
    from hukum.server.storage.calls import Call

    engine = open_database(database or sqlite_url(data, must_exist=True))
    call = Call(engine, work)
    call.run()
    engine.dispose()
    return call.outcome.result()


def _describe(profile: Profile) -> str:
    return f"{profile.id} {_quoted(profile.name)}{' (banned)' if profile.is_banned else ''}"


def _quoted(text: str) -> str:
    """On one line, with whatever could steer a terminal written as an escape."""

    def shown(character: str) -> str:
        is_joiner = character in "\u200c\u200d"  # which Indic scripts need
        if category(character) in ("Cc", "Cf", "Cs", "Zl", "Zp") and not is_joiner:
            return character.encode("unicode_escape").decode()
        return f"\\{character}" if character in '"\\' else character

    return f'"{"".join(map(shown, text))}"'
