"""Logs as one JSON object a line. Nothing that a client sent is ever passed to them."""

import json
import logging
from datetime import UTC, datetime

log = logging.getLogger("hukum")

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "color_message"}


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": record.getMessage().strip(),
            **{key: value for key, value in vars(record).items() if key not in _STANDARD},
        }
        if record.exc_info:
            entry["error"] = self.formatException(record.exc_info)
        return json.dumps(entry, default=str)


def log_to_stderr(level: str) -> None:
    """The level is Hukum's own. Libraries stay at warnings: below that they log whole frames."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    # It warns of each batch that loses a race with another node, which is no fault.
    logging.getLogger("psycopg").setLevel(logging.ERROR)
    log.setLevel(level.upper())
