from huetable.engine.jobs.expiry import delete_tables_beyond
from tests.engine.downloads import new_engine
from tests.engine.test_merging import command, table
from tests.engine.test_without_a_network import ANN


async def test_past_a_limit_the_tables_that_were_used_last_stay():
    engine, codes = new_engine(), []
    for _ in range(4):
        codes.append(await table(engine))
        engine.clock.time += 1
    await command(engine, codes[0], ANN, "join", name="Ann")
    await delete_tables_beyond(engine, 2)
    assert set(await engine.store.codes()) == {codes[0], codes[3]}
