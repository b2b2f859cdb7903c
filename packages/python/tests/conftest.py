import os
import signal
import subprocess
import sys
import uuid
from contextlib import ExitStack, closing

import pytest

pytest.register_assert_rewrite("kit")

from kit import PATIENCE  # noqa: E402
from kit.network import Network  # noqa: E402
from kit.provider import Provider  # noqa: E402
from kit.server import Server  # noqa: E402

from reins import Client  # noqa: E402

# Tests reach only loopback, whatever proxy the machine has.
os.environ["no_proxy"] = "*"

# So that a run which is ended from outside still stops its server.
signal.signal(signal.SIGTERM, signal.default_int_handler)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with closing(Server(tmp_path_factory.mktemp("server"))) as server:
        server.start()
        yield server


@pytest.fixture(autouse=True)
def _slow_machines_are_no_outage(monkeypatch):
    monkeypatch.setattr("reins._endpoint._PATIENCE_SECONDS", PATIENCE)


@pytest.fixture
def network(server):
    with closing(Network(server.url)) as network:
        yield network


@pytest.fixture
def provider():
    with closing(Provider()) as provider:
        yield provider


@pytest.fixture
def key():
    """For a test's own agent or snippet, as all tests share one server."""
    return f"k{uuid.uuid4().hex[:12]}"


@pytest.fixture
def project(server, key):
    server.write("saveProject", key=f"shop-{key}")
    return f"shop-{key}"


@pytest.fixture
def errors():
    """What the test's clients have told `on_error`."""
    return []


@pytest.fixture
def options(server, errors):
    return {"url": server.url, "token": server.token, "on_error": errors.append, "timeout": PATIENCE}


@pytest.fixture
def connect(options):
    """Makes clients that are closed with the test."""
    with ExitStack() as clients:
        yield lambda **more: clients.enter_context(Client(**options | more))


@pytest.fixture
def client(connect):
    return connect()


@pytest.fixture
def python(server, tmp_path):
    """Runs a program against the server, and returns what it printed."""

    def run(program, **variables):
        done = subprocess.run(
            [sys.executable, "-c", program],
            cwd=tmp_path,
            env=server.variables(**variables),
            capture_output=True,
            text=True,
            timeout=PATIENCE * 2,
        )
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    return run
