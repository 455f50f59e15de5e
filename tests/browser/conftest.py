"""Real Chromium against the built package. Any page error, or request to another host, fails."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch_options, light_launch_options
from tests.browser.player import HURRY, NO_THINKING_AHEAD, PHONE, SAME_DEALS, Player
from tests.browser.server import HUKUM, Server

ROOT = Path(__file__).parents[2]
NOT_COPIED = shutil.ignore_patterns(
    ".venv", ".tools", ".git", ".*_cache", ".hypothesis", "node_modules", "__pycache__", "webroot"
)
# Without a GPU, drawing the animations would take half the time of a test.
USUAL = {"viewport": PHONE, "has_touch": True, "reduced_motion": "reduce"}
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**light_launch_options())
        yield browser
        browser.close()


@pytest.fixture
def browser_for_test(request, browser):
    if not request.node.get_closest_marker("whole_browser"):
        yield browser
        return
    with browser.browser_type.launch(**launch_options()) as whole:
        yield whole


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """For tests that never stop it."""
    with Server(HUKUM, tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture(scope="package")
def installed(tmp_path_factory):
    """What to put before a command to run it with the wheel alone, and no Node."""
    folder = tmp_path_factory.mktemp("installed")
    # The build replaces the client, which tests in another process may be serving from here.
    shutil.copytree(ROOT, source := folder / "source", symlinks=True, ignore=NOT_COPIED)
    (source / "web" / "node_modules").symlink_to(ROOT / "web" / "node_modules")
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder]
    subprocess.run(build, cwd=source, check=True)
    (wheel,) = folder.glob("hukum-*-py3-none-any.whl")
    # uv links the libraries from the cache that ./check has filled, where pip would unpack them.
    uv = [sys.executable, "-m", "uv", "--quiet"]
    subprocess.run([*uv, "venv", "--python", sys.executable, folder / "venv"], check=True)
    scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    options = ["--python", folder / "venv", "--constraints", ROOT / "requirements.txt"]
    subprocess.run([*uv, "pip", "install", *options, f"{wheel}[envs]"], check=True)
    return ["env", f"PATH={scripts}", "PYTHONPATH="]


@pytest.fixture
def faults():
    """What went wrong in any page. A test that provokes a fault takes it out again."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def new_player(request, browser_for_test, faults, server):
    """Opens an address in a new browser profile, or in another tab of `beside`'s."""
    contexts = []
    thrift = "" if request.node.get_closest_marker("whole_browser") else NO_THINKING_AHEAD

    def on_console(message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            faults.append(message.text)

    def on_request(request):
        address = urlsplit(request.url)
        if address.scheme != "blob" and address.hostname != "127.0.0.1":
            faults.append(f"a request to {request.url}")

    def open_page(url, beside=None, script="", **options):
        if beside:
            context = beside.page.context
        else:
            # Storing the game offline is slow, and matters only to tests that stop a server.
            if url.startswith(server.url):
                options.setdefault("service_workers", "block")
            context = browser_for_test.new_context(**USUAL | options)
            contexts.append(context)
            context.set_default_timeout(PATIENCE_MS)
            context.add_init_script(HURRY + SAME_DEALS + thrift + script)
            context.on("console", on_console)
            context.on("request", on_request)
            context.on("weberror", lambda failure: faults.append(str(failure.error)))
        page = context.new_page()
        page.goto(url)
        return Player(page)

    yield open_page
    for context in contexts:
        context.close()
