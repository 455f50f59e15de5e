"""The requests about profiles, and their answers. See docs/protocol.md.

The client's types are generated from this module.
"""

from typing import TypedDict

SECRET_DIGITS = 32
"""Of a profile's secret, which is also its recovery code."""


class NewProfileRequest(TypedDict):
    secret: str
    name: str
    face: str


class ProfileRequest(TypedDict):
    """What is null stays as it is."""

    secret: str
    name: str | None
    face: str | None


class OwnProfile(TypedDict):
    id: str
    name: str
    face: str
    banned: bool
    name_fixed: bool
    """The operator has given it its name."""
