"""Real servers on loopback: Hukum itself, PostgreSQL and Redis."""

import os
import pwd
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psutil
import psycopg
import pytest
import redis

PATIENCE = 60
"""Seconds before a wait fails. It only keeps a broken test from hanging."""


def wait_until(condition, what):
    give_up = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < give_up, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


_ports = iter(range(20_000 + os.getpid() % 100 * 100, 32_000))


def free_port():
    """Below the ephemeral range, so that no client's socket takes it during a restart."""
    for port in _ports:
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        return port
    raise AssertionError("no port is free")


def find_program(name, package):
    installed = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    if found := (str(installed[-1]) if installed else shutil.which(name)):
        return found
    missing = f"{name} is not installed (package {package})"
    return pytest.fail(missing) if os.environ.get("CI") else pytest.skip(missing)


def _signal_all(processes, number):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


class Process:
    """A server that can be stopped and started again on the same port."""

    stop_signal = signal.SIGTERM

    def __init__(self, folder):
        self.port = free_port()
        self.folder = folder
        self.log_path = folder / f"{self.port}.log"
        self.command, self.popen = [], {}
        self.process = None

    def launch(self):
        with self.log_path.open("ab") as log:
            self.process = subprocess.Popen(self.command, stdout=log, stderr=log, **self.popen)

    def start(self):
        self.launch()
        return self.wait()

    def wait(self):
        def is_ready():
            assert self.process.poll() is None, self.log
            return self.answers()

        wait_until(is_ready, self.command[0])
        return self

    def stop(self, how=None):
        if self.process and self.process.poll() is None:
            self.process.send_signal(how or self.stop_signal)
        return self.process and self.process.wait(PATIENCE)

    def kill(self):
        self.stop(signal.SIGKILL)

    @contextmanager
    def frozen(self):
        """Stopped as by SIGSTOP, with its children: its sockets stay open, and nothing answers."""
        parent = psutil.Process(self.process.pid)
        parent.suspend()
        family = [parent, *parent.children()]
        _signal_all(family, signal.SIGSTOP)
        try:
            yield
        finally:
            _signal_all(family, signal.SIGCONT)

    @property
    def log(self):
        return self.log_path.read_text()

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.stop()
            raise

    def __exit__(self, *_):
        self.stop()


class Hukum(Process):
    def __init__(self, folder, *flags, env=None):
        super().__init__(folder)
        self.url = f"http://127.0.0.1:{self.port}"
        self.socket_url = f"ws://127.0.0.1:{self.port}/api/socket"
        self.database = folder / "tables.sqlite3"
        # A connection that is kept might be reused just as the server closes it.
        fresh = httpx.Limits(max_keepalive_connections=0)
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, limits=fresh)
        self.command = [sys.executable, "-m", "hukum", "serve", "--port", str(self.port)]
        self.command += ["--data", str(folder), *flags]
        # Without its bytecode, each start would compile every library again.
        self.popen = {"env": os.environ | {"PYTHONDONTWRITEBYTECODE": ""} | (env or {})}

    def answers(self):
        try:
            return self.http.get("/health").status_code == 200
        except httpx.TransportError:
            return False

    def metric(self, name):
        lines = self.http.get("/metrics").text.splitlines()
        return sum(float(line.split()[-1]) for line in lines if line.startswith(name))

    def logged(self, event):
        return [line for line in self.log.splitlines() if f'"event": "{event}"' in line]

    @property
    def crashes(self):
        """The logged errors that passed through Hukum's own code."""
        return [
            line for line in self.log.splitlines() if re.search("Traceback.*hukum/server/", line)
        ]

    def __exit__(self, *_):
        self.http.close()
        self.stop()


class Redis(Process):
    def __init__(self, folder):
        super().__init__(folder)
        self.url = f"redis://127.0.0.1:{self.port}"
        self.command = [find_program("redis-server", "redis-server"), "--bind", "127.0.0.1"]
        self.command += ["--port", str(self.port), "--save", "", "--dir", str(folder)]

    def answers(self):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", self.port)):
                return False
        with redis.Redis.from_url(self.url) as client:
            return client.ping()


class PostgreSQL(Process):
    # Its "immediate" shutdown: no checkpoint, so that the next start recovers as from a crash.
    stop_signal = signal.SIGQUIT

    def __init__(self):
        initdb = find_program("initdb", "postgresql")
        # It refuses to run as root, and another user cannot enter pytest's folders.
        super().__init__(Path(tempfile.mkdtemp(prefix="hukum-postgresql-")))
        self.popen = {"cwd": self.folder}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
            self.popen |= {"user": nobody.pw_uid, "group": nobody.pw_gid}
        data = str(self.folder / "data")
        create = [initdb, data, "-U", "hukum", "-A", "trust", "-E", "UTF8", "--no-locale", "-N"]
        subprocess.run(create, check=True, capture_output=True, **self.popen)
        self.command = [find_program("postgres", "postgresql"), "-D", data, "-p", str(self.port)]
        self.command += ["-h", "127.0.0.1", "-k", ""]
        self._databases = 0

    def url(self, name):
        return f"postgresql://hukum@127.0.0.1:{self.port}/{name}"

    def new_database(self, encoding="UTF8"):
        self._databases += 1
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(
                f"CREATE DATABASE test{self._databases} TEMPLATE template0 ENCODING {encoding}"
            )
        return self.url(f"test{self._databases}")

    def answers(self):
        try:
            psycopg.connect(self.url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)
