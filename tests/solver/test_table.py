from pathlib import Path

import pytest

from tachos_edu import games
from tachos_edu.solver import table

SAMPLES = Path(__file__).with_name("data")


def test_the_shipped_tables_are_whole_and_fit_in_five_megabytes():
    paths = list(Path(games.__file__).parent.glob("*/tables/*"))
    assert 0 < sum(path.stat().st_size for path in paths) <= 5_000_000
    for path in paths:
        paged = table.Paged(path.read_bytes())
        sizes = {len(paged.unpack(page)) for page in range(len(paged) - 1)}
        assert sizes == {paged.index["page_size"]}


def test_version_1_grids():
    grids = table.Grids((SAMPLES / "grids-v1.bin").read_bytes())
    rows = [[grids.get(7, row, column) for column in range(5)] for row in (-3, 20)]
    assert rows == [[1, 0, -1, 0, 1], [-1, -1, 1, 1, 0]]
    assert grids.get(8, 21, 20) == -1


@pytest.mark.parametrize(
    "place", [(6, 20, 0), (7, -4, 0), (7, 0, 0), (7, 21, 0), (7, 20, 5), (7, 20, -1), (8, 20, 20)]
)
def test_a_neighbour_of_a_stored_position_is_not_found(place):
    assert table.Grids((SAMPLES / "grids-v1.bin").read_bytes()).get(*place) is None


def test_version_1_diagram():
    diagram = table.Diagram((SAMPLES / "diagram-v1.bin").read_bytes())
    assert [diagram.get(divmod(n, 3)) for n in range(9)] == [1, 0, -1, 0, 0, 1, 1, 0, -1]


@pytest.mark.parametrize("data", [b"", b"something else", table.MAGIC + b"\x02\x00" + bytes(8)])
def test_another_format_is_refused(data):
    with pytest.raises(ValueError, match="version 1"):
        table.Paged(data)
