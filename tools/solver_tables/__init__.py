"""Builds tachos_edu/solvers/tables. It needs NumPy, which the solver itself does not."""
