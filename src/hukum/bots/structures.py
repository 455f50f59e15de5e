"""Named tuples as C structures: their bytes, and the declarations that the kernel is built with.

A field is an `int` or a `bool` (32 bits), a `float`, another structure, or any of these annotated
with a `C` type. Every field is aligned as a C compiler would align it.
"""

import struct
from collections.abc import Callable, Iterator
from functools import cache
from math import prod
from typing import Any, NamedTuple, TypeVar, get_args, get_type_hints

T = TypeVar("T", bound=tuple[Any, ...])

CODES = {
    "int8_t": "b",
    "uint8_t": "B",
    "uint16_t": "H",
    "int32_t": "i",
    "uint32_t": "I",
    "uint64_t": "Q",
    "float": "f",
    "double": "d",
}


class C(NamedTuple):
    """A scalar's name or a structure, and the lengths of an array of them."""

    kind: str | type
    shape: tuple[int, ...] = ()


class Field(NamedTuple):
    name: str
    kind: str | type
    shape: tuple[int, ...]
    offset: int


class Layout(NamedTuple):
    fields: tuple[Field, ...]
    size: int
    alignment: int


@cache
def layout(kind: str | type) -> Layout:
    if isinstance(kind, str):
        size = struct.calcsize(CODES[kind])
        return Layout((), size, size)
    fields, end, widest = [], 0, 1
    for name, hint in get_type_hints(kind, include_extras=True).items():
        plain = C({int: "int32_t", bool: "int32_t", float: "float"}.get(hint, hint))
        part, shape = get_args(hint)[-1] if get_args(hint) else plain
        _, size, alignment = layout(part)
        fields.append(Field(name, part, shape, end + -end % alignment))
        end, widest = fields[-1].offset + size * prod(shape), max(widest, alignment)
    return Layout(tuple(fields), end + -end % widest, widest)


def size_of(structure: type) -> int:
    return layout(structure).size


def pack(value: tuple[Any, ...]) -> bytes:
    """An array is given flat, or as its bytes. Zeros fill whatever a short one leaves."""
    fields, size, _ = layout(type(value))
    data = bytearray(size)
    for (name, kind, shape, offset), item in zip(fields, value, strict=True):
        items = item if shape else [item]
        if isinstance(kind, type):
            item = b"".join(map(pack, items))
        elif not isinstance(item, bytes):
            item = struct.pack(f"<{len(items)}{CODES[kind]}", *items)
        if len(item) > layout(kind).size * prod(shape):
            raise ValueError(f"{name} is too long for its {type(value).__name__}")
        data[offset : offset + len(item)] = item
    return bytes(data)


def unpack(structure: type[T], data: bytes, start: int = 0) -> T:
    values = []
    for read, offset, is_array in _readers(structure):
        items = read(data, start + offset)
        values.append(items if is_array else items[0])
    return structure(*values)


@cache
def _readers(structure: type) -> list[tuple[Callable[[bytes, int], tuple[Any, ...]], int, bool]]:
    def reader(kind: str | type, count: int) -> Callable[[bytes, int], tuple[Any, ...]]:
        if isinstance(kind, str):
            return struct.Struct(f"<{count}{CODES[kind]}").unpack_from
        places = [place * size_of(kind) for place in range(count)]
        return lambda data, at: tuple([unpack(kind, data, at + place) for place in places])

    return [
        (reader(f.kind, prod(f.shape)), f.offset, bool(f.shape)) for f in layout(structure).fields
    ]


def declare(structure: type) -> Iterator[str]:
    """The lines of its C declaration, which make the compiler confirm its size."""
    yield "typedef struct {"
    for name, kind, shape, _ in layout(structure).fields:
        lengths = "".join(f"[{length}]" for length in shape)
        yield f"  {kind if isinstance(kind, str) else kind.__name__} {name}{lengths};"
    name = structure.__name__
    yield f"}} {name};"
    yield f'_Static_assert(sizeof({name}) == {size_of(structure)}, "Python packs it otherwise");'
