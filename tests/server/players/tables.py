"""Matches played to their end with no server, by people whose profiles' ids are their names."""

import secrets
from dataclasses import replace

from sqlalchemy import insert

from hukum.server.room import finished_match
from hukum.server.room.fairness import Shuffle
from hukum.server.storage import schema
from tests.server.room.rooms import Scene


def new_secret():
    return f"{secrets.randbelow(10**32):032}"


def add_profiles(db, ids, seen=1000):
    rows = [{"id": id, "digest": id, "name": id, "face": "", "seen": seen} for id in ids]
    db.execute(insert(schema.profiles).values(is_banned=False), rows)


def table(names="ab", rules="callbreak", number=0, **options):
    """An open table under way. Each `number` has its own match id and cards."""
    scene = Scene(names, rules, **{"listed": True} | options)
    people = tuple(each and replace(each, profile=each.name) for each in scene.room.people)
    scene.room = replace(scene.room, people=people, shuffle=Shuffle.commit(f"{number:064}"))
    return scene.started()


def play(scene, missed=lambda name, deal: False, until=lambda table: table.match.is_over):
    """Everybody makes the first legal move. Gives the finished match, if it is finished."""
    first = scene.room
    while not until(state := scene.room.table):
        seat = state.awaited.seats[0]
        person, move = scene.room.people[seat], state.match.legal_moves()[0]
        if state.reading or not person or missed(person.name, state.deal_number):
            scene.chore("play", seat, move=None if state.reading else move)
        else:
            scene.act(state.move_command(move) | {"id": f"m{state.version}"}, person.keys)
    return finished_match(first, scene.room, scene.now)
