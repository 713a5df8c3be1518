import json

import pytest

from tachos_edu import TachosError
from tachos_edu.hosts.site.folder import RECORD, write


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and file.name != RECORD)
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def test_a_new_build_replaces_the_old_one_and_keeps_what_the_user_added(tmp_path):
    write(tmp_path, {"index.html": b"1", "old/a.js": b"1"})
    (tmp_path / "CNAME").write_bytes(b"mine")
    write(tmp_path, {"index.html": b"2", "new/a.js": b"2"})
    assert contents(tmp_path) == {"index.html": b"2", "new/a.js": b"2", "CNAME": b"mine"}
    assert not (tmp_path / "old").exists()


def test_a_site_of_format_1_is_recognised(tmp_path):
    (tmp_path / RECORD).write_text('{"format": 1, "files": ["old.html"]}')
    (tmp_path / "old.html").write_bytes(b"1")
    write(tmp_path, {"index.html": b"2"})
    assert contents(tmp_path) == {"index.html": b"2"}


@pytest.mark.parametrize(
    "record",
    [
        None,
        [],
        {"format": 2, "files": ["index.html"]},
        {"format": 1, "files": [3]},
        {"format": 1, "files": "index.html"},
        {"format": 1, "files": ["index.html", "../beside"]},
    ],
)
def test_any_other_folder_is_left_alone(tmp_path, record):
    (site := tmp_path / "site").mkdir()
    (site / "index.html").write_bytes(b"mine")
    (tmp_path / "beside").write_bytes(b"mine")
    if record is not None:
        (site / RECORD).write_text(json.dumps(record))
    with pytest.raises(TachosError, match="not a Tachos Edu site"):
        write(site, {"index.html": b"new"})
    assert contents(tmp_path) == {"site/index.html": b"mine", "beside": b"mine"}


def test_a_file_is_not_a_folder(tmp_path):
    (tmp_path / "file").write_bytes(b"mine")
    with pytest.raises(TachosError, match="not a Tachos Edu site"):
        write(tmp_path / "file", {"index.html": b""})
    with pytest.raises(TachosError, match="cannot be written"):
        write(tmp_path / "file" / "site", {"index.html": b""})


def test_a_page_that_the_user_added_is_not_overwritten(tmp_path):
    write(tmp_path, {"index.html": b"1"})
    (tmp_path / "about.html").write_bytes(b"mine")
    with pytest.raises(TachosError, match="not part of the earlier site"):
        write(tmp_path, {"index.html": b"2", "about.html": b"2"})
    assert contents(tmp_path) == {"index.html": b"1", "about.html": b"mine"}


@pytest.mark.parametrize("name", [".DS_Store", "._public", "Thumbs.db", "desktop.ini"])
def test_a_folder_that_a_file_manager_has_shown_is_still_empty(tmp_path, name):
    (tmp_path / name).write_bytes(b"icons")
    write(tmp_path, {"index.html": b"1"})
    assert contents(tmp_path) == {"index.html": b"1", name: b"icons"}
