"""Run first by every Python that the tests start, to make its start and its end cheaper."""

import atexit
import gc
import sys
from types import ModuleType

# Otherwise the collector walks Jupyter and SymPy again and again while they load, and at the exit.
gc.set_threshold(50_000)
atexit.register(gc.freeze)
# Stock Jupyter, too, is spared the grammar that `tachos_edu.cli` leaves out.
sys.modules["rfc3987_syntax"] = ModuleType("rfc3987_syntax")
