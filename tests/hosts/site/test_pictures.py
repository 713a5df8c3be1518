import pytest

from tachos_edu.hosts.site.pictures import first_screen

IMPORT = "from tachos_edu.widgets import ten_frame"


def test_a_page_has_a_picture_of_its_first_screen():
    pictures = first_screen([IMPORT, "frame = ten_frame(7, lang='en')\nframe", "ten_frame(2)"])
    assert list(pictures) == [1]
    assert "<button" in pictures[1]


@pytest.mark.parametrize("own", ["open({!r}, 'w')", "from pathlib import Path\nPath({!r}).touch()"])
def test_a_build_does_not_run_a_notebooks_own_code(own, tmp_path):
    assert first_screen([own.format(str(tmp_path / "made")), IMPORT, "ten_frame(7)"]) == {}
    assert list(tmp_path.iterdir()) == []
