"""The static site has stand-ins for ipywidgets and traitlets."""

import json
import subprocess
import sys

PAGE = """
import sys
sys.modules.update(dict.fromkeys(["anywidget", "ipywidgets", "traitlets"]))
from tachos_edu.hosts.site.inside.cells import Cells

cells = Cells(lambda said: print(said, file=sys.__stdout__))
cells.run(0, "from tachos_edu.widgets import *; frame = ten_frame(7); frame")
cells.receive(0, '{"type": "hello"}')
cells.run(1, "frame.value += 6")
cells.run(2, "board = play('tachos'); board.move('3+5>8'); board.moves, board.state.scores")
cells.run(3, "'Centro' in show(board.state).data")
"""


def test_boards_and_pieces_are_driven_from_a_cell_of_the_static_site():
    ran = subprocess.run([sys.executable, "-c", PAGE], capture_output=True, check=True, timeout=60)
    told = map(json.loads, ran.stdout.splitlines())
    _, before, after, board, picture = (said for said in told if said["type"] != "ran")
    assert [said["message"]["scene"].count("counter-0") for said in (before, after)] == [7, 13]
    assert (board["text"], picture["text"]) == ("([<3+5>8>], (6, 6))", "True")
