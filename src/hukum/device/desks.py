"""The earlier names of what is now in `services`."""

from hukum.device.messages import Service as Desk
from hukum.device.services import SERVICES as DESKS
from hukum.device.services import Services as Desks

__all__ = ["DESKS", "Desk", "Desks"]
