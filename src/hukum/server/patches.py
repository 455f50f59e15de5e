"""Sending a socket only what has changed. docs/protocol.md says how a client reads a patch.

A patch is made from two messages that were built for one reader, so it holds nothing else.
"""

from typing import Any

import orjson

from hukum.server.messages import Frame, ServerMessage

PATCHED = ("room", "update", "proof", "record")

_latest_changes: dict[str, tuple[object, object, object]] = {}
"""By field: two values, and the change between them. A table's sockets share most of theirs."""


class Patcher:
    """It remembers what one socket has been sent. Nobody may change a message afterwards."""

    def __init__(self) -> None:
        self._sent: dict[str, Any] = {}

    def frame(self, message: ServerMessage) -> Frame:
        if message["type"] == "update" and message["view"]["record"]:
            message = message | {"view": message["view"] | {"record": ""}}
        elif message["type"] == "finished" and self._is_latest_record(message["record"]):
            return message | {"record": ""}
        kind = message["type"]
        if kind not in PATCHED:
            return message
        earlier, self._sent[kind] = self._sent.get(kind), message
        if earlier is None:
            return message
        changes = _changed_fields(earlier, message)
        if message["type"] == "update" and "events" in changes:
            changes["events"] = message["events"]  # they seldom have much in common
        return {"type": "patch", "of": kind, "changes": changes}

    def _is_latest_record(self, text: str) -> bool:
        latest = self._sent.get("record")
        return latest is not None and orjson.dumps(latest["record"]).decode() == text


def _changed_fields(old: Any, new: Any) -> dict[str, object]:
    if old.keys() != new.keys():
        return {"=": new}
    changes: dict[str, object] = {}
    for key, value in new.items():
        if (was := old[key]) is value or was == value:
            continue
        if not isinstance(value, (dict, list)):
            changes[key] = value
            continue
        latest = _latest_changes.get(key)
        if not (latest and latest[0] is was and latest[1] is value):
            latest = _latest_changes[key] = was, value, _change(was, value)
        changes[key] = latest[2]
    return changes


def _change(old: object, new: object) -> object:
    if isinstance(new, dict):
        return _changed_fields(old, new) if isinstance(old, dict) else {"=": new}
    if not (isinstance(new, list) and isinstance(old, list) and 0 < len(old) <= len(new)):
        return new
    if not isinstance(new[0], dict) and new[: len(old)] != old:
        return new
    return {
        str(place): _change(old[place], item) if place < len(old) else item
        for place, item in enumerate(new)
        if place >= len(old) or item != old[place]
    }
