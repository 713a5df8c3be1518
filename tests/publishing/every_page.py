"""Run by an installed Python: runs the installed pages of a language, each in a new process."""

import json
import multiprocessing
import sys

# Loaded once for all. What a page loads of the package itself, it must find on its own.
import sympy  # noqa: F401

import tachos_edu.widgets  # noqa: F401
from tachos_edu.hosts.voila.places import shipped_notebooks


def run(file):
    names = {}
    for cell in json.loads(file.read_text(encoding="utf-8"))["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)


for file in sorted((shipped_notebooks() / sys.argv[1]).rglob("*.ipynb")):
    # nbval runs the book.
    if file.parent.name != "book":
        page = multiprocessing.get_context("fork").Process(target=run, args=[file])
        page.start()
        page.join()
        assert page.exitcode == 0, file
        print("ran", file, flush=True)
