"""One connection from start to end: the hello, the commands that come in, the updates that go out."""

import asyncio
from contextlib import suppress
from functools import partial

import msgspec
from msgspec.structs import replace

from huetable.engine.audience.links import table_behind
from huetable.engine.audience.serving import serve_audience
from huetable.engine.connections.connection import Connection, Disconnected, say_bye
from huetable.engine.connections.gate import Gate
from huetable.engine.connections.inbox import Inbox
from huetable.engine.connections.outbox import Outbox
from huetable.engine.devices import device_key
from huetable.engine.limits import Quota
from huetable.engine.protocol.decoding import decoded
from huetable.engine.protocol.messages import Done, Hello, Ping, Pong, Refused
from huetable.engine.running.loaded_table import LoadedTable
from huetable.engine.services import Services
from huetable.profiles.profile import profile_id
from huetable.store import StoreError
from huetable.tables.decide.admission import belongs_in_audience, is_audience_command
from huetable.tables.refusal import Refusal
from huetable.tables.table_code import LINK_LENGTH, read_code

_hello = msgspec.json.Decoder(Hello)


async def serve(services: Services, connection: Connection, typed_code: str, gate: Gate) -> None:
    try:
        with suppress(Disconnected, TimeoutError):
            await _serve(services, connection, typed_code, gate)
    except Refusal as refusal:
        await say_bye(connection, refusal)
    finally:
        services.connection_keys.forget(connection)


async def _serve(services: Services, connection: Connection, typed_code: str, gate: Gate) -> None:
    link, code, quota = read_code(typed_code, LINK_LENGTH), read_code(typed_code), gate.quota
    hello = await gate.admit(code, partial(_read_hello, services, connection), by_link=bool(link))
    if link:
        loaded = await table_behind(services, quota, link, hello.token)
    else:
        loaded = await services.tables.find(quota, code, hello.token)
    device, inbox = await loaded.device_of(hello.token), Inbox(connection, services.config.limits)
    in_audience = bool(link) or (not hello.screen and belongs_in_audience(loaded.table.room, device))
    while True:
        if in_audience:
            gate.to_audience(loaded.table.room, device, by_link=bool(link))
            await serve_audience(connection, inbox, quota, loaded, device, by_link=bool(link))
        else:
            gate.to_table()
            # As a task, each message resumes one coroutine and not all of the server's above it.
            await asyncio.create_task(_serve_device(services, connection, inbox, quota, loaded, hello))
        in_audience = not in_audience


async def _read_hello(services: Services, connection: Connection, seconds: float | None) -> Hello:
    """With the token that its key stands for."""
    async with asyncio.timeout(seconds):
        hello = decoded(_hello, await connection.read())
    try:
        return replace(hello, token=await services.connection_keys.admit(connection, hello.token))
    except StoreError:
        raise Refusal("not-saved") from None


async def _serve_device(
    services: Services, connection: Connection, inbox: Inbox, quota: Quota, loaded: LoadedTable, hello: Hello
) -> None:
    """Returns when the device asks to join the audience, and puts that command back."""
    profile, player = profile_id(hello.token), await loaded.device_of(hello.token)
    device = device_key(hello.token, loaded.code, screen=True) if hello.screen else player
    outbox = Outbox(connection, device, patches=hello.patches)
    await loaded.subscribe(outbox, quota, player if hello.screen else None)
    if services.announcement.text:
        outbox.send(services.announcement.update())
    try:
        while True:
            message = await inbox.read(outbox.send)
            if isinstance(message, Ping):
                outbox.send(Pong())
            elif hello.screen or outbox not in loaded.subscribers:
                outbox.send(Refused(message.id, "screen-only-watches" if hello.screen else "removed", {}))
                await asyncio.sleep(0)
            elif is_audience_command(loaded.log.table.room, outbox.device, message):
                return inbox.put_back(message)
            else:
                answer = await loaded.command(outbox.device, message, quota, profile)
                services.answer_counts["done" if isinstance(answer, Done) else "refused"] += 1
                outbox.send(answer)
                loaded.broadcaster.send_unless_paused()
    finally:
        await loaded.unsubscribe(outbox)
