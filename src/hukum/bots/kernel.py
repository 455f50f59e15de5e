"""What the bots need from a host: a running instance of `data/kernel.wasm`."""

from typing import Any, Protocol, TypeVar

from hukum.bots import boundary
from hukum.bots.structures import pack, size_of, unpack
from hukum.game import HukumError

T = TypeVar("T", bound=tuple[Any, ...])

WEIGHTS_MARK, MARK_BYTES = b"hukum weights, inputs ", 64
"""A weights file begins with this and the version of its inputs, padded with spaces."""


class KernelError(HukumError):
    """The kernel or its weights cannot be used."""


class Kernel(Protocol):
    """A WebAssembly instance. It imports nothing, and exports `memory` and its functions."""

    def call(self, name: str, /, *arguments: int) -> int:
        """Call an exported function. This may grow the memory, which detaches views of it."""

    def read(self, address: int, size: int, /) -> bytes: ...

    def write(self, address: int, data: bytes, /) -> None: ...


class Buffer:
    """A piece of the kernel's memory, kept for as long as the kernel lives."""

    def __init__(self, kernel: Kernel, size: int) -> None:
        self.kernel, self.size = kernel, size
        self.address = kernel.call("hukum_reserve", size)
        if not self.address:
            raise KernelError(f"the kernel has no room for {size:,} more bytes")

    def write(self, data: bytes) -> int:
        """Put `data` at the start, and return its address."""
        if len(data) > self.size:
            raise KernelError(f"{len(data):,} bytes do not fit in a buffer of {self.size:,}")
        self.kernel.write(self.address, data)
        return self.address

    def read(self, size: int) -> bytes:
        return self.kernel.read(self.address, size)


class Slot(Buffer):
    """Room for one of the structures of `boundary`."""

    def __init__(self, kernel: Kernel, structure: type) -> None:
        super().__init__(kernel, size_of(structure))

    def put(self, value: tuple[Any, ...]) -> int:
        return self.write(pack(value))

    def get(self, structure: type[T]) -> T:
        return unpack(structure, self.read(self.size))


def check_kernel(kernel: Kernel) -> None:
    try:
        fits = kernel.call("hukum_boundary") == boundary.signature()
    except (KeyError, AttributeError):
        fits = False
    if not fits:
        raise KernelError("the kernel is from another version: run `python kernel/build.py` again")


def marked(networks: bytes) -> bytes:
    return (WEIGHTS_MARK + b"%d" % boundary.INPUTS_VERSION).ljust(MARK_BYTES) + networks


def unmarked(weights: bytes) -> tuple[int, bytes]:
    """The version of the inputs, and what follows the mark. The first release wrote no mark."""
    if not weights.startswith(WEIGHTS_MARK):
        return 1, weights
    version = weights[len(WEIGHTS_MARK) : MARK_BYTES].strip().decode(errors="replace")
    if version not in map(str, range(1, boundary.INPUTS_VERSION + 1)):
        raise KernelError(
            f"the weights were trained on version {version} of the inputs, "
            f"and this kernel reads up to version {boundary.INPUTS_VERSION}"
        )
    return int(version), weights[MARK_BYTES:]


class Model:
    """One game's networks, loaded into a kernel."""

    def __init__(self, kernel: Kernel, weights: bytes) -> None:
        check_kernel(kernel)
        self.address = Buffer(kernel, kernel.call("hukum_model_size")).address
        self._networks, self._room = (Buffer(kernel, len(weights) + 1) for _ in range(2))
        self.replace(weights)

    def replace(self, weights: bytes) -> None:
        version, networks = unmarked(weights)
        source = self._networks.write(networks), len(networks), version
        if not self._room.kernel.call(
            "hukum_read_model", self.address, *source, self._room.address
        ):
            raise KernelError("the weights are cut short, or were not made by `hukum train`")
