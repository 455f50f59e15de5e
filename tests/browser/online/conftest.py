import pytest

from tests.server.processes import Hukum
from tests.server.visitor import Site


@pytest.fixture(scope="package")
def hukum(tmp_path_factory):
    flags = ("--quick-match-seconds", "1", "--away-seconds", "600")
    with Hukum(tmp_path_factory.mktemp("friends"), *flags) as server:
        yield server


@pytest.fixture
def site(hukum):
    with Site(hukum) as site:
        yield site


@pytest.fixture
def arrive(new_player):
    def open_link(link, name=None, **options):
        player = new_player(link, reduced_motion="reduce", **options)
        if name:
            player.page.get_by_label("Your name").fill(name)
            player.button("Sit down").tap()
            player.button("Leave table").wait_for()
        return player

    return open_link
