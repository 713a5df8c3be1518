"""Kernels for pages: started before they are asked for, and ended when their page is gone."""

import asyncio
import os
import time
from collections.abc import Coroutine
from contextlib import suppress
from queue import Empty
from typing import Any

from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from traitlets import Float, Integer

from tachos_edu.hosts.voila.kernelspec import KERNEL_NAME

_START_SECONDS = 60
# Freezing keeps the collector from walking SymPy's objects in the middle of a tap.
_WARM_UP = (
    "import tachos_edu.widgets; tachos_edu.screens.session.warm_up(); __import__('gc').freeze()"
)
# Starting a kernel takes a whole core, so the pool waits until the page has drawn itself.
_REFILL_AFTER_CONNECT = 1.0
_REFILL_AT_LATEST = 5.0


class QuickClient(AsyncKernelClient):
    """The stock client ends its greeting by waiting for 0.2 s of silence, on every page."""

    async def wait_for_ready(self, timeout: float | None = None) -> None:
        deadline = time.monotonic() + (timeout or _START_SECONDS)
        while time.monotonic() < deadline and await self.is_alive():
            self.kernel_info()
            with suppress(Empty):
                await self.get_shell_msg(timeout=1)
                # Output is lost until the subscription is through. Later readers skip the
                # greeting's leftovers, since they match each message to its request.
                await self.get_iopub_msg(timeout=0.03)
                return
        raise RuntimeError("The kernel did not start.")


class PageKernels(AsyncMappingKernelManager):
    """Voilà ends a kernel only when a fully loaded page says goodbye. A page left while it loads,
    a crashed tab and a tablet never do, so here a kernel lives only while a page is connected."""

    warm = Integer(2, help="How many kernels wait for a page.").tag(config=True)
    seconds_to_connect = Float(120, help="How long a page may take to load.").tag(config=True)
    seconds_to_reconnect = Float(5, help="How long a page may be cut off.").tag(config=True)

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)  # type: ignore[no-untyped-call]
        self._pool: list[asyncio.Task[tuple[str, AsyncKernelClient]]] = []
        self._chores: set[asyncio.Task[None]] = set()
        self._deadlines: dict[str, asyncio.TimerHandle] = {}
        self._closing = False

    def fill_pool(self) -> None:
        while len(self._pool) < self.warm and not self._closing:
            self._pool.append(asyncio.create_task(self._start_warm()))

    async def start_kernel(self, **kwargs: Any) -> str:  # type: ignore[override]
        kernel_id = await self._take_warm(kwargs["path"], kwargs["env"])
        kernel_id = kernel_id or await self._start(**kwargs)
        self._release_after(self.seconds_to_connect, kernel_id)
        asyncio.get_running_loop().call_later(_REFILL_AT_LATEST, self.fill_pool)
        return kernel_id

    def notify_connect(self, kernel_id: str) -> None:
        super().notify_connect(kernel_id)  # type: ignore[no-untyped-call]
        asyncio.get_running_loop().call_later(_REFILL_AFTER_CONNECT, self.fill_pool)

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)  # type: ignore[no-untyped-call]
        self._release_after(self.seconds_to_reconnect, kernel_id)

    def release(self, kernel_id: str) -> None:
        """End a kernel. It may be asked for twice, or for one that has died."""
        if deadline := self._deadlines.pop(kernel_id, None):
            deadline.cancel()
            self._do(self._end(kernel_id))

    async def close(self) -> None:
        self._closing = True
        for task in self._pool:
            task.cancel()
        for result in await asyncio.gather(*self._pool, *self._chores, return_exceptions=True):
            if isinstance(result, tuple):
                result[1].stop_channels()
        await self._async_shutdown_all(now=True)

    def _do(self, chore: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(chore)
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)

    def _release_after(self, seconds: float, kernel_id: str) -> None:
        def release_if_alone() -> None:
            if not self._kernel_connections.get(kernel_id):
                self.release(kernel_id)

        if earlier := self._deadlines.get(kernel_id):
            earlier.cancel()
        self._deadlines[kernel_id] = asyncio.get_running_loop().call_later(
            seconds, release_if_alone
        )

    async def _end(self, kernel_id: str) -> None:
        # A page's kernel holds nothing to save, and a polite exit would slow the next page.
        if kernel_id in self and not self._closing:
            await self._async_shutdown_kernel(kernel_id, now=True)  # type: ignore[no-untyped-call]

    async def _start(self, **kwargs: Any) -> str:
        # Shielded: a launch that is cut short leaves a process that nobody knows of.
        return await asyncio.shield(self._async_start_kernel(**kwargs))

    async def _start_warm(self) -> tuple[str, AsyncKernelClient]:
        kernel_id = await self._start(kernel_name=KERNEL_NAME, path="", env=dict(os.environ))
        client: Any = self.get_kernel(kernel_id).client()
        try:
            client.start_channels(stdin=False, hb=False, control=False)
            await client.wait_for_ready()
            await _run(client, _WARM_UP)
        except BaseException:
            client.stop_channels()
            await self._end(kernel_id)
            raise
        return kernel_id, client

    async def _take_warm(self, path: str, env: dict[str, str]) -> str | None:
        """A waiting kernel, given the folder and the request that a new one would start with."""
        request = {str(name): value for name, value in env.items() if os.getenv(name) != value}
        folder = self.cwd_for_path(path)  # type: ignore[no-untyped-call]
        while self._pool:
            try:
                kernel_id, client = await self._pool.pop(0)
            except RuntimeError:
                continue
            try:
                await _run(
                    client, f"import os; os.environ.update({request!r}); os.chdir({folder!r})"
                )
                return kernel_id
            except RuntimeError:
                await self._end(kernel_id)
            finally:
                client.stop_channels()
        return None


async def _run(client: AsyncKernelClient, code: str) -> None:
    """Run code unseen. Its own errors are left for the page to meet and report."""
    request = client.execute(code, silent=True, allow_stdin=False, stop_on_error=False)
    deadline = time.monotonic() + _START_SECONDS
    while time.monotonic() < deadline and await client.is_alive():
        with suppress(Empty):
            reply = await client.get_shell_msg(timeout=0.5)
            if reply["parent_header"].get("msg_id") == request:
                return
    raise RuntimeError("The kernel does not answer.")
