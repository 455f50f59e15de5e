import secrets


def test_a_secret_makes_one_profile_however_often_it_is_sent(site):
    secret = f"{secrets.randbelow(10**32):032}"
    made = [site.post("/api/profiles", secret=secret, name=" आशा ", face="owl") for _ in "12"]
    assert made[0].json() == made[1].json()
    renamed = site.post("/api/profile", secret=secret, name="Asha", face=None).json()
    assert (made[0].json()["name"], renamed) == ("आशा", made[0].json() | {"name": "Asha"})
    assert site.post("/api/profile", secret="0" * 32, name=None, face=None).status_code == 404
