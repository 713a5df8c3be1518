"""Import paths that released JupyterHub and Binder settings use, and where each leads now."""

import sys
from importlib import import_module

_MOVED = {
    "kernelspec": "tachos_edu.hosts.voila.kernelspec",
    "places": "tachos_edu.hosts.voila.places",
    "wording": "tachos_edu.hosts.voila.wording",
}

for _name, _now in _MOVED.items():
    globals()[_name] = sys.modules[f"{__name__}.{_name}"] = import_module(_now)
