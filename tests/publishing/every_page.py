"""Run by an installed Python: runs the cells of every installed notebook."""

import json

from tachos_edu.hosts.voila.places import shipped_notebooks
from tachos_edu.widgets.widget import ScreenWidget

for file in sorted(shipped_notebooks().rglob("*.ipynb")):
    names = {}
    for cell in json.loads(file.read_text(encoding="utf-8"))["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    ScreenWidget.close_all()
    print("ran", file)
