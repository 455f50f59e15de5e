"""Where the terminal keeps its unfinished match, and the records of earlier ones."""

import json
import secrets
import time
from pathlib import Path

from hukum.cli.files import read_records
from hukum.game import HukumError, RecordError
from hukum.table import Table, from_save, table_record, to_save


class ShelfError(HukumError):
    """The match cannot be saved or read, so play must stop."""


class Shelf:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._save = folder / "terminal.json"
        self._seen = self._stored()

    def unfinished(self, seed: int | None) -> Table | None:
        if self._seen is None:
            return None
        try:
            return from_save(read_records(self._save)[0], seed)
        except RecordError as error:
            aside = self._save.replace(self._folder / f"unreadable-{secrets.token_hex(4)}.json")
            raise ShelfError(
                f"the saved match cannot be read, and is now {aside}: {error}"
            ) from None

    def save(self, table: Table) -> None:
        self._check_unchanged()
        self._seen = _write(self._save, to_save(table))

    def put_away(self, table: Table) -> Path:
        """An unfinished match is kept as a save, which is a record that can also be played on."""
        self._check_unchanged()
        started = time.strftime("%Y-%m-%d-%H%M", time.localtime(table.started))
        path = self._folder / "records" / f"{started}-{secrets.token_hex(3)}.json"
        _write(path, table_record(table) if table.match.is_over else to_save(table))
        self._save.unlink(missing_ok=True)
        self._seen = None
        return path

    def _check_unchanged(self) -> None:
        if self._stored() != self._seen:
            raise ShelfError(
                "another terminal has played on since: `hukum play` goes on from its last move"
            )

    def _stored(self) -> bytes | None:
        try:
            return self._save.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise ShelfError(f"cannot read {self._save}: {error.strerror}") from None


def _write(path: Path, data: object) -> bytes:
    """Whole or not at all, so that Ctrl-C cannot leave half a file."""
    content = json.dumps(data).encode() + b"\n"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        (draft := path.with_suffix(".new")).write_bytes(content)
        draft.replace(path)
    except OSError as error:
        raise ShelfError(f"cannot save in {path.parent}: {error.strerror}") from None
    return content
