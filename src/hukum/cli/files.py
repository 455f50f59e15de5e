"""Reading the files that people hand to a command."""

import codecs
import json
import re
from pathlib import Path

from hukum.game import HukumError, RecordError

MAX_BYTES = 16 * 2**20
"""About 8,000 five-deal matches."""

_SPACE = re.compile(r"[\s\ufeff\x1a]*")


def read_text(path: Path) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows' Western encoding."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise HukumError(f"cannot read {path}: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise HukumError(f"{path} is larger than {MAX_BYTES // 2**20} MB")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def read_records(path: Path) -> list[object]:
    """The JSON values of a file: one laid out in any way, or one to a line."""
    text, decoder, found, at = read_text(path), json.JSONDecoder(), [], 0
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
