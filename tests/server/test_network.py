import io

import psutil
import pytest
import segno

from hukum.game import HukumError
from hukum.server.limits import Allowances, Bucket, Rate
from hukum.server.network import likeliest_first, read_public_url
from tests.server.processes import Hukum
from tests.server.visitor import Site


def test_the_wifi_address_comes_before_virtual_ones_and_loopback_is_left_out():
    interfaces = {
        "lo": "127.0.0.1",
        "eth1": "169.254.3.3",
        "docker0": "172.17.0.1",
        "eth0": "10.0.0.5",
        "wlan0": "192.168.43.7",
    }
    assert likeliest_first(interfaces.items()) == [
        "192.168.43.7",
        "10.0.0.5",
        "172.17.0.1",
        "169.254.3.3",
    ]


@pytest.mark.parametrize(
    "url", ["cards.example", "ftp://cards.example", "https://", "http://a:b", "https://a/?x=1"]
)
def test_a_public_url_that_no_link_could_start_with_is_refused(url):
    with pytest.raises(HukumError, match="--public-url"):
        read_public_url(url)


def test_a_bucket_refills_at_its_rate_up_to_its_burst():
    bucket = Bucket(Rate(burst=2, per_second=0.5), now=0)
    times = (0, 0, 0, 1, 2, 2, 100, 100, 100)
    assert [bucket.take(now) for now in times] == [1, 1, 0, 0, 1, 0, 1, 1, 0]


def test_one_ipv6_subscriber_has_one_allowance():
    allowances = Allowances()
    assert allowances.of("2001:db8::1", 0) is allowances.of("2001:db8::ffff:2", 0)
    assert allowances.of("2001:db8::1", 0) is not allowances.of("2001:db8:0:1::1", 0)
    assert allowances.of("::ffff:192.0.2.1", 0) is allowances.of("192.0.2.1", 0)


def test_without_lan_it_listens_on_loopback_only(hukum):
    sockets = psutil.Process(hukum.process.pid).net_connections()
    assert [each.laddr.ip for each in sockets if each.status == "LISTEN"] == ["127.0.0.1"]


def test_lan_prints_its_address_and_a_qr_code_and_puts_the_address_in_links(tmp_path):
    flags, env = ("--lan", "--host", "127.0.0.1"), {"PYTHONIOENCODING": "utf-8"}
    with Hukum(tmp_path, *flags, env=env) as server, Site(server) as site:
        assert site.visit(**site.create()).latest["welcome"]["address"] == server.url
    picture = io.StringIO()
    segno.make_qr(f"{server.url}/").terminal(picture, compact=True)
    assert f"open {server.url}/ or scan this:\n{picture.getvalue()}" in server.log
