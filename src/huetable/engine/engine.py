"""The three things that an engine does: answer a request, serve a connection, and run its periodic jobs."""

import asyncio

from huetable.engine.api import find_endpoint
from huetable.engine.api.calls import Call, Request, Response, respond
from huetable.engine.connections.connection import Connection
from huetable.engine.connections.gate import Gate
from huetable.engine.connections.serving import serve
from huetable.engine.jobs.maintenance import Job, jobs, repeat
from huetable.engine.limits import Quota
from huetable.engine.services import Services


class Engine(Services):
    """It reaches out through four ports: a `Store`, a `BotRunner`, a `Clock`, and each `Connection`."""

    async def answer(self, request: Request) -> Response:
        if (found := find_endpoint(request.method, request.path)) is None:
            return Response(404)
        name, endpoint, params = found
        call = Call(request, params, Quota(self.config.limits), self.config.limits)
        return await respond(name, endpoint, self, call, self.store.documents)

    async def serve(self, connection: Connection, code: str, gate: Gate | None = None) -> None:
        """From the hello until the connection ends. `code` is a table's, or that of its audience's link."""
        await serve(self, connection, code, gate or Gate(Quota(self.config.limits)))

    async def run(self, *more_jobs: Job) -> None:
        """Until it is cancelled. Each job has its own loop, so that a slow one delays no other."""
        await asyncio.gather(*(repeat(*job, self.clock) for job in (*jobs(self), *more_jobs)))
