import errno
from pathlib import Path

import pytest

from tachos_edu.cli import main
from tachos_edu.print import KINDS, make_pdf


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("old.pdf").write_text("old")
    Path("notes.txt").write_text("old")


def untouched():
    return {path.name: path.read_text() for path in Path().iterdir()} == {
        "old.pdf": "old",
        "notes.txt": "old",
    }


@pytest.mark.parametrize("name", ["old.pdf", "lección 3.pdf"])
def test_writes_the_sheet(name):
    how = ["--lang", "en", "--seed", "7", "--paper", "letter", "--answers"]
    assert main(["print", "lesson-3", "--out", name, *how]) == 0
    assert Path(name).read_bytes() == make_pdf("lesson-3", "en", 7, "letter", answers=True)


@pytest.mark.parametrize(
    ("kind", "option", "value"), [("tachos", "sheet", 9), ("rivales", "top", 4)]
)
def test_writes_a_variant_of_a_game(kind, option, value):
    assert main(["print", kind, "--out", "new.pdf", f"--{option}", str(value)]) == 0
    assert Path("new.pdf").read_bytes() == make_pdf(kind, **{option: value}) != make_pdf(kind)


def test_help_lists_every_kind(capsys):
    with pytest.raises(SystemExit):
        main(["print", "--help"])
    assert set(KINDS) <= set(capsys.readouterr().out.replace(",", " ").split())


@pytest.mark.parametrize(
    "args",
    [
        ["lesson-11", "--out", "old.pdf"],
        ["cero", "--out", "old.pdf", "--sheet", "9"],
        *(["tachos", "--out", "old.pdf", "--sheet", n] for n in ("4", "10", "nine", "")),
        ["two\nlines", "--out", "new.pdf"],
        *(["tachos", "--out", "old.pdf", flag, "x"] for flag in ("--lang", "--seed", "--paper")),
        ["tachos", "--out", "old.pdf", "--seed", "9" * 5000],
        *(
            ["tachos", "--out", out]
            for out in (
                "no\n/a.pdf",
                "old.pdf/a.pdf",
                ".",
                "",
                "new/",
                "notes.txt",
                "a" * 300,
                "\0",
            )
        ),
    ],
    ids=lambda args: ascii(args)[:50],
)
def test_an_error_is_one_line_and_changes_no_file(args, capsys):
    assert main(["print", *args]) == 1
    out, error = capsys.readouterr()
    assert out == "" and error.startswith("tachos: ") and error.count("\n") == 1
    assert untouched()


def test_a_full_disk_leaves_the_old_file(monkeypatch, capsys):
    def half_written(path, data):
        path.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", half_written)
    assert main(["print", "cero", "--out", "old.pdf", "--lang", "en"]) == 1
    assert "disk is full" in capsys.readouterr().err
    assert untouched()
