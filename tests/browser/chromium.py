"""Finds and starts the system's Chromium. As a script, prints its path or fails."""

import os
import shutil
import sys

NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def find_chromium(*preferred):
    names = [chosen] if (chosen := os.environ.get("HUKUM_CHROMIUM")) else [*preferred, *NAMES]
    return next(filter(None, map(shutil.which, names)), None)


def launch_options(*arguments):
    """The whole browser, as players have it."""
    path = find_chromium()
    assert path, "install Chromium, or set HUKUM_CHROMIUM to its path"
    return {"executable_path": path, "args": [*QUIET, "--disable-gpu", *arguments]}


def light_launch_options():
    """The same engine, spared two costs that each new profile would pay.

    The headless shell builds no window and no address bar. And optimising Python's WebAssembly
    takes longer than it saves in a page that lives for a few seconds.
    """
    options = launch_options("--js-flags=--liftoff-only")
    return options | {"executable_path": find_chromium("chromium-headless-shell")}


if __name__ == "__main__":
    print(find_chromium() or sys.exit(1))
