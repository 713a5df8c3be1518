"""What the command says to a line that it cannot follow. No server starts."""

import argparse
import re
import subprocess
import sys

import pytest

from tachos_edu.cli import main


@pytest.mark.parametrize(
    ("line", "status", "es", "en"),
    [
        ("class --pupils 201", 2, "El valor de --pupils", "The value of --pupils"),
        ("serve --port eighty", 2, "«tachos serve --help»", "“tachos serve --help”"),
        ("print tachos", 2, "Falta indicar --out", "You need to give --out"),
        ("roster", 2, "Falta indicar FILE", "You need to give FILE"),
        ("lab --colour", 2, "No se entiende «--colour»", "“--colour” is not understood"),
        ("class --p 1", 2, "No se entiende «--p»", "“--p” is not understood"),
        ("dance", 2, "El valor de COMMAND", "The value of COMMAND"),
        ("roster no-such-list.csv", 1, "archivo", "file"),
    ],
)
def test_an_error_is_one_line_in_the_language_asked_for(line, status, es, en, capsys, monkeypatch):
    # As in a Python whose own messages are translated.
    monkeypatch.setattr(argparse, "_", lambda text: f"¡{text}")
    for more, expected in (([], es), (["--lang", "en"], en), (["--la=en"], en)):
        assert main([*line.split(), *more]) == status
        out, error = capsys.readouterr()
        assert (out, error.count("\n")) == ("", 1)
        assert error.startswith("tachos: ") and expected in error


def test_an_unknown_language_is_refused_in_spanish(capsys):
    assert main(["serve", "--lang", "xx"]) == 2
    assert "El valor de --lang" in capsys.readouterr().err


def test_the_servers_can_run_side_by_side(capsys):
    ports = {}
    for command in ("serve", "lab", "class"):
        with pytest.raises(SystemExit):
            main([command, "--help"])
        ports[command] = re.search(r"\((\d{4})\)", capsys.readouterr().out)[1]
    assert ports == {"serve": "8410", "lab": "8420", "class": "8430"}


def test_a_command_does_not_wait_for_a_grammar_that_jupyter_never_uses():
    code = (
        "import sys; from tachos_edu.cli import main; main([])\n"
        "from jsonschema import FormatChecker\n"
        "assert 'lark' not in sys.modules and not FormatChecker().conforms('a b', 'uri')"
    )
    # -E, or the tests' own start-up file would do it for the command.
    subprocess.run([sys.executable, "-E", "-c", code], check=True, timeout=60)
