"""Exports, backups, restores and erasures. One runs at a time, in slices, between pupils' taps."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from tachos_edu.core.errors import TachosError
from tachos_edu.i18n.messages import Message
from tachos_edu.school.backup import read_backup, restore
from tachos_edu.school.school import School
from tachos_edu.school.steps import Copying, Steps
from tachos_edu.screens.screen import Device

log = logging.getLogger(__name__)
_SLICE_SECONDS, _LOOK_SECONDS = 0.005, 0.1
# Pages may never stop being outdated, and a transfer must still move.
_LONGEST_WAIT_SECONDS = 0.5
_MOST_KEPT = 4


@dataclass
class Download:
    name: str
    content: Path | bytes
    # Whether this is the only copy, which must not go before it has been fetched.
    precious: bool = False
    fetched: bool = False


@dataclass
class Job:
    title: Message
    # None while there is no telling.
    share: float | None = None


def _share(step: float | Callable[[], object]) -> float | None:
    if isinstance(step, Copying):
        return step.share
    return None if callable(step) else step


class Transfers:
    def __init__(self, school: School, tell: Callable[[bool], None], drawn: asyncio.Event) -> None:
        """`tell(ended)` is called when there is something new to show. Pupils' pages go first,
        until they are all `drawn`."""
        self.school, self.tell, self.drawn = school, tell, drawn
        self.job: Job | None = None
        self.trouble: Message | None = None
        # By address.
        self.downloads: dict[str, Download] = {}
        # A backup that has been checked, until the teacher says yes or no.
        self.found: School | None = None
        self._task: asyncio.Task[None] | None = None

    def refuse_if_busy(self) -> None:
        if self.job:
            raise TachosError("class.transfer.busy")

    def start(self, kind: str, steps: Steps[None]) -> None:
        self.refuse_if_busy()
        self.job, self.trouble = Job(Message(f"class.transfer.{kind}")), None
        self._task = asyncio.get_running_loop().create_task(self._run(self.job, steps))

    async def _in_thread(self, job: Job, step: Callable[[], object]) -> None:
        running = asyncio.ensure_future(asyncio.to_thread(step))
        while not running.done():
            await asyncio.wait([running], timeout=_LOOK_SECONDS)
            job.share = _share(step)
            self.tell(False)
        running.result()

    async def _give_way(self) -> None:
        await asyncio.sleep(0.001)
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_WAIT_SECONDS):
                await self.drawn.wait()

    async def _run(self, job: Job, steps: Steps[None]) -> None:
        try:
            with closing(steps), suppress(StopIteration):
                step, until = next(steps), 0.0
                while True:
                    job.share = _share(step)
                    if time.monotonic() > until:
                        self.tell(False)
                        await self._give_way()
                        until = time.monotonic() + _SLICE_SECONDS
                    try:
                        if callable(step):
                            await self._in_thread(job, step)
                    except Exception as error:
                        step = steps.throw(error)
                    else:
                        step = next(steps)
        except TachosError as error:
            self.trouble = error.reason
        except OSError:
            self.trouble = Message("class.transfer.no_room")
        except Exception:
            log.exception("A transfer failed")
            self.trouble = Message("page.fault")
        self.job = None
        self.tell(True)

    def offer(self, download: Download, device: Device) -> None:
        """The page fetches it by itself. Until it does, the teacher's pages show a link."""
        spare = [url for url, each in self.downloads.items() if not each.precious]
        for url in spare[: 1 - _MOST_KEPT]:
            if isinstance(file := self.downloads.pop(url).content, Path):
                with suppress(OSError):
                    file.unlink()
        url = f"/teacher/files/{secrets.token_hex(8)}"
        self.downloads[url] = download
        device.outbox.append({"type": "fetch", "url": url})

    def was_fetched(self, download: Download) -> None:
        download.fetched = True
        if download.precious and isinstance(download.content, Path):
            with suppress(OSError, TachosError):
                download.content = download.content.replace(self.school.db.scratch())
                download.precious = False
        self.tell(False)

    def drop_copies(self) -> None:
        """Before an erasure, which no file waiting here should outlive."""
        self.refuse_if_busy()
        self.drop_found()
        self.downloads = {url: each for url, each in self.downloads.items() if each.precious}

    def check(self, upload: Path) -> Steps[None]:
        self.drop_found()
        copy = upload
        try:
            copy = self.school.db.scratch()
            self.found = yield from read_backup(upload, copy)
        finally:
            upload.unlink(missing_ok=True)
            if self.found is None:
                copy.unlink(missing_ok=True)

    def drop_found(self) -> None:
        if found := self.found:
            self.found = None
            found.db.close()
            found.db.path.unlink(missing_ok=True)

    def restore(self, name: str, device: Device) -> None:
        """What is replaced goes to the teacher under `name`, so the wrong file costs nothing."""
        self.refuse_if_busy()
        if self.found is None:
            return
        had_classes = bool(self.school.roll.classes())
        try:
            replaced = restore(self.school, self.found)
        finally:
            self.drop_found()
        if had_classes:
            self.offer(Download(name, replaced, precious=True), device)
        else:
            replaced.unlink()
        self.start("restoring", self.school.warm_up())
