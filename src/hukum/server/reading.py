"""Reading what a client sends: the fields that its message type declares, and no others."""

import re
from collections.abc import Mapping
from functools import cache
from types import UnionType
from typing import Any, Literal, TypeVar, cast, get_args, get_origin, get_type_hints, is_typeddict

import orjson

from hukum.bots.levels import LEVELS
from hukum.game import SEATS
from hukum.server.messages import (
    CODE_LENGTH,
    ClientMessage,
    Hello,
    Ping,
    RoomCommand,
    SayCommand,
)
from hukum.server.player_messages import SECRET_DIGITS
from hukum.table import RefusedError, read_command
from hukum.table.commands import MAX_ID_LENGTH
from hukum.table.messages import PROTOCOL
from hukum.table.protocol import FIRST_PROTOCOL

T = TypeVar("T")

TURN_SECONDS = range(1, 601)

_SHAPES = {
    kind: shape
    for shape in (Hello, Ping, SayCommand, *get_args(RoomCommand))
    for kind in get_args(get_type_hints(shape)["type"])
}
_BYTES_32 = re.compile("[0-9a-f]{64}").fullmatch
_CHECKS: Mapping[str, Any] = {
    "id": lambda value: value.isascii() and 0 < len(value) <= MAX_ID_LENGTH,
    "code": re.compile(f"[0-9]{{{CODE_LENGTH}}}").fullmatch,
    "token": _BYTES_32,
    "key": _BYTES_32,
    "secret": re.compile(f"[0-9]{{{SECRET_DIGITS}}}").fullmatch,
    "face": re.compile("[a-z0-9-]{0,24}").fullmatch,
    "randomness": _BYTES_32,
    "seat": SEATS.__contains__,
    "other": SEATS.__contains__,
    "level": LEVELS.__contains__,
    "turn_seconds": TURN_SECONDS.__contains__,
}


def decode(frame: str | bytes) -> dict[str, object]:
    try:
        data = orjson.loads(frame)
    except orjson.JSONDecodeError:
        raise RefusedError("refused-malformed") from None
    if not isinstance(data, dict):
        raise RefusedError("refused-malformed")
    return data


def command_id(data: Mapping[str, object]) -> str | None:
    """The id to refuse a message by, which may be all of it that can be read."""
    name = data.get("id")
    return name if isinstance(name, str) and _CHECKS["id"](name) else None


def read_message(data: dict[str, object]) -> ClientMessage:
    kind = data.get("type")
    if isinstance(kind, str) and kind in _SHAPES:
        return cast(ClientMessage, read(_SHAPES[kind], data))
    return read_command(data)


def read(shape: type[T], data: Mapping[str, object]) -> T:
    fields = _fields(cast(type, shape))
    # First, since the rest of another version's message may well have another shape.
    version = data.get("protocol")
    if "protocol" in fields and type(version) is int and not FIRST_PROTOCOL <= version <= PROTOCOL:
        raise RefusedError("refused-outdated" if version < PROTOCOL else "refused-server-outdated")
    return cast(T, {key: _field(key, hint, data.get(key)) for key, hint in fields.items()})


@cache
def _fields(shape: type) -> dict[str, Any]:
    return get_type_hints(shape)


def _field(key: str, hint: Any, value: object) -> object:
    if is_typeddict(hint) and isinstance(value, dict):
        return read(hint, value)
    if get_origin(hint) is Literal:
        fits = value in get_args(hint)
    else:
        fits = type(value) in (get_args(hint) if isinstance(hint, UnionType) else (hint,))
    if not fits or (value is not None and key in _CHECKS and not _CHECKS[key](value)):
        raise RefusedError("refused-malformed")
    return value
