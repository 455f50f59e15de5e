"""The kinds of value that a client may send, each with its limits. `reading.py` holds it to them.

A pattern ends in `\\Z`, since `$` would let a line break through.
"""

from typing import Annotated, TypeAlias

from msgspec import Meta

from hukum.bots.levels import LEVELS
from hukum.table.commands import MAX_ID_LENGTH

CODE_LENGTH = 8
"""Digits, which can be read aloud in any language and typed on a phone's number pad."""

EVENT_CODE_LENGTH = 9
"""One digit more than a table's, so that one field can take either."""

SECRET_DIGITS = 32
"""Of a profile's secret, which is also its recovery code."""

MAX_NOTE_LENGTH = 300

CommandId: TypeAlias = Annotated[str, Meta(pattern=rf"^[\x00-\x7f]{{1,{MAX_ID_LENGTH}}}\Z")]
TableCode: TypeAlias = Annotated[str, Meta(pattern=rf"^[0-9]{{{CODE_LENGTH}}}\Z")]
EventCode: TypeAlias = Annotated[str, Meta(pattern=rf"^[0-9]{{{EVENT_CODE_LENGTH}}}\Z")]
Bytes32: TypeAlias = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
ProfileSecret: TypeAlias = Annotated[str, Meta(pattern=rf"^[0-9]{{{SECRET_DIGITS}}}\Z")]
ProfileId: TypeAlias = Annotated[str, Meta(pattern=r"^[0-9a-f]{16}\Z")]
MatchId: TypeAlias = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]
ReportNote: TypeAlias = Annotated[str, Meta(max_length=MAX_NOTE_LENGTH)]
FaceName: TypeAlias = Annotated[str, Meta(pattern=r"^[a-z0-9-]{0,24}\Z")]
BotLevel: TypeAlias = Annotated[str, Meta(pattern=rf"^({'|'.join(LEVELS)})\Z")]
SeatNumber: TypeAlias = Annotated[int, Meta(ge=0, le=3)]
TurnSeconds: TypeAlias = Annotated[int, Meta(ge=1, le=600)]
