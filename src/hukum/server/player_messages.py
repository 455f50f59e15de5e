"""The requests about profiles, and their answers. See docs/protocol.md.

The client's types are generated from this module.
"""

from typing import TypedDict

from hukum.server.fields import SECRET_DIGITS as SECRET_DIGITS
from hukum.server.fields import FaceName, ProfileSecret


class NewProfileRequest(TypedDict):
    secret: ProfileSecret
    name: str
    face: FaceName


class ProfileRequest(TypedDict):
    """What is null stays as it is."""

    secret: ProfileSecret
    name: str | None
    face: FaceName | None


class OwnProfile(TypedDict):
    id: str
    name: str
    face: str
    banned: bool
    name_fixed: bool
    """The operator has given it its name."""
