"""Clients that have profiles."""

from typing import NamedTuple

from hukum.table.messages import PROTOCOL
from tests.server.players.tables import new_secret
from tests.server.visitor import OPTIONS


class Member(NamedTuple):
    site: object
    secret: str
    id: str

    def ask(self, path="", **fields):
        """The answer, or the code of the refusal."""
        fields = {"name": None, "secret": self.secret} | fields
        answer = self.site.post(f"/api/profile{path}", **fields).json()
        return answer["reason"]["code"] if "reason" in answer else answer

    def knock(self, code, token=None):
        visitor = self.site.connect()
        visitor.send(type="hello", protocol=PROTOCOL, code=code, token=token, secret=self.secret)
        return visitor


def member(site, name="Asha"):
    secret = new_secret()
    made = site.post("/api/profiles", secret=secret, name=name, face="owl")
    return Member(site, secret, made.json()["id"])


def seat_members(site, members, rules="callbreak,deals=1", **options):
    """Their sockets, in a lobby that is ready to start. They close with `site`."""
    host, *friends = (each._replace(site=site) for each in members)
    ticket = site.post("/api/tables", rules=rules, options=OPTIONS | options, secret=host.secret)
    seated = [host.knock(**ticket.json())]
    for friend in friends:
        seated.append(friend.knock(ticket.json()["code"]))
        seated[-1].do("sit", name="Friend")
    for visitor in seated:
        visitor.settle()
        visitor.shuffle()
    return seated
