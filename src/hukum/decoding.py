"""A file's bytes as text, however it was saved."""

from charset_normalizer import from_bytes

ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_be", "utf_16_le", "cp1252"]


def decode(data: bytes) -> str:
    """Empty for bytes that are no text."""
    # Figures and short names look more like noise than the prose that the default is made for.
    found = from_bytes(data, cp_isolation=ENCODINGS, threshold=0.7, preemptive_behaviour=False)
    return str(found.best() or "")
