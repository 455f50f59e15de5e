"""Whole messages from a socket's frames, by the method in docs/protocol.md."""

import json


class Assembler:
    def __init__(self):
        self._latest = {}

    def whole(self, frame):
        message = json.loads(frame)
        if message["type"] == "patch":
            message = patched(self._latest[message["of"]], message["changes"])
        self._latest[message["type"]] = message
        if message["type"] == "update" and message["view"]["record"] == "":
            return message | {"view": message["view"] | {"record": self._record()}}
        if message["type"] == "finished":
            return message | {"record": message["record"] or self._record()}
        return message

    def _record(self):
        record = self._latest["record"]["record"]
        return json.dumps(record, ensure_ascii=False, separators=(",", ":"))


def patched(old, change):
    if not isinstance(change, dict):
        return change
    if "=" in change:
        return change["="]
    new = old.copy()
    for key, inner in change.items():
        key = int(key) if isinstance(old, list) else key
        if key == len(new):
            new.append(inner)
        else:
            new[key] = patched(old[key], inner)
    return new
