import gzip

import pytest

from hukum.server.webroot import WEBROOT


@pytest.fixture(scope="module")
def client(hukum):
    return hukum.http


def asset(pattern):
    return next((WEBROOT / "assets").glob(pattern))


def head(client, path, **headers):
    return client.head(path, headers={key.replace("_", "-"): v for key, v in headers.items()})


@pytest.mark.parametrize(
    ("accepted", "sent"),
    [("gzip, deflate, br", "br"), ("gzip", "gzip"), ("br;q=0, gzip;q=0.5", "gzip"), ("", None)],
)
def test_a_file_is_sent_in_the_best_encoding_that_the_browser_takes(client, accepted, sent):
    headers = head(
        client, f"/assets/{asset('pyodide*.wasm').name}", accept_encoding=accepted
    ).headers
    assert (headers.get("content-encoding"), headers["content-type"]) == (sent, "application/wasm")
    assert headers["vary"] == "Accept-Encoding"


def test_a_compressed_file_arrives_whole(client):
    script = asset("index*.js")
    response = client.get(f"/assets/{script.name}", headers={"accept-encoding": "gzip"})
    assert response.content == script.read_bytes()
    assert "immutable" in response.headers["cache-control"]


@pytest.mark.parametrize("path", ["/", "/sw.js", "/hukum.webmanifest"])
def test_an_entry_point_is_checked_at_each_visit(client, path):
    headers = head(client, path).headers
    assert headers["cache-control"] == "no-cache"
    assert head(client, path, if_none_match=headers["etag"]).status_code == 304


def test_the_page_may_load_nothing_from_another_host(client):
    assert head(client, "/").headers["content-security-policy"].startswith("default-src 'self';")


def test_nothing_outside_the_client_is_served(client):
    assert client.get("/%2e%2e/__init__.py").status_code == 404


def test_the_download_is_within_its_budgets_even_with_gzip():
    def size(path):
        packed = path.with_name(path.name + ".gz")
        return (packed if packed.exists() else path).stat().st_size

    files = [p for p in WEBROOT.rglob("*") if p.is_file() and p.suffix not in (".br", ".gz")]
    page = (WEBROOT / "index.html").read_text()
    scripts = [path for path in files if path.suffix == ".js" and path.name in page]
    assert len(scripts) >= 2
    assert sum(len(gzip.compress(path.read_bytes())) for path in scripts) <= 100_000
    worker = (WEBROOT / "sw.js").read_text()
    stored = [path for path in files if path.name in worker or "-devanagari-" in path.name]
    assert 5_000_000 < sum(map(size, stored)) <= 7_000_000
