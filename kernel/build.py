"""Compiles the kernel with the C compiler in the `ziglang` package.

`python kernel/build.py` writes the WebAssembly that ships. `python kernel/build.py kernel.so`
writes a library for this machine's x86-64 processor instead: it gives the same answers several
times faster, for training and long measurements.
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

SOURCES = Path(__file__).resolve().parent
SHIPPED = SOURCES.parent / "src/hukum/bots/data/kernel.wasm"

# A fused multiply-add rounds differently, and every build must give the same bits.
COMMON = "-std=c11 -O3 -g0 -s -ffp-contract=off -fno-math-errno -Wall -Wextra -Werror"
WEBASSEMBLY = (
    "--target=wasm32-freestanding -nostdlib -Wl,--no-entry "
    "-mcpu=mvp+simd128+bulk_memory+sign_ext+nontrapping_fptoint"
)
NATIVE = "-march=native -shared -fPIC -fvisibility=hidden"


def boundary_header() -> str:
    sys.path.insert(0, str(SOURCES.parent / "src"))
    from hukum.bots import boundary

    return f"{boundary.header()}\nenum {{ SIGNATURE = {boundary.signature()} }};\n"


def build(out: Path) -> None:
    """Write the kernel to `out`: WebAssembly if it ends in `.wasm`, or else a native library."""
    out.parent.mkdir(parents=True, exist_ok=True)
    flags = f"{COMMON} {WEBASSEMBLY if out.suffix == '.wasm' else NATIVE}".split()
    sources = sorted(SOURCES.glob("*.c"))
    with TemporaryDirectory() as folder:
        Path(folder, "boundary.h").write_text(boundary_header())
        command = [sys.executable, "-m", "ziglang", "cc", *flags, "-I", folder]
        subprocess.run([*command, *sources, "-o", out], check=True)


if __name__ == "__main__":
    build(Path(sys.argv[1]) if len(sys.argv) > 1 else SHIPPED)
