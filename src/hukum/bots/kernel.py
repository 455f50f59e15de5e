"""What the bots need from a host: a running instance of `data/kernel.wasm`."""

from typing import Protocol

from hukum.game import HukumError

MODEL_BYTES = 1024
"""Room for the kernel's `Model`, which holds only sizes and pointers into the weights."""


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


class Model:
    """One game's networks, loaded into a kernel."""

    def __init__(self, kernel: Kernel, weights: bytes) -> None:
        self._memory = Buffer(kernel, MODEL_BYTES + len(weights))
        self.address = self._memory.address
        self.replace(weights)

    def replace(self, weights: bytes) -> None:
        self._memory.write(bytes(MODEL_BYTES) + weights)
        start = self.address + MODEL_BYTES
        if not self._memory.kernel.call("hukum_read_model", self.address, start, len(weights)):
            raise KernelError("the weights are cut short, or were not made by `hukum train`")
