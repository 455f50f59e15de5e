"""Profiles for tests of tables."""

import secrets
import sqlite3
from contextlib import closing

from hukum.table.messages import PROTOCOL


class Someone:
    def __init__(self, site, name):
        self.site, self.name, self.secret = site, name, f"{secrets.randbelow(10**32):032}"
        self.id = site.post("/api/profiles", secret=self.secret, name=name, face="").json()["id"]

    def ask(self, path, rules, **more):
        return self.site.post(path, rules=rules, name=self.name, secret=self.secret, **more).json()

    def visit(self, code, token=None):
        visitor = self.site.connect()
        visitor.send(type="hello", protocol=PROTOCOL, code=code, token=token, secret=self.secret)
        visitor.until(lambda: visitor.room)
        visitor.settle()
        return visitor

    def play_online(self, rules, **more):
        visitor = self.visit(**self.ask("/api/play", rules, **more))
        if not visitor.room["started"]:
            visitor.attempt("shuffle", commitment=visitor.room["commitment"], randomness="ab" * 32)
        visitor.until(lambda: visitor.view)
        return visitor

    def block(self, other):
        with closing(sqlite3.connect(self.site.server.database, timeout=60)) as db, db:
            db.execute("INSERT INTO blocks (profile, other) VALUES (?, ?)", (self.id, other.id))
