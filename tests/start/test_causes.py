"""What pip and `venv` print when they fail, shortened, and the cause that a teacher is told."""

import sys
from types import SimpleNamespace

import pytest

from tools import causes

NO_VERSIONS = "ERROR: Could not find a version that satisfies hatchling>=1.27 (from versions: none)"
NOT_BUILT = "ERROR: Failed building wheel for pywinpty"


def retry(error, left=0):
    return f"WARNING: Retrying (Retry(total={left})) after connection broken by '{error}'\n"


@pytest.fixture(autouse=True)
def disk(monkeypatch):
    disk = SimpleNamespace(free=10**10)
    monkeypatch.setattr(causes.shutil, "disk_usage", lambda folder: disk)
    return disk


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        (retry("NewConnectionError('[Errno 11001] getaddrinfo')") + NO_VERSIONS, "network"),
        (retry("NewConnectionError('[Errno 13] Permission denied')") + NO_VERSIONS, "network"),
        ("pip._vendor.urllib3.exceptions.ReadTimeoutError: Read timed out.", "network"),
        (retry("SSLError('[SSL: CERTIFICATE_VERIFY_FAILED]')") + NO_VERSIONS, "certificate"),
        (retry("ProxyError('Cannot connect.', NewConnectionError())") + NO_VERSIONS, "proxy"),
        (NO_VERSIONS, "proxy"),
        ("ERROR: HTTP error 403 while getting sympy.whl", "proxy"),
        (retry("ReadTimeoutError", 4) + "ERROR: OSError: [Errno 28] No queda espacio", "disk"),
        ("ERROR: OSError: [WinError 112] Espacio en disco insuficiente", "disk"),
        ("Error: [Errno 30] Read-only file system: '/media/tachos/.venv'", "read_only"),
        ("Error: [WinError 5] Acceso denegado: 'C:\\\\Program Files\\\\t\\\\.venv'", "read_only"),
        ("HINT: this system does not have Windows Long Path support enabled.", "long_path"),
        ("not created successfully because ensurepip is not\navailable.", "no_venv"),
        (NOT_BUILT, "no_wheel"),
        (retry("ReadTimeoutError", 4) + NOT_BUILT, "no_wheel"),
        (retry("NewConnectionError", 4) + "ERROR: ResolutionImpossible", "unknown"),
        ("", "unknown"),
    ],
)
def test_the_cause(said, cause, tmp_path):
    assert causes.cause_of(said, tmp_path) == cause


def test_a_silent_failure_on_a_full_disk(disk, tmp_path):
    disk.free = 4096
    assert causes.cause_of("Error: Command ensurepip returned 1.", tmp_path) == "disk"


@pytest.mark.parametrize(
    ("platform", "bits", "cause"), [("win32", 32, "32_bit"), ("win-arm64", 64, "arm")]
)
def test_a_python_that_lacks_packages_is_blamed_only_for_that(platform, bits, cause, monkeypatch):
    monkeypatch.setattr(causes.sysconfig, "get_platform", lambda: platform)
    monkeypatch.setattr(causes, "sys", SimpleNamespace(maxsize=2 ** (bits - 1) - 1))
    assert causes.cause_of(NOT_BUILT, ".") == cause
    assert causes.cause_of(retry("NewConnectionError") + NO_VERSIONS, ".") == "network"


def test_only_the_network_is_blamed_on_the_internet():
    blamed = {key for key in causes.WORDS if causes.say(key, ".").count("internet") > 0}
    assert blamed == {"installing", "network"}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has a setting of its own")
@pytest.mark.parametrize(
    ("system", "arguments", "first"),
    [("C", [], "El"), ("ca_ES", [], "El"), ("en_GB", [], "The"), ("en_GB", ["--lang=es"], "El")],
)
def test_the_teachers_language_comes_first(system, arguments, first, monkeypatch):
    monkeypatch.setenv("LANGUAGE", system)
    monkeypatch.setattr(sys, "argv", arguments)
    assert causes.say("disk", ".").split()[0] == first
