"""Reading the files that people hand to a command."""

import json
import re
from pathlib import Path

from hukum.game import HukumError, RecordError
from hukum.game.decoding import decode

MAX_BYTES = 16 * 2**20
"""About 8,000 five-deal matches."""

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
    """The JSON values of a file: one laid out in any way, or one to a line."""
    text, decoder, found, at = decode(read_bytes(path, MAX_BYTES)), json.JSONDecoder(), [], 0
    while (space := _SPACE.match(text, at)) and space.end() < len(text):
        try:
            record, at = decoder.raw_decode(text, space.end())
        except RecursionError:
            raise RecordError(f"{path} is nested too deeply to be a record") from None
        except ValueError as error:
            raise RecordError(f"{path} is not JSON: {error}") from None
        found.append(record)
    if not found:
        raise RecordError(f"{path} is empty")
    return found
