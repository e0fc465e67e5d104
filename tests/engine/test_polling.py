"""The look at every loaded table, which pauses between batches."""

from huetable.engine import BotRunner, Engine, EngineConfig
from huetable.engine.config import Limits
from huetable.engine.jobs.maintenance import poll_the_store
from huetable.server.net.rate_limits import ClientQuota
from huetable.store import open_store
from tests.clocks import SetClock

TABLES = 120


async def test_a_poll_of_many_tables_is_spread_out_and_finds_each_deleted_one(tmp_path):
    clock, pauses = SetClock(), []
    store = await open_store(str(tmp_path / "huetable.db"), clock=clock)
    engine = Engine(store, EngineConfig(), BotRunner(), clock=clock)
    codes = [await engine.tables.create(ClientQuota(Limits()), "color-code", "en") for _ in range(TABLES)]
    tables = [await engine.tables.load(code) for code in codes]
    for code in codes[::2]:
        await store.delete(code)

    async def pause(seconds):
        pauses.append(seconds)
        engine.tables.unload(tables[-1])

    clock.sleep = pause
    await poll_the_store(engine)
    assert list(engine.tables.loaded) == codes[1:-1:2]
    assert len(pauses) == 2 and 0.5 < sum(pauses) < 1
    for loaded in tables:
        loaded.stop()
    await store.close()
