"""Fetching Pyodide with no npm, from a stand-in registry on this computer."""

import base64
import hashlib
import io
import tarfile

import pytest

from tachos_edu import TachosError
from tachos_edu.hosts.site import runtime
from tests.publishing.static import file_server

EXPECTED = {name: name.encode() for name in runtime.FILES}


@pytest.fixture
def published(tmp_path, monkeypatch):
    (tarball := tmp_path / "pyodide" / "-" / runtime.TARBALL).parent.mkdir(parents=True)
    with tarfile.open(tarball, "w:gz") as packed:
        for name, data in EXPECTED.items():
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(data)
            packed.addfile(member, io.BytesIO(data))
    digest = base64.b64encode(hashlib.sha512(tarball.read_bytes()).digest()).decode()
    monkeypatch.setattr(runtime, "INTEGRITY", f"sha512-{digest}")
    monkeypatch.setattr(runtime, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with file_server(tmp_path) as registry:
        monkeypatch.setenv("NPM_CONFIG_REGISTRY", f"{registry.url}/")
        yield tarball


def test_with_no_npm_and_no_registry_it_says_what_to_install(monkeypatch):
    for name in ("NPM_CONFIG_REGISTRY", "npm_config_registry"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(runtime.shutil, "which", lambda name: None)
    with pytest.raises(TachosError, match="needs npm"):
        runtime._download()


def test_it_is_downloaded_once_and_again_if_the_cache_is_damaged(published, tmp_path):
    downloads = []
    for expected in (1, 1, 2):
        if expected == 2:
            (tmp_path / "cache" / runtime.TARBALL).write_bytes(b"cut short")
        assert runtime.files(None, lambda: downloads.append(1)) == EXPECTED
        assert len(downloads) == expected


def test_another_download_is_refused_and_not_kept(published, tmp_path):
    published.write_bytes(published.read_bytes() + b"\0")
    with pytest.raises(TachosError, match="checksum"):
        runtime.files(None, print)
    assert not (tmp_path / "cache").exists()


def test_a_failed_download_says_what_to_do(published):
    published.unlink()
    with pytest.raises(TachosError, match="--pyodide"):
        runtime.files(None, print)


def test_a_given_file_is_checked_too(published, tmp_path):
    assert runtime.files(published, pytest.fail) == EXPECTED
    with pytest.raises(TachosError, match="missing or is not"):
        runtime.files(tmp_path / "other.tgz", pytest.fail)
