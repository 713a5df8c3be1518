"""Runs every page of a built site with nothing to import but its archives. Use `python -I -S`."""

import json
import os
import re
import sys
import zipfile
from pathlib import Path

site, scratch = map(Path, sys.argv[1:])
(worker,) = site.glob("assets/worker-*.js")
listed = worker.read_text(encoding="utf-8").splitlines()[0].removeprefix("const BUILD = ")[:-1]
build = json.loads(listed)
zipfile.ZipFile(site / build["package"]).extractall(scratch)
os.chdir(scratch)
sys.path.append(str(scratch))
# Pyodide publishes these apart from its runtime.
sys.modules.update(dict.fromkeys(["_sqlite3", "_ssl", "_lzma", "_hashlib"]))

from tachos_edu.hosts.site.inside import libraries  # noqa: E402
from tachos_edu.hosts.site.inside.bytecode import Bytecode  # noqa: E402
from tachos_edu.hosts.site.inside.cells import Cells  # noqa: E402

# As in a browser. Without it, a zip file's modules are compiled twice.
Bytecode(b"").install()
libraries.offer(listed, lambda name: str(site / build["later"][name]))
report, said = {}, []
cells = Cells(said.append)
for page in sorted(site.glob("*/**/*.html")):
    html = page.read_text(encoding="utf-8")
    if settings := re.search(r'id="page-settings"[^>]*>(.*?)</script>', html, re.DOTALL):
        cells.open_page(len(report))
        for number, source in enumerate(json.loads(settings[1])["code"]):
            cells.run(number, source)
        for view in range(len(cells.widgets)):
            cells.receive(view, '{"type": "hello"}')
        outputs = [output for output in map(json.loads, said) if output["type"] != "ran"]
        report[page.relative_to(site).as_posix()] = outputs
        said.clear()
print(json.dumps(report))
