"""Runs inside Pyodide at build time: compiles what the browser will import, and no more.

Bytecode spares every start the compiling, and must come from the Python that will run it.
"""

import marshal
import os
import sys
from collections.abc import Iterable
from importlib import import_module
from importlib.util import MAGIC_NUMBER

SOURCE, BUILD, LIBRARIES = "/source", "/build", "/libraries"
PACKAGES = ("game", "bots", "coach", "table", "device")

# The standard library imports these only when first needed.
ENCODINGS = ("ascii", "cp437", "latin_1", "utf_8_sig")
LATE_IMPORTS = ("_strptime", *(f"encodings.{name}" for name in ENCODINGS))


def pack(target: str, sources: Iterable[tuple[str, bytes]], keep_docstrings: bool) -> None:
    import zipfile

    with zipfile.ZipFile(target, "w") as archive:
        for name, source in sorted(sources):
            # Pyodide builds its own signatures from its docstrings.
            optimize = 0 if keep_docstrings or "pyodide" in name else 2
            code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
            unchecked = (1).to_bytes(4, "little") + bytes(8)
            # A ZipInfo has a fixed date, so an unchanged archive keeps its hash.
            entry, data = (
                zipfile.ZipInfo(name + "c"),
                MAGIC_NUMBER + unchecked + marshal.dumps(code),
            )
            # Left uncompressed, the whole takes a third less with Brotli than its parts deflated.
            archive.writestr(entry, data)


def loaded_from(folder: str) -> list[str]:
    files = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
    return [file.removeprefix(folder + "/") for file in files if file.startswith(folder + "/")]


def import_all(package: str) -> None:
    for folder, _, files in os.walk(f"{SOURCE}/hukum/{package}"):
        for name in files:
            if name.endswith(".py"):
                path = f"{folder}/{name}".removeprefix(SOURCE + "/").removesuffix(".py")
                import_module(path.replace("/", ".").removesuffix(".__init__"))


def main() -> None:
    sys.path.insert(0, SOURCE)
    for package in PACKAGES:
        import_all(package)
    for name in LATE_IMPORTS:
        import_module(name)
    library = next(entry for entry in sys.path if entry.endswith(".zip"))
    used, ours = loaded_from(library), loaded_from(SOURCE)

    # What only the opening of a file needs goes apart, but for the parts of a package in use.
    sys.path.append(LIBRARIES)
    import_all("sheets")
    decoding = import_module("hukum.decoding")
    for encoding in decoding.ENCODINGS:
        decoding.decode("Zoë,3,4".encode(encoding, "replace"))
    late = set(loaded_from(library)) - set(used)
    used += [name for name in late if f"{name.partition('/')[0]}/__init__.py" in used]

    # Only now, or the tools of packing would be packed too.
    from pathlib import Path
    from zipfile import ZipFile

    def read(folder: str, names: Iterable[str]) -> list[tuple[str, bytes]]:
        return [(name, Path(folder, name).read_bytes()) for name in names]

    pack("/hukum.zip", read(SOURCE, ours) + read(BUILD, ["sitecustomize.py"]), keep_docstrings=True)
    with ZipFile(library) as archive:
        pack("/stdlib.zip", [(name, archive.read(name)) for name in used], keep_docstrings=False)
        reader = [(name, archive.read(name)) for name in late - set(used)]
    reader += read(SOURCE, set(loaded_from(SOURCE)) - set(ours))
    pack("/reader.zip", reader + read(LIBRARIES, loaded_from(LIBRARIES)), keep_docstrings=False)
