"""The requests about profiles, and their answers. See docs/protocol.md.

The client's types are generated from this module.
"""

from typing import Literal, TypeAlias, TypedDict

from hukum.server.fields import MAX_NOTE_LENGTH as MAX_NOTE_LENGTH
from hukum.server.fields import SECRET_DIGITS as SECRET_DIGITS
from hukum.server.fields import FaceName, MatchId, ProfileId, ProfileSecret, ReportNote

PROVISIONAL_MATCHES = 10
"""A rating is provisional until it rests on so many."""

# How long things are kept, in days.
MATCH_DAYS = 365
PROFILE_DAYS = 730
"""Since it was last used."""
REPORT_DAYS = 180
LEADER_DAYS = 90
"""A leaderboard has those who have played a rated match within this time."""

RatedGame: TypeAlias = Literal["callbreak", "spades"]

MatchPart: TypeAlias = Literal["played", "idle", "left", "joined"]
"""How somebody took part in a match."""

ReportReason: TypeAlias = Literal["name", "talk", "stalling", "cheating"]


class SecretRequest(TypedDict):
    secret: ProfileSecret


class NewProfileRequest(SecretRequest):
    name: str
    face: FaceName


class ProfileRequest(SecretRequest):
    """What is null stays as it is."""

    name: str | None
    face: FaceName | None


class MatchesRequest(SecretRequest):
    match: MatchId | None
    """The last that the asker has seen. Without one, the list starts at its beginning."""


class ResultRequest(SecretRequest):
    match: MatchId


class BlockRequest(SecretRequest):
    profile: ProfileId
    blocked: bool


class ReportRequest(SecretRequest):
    profile: ProfileId
    reason: ReportReason
    note: ReportNote


class LeadersRequest(TypedDict):
    game: RatedGame
    profile: ProfileId | None
    """Whose row to add, if it is not among the first."""


class PublicProfile(TypedDict):
    id: str
    name: str
    face: str


class Blocks(TypedDict):
    blocked: list[PublicProfile]


class OwnProfile(PublicProfile, Blocks):
    banned: bool
    name_fixed: bool
    """The operator has given it its name."""
    address: str | None
    """What links start with, where the server knows better than the browser does."""


class RatingView(TypedDict):
    game: RatedGame
    rating: int
    matches: int
    history: list[int]
    """The rating before its latest matches and after each of them."""


class Ratings(TypedDict):
    ratings: list[RatingView]


class RatingChange(TypedDict):
    game: RatedGame
    before: int
    after: int
    provisional: bool


class MatchResult(TypedDict):
    match: str
    preset: str
    ended: float
    place: int
    part: MatchPart
    rating: RatingChange | None


class MatchResults(TypedDict):
    results: list[MatchResult]
    """Latest first."""
    more: bool


class StoredMatch(TypedDict):
    match: str
    seat: int
    ended: float
    record: str


class StoredMatches(TypedDict):
    matches: list[StoredMatch]
    """Oldest first."""
    more: bool


class Leader(PublicProfile):
    rank: int | None
    """None for a rating that is not on the board."""
    rating: int
    matches: int


class Leaderboard(TypedDict):
    leaders: list[Leader]
    bots: dict[str, int]
    """Each level's rating."""
