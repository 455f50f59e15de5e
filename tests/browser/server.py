"""A `hukum serve` of the tests' own, on loopback."""

import re
import subprocess
import sys

HUKUM = [sys.executable, "-m", "hukum"]


class Server:
    def __init__(self, command, data, port=0):
        self._command, self._data = command, data
        self.port = port
        self.start()

    def start(self):
        """Start it, or start it again on the same port."""
        arguments = [*self._command, "serve", "--port", str(self.port), "--data", str(self._data)]
        self.process = subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True)
        line = self.process.stdout.readline()
        found = re.search(r"http://127\.0\.0\.1:(\d+)/", line)
        assert found, f"the server did not start: {line!r}"
        self.url, self.port = found[0], int(found[1])

    def stop(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
