"""A table in this server's memory, with the devices connected to it."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial
from random import SystemRandom

from huetable.engine.audience.connections import AudienceConnections
from huetable.engine.connections.broadcast import Broadcaster
from huetable.engine.connections.outbox import Outbox
from huetable.engine.connections.updates import UpdateBuilder
from huetable.engine.devices import device_key, device_keys
from huetable.engine.error_log import log_error
from huetable.engine.limits import Quota
from huetable.engine.protocol.messages import Done, Refused
from huetable.engine.running import no_hurry_list
from huetable.engine.running.event_log import Decision, EventLog, idempotency_key
from huetable.engine.running.game_keeper import GameKeeper
from huetable.engine.running.heartbeat import listed_servers
from huetable.engine.running.resources import Resources
from huetable.engine.running.scheduler import Scheduler
from huetable.engine.running.seat_profiles import profile_for_seat, takes_seat
from huetable.games.errors import IllegalMove
from huetable.profiles import aliases
from huetable.store import Row, StoreError
from huetable.tables.decide import decide, presence
from huetable.tables.events import Event
from huetable.tables.model.commands import AskHint, Command, MakeMove, Start
from huetable.tables.model.config import CommandContext
from huetable.tables.model.table import Table
from huetable.tables.refusal import Refusal

_RANDOM = SystemRandom()


class LoadedTable:
    def __init__(self, code: str, rows: Sequence[Row], earlier_bytes: int, shared: Resources) -> None:
        self.code = code
        self._shared = shared
        self._clock = shared.clock
        self._config = shared.config.table
        self._server_id = shared.heartbeat.server_id
        self.keeper = GameKeeper(code, shared.profiles, shared.bots.run)
        self.log = EventLog(
            code,
            shared.store,
            rows,
            self._changed,
            earlier_bytes=earlier_bytes,
            jumps=shared.jumps,
            offload=shared.bots.run,
            before_write=self.keeper.before_write,
            before_redaction=self.keeper.before_redaction,
        )
        self.subscribers: set[Outbox] = set()
        self.broadcaster = Broadcaster(self.subscribers)
        self.used_at = self._clock.monotonic()
        self._scheduler = Scheduler(self.log, self._config, shared.bots, shared.store.documents)
        self._updates = UpdateBuilder(self.table, self._config, self._clock)
        self._audience = (
            AudienceConnections(self.log, shared.config) if self.table.room.audience.members else None
        )
        self._arriving: list[str] = []
        self._scheduler.plan(attended=False)

    @property
    def table(self) -> Table:
        return self.log.table

    @property
    def audience(self) -> AudienceConnections:
        """Made when it is first needed, which at most tables is never."""
        self._audience = self._audience or AudienceConnections(self.log, self._shared.config)
        return self._audience

    @property
    def is_unused(self) -> bool:
        """Nobody is connected or connecting, the log says so too, and no action is scheduled."""
        if self._audience and not self._audience.is_unused:
            return False
        busy = self.subscribers or self._arriving or self._scheduler.has_work
        return not (busy or self.presence_corrections(()))

    def stop(self) -> None:
        self._scheduler.stop()

    def knows(self, token: str | None) -> bool:
        room = self.table.room
        return any(
            key in room.devices or room.audience.member_of(key) for key in device_keys(token, self.code)
        )

    async def device_of(self, token: str) -> str:
        """A token with nobody here stands for the device of its profile's seat, if profiles were merged."""
        documents, own = self._shared.store.documents, device_key(token, self.code)
        room = self.table.room
        if (
            room.people_of(own)
            or room.audience.member_of(own)
            or not any(each.profile for each in room.people)
        ):
            return own
        try:
            profile = await aliases.profile_of(documents, token)
            ids = {
                profile,
                *(aliases.MERGED.value(each).profile for each in await aliases.merges(documents, profile)),
            }
        except StoreError:
            raise Refusal("not-saved") from None
        for person in room.people if len(ids) > 1 else ():
            # A seat that has moved to someone else's device gives no right to that device.
            if (
                person.device
                and person.profile in ids
                and all(each.profile in (None, *ids) for each in room.people_of(person.device))
            ):
                return person.device
        return own

    async def knows_profile(self, token: str | None) -> bool:
        return self.knows(token) or bool(token and await self.device_of(token) in self.table.room.devices)

    async def subscribe(self, subscriber: Outbox, quota: Quota, vouched_by: str | None = None) -> None:
        """For a shared screen, `vouched_by` is the player's device with the same token."""
        self._arriving.append(subscriber.device)
        try:
            # A second tab writes nothing, so no conflict would tell that this server is behind.
            await self.log.catch_up()
            if not self.subscribers:
                await self._log_crashes()
            await self.log.commit(
                lambda table, _: presence.arrival(table, subscriber.device, self._server_id, vouched_by),
                check_size=quota.take_bytes,
            )
        finally:
            self._arriving.remove(subscriber.device)
        self.subscribers.add(subscriber)
        subscriber.latest = lambda: self._updates
        subscriber.flush()
        self._scheduler.plan(attended=True)

    async def unsubscribe(self, subscriber: Outbox) -> None:
        self.subscribers.discard(subscriber)
        self.used_at = self._clock.monotonic()
        self._scheduler.plan(attended=bool(self.subscribers))
        await self.correct_presence()

    def presence_corrections(self, dead: Collection[str]) -> list[Event]:
        connected = {subscriber.device for subscriber in self.subscribers}
        arrived = (
            key
            for key in self._arriving
            if (p := self.table.room.devices.get(key)) and self._server_id in p.servers
        )
        return presence.corrections(self.table.room, self._server_id, connected.union(arrived), dead)

    async def correct_presence(self, dead: Collection[str] = ()) -> None:
        try:
            await self.log.commit(lambda *_: self.presence_corrections(dead))
        except Refusal:
            return  # maintenance.py tries again.

    async def command(
        self, device: str, command: Command, quota: Quota, profile: str | None = None
    ) -> Done | Refused:
        key = idempotency_key(device, command.id)

        def decision(table: Table, now: float) -> list[Event]:
            return decide(table, command, CommandContext(device, now, _RANDOM, self._config, profile))

        try:
            if type(command) is MakeMove:
                await self.log.commit(decision, key, quota.take_bytes)
                return Done(command.id)
            profile = await self._prepare(device, command, quota, profile, decision)
            await self.log.commit(
                decision, key, partial(quota.take_bytes, starts_game=type(command) is Start)
            )
            if isinstance(command, AskHint):
                # Checked again, because a command with a repeated id skips the decision.
                decision(self.table, 0)
                assert self.table.current is not None
                return Done(command.id, await self._shared.bots.hint(self.table.current.game))
        except (Refusal, IllegalMove) as refusal:
            return Refused(command.id, refusal.code, refusal.params)
        except Exception as error:
            log_error(f"A {type(command).__name__} command failed at table {self.code}", error)
            return Refused(command.id, "server-error", {})
        return Done(command.id)

    async def _prepare(
        self, device: str, command: Command, quota: Quota, profile: str | None, decision: Decision
    ) -> str | None:
        """Stores what a command needs besides its entry, and gives the profile that it may tie to a seat."""
        if not (takes_seat(self.table.room, device, command) or no_hurry_list.is_asked(command)):
            return None

        def check(table: Table, now: float) -> list[Event]:
            decision(table, now)
            return []

        await self.log.commit(check, idempotency_key(device, command.id))
        sender = CommandContext(device, self._clock.now(), _RANDOM, self._config, profile)
        await no_hurry_list.add_if_asked(self._shared.store.documents, self.code, command)
        room = self.table.room
        return await profile_for_seat(self._shared.profiles, self.code, room, command, sender, quota)

    def disconnect(self, subscribers: Collection[Outbox], reason: Refusal) -> None:
        for subscriber in list(subscribers):
            self.subscribers.discard(subscriber)
            subscriber.close(reason)

    def close(self, reason: Refusal) -> None:
        self.disconnect(self.subscribers, reason)
        if self._audience:
            self._audience.close(reason)

    def _drop_forgotten_devices(self) -> None:
        room = self.table.room
        for subscriber in [each for each in self.subscribers if each.device not in room.devices]:
            moved = room.audience.member_of(subscriber.device)
            self.disconnect([subscriber], Refusal("moved" if moved else "removed"))

    async def _log_crashes(self) -> None:
        """A crashed server's devices still count as connected, which would keep the clocks running."""
        if listed_servers(self.table) - {self._server_id}:
            with suppress(StoreError):
                await self.correct_presence(await self._shared.heartbeat.dead_servers([self.table]))

    def _changed(self) -> None:
        previous, table = self._updates, self.log.table
        self._updates = UpdateBuilder(table, self._config, self._clock, previous)
        if self._updates.room_version != previous.room_version:
            self._drop_forgotten_devices()
            if table.room.audience is not previous.table.room.audience:
                self.audience.expect_newcomers(previous.table.room)
        self.broadcaster.schedule()
        self.keeper.after_write(table)
        self._scheduler.plan(attended=bool(self.subscribers))
