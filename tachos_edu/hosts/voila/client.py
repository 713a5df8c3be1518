"""The client by which Voilà runs a page's cells."""

import time
from contextlib import suppress
from queue import Empty
from typing import Any

import zmq
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.channels import AsyncZMQSocketChannel
from traitlets import Type

START_SECONDS = 60


class _WakefulChannel(AsyncZMQSocketChannel):
    """An `Output` widget, as in `interact`, makes Voilà send while it waits for a cell's reply.
    Sending can use up ZeroMQ's only signal that the reply is there, and the page hangs for good."""

    def send(self, msg: dict[str, Any]) -> None:
        super().send(msg)
        # Asking wakes whoever waits.
        self.socket.get(zmq.EVENTS)


class QuickClient(AsyncKernelClient):
    """The stock client ends its greeting by waiting for 0.2 s of silence, on every page."""

    shell_channel_class = Type(_WakefulChannel)

    async def wait_for_ready(self, timeout: float | None = None) -> None:
        deadline = time.monotonic() + (timeout or START_SECONDS)
        while time.monotonic() < deadline and await self.is_alive():
            self.kernel_info()
            with suppress(Empty):
                await self.get_shell_msg(timeout=1)
                # Output is lost until the subscription is through. Later readers skip the
                # greeting's leftovers, since they match each message to its request.
                await self.get_iopub_msg(timeout=0.03)
                return
        raise RuntimeError("The kernel did not start.")
