"""In a Python of its own, since SymPy is imported only once."""

import subprocess
import sys

PROGRAM = """
import sys
from tachos_edu.hosts.site.inside.instalments import import_slowly

instalments = import_slowly(("mpmath", "sympy"), seconds=0)
while "sympy.polys.polytools" not in sys.modules:
    next(instalments)
    assert "sympy" not in sys.modules
symbol = sys.modules["sympy.core.symbol"].Symbol

# A child asks for a hint half-way.
from tachos_edu.explain import explain_sum
import sympy

assert sympy.Symbol is symbol is sympy.core.symbol.Symbol
assert [name for name in sympy.__all__ if not hasattr(sympy, name)] == []
assert sympy.solve(2 * symbol("x") - 6) == [3] and explain_sum(8, 5).steps
assert list(instalments) == []
"""


def test_an_import_that_was_broken_off_is_finished_by_whoever_needs_it():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
