"""Kernels for pages: started before they are asked for, and ended when their page is gone."""

import asyncio
import os
import time
from collections.abc import Awaitable, Coroutine
from contextlib import suppress
from queue import Empty
from typing import Any
from uuid import uuid4

from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from jupyter_server.utils import ApiPath
from traitlets import Float, Integer

from tachos_edu.hosts.voila.client import START_SECONDS
from tachos_edu.hosts.voila.kernelspec import KERNEL_NAME

# Freezing keeps the collector from walking SymPy's objects in the middle of a tap.
_WARM_UP = (
    "import tachos_edu.widgets; tachos_edu.screens.session.warm_up(); __import__('gc').freeze()"
)
# Starting a kernel takes a whole core, so the pool waits until the page has drawn itself.
_REFILL_AFTER_CONNECT = 1.0
_REFILL_AT_LATEST = 5.0

_Warming = asyncio.Task[AsyncKernelClient]


class PageKernels(AsyncMappingKernelManager):
    """Voilà ends a kernel only when a fully loaded page says goodbye. A page left while it loads,
    a crashed tab and a tablet never do, so here a kernel lives only while a page is connected."""

    warm = Integer(2, help="How many kernels wait for a page.").tag(config=True)
    seconds_to_connect = Float(120, help="How long a page may take to load.").tag(config=True)
    seconds_to_reconnect = Float(5, help="How long a page may be cut off.").tag(config=True)

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)  # type: ignore[no-untyped-call]
        self._pool: dict[str, _Warming] = {}
        self._chores: set[asyncio.Task[object]] = set()
        self._deadlines: dict[str, asyncio.TimerHandle] = {}
        self._closing = False

    def fill_pool(self) -> None:
        while len(self._pool) < self.warm and not self._closing:
            kernel_id = str(uuid4())
            self._pool[kernel_id] = asyncio.create_task(self._start_warm(kernel_id))

    def claim(self, path: str, env: dict[str, str]) -> tuple[str, Awaitable[object]]:
        """A kernel's id at once, and its manager when it is ready for a notebook in `path`."""
        kernel_id = next(iter(self._pool), None) or str(uuid4())
        warm = self._pool.pop(kernel_id, None)
        return kernel_id, self._do(self._make_ready(kernel_id, warm, path, env))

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
        for task in self._pool.values():
            task.cancel()
        tasks = (*self._pool.values(), *self._chores)
        for result in await asyncio.gather(*tasks, return_exceptions=True):
            if isinstance(result, AsyncKernelClient):
                result.stop_channels()
        await self._async_shutdown_all(now=True)

    def _do(self, chore: Coroutine[Any, Any, object]) -> Awaitable[object]:
        task = asyncio.create_task(chore)
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)
        return task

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

    async def _start(self, kernel_id: str, path: str, env: dict[str, str]) -> None:
        start = self._async_start_kernel(
            kernel_id=kernel_id, kernel_name=KERNEL_NAME, path=ApiPath(path), env=env
        )
        # Shielded: a launch that is cut short leaves a process that nobody knows of.
        await asyncio.shield(start)

    async def _start_warm(self, kernel_id: str) -> AsyncKernelClient:
        await self._start(kernel_id, "", dict(os.environ))
        client: Any = self.get_kernel(kernel_id).client()
        try:
            client.start_channels(stdin=False, hb=False, control=False)
            await client.wait_for_ready()
            await _run(client, _WARM_UP)
        except BaseException:
            client.stop_channels()
            await self._end(kernel_id)
            raise
        return client  # type: ignore[no-any-return]

    async def _hand_over(self, warm: _Warming, path: str, env: dict[str, str]) -> None:
        """Give a waiting kernel the folder and the request that a new one would start with."""
        request = {str(name): value for name, value in env.items() if os.getenv(name) != value}
        folder = self.cwd_for_path(path)  # type: ignore[no-untyped-call]
        client = await warm
        try:
            await _run(client, f"import os; os.environ.update({request!r}); os.chdir({folder!r})")
        finally:
            client.stop_channels()

    async def _make_ready(
        self, kernel_id: str, warm: _Warming | None, path: str, env: dict[str, str]
    ) -> object:
        if warm:
            try:
                await self._hand_over(warm, path, env)
            except RuntimeError:
                await self._end(kernel_id)
        if kernel_id not in self:
            await self._start(kernel_id, path, env)
        self._release_after(self.seconds_to_connect, kernel_id)
        asyncio.get_running_loop().call_later(_REFILL_AT_LATEST, self.fill_pool)
        return self.get_kernel(kernel_id)


async def _run(client: AsyncKernelClient, code: str) -> None:
    """Run code unseen. Its own errors are left for the page to meet and report."""
    request = client.execute(code, silent=True, allow_stdin=False, stop_on_error=False)
    deadline = time.monotonic() + START_SECONDS
    while time.monotonic() < deadline and await client.is_alive():
        with suppress(Empty):
            reply = await client.get_shell_msg(timeout=0.5)
            if reply["parent_header"].get("msg_id") == request:
                return
    raise RuntimeError("The kernel does not answer.")
