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


def find_chromium():
    names = [chosen] if (chosen := os.environ.get("HUKUM_CHROMIUM")) else NAMES
    return next(filter(None, map(shutil.which, names)), None)


def launch_options(*arguments):
    path = find_chromium()
    assert path, "install Chromium, or set HUKUM_CHROMIUM to its path"
    return {"executable_path": path, "args": [*QUIET, "--disable-gpu", *arguments]}


if __name__ == "__main__":
    print(find_chromium() or sys.exit(1))
