import os
import socket
import subprocess
import urllib.request

from tests.browser.server import HUKUM, Server


def hukum(*arguments):
    return subprocess.run([*HUKUM, *map(str, arguments)], capture_output=True, text=True)


def test_serve_answers_health(tmp_path):
    with Server(HUKUM, tmp_path) as server, urllib.request.urlopen(server.url + "health") as reply:
        assert reply.status == 200


def test_hukum_alone_opens_the_browser_at_its_address(tmp_path):
    environment = os.environ | {"BROWSER": "echo", "HUKUM_DATA": str(tmp_path)}
    with subprocess.Popen(
        [*HUKUM, "--port", "0"], stdout=subprocess.PIPE, text=True, env=environment
    ) as process:
        try:
            announced = process.stdout.readline()
            opened = next(line for line in process.stdout if line.startswith("http"))
        finally:
            process.kill()
    assert opened.strip() in announced


def test_a_taken_port_is_named_with_what_to_do(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = hukum("serve", "--port", port, "--data", tmp_path)
    assert result.returncode == 1
    assert f"port {port} is already in use" in result.stderr
    assert "--port" in result.stderr
    assert len(result.stderr.splitlines()) == 1


def test_site_writes_a_new_folder_and_updates_its_own(tmp_path):
    for _ in range(2):
        assert hukum("site", tmp_path / "new" / "site").returncode == 0
    assert (tmp_path / "new" / "site" / "index.html").exists()


def test_site_leaves_other_peoples_files_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    for target, cause in [
        (tmp_path, "holds other files"),
        (tmp_path / "index.html", "cannot write"),
    ]:
        result = hukum("site", target)
        assert (result.returncode, cause in result.stderr) == (1, True)
    assert (tmp_path / "index.html").read_text() == "mine"


def test_the_servers_variables_break_no_other_command(monkeypatch):
    monkeypatch.setenv("HUKUM_PORT", "many")
    monkeypatch.setenv("HUKUM_LAN", "perhaps")
    assert hukum("score", "--help").returncode == 0
    assert "HUKUM_PORT" in hukum().stderr


def test_kubernetes_service_link_is_no_port(monkeypatch):
    monkeypatch.setenv("HUKUM_PORT", "tcp://127.0.0.1:8452")
    # The port has been read, and none opened, by the time that the host is refused.
    assert "not an address of this computer" in hukum("serve", "--host", "192.0.2.1").stderr
