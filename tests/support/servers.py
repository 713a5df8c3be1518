"""Runs a real `tachos serve` or `tachos lab` for a test."""

import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

WINDOWS = sys.platform == "win32"
CTRL_C = signal.CTRL_BREAK_EVENT if WINDOWS else signal.SIGINT
TACHOS = (sys.executable, "-m", "tachos_edu")


def wait_until(check, what, seconds=60):
    """The first true value of `check()`."""
    deadline = time.monotonic() + seconds
    while not (value := check()):
        assert time.monotonic() < deadline, f"Waited {seconds} s for {what}."
        time.sleep(0.05)
    return value


def free_ports(count):
    """Held together while they are chosen, so that they differ."""
    with ExitStack() as held:
        sockets = [held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [one.getsockname()[1] for one in sockets]


def is_running(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@dataclass
class Server:
    process: subprocess.Popen
    log: Path
    printed_url: str = ""
    folder: Path | None = None

    @property
    def url(self):
        """Scheme, host and port, with no final slash."""
        return re.match(r"http://[^/]+", self.printed_url)[0]

    def output(self):
        return self.log.read_text(encoding="utf-8", errors="replace")

    def descendants(self):
        with suppress(psutil.NoSuchProcess):
            return psutil.Process(self.process.pid).children(recursive=True)
        return []

    def kernels(self):
        return list(self.kernels_by_id().values())

    def kernels_by_id(self):
        """A process for each kernel. Windows adds a launcher to each, with the same arguments."""
        found = {}
        for child in self.descendants():
            with suppress(psutil.Error):
                if named := re.search(r"kernel-([\w-]+)\.json", " ".join(child.cmdline())):
                    found[named[1]] = child
        return found

    def stop(self, how=CTRL_C):
        if self.process.poll() is None:
            self.process.send_signal(how)
        return self.process.wait(timeout=30)


@contextmanager
def running(*command, env=None, cwd=None, ready=r"http://127\.0\.0\.1:\d+\S*(?=\s)"):
    """Any server that prints its address, kept away from the user's own Jupyter files."""
    with tempfile.TemporaryDirectory(prefix="tachos-test-", ignore_cleanup_errors=True) as name:
        scratch = Path(name)
        own = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR", "XDG_DATA_HOME")
        private = {variable: str(scratch / variable.lower()) for variable in own}
        with (scratch / "log").open("wb") as log:
            process = subprocess.Popen(
                [str(word) for word in command],
                cwd=cwd or scratch,
                env={**os.environ, "PYTHONUTF8": "1", **private, **(env or {})},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                creationflags=subprocess.CREATE_NEW_PROCESS_GROUP if WINDOWS else 0,
            )
        server = Server(process, scratch / "log")

        def address():
            assert process.poll() is None, f"The server ended:\n{server.output()}"
            return re.search(ready, server.output())

        try:
            server.printed_url = wait_until(address, "the server's address", 120)[0]
            yield server
        finally:
            children = server.descendants()
            with suppress(subprocess.TimeoutExpired):
                server.stop(CTRL_C if WINDOWS else signal.SIGTERM)
            for left in (*children, process):
                with suppress(psutil.NoSuchProcess):
                    left.kill()
            process.wait()
            # Pytest shows this only for a failed test. It would drown a benchmark's figures.
            if "PYTEST_CURRENT_TEST" in os.environ or sys.exception():
                print(server.output())


def tachos_server(command, *options, **how):
    """`with tachos_server("serve", "--warm", "0") as server:` on a free port."""
    return running(*TACHOS, command, "--no-browser", "--port", "0", *options, **how)
