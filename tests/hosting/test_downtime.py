"""Time in which no server ran counts against nobody, and a jump of the clock changes no wait."""

import asyncio
import json
from unittest.mock import Mock

import pytest

from huetable.engine import BotRunner, Engine, EngineConfig
from huetable.engine.config import Limits
from huetable.engine.connections.serving import Outbox
from huetable.engine.jobs import expiry
from huetable.engine.jobs.maintenance import check_games, follow_clock
from huetable.engine.protocol.decoding import command_decoder
from huetable.engine.protocol.messages import Done
from huetable.engine.running.downtime import Jump, JumpDetector
from huetable.engine.running.uptime import RUNS_KEPT, ago, with_run
from huetable.profiles.documents import DAY
from huetable.profiles.games import PLAYED
from huetable.profiles.profile import PROFILE
from huetable.server.config import Config
from huetable.server.net.rate_limits import ClientQuota
from huetable.store import open_store
from huetable.tables.events.game import Moved, usual_actor
from huetable.tables.policy.deadlines import turn_deadline
from huetable.tables.schedule import next_action
from tests.clocks import SetClock

CLOCK = 60
HOUR = 3600
QUOTA = ClientQuota(Limits())
ANNS_PROFILE = "a" * 32


@pytest.fixture
def clock():
    return SetClock()


@pytest.fixture
async def start_server(tmp_path, clock):
    """Each call stops the server before it."""
    store, servers = await open_store(str(tmp_path / "huetable.db"), clock=clock), []

    def stop():
        for services in servers:
            for loaded in services.tables.loaded.values():
                loaded.stop()

    def start():
        stop()
        servers.append(Engine(store, EngineConfig(), BotRunner(), clock=clock))
        return servers[-1]

    yield start
    stop()
    await store.close()


async def connect(services, code):
    loaded = await services.tables.find(QUOTA, code)
    await loaded.subscribe(Mock(Outbox, device="ann", flush=lambda: 0), QUOTA)
    return loaded


async def send(loaded, type, **fields):
    command = command_decoder().decode(json.dumps({"type": type, "id": str(loaded.log.seq), **fields}))
    assert await loaded.command("ann", command, QUOTA, ANNS_PROFILE) == Done(command.id)


async def start_game(services):
    loaded = await connect(services, await services.tables.create(QUOTA, "color-code", "en"))
    await send(loaded, "join", name="Ann")
    await send(loaded, "join", name="Ben")
    await send(loaded, "configure", clock=CLOCK)
    await send(loaded, "start")
    return loaded


async def play_against_bots(services, **settings):
    """Ann has just moved in a rated game, so a bot is next."""
    loaded = await connect(services, await services.tables.create(QUOTA, "color-nobility", "en"))
    await send(loaded, "join", name="Ann")
    await send(loaded, "add-bot")
    await send(loaded, "add-bot")
    await send(loaded, "configure", **settings)
    await send(loaded, "start")
    while not any(actor.kind == "person" for actor in loaded.table.current.actors):
        await loaded.log.commit(
            lambda table, _: [Moved(table.current.game.legal_moves()[0], usual_actor(table.person_to_move))]
        )
    return loaded


async def run_jobs(services):
    await check_games(services)
    await expiry.delete_old_tables(services)
    await expiry.delete_old_documents(services)


def seconds_left(loaded, clock):
    return turn_deadline(loaded.table, Config().table) - clock.time


def test_only_a_long_step_between_ticks_is_a_jump(clock):
    detector = JumpDetector(clock)
    found = []
    for clock.time in (1000, 1001, 1003, 1123, 1124, 1123, 100, 101):
        found.append(detector.tick() and detector.latest)
    assert found == [False, False, False, Jump(1003, 1123), False, False, Jump(1123, 100), False]


@pytest.mark.parametrize("jump", [120, 400 * DAY, -10, -HOUR])
@pytest.mark.parametrize("first_to_run", ["the periodic job", "a command", "the turn clock"])
async def test_after_a_jump_the_turn_clock_goes_on_where_it_was(start_server, clock, first_to_run, jump):
    loaded = await start_game(services := start_server())
    clock.time += 20
    await follow_clock(services)
    left, seq = seconds_left(loaded, clock), loaded.log.seq
    clock.time += jump
    if first_to_run == "the periodic job":
        await follow_clock(services)
        await follow_clock(services)
    elif first_to_run == "a command":
        await send(loaded, "set-avatar", person=2, avatar=5)
    else:
        loaded._scheduler._begin(next_action(loaded.table, Config().table))
    async with asyncio.timeout(30):
        while loaded.log.seq == seq or loaded._scheduler._task:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    await follow_clock(services)
    await loaded.log.follow_clock()
    assert (loaded.table.current.turn, seconds_left(loaded, clock)) == (0, pytest.approx(left))
    reloaded = await Engine(services.store, EngineConfig(), BotRunner(), clock=clock).tables.load(loaded.code)
    assert reloaded.table.current.since == loaded.table.current.since


@pytest.mark.parametrize("jump", [HOUR, -HOUR])
async def test_after_a_crash_the_turn_clock_starts_again(start_server, clock, jump):
    before = await start_game(start_server())
    clock.time += jump
    loaded = await connect(start_server(), before.code)
    assert (loaded.table.current.turn, seconds_left(loaded, clock)) == (0, CLOCK)


@pytest.mark.parametrize("restart", [False, True])
async def test_a_clock_that_is_set_back_holds_up_no_bot(start_server, clock, restart):
    loaded = await play_against_bots(services := start_server(), no_hurry=True)
    await loaded.unsubscribe(*loaded.subscribers)
    await follow_clock(services)
    wait = next_action(loaded.table, Config().table).due - clock.time
    clock.time -= HOUR
    if restart:
        loaded = await start_server().tables.load(loaded.code)
    else:
        await follow_clock(services)
        await asyncio.gather(*services.tables._tasks)
    assert next_action(loaded.table, Config().table).due - clock.time == pytest.approx(wait)


@pytest.mark.parametrize("pause", ["stopped", "asleep"])
async def test_only_time_in_which_a_server_ran_counts_towards_forfeits_and_deletion(
    start_server, clock, pause
):
    loaded = await play_against_bots(services := start_server())
    await loaded.unsubscribe(*loaded.subscribers)
    loaded.stop()
    documents = services.store.documents

    async def after_running(days):
        """Whether Ann has quit, and whether her table and her profile are there."""
        clock.time += days * DAY
        services.jumps._seen_at = clock.time  # As if it had ticked all the while.
        await run_jobs(services)
        played = await documents.highest(ANNS_PROFILE, PLAYED.name, 1)
        return (
            any(PLAYED.value(each).quit for each in played),
            await services.store.count() == 1,
            await documents.get(ANNS_PROFILE, PROFILE.name) is not None,
        )

    assert await after_running(2) == (False, True, True)
    clock.time += 400 * DAY
    if pause == "stopped":
        services = start_server()
    await run_jobs(services)
    assert await after_running(4.9) == (False, True, True)
    assert await after_running(1.1) == (True, True, True)
    assert await after_running(21.9) == (True, True, True)
    assert await after_running(0.2) == (True, False, True)
    assert await after_running(334.8) == (True, False, True)
    assert await after_running(0.2) == (False, False, False)


def test_runs_of_several_servers_count_once_and_a_clock_set_back_drops_the_future():
    runs = with_run(with_run(with_run((), 0, 10), 5, 20), 100, 110)
    assert runs == ((0, 20), (100, 110))
    assert [ago(runs, seconds) for seconds in (5, 15, 31)] == [105, 15, float("-inf")]
    assert with_run(runs, 15, 16) == ((0, 16),)


def test_many_short_runs_take_bounded_room_and_keep_their_sum():
    runs = ()
    for day in range(RUNS_KEPT + 50):
        runs = with_run(runs, day * DAY, day * DAY + 600)
    assert len(runs) == RUNS_KEPT
    assert ago(runs, (RUNS_KEPT + 50) * 600) == 0


async def test_a_table_with_devices_is_kept_from_expiring_and_one_in_play_needs_no_write(start_server, clock):
    services = start_server()
    idle = await start_game(services)
    clock.time += HOUR
    in_play, last_move = await start_game(services), clock.time
    clock.time += 1
    await expiry.delete_old_tables(services)
    written = [(await services.store.dump(loaded.code)).written_at for loaded in (idle, in_play)]
    assert written == [clock.time, last_move]
