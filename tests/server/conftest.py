from itertools import count

import pytest

from tests.server.processes import Hukum, PostgreSQL, Redis
from tests.server.visitor import Site

_addresses = count(1)


@pytest.fixture(scope="session")
def postgresql():
    with PostgreSQL() as server:
        yield server


@pytest.fixture
def bus(tmp_path):
    with Redis(tmp_path) as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'shared.sqlite3'}"
    return request.getfixturevalue("postgresql").new_database()


@pytest.fixture(scope="session")
def hukum(tmp_path_factory):
    """One server for the tests that do it no harm."""
    with Hukum(tmp_path_factory.mktemp("hukum"), "--quick-match-seconds", "600") as server:
        yield server
    assert server.crashes == []


@pytest.fixture
def site(hukum):
    """That server as seen through a proxy, from an address whose limits no other test has used."""
    with Site(hukum, address=f"2001:db8:{next(_addresses):x}::1") as site:
        yield site
