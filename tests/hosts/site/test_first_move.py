"""A move made before SymPy has arrived."""

import sys

import pytest

from tachos_edu.core.kit import GAMES
from tachos_edu.screens.screen import Device
from tachos_edu.screens.table import Table
from tests.support.screens import Visitor
from tests.support.taps import played


@pytest.mark.parametrize("slug", GAMES)
def test_the_move_is_made_and_its_explanation_follows(slug, monkeypatch):
    device, match = Device("en"), played(slug, 0)
    device.can_explain = False
    with monkeypatch.context() as patch:
        for name in [name for name in sys.modules if name.startswith("tachos_edu.explain")]:
            patch.setitem(sys.modules, name, None)
        patch.setitem(sys.modules, "tachos_edu.explain", None)
        visitor = Visitor(table := Table(device, match))
        visitor.take_the_turn()
        move = next(filter(match.kit.picker.parts, match.state.legal_moves()))
        visitor.make(table.board, move)
    assert match.moves[0] == move
    assert not visitor.find("stepper")
    device.can_explain = True
    visitor.session.refresh()
    assert visitor.find("stepper")
