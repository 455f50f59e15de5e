"""Runs the bots' kernel on CPython."""

import ctypes
import os
import sys
from pathlib import Path

from hukum.bots.engine import Engine
from hukum.bots.kernel import Kernel, KernelError

DATA = Path(__file__).parent / "bots" / "data"
KERNEL_VARIABLE = "HUKUM_KERNEL"


class WasmKernel:
    """The shipped kernel, in wasmtime."""

    def __init__(self, path: Path) -> None:
        import wasmtime  # slow to import, and most commands never need it

        config = wasmtime.Config()
        if _address_space_is_limited():
            # By default it reserves 4 GB of addresses, which spares it a check on each access.
            config.memory_reservation = config.memory_reservation_for_growth = 32 * 2**20
            config.memory_guard_size = 2**16
            config.parallel_compilation = False  # each thread would reserve a heap
        self._store = wasmtime.Store(wasmtime.Engine(config))
        try:
            module = wasmtime.Module(self._store.engine, path.read_bytes())
        except wasmtime.WasmtimeError as error:
            raise KernelError(f"{path} is not WebAssembly") from error
        exports = wasmtime.Instance(self._store, module, []).exports(self._store)
        memory = exports["memory"]
        assert isinstance(memory, wasmtime.Memory)
        self._memory = memory
        self._functions = {
            name: export for name, export in exports.items() if isinstance(export, wasmtime.Func)
        }

    def call(self, name: str, /, *arguments: int) -> int:
        result: int = self._functions[name](self._store, *arguments)
        return result

    def read(self, address: int, size: int, /) -> bytes:
        return bytes(self._memory.read(self._store, address, address + size))

    def write(self, address: int, data: bytes, /) -> None:
        self._memory.write(self._store, data, address)

    def share(self, address: int, size: int) -> memoryview:
        """The memory itself, not a copy. It must not be used after the memory has grown."""
        memory = self._memory.get_buffer_ptr(self._store, size, address)
        vars(memory)["kernel"] = self  # so that the memory outlives whatever is made from it
        return memoryview(memory)


def _address_space_is_limited() -> bool:
    if sys.platform == "win32":
        return False
    import resource

    return resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY


class NativeKernel:
    """The same sources built for this machine by `python kernel/build.py kernel.so`."""

    def __init__(self, path: Path) -> None:
        try:
            self._library = ctypes.CDLL(str(path.resolve()))
        except OSError as error:
            raise KernelError(f"{path} is not a library for this machine") from error

    def call(self, name: str, /, *arguments: int) -> int:
        function = getattr(self._library, name)
        function.restype = ctypes.c_ssize_t
        result: int = function(*map(ctypes.c_ssize_t, arguments))
        return result

    def read(self, address: int, size: int, /) -> bytes:
        return ctypes.string_at(address, size)

    def write(self, address: int, data: bytes, /) -> None:
        ctypes.memmove(address, data, len(data))


def usable_cores() -> int:
    """How many cores this process may use, given its affinity and its container's limit.

    On Windows it is at most 61, which is all that a pool of processes can have there.
    """
    import loky  # slow to import, and most commands never need it

    cores: int = loky.cpu_count()
    return cores


def load_kernel(path: Path | None = None) -> Kernel:
    """Start the kernel at `path`, or else the one in `HUKUM_KERNEL`, or else the shipped one."""
    path = path or Path(os.environ.get(KERNEL_VARIABLE) or DATA / "kernel.wasm")
    if not path.is_file():
        raise KernelError(f"there is no kernel at {path}: build one with `python kernel/build.py`")
    return WasmKernel(path) if path.suffix == ".wasm" else NativeKernel(path)


def read_weights(game: str, folder: Path = DATA) -> bytes:
    path = folder / f"{game}.weights"
    try:
        return path.read_bytes()
    except OSError as error:
        raise KernelError(f"cannot read {path}: {error.strerror}") from error


def load_engine(folder: Path = DATA) -> Engine:
    """A new engine, with the shipped weights or those that `hukum train` left in `folder`."""
    return Engine(load_kernel(), lambda game: read_weights(game, folder))
