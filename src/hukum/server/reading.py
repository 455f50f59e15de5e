"""Reading what a client sends: the fields that its message type declares, and no others."""

from collections.abc import Iterable, Mapping
from functools import cache
from types import NoneType
from typing import Any, TypeVar, cast, get_args, get_type_hints, is_typeddict

import msgspec
import orjson

from hukum.server.fields import CommandId
from hukum.server.messages import ClientMessage
from hukum.table import RefusedError, read_command
from hukum.table.messages import PROTOCOL, Command, Refusal
from hukum.table.protocol import FIRST_PROTOCOL

T = TypeVar("T")


def shapes_by_type(shapes: Iterable[Any]) -> dict[str, Any]:
    return {kind: shape for shape in shapes for kind in get_args(get_type_hints(shape)["type"])}


# The table's own commands are read by the code that the browser runs too, which has no msgspec.
_SHAPES = shapes_by_type(set(get_args(ClientMessage)) - set(get_args(Command)))


class MalformedError(RefusedError):
    """Its refusal tells a programmer, in English, what was wrong and where."""

    def __init__(self, cause: object) -> None:
        super().__init__("refused-malformed")
        self._detail = str(cause)

    def message(self, command_id: str | None) -> Refusal:
        return super().message(command_id) | {"detail": self._detail}


def decode(frame: str | bytes) -> dict[str, object]:
    try:
        return msgspec.convert(orjson.loads(frame), dict[str, object])
    except (orjson.JSONDecodeError, msgspec.ValidationError) as error:
        raise MalformedError(error) from None


def command_id(data: Mapping[str, object]) -> str | None:
    """The id to refuse a message by, which may be all of it that can be read."""
    try:
        return msgspec.convert(data.get("id"), CommandId)
    except msgspec.ValidationError:
        return None


def read_message(data: dict[str, object]) -> ClientMessage:
    kind = data.get("type")
    if isinstance(kind, str) and kind in _SHAPES:
        return cast(ClientMessage, read(_SHAPES[kind], data))
    return read_command(data)


def read(shape: type[T], data: Mapping[str, object]) -> T:
    """`shape` is a TypedDict."""
    # First, since the rest of another version's message may well have another shape.
    version, is_versioned = data.get("protocol"), "protocol" in _hints(cast(type, shape))
    if is_versioned and type(version) is int and not FIRST_PROTOCOL <= version <= PROTOCOL:
        raise RefusedError("refused-outdated" if version < PROTOCOL else "refused-server-outdated")
    try:
        return msgspec.convert(_with_nulls(shape, data), shape)
    except msgspec.ValidationError as error:
        raise MalformedError(error) from None


def _with_nulls(shape: Any, data: object) -> object:
    """A field that may be null may be left out, as an older client does with a newer field."""
    if not is_typeddict(shape) or not isinstance(data, dict):
        return data
    return {
        key: _with_nulls(hint, data.get(key))
        for key, hint in _hints(shape).items()
        if key in data or NoneType in get_args(hint)
    }


@cache
def _hints(shape: type) -> dict[str, Any]:
    return get_type_hints(shape)
