"""A file's bytes as text, however it was saved."""

import codecs


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte-order mark, or else Windows' Western encoding."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if data.count(0) > len(data) // 10:
        is_little_endian = data[1::2].count(0) > data[::2].count(0)
        return data.decode("utf-16-le" if is_little_endian else "utf-16-be", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
