import asyncio
import stat
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from huetable.cli.restore import restore
from huetable.server.admin.backups import DailyBackups, todays_name
from huetable.server.config import BACKUP_DAYS
from huetable.store import StoreError, open_store, opened_store
from tests.admin.client import Admin
from tests.serving import wait_until
from tests.wire import new_table


@pytest.fixture
async def store(tmp_path):
    yield (opened := await open_store(str(tmp_path / "club.db")))
    await opened.close()


@pytest.fixture
async def folder(tmp_path, store, monkeypatch):
    """With the backups of the last seven days, and two files of someone else's."""
    (path := tmp_path / "back ups é").mkdir()
    for name in "huetable-2001-01-01.db", "notes.txt":
        (path / name).write_text("precious")
    for days in range(BACKUP_DAYS, 0, -1):
        with monkeypatch.context() as earlier:
            today = date.today() - timedelta(days)
            earlier.setattr(
                "huetable.server.admin.backups.date", SimpleNamespace(today=lambda today=today: today)
            )
            await DailyBackups(store, path).make_if_due()
    return path


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_a_downloaded_backup_can_be_served(serve, sit, tmp_path):
    server = serve()
    ann = sit(server, new_table(server.url), "Ann")
    (backup := tmp_path / "backup.db").write_bytes(Admin(server).ask("GET", "backup").content)
    assert sit(serve(database=backup), ann.code, token=ann.token).person == ann.person


def test_the_flag_makes_todays_backup(serve, tmp_path):
    admin = Admin(serve("--backups", tmp_path / "new" / "folder"))
    assert wait_until(lambda: admin.get("status")["backups"]["latest"]) == str(date.today())
    assert stat.S_IMODE((tmp_path / "new" / "folder" / todays_name()).stat().st_mode) == 0o600


async def test_one_backup_a_day_is_made_and_only_the_oldest_go(store, folder):
    before = names(folder)
    await (backups := DailyBackups(store, folder)).make_if_due()
    await backups.make_if_due()
    assert names(folder) == sorted([before[0], *before[2:], todays_name()])


@pytest.mark.parametrize("still_open", [True, False])
async def test_a_backup_that_has_been_served_is_never_rotated_out(store, folder, still_open):
    before = names(folder)
    served = await open_store(str(folder / before[1]))
    if not still_open:
        await served.close()
    await DailyBackups(store, folder).make_if_due()
    await served.close()
    assert set(names(folder)) >= {*before, todays_name()}


async def test_a_file_with_todays_name_is_kept_and_does_not_pass_for_the_backup(store, tmp_path):
    (taken := tmp_path / todays_name()).write_text("another club's")
    await DailyBackups(store, tmp_path).make_if_due()
    assert taken.read_text() == "another club's"
    assert taken.with_stem(f"{taken.stem}-2").read_bytes().startswith(b"SQLite")


async def test_a_backup_does_not_take_the_last_of_the_disk(store, tmp_path):
    await (backups := DailyBackups(store, tmp_path / "new", spare_bytes=10**18)).make_if_due()
    assert names(tmp_path / "new") == []
    assert "nearly full" in backups.view().problem


async def test_a_failed_backup_costs_no_old_one_and_is_reported(store, folder, monkeypatch):
    async def fill_the_disk(store, destination):
        destination.write_text("half")
        raise StoreError("The disk is full.")

    before, backups = names(folder), DailyBackups(store, folder)
    with monkeypatch.context() as full:
        full.setattr("huetable.server.admin.backups.save_to_file", fill_the_disk)
        await backups.make_if_due()
    assert (names(folder), backups.view().problem) == (before, "The disk is full.")
    await backups.make_if_due()
    view = backups.view()
    assert (view.latest, view.problem) == (str(date.today()), None)


@pytest.mark.parametrize("on_the_page", [True, False])
async def test_the_backups_from_before_a_restore_are_still_rotated_out(store, folder, serve, on_the_page):
    before = names(folder)
    await store.close()
    if on_the_page:
        server = serve(database=store.path)
        Admin(server).ask("POST", "restore", content=(folder / before[1]).read_bytes()).raise_for_status()
        server.stop()
    else:
        await asyncio.to_thread(restore, str(folder / before[1]), str(store.path))
    assert [name[-3:] for name in names(folder.parent) if "before-restore" in name] == [".db"]
    async with opened_store(str(store.path)) as restored:
        await DailyBackups(restored, folder).make_if_due()
    assert names(folder) == sorted([before[0], *before[2:], todays_name()])
