"""People at an event on a real server."""

from websockets.sync.client import connect

from hukum.table.messages import PROTOCOL
from tests.server.events.evenings import PLAN
from tests.server.people import Someone
from tests.server.processes import PATIENCE
from tests.server.visitor import Visitor


def knock(site, code, secret=None):
    url = site.server.socket_url.replace("/socket", "/event-socket")
    options = {"proxy": None, "max_queue": None, "open_timeout": PATIENCE}
    visitor = Visitor(site.enter_context(connect(url, additional_headers=site.headers, **options)))
    visitor.send(type="hello", protocol=PROTOCOL, event=code, secret=secret)
    return visitor


class Entrant(Someone):
    event = property(lambda self: self.line.latest["event"])
    number = property(lambda self: self.event["you"]["entrant"])

    def create(self, plays=True, **plan):
        fields = {"secret": self.secret, "name": self.name, "plays": plays, "plan": PLAN | plan}
        return self.attend(self.site.post("/api/events", **fields).json()["code"])

    def attend(self, code):
        self.line = knock(self.site, code, self.secret)
        self.line.next("event")
        return self

    def enter(self, code):
        self.attend(code).line.do("enter", name=self.name)
        return self

    def sees(self, **fields):
        self.line.until(lambda: fields.items() <= self.event.items())
        return self.event

    def sit(self):
        self.line.until(lambda: self.event["you"]["table"])
        table = self.visit(self.event["you"]["table"])
        table.do("sit", name="")
        table.attempt("shuffle", commitment=table.room["commitment"], randomness="ab" * 32)
        return table

    def hurry_all(self):
        for table in self.event["tables"]:
            self.line.attempt("hurry", code=table["code"])


def gathering(site, people, **plan):
    """The organiser, who plays, and then the others."""
    organiser = Entrant(site, "Player 1").create(**plan)
    code = organiser.event["code"]
    return [organiser, *(Entrant(site, f"Player {n}").enter(code) for n in range(2, people + 1))]
