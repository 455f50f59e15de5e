"""Reading the files that people hand to a command."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from hukum.decoding import decode
from hukum.game import HukumError, Match, RecordError
from hukum.game.errors import quoted
from hukum.game.record import from_record

MAX_BYTES = 16 * 2**20
"""About 8,000 five-deal matches."""
MAX_RECORDS = 50_000
MAX_DEPTH = 32

_SPACE = re.compile(r"[\s\ufeff\x1a]*")
_LINE = re.compile(r"[^\s\ufeff\x1a][^\r\n]*")
_DECODER = json.JSONDecoder()


def read_bytes(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise HukumError(f"cannot read {path}: {error.strerror}") from None
    if len(data) > most:
        raise HukumError(f"{path} is larger than {most // 2**20} MB")
    return data


def read_records(path: Path) -> list[object]:
    """The records of a file: one laid out in any way, one to a line, a list, or an export.

    One that cannot be read keeps its place as a `RecordError`, so that the others can be.
    """
    values = _values(decode(read_bytes(path, MAX_BYTES)))
    records = list(islice(chain.from_iterable(map(_unwrap, values)), MAX_RECORDS + 1))
    if not records:
        raise RecordError(f"{path} {'is an export with no matches' if values else 'is empty'}")
    if not any(isinstance(each, dict) for each in records):
        first = records[0]
        if isinstance(first, RecordError):
            raise RecordError(f"{path}: {first}")
        raise RecordError(f"{path}: a record is a JSON object, not {quoted(first)}")
    if len(records) > MAX_RECORDS:
        raise RecordError(f"{path} holds more than {MAX_RECORDS:,} records")
    return records


def open_match(records: list[object], number: int, path: Path) -> Match:
    """The match of one record, counted from 1. An error says which it was."""
    if number > len(records):
        raise HukumError(f"{path} has no match {number}: choose 1 to {len(records)}")
    try:
        if isinstance(record := records[number - 1], RecordError):
            raise record
        return from_record(record)
    except RecordError as error:
        where = f"match {number}, " if len(records) > 1 else ""
        raise RecordError(f"{path}: {where}{error}") from None


def names_in(record: object) -> list[str]:
    from hukum.table.saves import players_of

    names = [player.name or f"Seat {seat}" for seat, player in enumerate(players_of(record))]
    # In the arena each bot has two seats.
    return [f"{name} ({at})" if names.count(name) > 1 else name for at, name in enumerate(names)]


def _values(text: str) -> list[object]:
    try:
        return list(islice(_decode_each(text), MAX_RECORDS + 1))
    except RecordError as error:
        # With a record to a line, a line that is damaged or cut short spoils only itself.
        lines = [line[0] for line in islice(_LINE.finditer(text), MAX_RECORDS + 1)]
        likely = (_decode_one(line, "the line") for line in lines if '"deals"' in line)
        if not any(isinstance(value, dict) for value in likely):
            return [error]
        return [_decode_one(line, "the line") for line in lines]


def _unwrap(value: object) -> Iterable[object]:
    match value:
        case {"hukum": "export", **rest}:
            # After the finished matches come those under way, and those that the app set aside.
            stores = (rest.get(name) for name in ("records", "tables", "unreadable"))
            return map(_exported, chain.from_iterable(s for s in stores if isinstance(s, list)))
        case [dict(), *_]:
            return value
    return [value]


def _exported(entry: object) -> object:
    match entry:
        case {"record": str(text), **rest} | {"save": str(text), **rest}:
            return _decode_one(text, f"the exported match {quoted(rest.get('id'))}")
    return RecordError(f"the export has {quoted(entry)} in place of a match")


def _decode_one(text: str, subject: str) -> object:
    try:
        values = list(islice(_decode_each(text, subject), 2))
    except RecordError as error:
        return error.with_traceback(None)
    return values[0] if len(values) == 1 else RecordError(f"{subject} is not one record")


def _decode_each(text: str, subject: str = "the file") -> Iterator[object]:
    at = 0
    while (space := _SPACE.match(text, at)) and space.end() < len(text):
        try:
            value, at = _DECODER.raw_decode(text, space.end())
            is_deep = _is_deep(value)
        except RecursionError:
            is_deep = True
        except ValueError as error:
            raise RecordError(f"{subject} is not JSON: {error}") from None
        if is_deep:
            raise RecordError(
                f"{subject} is nested too deeply: at most {MAX_DEPTH} levels are read"
            )
        yield value


def _is_deep(value: object) -> bool:
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        inner = [
            each.values() if isinstance(each, dict) else each
            for each in level
            if isinstance(each, (dict, list))
        ]
        if not inner:
            return False
        level = list(chain.from_iterable(inner))
    return True
