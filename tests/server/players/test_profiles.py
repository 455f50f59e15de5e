import secrets

from tests.server.visitor import OPTIONS


def test_a_secret_makes_one_profile_however_often_it_is_sent(site):
    secret = f"{secrets.randbelow(10**32):032}"
    made = [site.post("/api/profiles", secret=secret, name=" आशा ", face="owl") for _ in "12"]
    assert made[0].json() == made[1].json()
    renamed = site.post("/api/profile", secret=secret, name="Asha", face=None).json()
    assert (made[0].json()["name"], renamed) == ("आशा", made[0].json() | {"name": "Asha"})
    assert site.post("/api/profile", secret="0" * 32, name=None, face=None).status_code == 404


def test_a_seat_carries_its_profile_however_it_was_taken(site):
    host, friend = (f"{secrets.randbelow(10**32):032}" for _ in "12")
    ids = [site.post("/api/profiles", secret=s, face="owl").json()["id"] for s in (host, friend)]
    ticket = site.post("/api/tables", options=OPTIONS, secret=host).json()
    visitor = site.connect()
    visitor.send(type="hello", protocol=2, code=ticket["code"], token=None, secret=friend)
    visitor.do("sit", name="Friend")
    assert [(each["profile"], each["face"]) for each in visitor.room["people"][:2]] == [
        (id, "owl") for id in ids
    ]
