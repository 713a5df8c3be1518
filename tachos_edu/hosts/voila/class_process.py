"""`tachos class`, run for a teacher who asked for it on a page.

It is a process of its own, so this server never listens beyond the computer, and a child who plays
alone does not hold up the class.
"""

import asyncio
import os
import re
import subprocess
import sys
from threading import Thread

_TEACHERS_LINK = re.compile(r"http://\S+/teacher\?secret=\w+")


class ClassProcess:
    def __init__(self) -> None:
        self._process: subprocess.Popen[str] | None = None
        self._link = ""
        self._turn = asyncio.Lock()

    @property
    def link(self) -> str:
        """The teacher's secret link, while the class is open."""
        return self._link if self._process and self._process.poll() is None else ""

    async def open(self, lang: str) -> str | None:
        """None once it is open, or else the last thing that it said."""
        async with self._turn:
            return None if self.link else await asyncio.to_thread(self._start, lang)

    async def close(self) -> None:
        async with self._turn:
            if process := self._process:
                assert process.stdin
                process.stdin.close()
                await asyncio.to_thread(process.wait)

    def _start(self, lang: str) -> str | None:
        options = ["--attached", "--no-browser", "--lang", lang]
        self._link = said = ""
        self._process = process = subprocess.Popen(
            [sys.executable, "-P", "-m", "tachos_edu", "class", *options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={**os.environ, "PYTHONIOENCODING": "utf-8"},
            encoding="utf-8",
            errors="replace",
        )
        assert process.stdout
        for said in process.stdout:
            # The window may be on the projector, so the link is not repeated.
            if found := _TEACHERS_LINK.search(said):
                self._link = found[0]
                Thread(target=lambda: [*map(_repeat, process.stdout or ())], daemon=True).start()
                return None
            _repeat(said)
        return said.strip().removeprefix("tachos: ")


def _repeat(line: str) -> None:
    encoding = sys.stdout.encoding or "ascii"
    print(line.encode(encoding, "replace").decode(encoding), end="", flush=True)
