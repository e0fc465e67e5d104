"""What the page can ask of its worker."""

import asyncio
import gc
from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qsl, unquote

from pyodide.ffi import to_js

from huetable.bots.color_nobility.kernel import loader
from huetable.browser import on_demand
from huetable.browser.connection import WorkerConnection
from huetable.browser.kernel import BrowserKernel
from huetable.browser.storage import open_store
from huetable.engine import BotRunner, Engine, EngineConfig, Request
from huetable.engine.config import Limits
from huetable.engine.invitations import Addresses
from huetable.engine.jobs.expiry import delete_tables_beyond
from huetable.tables.model.config import TableConfig

# Every move copies the whole database, so tables cannot pile up as on a server.
_TABLES_KEPT = 100
_TRIM_SECONDS = 600
_LIMITS = Limits(messages_per_second=10_000)


class Worker:
    def __init__(self, engine: Engine, page: str) -> None:
        self._engine = engine
        self._page = page
        self._connections: dict[int, WorkerConnection] = {}
        trim = (lambda: delete_tables_beyond(engine, _TABLES_KEPT), _TRIM_SECONDS)
        self._jobs = asyncio.ensure_future(engine.run(trim))

    async def answer(self, method: str, target: str, token: str, body: Any) -> object:
        """`target` is the path below api/ with its query. Gives the status and the body."""
        path, _, query = target.partition("?")
        request = Request(
            method,
            unquote(path),
            dict(parse_qsl(query)),
            token or None,
            body.to_bytes(),
            Addresses(self._page),
        )
        response = await self._engine.answer(request)
        return to_js((response.status, response.body))

    def serve(self, id: int, code: str, post: Callable[[int, str | None], object]) -> None:
        connection = self._connections[id] = WorkerConnection(lambda text: post(id, text))

        async def until_closed() -> None:
            try:
                await self._engine.serve(connection, code)
            finally:
                del self._connections[id]
                await connection.close()

        self._engine.tables.in_background(until_closed())

    def receive(self, id: int, text: str | None = None) -> None:
        if connection := self._connections.get(id):
            connection.inbox.put_nowait(text)


def start(stored: Any, save_chunks: Any, page: str, pace: float) -> Worker:
    """`stored` is the database as it was last saved, and `page` the site's address."""
    on_demand.install()
    loader.use(BrowserKernel())
    config = EngineConfig(table=TableConfig(pace=pace), limits=_LIMITS, site=page)
    store = open_store(stored.to_bytes(), lambda changed, count: save_chunks(to_js(changed), count))
    # The worker has kept the collector off while it imported. None of that will ever be garbage.
    gc.freeze()
    gc.enable()
    return Worker(Engine(store, config, BotRunner()), page)
