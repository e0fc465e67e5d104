"""Races too narrow to hit from outside: a hub in this process, on a real store with faults put in."""

import asyncio
from unittest.mock import Mock

import httpx
import pytest

from huetable.server.app import application
from huetable.server.config import Config, Limits
from huetable.server.connection import Connection
from huetable.server.gate import Visitor
from huetable.server.hub import Hub
from huetable.server.protocol import Done
from huetable.store import StoreError, open_store
from huetable.tables.commands import Join, Say
from huetable.tables.events import Arrived
from huetable.tables.feed import Chat
from huetable.tables.refusal import Refusal

HELLO = Say("hello", person=1, text="Hello")


@pytest.fixture
async def hub(tmp_path):
    store = await open_store(str(tmp_path / "huetable.db"))
    yield Hub(store, Config(page=tmp_path))
    await store.close()


@pytest.fixture
async def live(hub):
    visitor = Visitor(Limits())
    table = await hub.find(visitor, await hub.create(visitor, "color-code", "en"))
    await table.command("ann", Join("join", "Ann"))
    return table


def said(live):
    return [line.post.text for line in live.table.room.feed if isinstance(line.post, Chat)]


async def fail(*arguments, **options):
    raise StoreError("The line is down.")


def lose_the_answer(patch, store):
    append = store.append

    async def landing_unheard(*entry, **options):
        await append(*entry, **options)
        await fail()

    patch.setattr(store, "append", landing_unheard)


async def test_a_write_that_landed_although_it_failed_is_done(hub, live, monkeypatch):
    lose_the_answer(monkeypatch, hub.store)
    assert await live.command("ann", HELLO) == Done("hello")
    assert said(live) == ["Hello"]


async def test_a_write_whose_fate_is_unknown_can_be_sent_again_and_acts_once(hub, live, monkeypatch):
    with monkeypatch.context() as patch:
        lose_the_answer(patch, hub.store)
        patch.setattr(hub.store, "read", fail)
        assert (await live.command("ann", HELLO)).code == "not-saved"
    assert said(live) == []
    assert await live.command("ann", HELLO) == Done("hello")
    assert said(live) == ["Hello"]


async def test_no_refusal_is_final_while_the_log_cannot_be_read(hub, live, monkeypatch):
    monkeypatch.setattr(hub.store, "read", fail)
    assert (await live.command("ben", HELLO)).code == "not-saved"


async def test_a_command_cancelled_in_the_middle_of_its_commit_acts_once(live):
    command = asyncio.create_task(live.command("ann", HELLO))
    await asyncio.sleep(0)
    assert command.cancel()
    await live.command("ann", Say("next", person=1, text="Next"))
    assert await live.command("ann", HELLO) == Done("hello")
    assert said(live) == ["Hello", "Next"]


async def test_a_table_is_not_deserted_while_someone_enters_or_their_leaving_is_unlogged(
    hub, live, monkeypatch
):
    connection = Mock(Connection, device="ann")
    assert live.is_deserted
    entering = asyncio.create_task(live.enter(connection))
    await asyncio.sleep(0)
    assert not live.is_deserted
    await entering
    with monkeypatch.context() as patch:
        patch.setattr(hub.store, "append", fail)
        await live.part(connection)
    assert not live.is_deserted
    await live.correct_presence()
    assert live.is_deserted


async def test_after_an_outage_a_server_does_not_at_once_take_the_others_for_dead(hub, live, monkeypatch):
    await live.ledger.commit(lambda *_: [Arrived("ann", "other")])
    assert await hub.dead_servers([live]) == {"other"}
    with monkeypatch.context() as patch, pytest.raises(StoreError):
        patch.setattr(hub.store, "heartbeat", fail)
        await hub.dead_servers([live])
    assert await hub.dead_servers([live]) == set()


async def test_wrong_codes_tried_all_at_once_are_counted_one_by_one(hub):
    visitor = Visitor(Limits(wrong_codes=3))
    guesses = await asyncio.gather(*(hub.find(visitor, "BBBBB") for _ in range(10)), return_exceptions=True)
    assert all(isinstance(guess, Refusal) for guess in guesses)
    assert [guess.code for guess in guesses].count("no-such-table") == 3


async def test_an_unforeseen_error_in_a_request_is_logged_without_its_message(hub, monkeypatch, caplog):
    secret = "a hand of cards"

    async def broken():
        raise ValueError(secret)

    monkeypatch.setattr(hub.store, "count", broken)
    async with httpx.AsyncClient(transport=httpx.ASGITransport(application(hub))) as client:
        response = await client.post("http://127.0.0.1/api/tables", json={"game": "color-code"})
    assert (response.status_code, response.json()["code"]) == (500, "server-error")
    assert "ValueError" in caplog.text
    assert secret not in caplog.text + response.text
