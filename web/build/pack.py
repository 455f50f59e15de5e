"""Runs inside Pyodide at build time: compiles what the browser will import, and no more.

Bytecode spares every start the compiling, and must come from the Python that will run it.
"""

import marshal
import os
import sys
from collections.abc import Iterable
from importlib import import_module
from importlib.util import MAGIC_NUMBER

SOURCE, BUILD = "/source", "/build"
PACKAGES = ("game", "bots", "coach", "table", "device")

# The standard library imports these only when first needed.
ENCODINGS = ("ascii", "cp437", "cp1252", "latin_1", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le")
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
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED, 9)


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
    used = loaded_from(library)

    # Only now, or the tools of packing would be packed too.
    from pathlib import Path
    from zipfile import ZipFile

    ours = [(name, Path(SOURCE, name).read_bytes()) for name in loaded_from(SOURCE)]
    ours += [("sitecustomize.py", Path(BUILD, "sitecustomize.py").read_bytes())]
    pack("/hukum.zip", ours, keep_docstrings=True)
    with ZipFile(library) as archive:
        pack("/stdlib.zip", [(name, archive.read(name)) for name in used], keep_docstrings=False)
