"""Making a table, finding one, and what can be asked of it without a connection."""

from random import SystemRandom

from msgspec.structs import replace

from huetable.engine.api.calls import Call, Endpoints, link_to
from huetable.engine.audience.links import table_behind
from huetable.engine.disk_space import require_disk_space
from huetable.engine.password import require_password
from huetable.engine.protocol import messages as protocol
from huetable.engine.protocol.decoding import command_decoder, decoded
from huetable.engine.running.loaded_table import LoadedTable
from huetable.engine.services import Services
from huetable.profiles.profile import profile_id
from huetable.tables.color_code.commands import SetList
from huetable.tables.decide import decide, presence
from huetable.tables.decide.admission import is_audience_command
from huetable.tables.events import Event, apply_events
from huetable.tables.events.room import Departed
from huetable.tables.model.commands import Command, Join, Recover
from huetable.tables.model.config import CommandContext
from huetable.tables.model.table import Table
from huetable.tables.policy.permissions import may_approve, require_host
from huetable.tables.refusal import require
from huetable.tables.table_code import LINK_LENGTH, read_code
from huetable.words import lists

# A list grows when it goes from a one-byte encoding to JSON in UTF-8.
COMMAND_BYTES = 4 * lists.MAX_BYTES


async def _create(services: Services, call: Call) -> protocol.TableInfo:
    wanted = await call.json(protocol.NewTable)
    require_password(services.config, call.quota, wanted.password)
    code = await services.tables.create(call.quota, wanted.game, wanted.language)
    return protocol.TableInfo(code, wanted.game, False, 0)


async def _look_up(services: Services, call: Call) -> protocol.TableInfo:
    if link := read_code(call.params["code"], LINK_LENGTH):
        loaded = await table_behind(services, call.quota, link, call.token)
    else:
        loaded = await find_table(services, call)
    room = loaded.table.room
    info = protocol.TableInfo(
        link or loaded.code, room.settings.game_name, bool(loaded.table.running), len(room.people)
    )
    if (token := call.token) is None:
        return info
    device = await loaded.device_of(token)
    joined = bool(room.people_of(device) or room.audience.member_of(device))
    asked = any(may_approve(loaded.table, device, claim) for claim in room.claims)
    return replace(info, joined=joined, your_turn=loaded.table.waits_for(device), seat_request=asked)


async def _invite(services: Services, call: Call) -> protocol.Invitation:
    loaded = await find_table(services, call)
    return await link_to(f"#/{loaded.code}", services, call)


async def _post_command(services: Services, call: Call) -> protocol.Done | protocol.Refused:
    token = call.required_token()
    command: Command = decoded(command_decoder(), await call.whole_body(COMMAND_BYTES))
    if isinstance(command, SetList) and command.words:
        await require_disk_space(services.store, services.config.limits)
    loaded = await find_table(services, call)
    device = await loaded.device_of(token)
    if is_audience_command(loaded.table.room, device, command):
        return await loaded.audience.command(device, command, call.quota)

    def register_device(table: Table, now: float) -> list[Event]:
        """The table learns of the device as if it had opened a connection and closed it again."""
        if device in table.room.devices:
            return []
        server = services.heartbeat.server_id
        visit = [*presence.arrival(table, device, server), Departed(device, server)]
        context = CommandContext(device, now, SystemRandom(), services.config.table)
        decide(apply_events(table, visit, now), command, context)  # A refused device leaves no trace.
        return visit

    if isinstance(command, Join):
        require(not loaded.table.room.audience.member_of(device), "audience-only-votes")
        await loaded.log.commit(register_device, check_size=call.quota.take_bytes)
    require(device in loaded.table.room.devices or isinstance(command, Recover), "not-yours")
    return await loaded.command(device, command, call.quota, profile_id(token))


async def find_table(services: Services, call: Call) -> LoadedTable:
    loaded = await services.tables.find(call.quota, read_code(call.params["code"]), call.token)
    await loaded.log.catch_up()  # The client's connection may be on a server that is ahead of this one.
    return loaded


async def hosted_table(services: Services, call: Call) -> LoadedTable:
    loaded = await find_table(services, call)
    require_host(loaded.table.room, await loaded.device_of(call.required_token()))
    return loaded


async def whole_log(
    services: Services, call: Call, loaded: LoadedTable, per_charged_byte: int = 1
) -> list[bytes]:
    """Reading it is charged to the sender as if it were written."""
    size = await services.store.size(loaded.code, before=loaded.log.seq + 1)
    call.quota.take_stored_bytes(size // per_charged_byte)
    return [row.data for row in await services.store.read(loaded.code, after=-1)]


ENDPOINTS: Endpoints = {
    "POST tables": _create,
    "GET tables/{code}": _look_up,
    "GET tables/{code}/invitation": _invite,
    "POST tables/{code}/commands": _post_command,
}
