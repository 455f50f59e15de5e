"""Reading the files that people hand to a command."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from hukum.game import HukumError, RecordError
from hukum.game.decoding import decode

MAX_BYTES = 16 * 2**20
"""About 8,000 five-deal matches."""
MAX_DEPTH = 32

_SPACE = re.compile(r"[\s\ufeff\x1a]*")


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
    """The records of a file: one laid out in any way, one to a line, a list, or an export."""
    found = [
        each
        for value in _values(decode(read_bytes(path, MAX_BYTES)), path)
        for each in _unwrap(value, path)
    ]
    if not found:
        raise RecordError(f"{path} is empty")
    return found


def pick(records: list[object], number: int, path: Path) -> object:
    if number > len(records):
        raise HukumError(f"{path} has no match {number}: choose 1 to {len(records)}")
    return records[number - 1]


def names_in(record: object) -> list[str]:
    from hukum.table.saves import players_of

    names = [player.name or f"Seat {seat}" for seat, player in enumerate(players_of(record))]
    # In the arena each bot has two seats.
    return [f"{name} ({at})" if names.count(name) > 1 else name for at, name in enumerate(names)]


def _unwrap(value: object, path: Path) -> list[object]:
    match value:
        case {"hukum": "export", "records": list(entries)}:
            texts = [each.get("record") if isinstance(each, dict) else None for each in entries]
            return [record for text in texts for record in _values(str(text), path)]
        case [dict(), *_]:
            return list(value)
    return [value]


def _values(text: str, path: Path) -> Iterator[object]:
    decoder, at = json.JSONDecoder(), 0
    while (space := _SPACE.match(text, at)) and space.end() < len(text):
        try:
            value, at = decoder.raw_decode(text, space.end())
            is_deep = _is_deep(value)
        except RecursionError:
            is_deep = True
        except ValueError as error:
            raise RecordError(f"{path} is not JSON: {error}") from None
        if is_deep:
            raise RecordError(f"{path} is nested too deeply: at most {MAX_DEPTH} levels are read")
        yield value


def _is_deep(value: object) -> bool:
    level = [value]
    for _ in range(MAX_DEPTH):
        inner = [
            each.values() if isinstance(each, dict) else each
            for each in level
            if isinstance(each, dict | list)
        ]
        level = [each for values in inner for each in values]
    return any(isinstance(each, dict | list) for each in level)
