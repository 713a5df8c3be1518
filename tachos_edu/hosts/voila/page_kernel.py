"""The program of a page's kernel: ipykernel, without what only a person at a notebook needs."""

import gc
import sys
from importlib import import_module
from types import ModuleType


def main() -> None:
    # This folder, whose modules must not hide a notebook's own.
    if not sys.flags.safe_path:
        del sys.path[0]
    # Or the collector walks IPython's objects again and again as they load.
    gc.set_threshold(10_000)
    # ipykernel looks for its debugger once, and does without if it finds none.
    sys.modules["debugpy"] = ModuleType("debugpy")
    app = import_module("ipykernel.kernelapp").IPKernelApp.instance()
    app.initialize()
    del sys.modules["debugpy"]
    gc.freeze()
    app.start()


if __name__ == "__main__":
    main()
