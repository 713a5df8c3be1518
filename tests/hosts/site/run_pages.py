"""Runs every page of a built site with nothing to import but its archives. Use `python -I -S`."""

import json
import re
import sys
import zipfile
from pathlib import Path

site, scratch = map(Path, sys.argv[1:])
archives = {file.name.split("-")[0]: file for file in site.glob("assets/*.zip")}
for name, file in archives.items():
    (scratch / f"{name}.zip").write_bytes(file.read_bytes())
zipfile.ZipFile(archives.pop("tachos")).extractall(scratch)
sys.path.append(str(scratch))
# Pyodide publishes these apart from its runtime.
sys.modules.update(dict.fromkeys(["_sqlite3", "_ssl", "_lzma", "_hashlib"]))

from tachos_edu.hosts.site.inside import libraries  # noqa: E402
from tachos_edu.hosts.site.inside.cells import Cells  # noqa: E402

libraries.offer(archives, lambda name: str(scratch / f"{name}.zip"))
report = {}
for page in sorted(site.glob("*/*.html")):
    html = page.read_text(encoding="utf-8")
    if settings := re.search(r'id="page-settings"[^>]*>(.*?)</script>', html, re.DOTALL):
        said = []
        cells = Cells(said.append)
        for number, source in enumerate(json.loads(settings[1])["code"]):
            cells.run(number, source)
        for view in range(len(cells.widgets)):
            cells.receive(view, '{"type": "hello"}')
        report[page.relative_to(site).as_posix()] = list(map(json.loads, said))
print(json.dumps(report))
