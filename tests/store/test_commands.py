"""huetable backup and huetable copy."""

import asyncio

import pytest
import typer
from typer.testing import CliRunner

from huetable.cli.backup import backup
from huetable.cli.copy import copy
from huetable.store import Log, Row

ROSE = Log([Row(0, b"a", True), Row(1, b"b", False), Row(2, b"c", True)], 1_700_000_000.5)
TEAL = Log([Row(0, b"z", True)], 1_600_000_000.0)


async def run(command, *arguments):
    app = typer.Typer()
    app.command()(command)
    return await asyncio.to_thread(CliRunner().invoke, app, list(map(str, arguments)), catch_exceptions=False)


async def everything(store):
    return {code: await store.dump(code) for code in await store.codes()}


@pytest.fixture
def source(tmp_path):
    return tmp_path / "source.db"


@pytest.fixture
async def live(opened, source):
    store = await opened(source)
    await store.restore("ROSE", ROSE)
    await store.restore("TEAL", TEAL)
    return store


async def test_a_backup_of_a_live_database_is_one_file_that_a_server_can_open(opened, live, source, tmp_path):
    saved = tmp_path / "backups" / "friday.db"
    assert (await run(backup, saved, "--database", source)).exit_code == 0
    assert list(saved.parent.iterdir()) == [saved]
    assert saved.stat().st_mode == source.stat().st_mode
    assert await everything(await opened(saved)) == {"ROSE": ROSE, "TEAL": TEAL}


async def test_a_backup_never_overwrites(live, source, tmp_path):
    saved = tmp_path / "friday.db"
    saved.write_text("precious")
    result = await run(backup, saved, "--database", source)
    assert (result.exit_code, saved.read_text()) == (1, "precious")
    assert "already exists" in result.stderr


async def test_a_backup_of_postgresql_is_left_to_pg_dump(tmp_path):
    result = await run(backup, tmp_path / "friday.db", "--database", "postgresql://127.0.0.1/huetable")
    assert result.exit_code == 1
    assert "pg_dump" in result.stderr


async def test_a_missing_source_is_an_error_and_makes_no_file(source, tmp_path):
    new = tmp_path / "new.db"
    for result in (await run(backup, new, "--database", source), await run(copy, source, new)):
        assert result.exit_code == 1
        assert "There is no database" in result.stderr
    assert list(tmp_path.iterdir()) == []


async def test_tables_go_there_and_back_whole_with_their_idle_times(opened, live, source, location, tmp_path):
    assert (await run(copy, source, location)).stdout == "Tables copied: 2. Already there: 0.\n"
    assert (await run(copy, location, tmp_path / "back.db")).exit_code == 0
    returned = await opened(tmp_path / "back.db")
    assert await everything(returned) == await everything(live) == {"ROSE": ROSE, "TEAL": TEAL}


async def test_copying_again_adds_only_what_was_played_since(opened, live, source, location):
    await run(copy, source, location)
    await live.append("ROSE", 3, b"d")
    assert (await run(copy, source, location)).stdout == "Tables copied: 1. Already there: 1.\n"
    assert await (await opened(location)).read("ROSE") == [Row(2, b"c", True), Row(3, b"d", False)]


async def test_a_table_that_went_on_at_the_destination_is_left_alone(opened, live, source, location, store):
    await store.restore("TEAL", TEAL)
    await store.append("TEAL", 1, b"y")
    await store.close()
    assert (await run(copy, source, location)).stdout == "Tables copied: 1. Already there: 1.\n"
    assert await (await opened(location)).heads(["TEAL"]) == {"TEAL": 1}


async def test_a_different_table_with_the_same_code_is_kept_and_named(opened, live, source, location, store):
    await store.restore("ROSE", TEAL)
    await store.close()
    result = await run(copy, source, location)
    assert result.exit_code == 1
    assert "same code: ROSE." in result.stderr
    assert await everything(await opened(location)) == {"ROSE": TEAL, "TEAL": TEAL}
