"""The baseline of `classroom.py`: each pupil opens a Voilà page, which has a kernel of its own."""

import asyncio
import json
import re
import time
import uuid

from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect


def _custom(model: str, content: dict[str, object]) -> str:
    header = {"msg_id": uuid.uuid4().hex, "msg_type": "comm_msg", "version": "5.3"}
    data = {"comm_id": model, "data": {"method": "custom", "content": content}}
    empty = {"parent_header": {}, "metadata": {}}
    return json.dumps({"header": header, "channel": "shell", "content": data, **empty})


async def _open(url: str, http: AsyncHTTPClient) -> tuple[float, object]:
    page = await http.fetch(f"{url}/voila/render/es/hacer-play.ipynb", request_timeout=600)
    html = page.body.decode()
    kernel = re.search(r'started\("([\w-]+)"\)', html)[1]
    model = re.search(r'"model_id": "(\w+)"', html)[1]
    address = f"ws{url[4:]}/api/kernels/{kernel}/channels?session_id={uuid.uuid4().hex}"
    socket = await websocket_connect(HTTPRequest(address, connect_timeout=600, request_timeout=600))
    await socket.write_message(_custom(model, {"type": "hello", "stored": {}}))
    while '"scene"' not in await socket.read_message():
        pass
    return time.perf_counter(), socket


async def open_pages(url: str, count: int) -> tuple[float, list[object]]:
    """Seconds until every page has its first scene, and the sockets that keep the kernels."""
    http = AsyncHTTPClient(force_instance=True, max_clients=count)
    start = time.perf_counter()
    opened = await asyncio.gather(*(_open(url, http) for _ in range(count)))
    return max(shown for shown, _ in opened) - start, [socket for _, socket in opened]
