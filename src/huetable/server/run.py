"""Running a server: opening its store, starting uvicorn, and shutting down cleanly."""

import asyncio
import signal
import socket
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import uvicorn

from huetable.engine.error_log import logger
from huetable.server.admin.folder import AdminFolder
from huetable.server.admin.tunnel import Tunnel
from huetable.server.app import application
from huetable.server.config import Config
from huetable.server.garbage import GarbageCollector
from huetable.server.net.addresses import own_url
from huetable.server.net.http_connection import HttpConnection
from huetable.server.net.listener import BACKLOG, allow_open_sockets, loop_factory
from huetable.server.net.proxies import behind_proxies
from huetable.server.server import Server
from huetable.server.sockets.transport import Transport
from huetable.store import open_store
from huetable.words.draw import english_words

# The loop gives up the GIL at every write, and by default would wait 5 ms to get it back from a bot.
_GIL_SWITCH_SECONDS = 0.0002


def run(
    listener: socket.socket,
    database: str,
    config: Config,
    proxies: Sequence[str],
    on_ready: Callable[[], None],
    on_tunnel: Callable[[Tunnel], None] | None = None,
) -> None:
    """Serve until SIGINT, SIGTERM or Quit. Raises StoreError if the database cannot be opened."""

    async def serve() -> None:
        store = await open_store(database)
        folder = AdminFolder(database)
        server = Server(store, config, _secret(folder), folder)
        server.access.tunnel.on_change = on_tunnel
        try:
            with folder.serving(own_url(listener)):
                await _Uvicorn(server, listener, proxies).run_until_stopped(on_ready)
        finally:
            await server.access.tunnel.stop()
            server.bots.close()
            await store.close()

    allow_open_sockets(config.limits.connections)
    with asyncio.Runner(loop_factory=loop_factory()) as runner:
        runner.run(serve())


class _Uvicorn(uvicorn.Server):
    def __init__(self, server: Server, listener: socket.socket, proxies: Sequence[str]) -> None:
        self._server = server
        self._listener = listener
        http: Any = partial(HttpConnection, server=server)
        transport: Any = partial(Transport, stalled_seconds=server.config.limits.stalled_seconds)
        super().__init__(
            uvicorn.Config(
                behind_proxies(application(server), proxies, server.access.tunnel, listener),
                http=http,
                ws=transport,
                ws_max_size=server.config.limits.message_bytes,
                ws_per_message_deflate=False,
                ws_ping_interval=16,  # A page asks every 15 seconds, and then needs none.
                ws_ping_timeout=15,
                proxy_headers=False,
                lifespan="off",
                log_level="warning",
                access_log=False,
                server_header=False,
                backlog=BACKLOG,
                timeout_graceful_shutdown=5,
            )
        )

    async def run_until_stopped(self, on_ready: Callable[[], None]) -> None:
        server = self._server
        server.quit = self._quit
        # uvicorn raises the signal again once it has stopped, which must not cut the closing short.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self.handle_exit)
        await server.engine.heartbeat.send()
        await server.engine.announcement.refresh()
        english_words()  # Read now, and not during the first game's start.
        garbage = GarbageCollector()
        sys.setswitchinterval(_GIL_SWITCH_SECONDS)
        new_connection = partial(HttpConnection, self.config, self.server_state, {}, server=server)
        await server.access.start(self._listener, new_connection, self._drop_refused)
        maintenance = asyncio.create_task(server.run_jobs(garbage))
        on_ready()
        await self.serve([self._listener])
        maintenance.cancel()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await self._server.access.stop_listening()
        await super().shutdown(sockets)

    def _quit(self) -> None:
        self.should_exit = True

    def _drop_refused(self) -> None:
        for connection in list(self.server_state.connections):
            if not self._server.access.admits(connection.transport):
                connection.transport.abort()


def _secret(folder: AdminFolder) -> bytes | None:
    try:
        return folder.secret()
    except OSError as error:
        logger.warning("The host's page is off. Cannot keep a secret in %s: %s.", folder.path, error.strerror)
        return None
