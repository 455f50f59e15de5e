"""The standard streams, which may be closed, full, or unable to show a suit."""

import codecs
import contextlib
import io
import os
import sys

_PLAIN = str.maketrans(
    dict(zip("♠♥♣♦→−·×’“”", 'SHCD>-|x\'""', strict=True)) | {"…": "...", "±": "+/-"}
)


def prepare_streams() -> None:
    """Stand in for any stream that is closed, and let the others take any text."""
    codecs.register_error("hukum-plain", _spell_plainly)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            # In this order, each takes the descriptor that its stream left free.
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode))
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="replace" if mode == "r" else "hukum-plain")


def finish_output() -> None:
    """Raises `OSError` if what was printed has not all been written."""
    sys.stdout.flush()
    if sys.__stdout__ is None:
        raise OSError("cannot write the output: it is closed")


def abandon_output() -> None:
    """Write what can be written and drop the rest, or Python would complain again as it exits."""
    with contextlib.suppress(OSError):
        sys.stdout.flush()
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _spell_plainly(error: UnicodeError) -> tuple[str, int]:
    """A pipe on Windows has no suit symbols, so A♠ becomes AS there, and other letters escapes."""
    assert isinstance(error, UnicodeEncodeError)
    plain = error.object[error.start : error.end].translate(_PLAIN)
    return plain.encode("ascii", "backslashreplace").decode(), error.end
