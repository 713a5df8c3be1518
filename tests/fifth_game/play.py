"""Run by the test beside it, in a copy of the package that has the sample game's files."""

from tachos_edu.course.home import Home
from tachos_edu.match import saved
from tachos_edu.screens.play import Play
from tachos_edu.screens.puzzles import Puzzles
from tachos_edu.screens.screen import Device
from tests.support.screens import Visitor

assert "Llegar a 10" in Visitor(Home(Device())).text
assert "Llegar a 10" not in Visitor(Puzzles(Device())).text

play = Play(Device("en"), "diez")
child = Visitor(play)
for action in ("act", "act", "open_options"):
    child.tap(action)
child.tap("set_level", "1,4")
child.tap("start")
while not play.state.is_over:
    if play.table.board.playable:
        for _ in range(4):
            child.tap("hint")
        if play.state.total > 7:
            child.make(play.table.board, "+3")
            assert "is past 10" in child.text
        child.make(play.table.board, "+1")
    else:
        child.tap("act" if child.offers("act") else "think")
child.tap("explain_score")
child.tap("replay")
assert saved.loads(child.stored["game.diez"]).state == play.state
print(play.state.describe("en"))
