"""Starts and stops the web server. One event loop makes the pages, and one thread judges and stores."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from ipaddress import ip_address

import uvicorn
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tutor.serving.process import Address, binding, most_connections, stop_on_signals
from tutor.serving.worker import Worker

BACKLOG = 2048
KEEP_ALIVE_SECONDS = 75  # longer than a proxy's own, so that it is the proxy that hangs up
GRACE_SECONDS = 5


class _Server(uvicorn.Server):
    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        return nullcontext()  # uvicorn would raise the signal again, before the study is closed


def listen(address: Address) -> socket.socket:
    with binding(address):
        family, *_, bound = socket.getaddrinfo(*address, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(bound, family=family, backlog=BACKLOG)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)  # a page follows its headers at once
    return listener


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    name = socket.gethostname() if ip_address(host).is_unspecified else f"[{host}]" if ":" in host else host
    return f"http://{name}:{port}"


async def serve(
    app: ASGIApp, listener: socket.socket, when_ready: Callable[[], None], worker: Worker | None = None
) -> None:
    """Serves until Ctrl-C, SIGTERM or SIGHUP, or until the study's file is lost."""
    most_kept_open = most_connections() // 2

    async def sparing(scope: Scope, receive: Receive, send: Send) -> None:
        """Hangs up after each reply while open files are scarce, so that idle browsers shut nobody out."""

        async def send_last(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], (b"connection", b"close")]
            await send(message)

        is_crowded = len(server.server_state.connections) > most_kept_open
        await app(scope, receive, send_last if is_crowded else send)

    config = uvicorn.Config(
        sparing,
        interface="asgi3",
        access_log=False,  # it would hold tokens and addresses
        log_config=None,
        log_level="error",
        lifespan="off",
        ws="none",
        server_header=False,
        backlog=BACKLOG,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=GRACE_SECONDS,
    )
    server = _Server(config)

    def stop(*_: object) -> None:
        server.should_exit = True

    stop_on_signals(stop)
    if worker:
        watch = asyncio.create_task(worker.until_lost())
        watch.add_done_callback(stop)
    when_ready()
    await server.serve([listener])
