import subprocess
import sys

from tachos_edu import __version__

SCRIPT = """
import sys
before = set(sys.modules)
from tachos_edu.cli import main
try:
    main(["--version"])
finally:
    print(*{name.split(".")[0] for name in set(sys.modules) - before})
"""


def test_the_version_needs_nothing_but_the_standard_library():
    said = subprocess.check_output([sys.executable, "-c", SCRIPT], text=True).splitlines()
    assert said[0] == f"tachos {__version__}"
    loaded = set(said[1].split())
    assert loaded - sys.stdlib_module_names == {"tachos_edu"}
    assert not loaded & {"asyncio", "sqlite3", "ssl"}
