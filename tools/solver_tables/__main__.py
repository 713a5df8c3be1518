"""Rebuild the solver's tables: `python -m tools.solver_tables [--check] [GAME ...]`."""

import argparse
import sys
from pathlib import Path

from tachos_edu import games
from tachos_edu.solver.table import Paged
from tools.solver_tables import cero, rivales, tachos

BUILDERS = {"tachos": tachos.tables, "cero": cero.tables, "rivales": rivales.tables}


def contents(data: bytes) -> object:
    """What a table says. Its compressed bytes may differ from one zlib to another."""
    table = Paged(data)
    return table.index, table.labels, [table.unpack(page) for page in range(len(table))]


def main() -> int:
    solved = list(BUILDERS)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"any of {', '.join(solved)}")
    parser.add_argument("--check", action="store_true", help="compare, and write nothing")
    arguments = parser.parse_args()
    if unknown := set(arguments.games) - set(solved):
        parser.error(f"no table for {', '.join(sorted(unknown))}")
    stale = False
    for slug in arguments.games or solved:
        for name, data in BUILDERS[slug]():
            path, outcome = Path(games.__file__).parent / slug / "tables" / f"{name}.bin", "written"
            if not arguments.check:
                path.write_bytes(data)
            elif path.exists() and contents(path.read_bytes()) == contents(data):
                outcome = "up to date"
            else:
                stale, outcome = True, "DIFFERS"
            print(f"{path.name}: {len(data):,} bytes, {outcome}", flush=True)
    return int(stale)


if __name__ == "__main__":
    sys.exit(main())
