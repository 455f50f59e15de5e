"""Profiles as a client meets them, on a real server."""

import json
import subprocess
import sys

import pytest

from hukum.server import limits
from tests.server.players.members import member, seat_members
from tests.server.players.tables import new_secret
from tests.server.processes import wait_until
from tests.server.visitor import play_out

OWN_ROUTES = {
    "": {},
    "/ratings": {},
    "/results": {},
    "/result": {"match": "0" * 32},
    "/matches": {},
    "/block": {"profile": "0" * 16, "blocked": False},
    "/report": {"profile": "0" * 16, "reason": "name", "note": ""},
    "/delete": {},
}


def start(site, *members):
    seated = seat_members(site, members)
    seated[0].do("start")
    for visitor in seated:
        visitor.until(lambda visitor=visitor: visitor.view)
    return seated


def operate(server, *words):
    command = [sys.executable, "-m", "hukum", *words, "--data", str(server.folder)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", **server.popen)


def test_a_secret_makes_one_profile_however_often_it_is_sent(site):
    asha = member(site, " आशा ")
    assert site.post("/api/profiles", secret=asha.secret, face="").json() == asha.ask()
    assert (asha.ask()["name"], asha.ask()["face"]) == ("आशा", "owl")
    assert asha.ask(name="Asha") == asha.ask() != asha.ask(face="yak")


def test_a_match_is_kept_for_its_players_alone_and_the_secret_is_nowhere(site, hukum):
    host, friend, stranger = (member(site) for _ in range(3))
    seated = start(site, host, friend)
    people = seated[0].room["people"][:2]
    assert [(each["profile"], each["face"]) for each in people] == [
        (host.id, "owl"),
        (friend.id, "owl"),
    ]
    play_out(seated)
    finished = seated[1].latest["finished"]
    (kept,) = friend.ask("/matches")["matches"]
    assert (kept["seat"], json.loads(kept["record"])) == (1, json.loads(finished["record"]))
    assert friend.ask("/matches", match=kept["match"])["matches"] == []

    claiming = {"id": friend.id, "profile": friend.id}
    assert stranger.ask("/matches", **claiming)["matches"] == []
    assert stranger.ask("/results", **claiming)["results"] == []
    assert stranger.ask("/result", match=kept["match"], **claiming) == "refused-no-match"
    assert stranger.ask("/delete", **claiming) == {}
    assert friend.ask("/result", match=kept["match"])["part"] == "played"

    written = b"".join(path.read_bytes() for path in hukum.folder.iterdir() if path.is_file())
    assert friend.id.encode() in written
    assert friend.secret.encode() not in written
    assert friend.secret not in "".join(frame for each in seated for frame in each.frames)


def test_walking_out_on_three_bots_is_still_last_place(site):
    asha = member(site)
    (visitor,) = seat_members(site, [asha], "callbreak", listed=True)
    visitor.do("start")
    visitor.do("leave")
    (result,) = wait_until(lambda: asha.ask("/results")["results"], "the bots to finish")
    assert (result["part"], result["place"]) == ("left", 4)
    assert result["rating"]["after"] < 1500


@pytest.mark.parametrize(("path", "fields"), OWN_ROUTES.items())
def test_a_route_serves_only_the_holder_of_a_secret_and_within_its_limits(site, path, fields):
    asha = member(site)
    assert asha.ask(path, **fields, secret=new_secret()) == "refused-no-profile"
    assert asha.ask(path, **fields, secret=asha.id) == "refused-malformed"
    assert asha.ask(path, **fields, padding="x" * limits.FRAME_BYTES) == "refused-too-large"
    site.headers["Origin"] = "https://elsewhere.example"
    assert asha.ask(path, **fields) == "refused-origin"


def test_blocks_and_reports_are_ones_own_and_can_be_repeated(site):
    asha, rude = member(site), member(site, "Rude")
    for _ in range(2):
        blocked = asha.ask("/block", profile=rude.id, blocked=True)["blocked"]
        assert blocked == [{"id": rude.id, "name": "Rude", "face": "owl"}]
        assert asha.ask("/report", profile=rude.id, reason="talk", note="") == {}
    assert rude.ask("/block", profile=asha.id, blocked=False)["blocked"] == []
    assert asha.ask()["blocked"] == blocked
    assert asha.ask("/block", profile=rude.id, blocked=False)["blocked"] == []
    assert asha.ask("/block", profile=asha.id, blocked=True) == "refused-malformed"
    assert asha.ask("/block", profile="0" * 16, blocked=True) == "refused-no-player"
    assert asha.ask("/report", profile=rude.id, reason="talk", note="x" * 301) == (
        "refused-malformed"
    )


def test_the_operator_reads_reports_renames_and_bans_while_a_match_is_played(site, hukum):
    host, rude = member(site), member(site, '[red]"रूड"')
    seated, note = start(site, host, rude), "\x1b[2J\n\u202e\x9b\0[/]"
    host.ask("/report", profile=rude.id, reason="name", note=note)
    assert operate(hukum, "reports").stdout.endswith(
        f'name  {rude.id} "[red]\\"रूड\\""  by {host.id}\n    "\\x1b[2J\\n\\u202e\\x9b\\x00[/]"\n'
    )

    assert operate(hukum, "rename", rude.id, "Calm").stdout == f'{rude.id} "Calm"\n'
    seated[0].until(lambda: seated[0].view["seats"][1]["name"] == "Calm")
    assert rude.ask(name="Rude again").items() >= {"name": "Calm", "name_fixed": True}.items()
    elsewhere = rude.knock(site.create()["code"])
    elsewhere.do("sit", name="Rude again")
    assert elsewhere.room["people"][1]["name"] == "Calm"

    assert operate(hukum, "ban", rude.id).returncode == 0
    seated[0].until(lambda: seated[0].room["people"][1] is None)
    assert seated[1].refusal() == elsewhere.refusal() == "refused-banned"
    assert rude.knock(seated[0].code).refusal() == "refused-banned"
    assert site.post("/api/quick-match", secret=rude.secret).status_code == 403
    assert rude.ask("/delete") == {}
    failed = operate(hukum, "unban", rude.id)
    assert (failed.returncode, "no profile has the id" in failed.stderr) == (1, True)
