"""An engine, and the long-lived objects that put it on a network."""

import secrets
from collections.abc import Callable

from huetable.engine import Engine
from huetable.engine.jobs.erasing import redact_old_logs
from huetable.server.admin.access import Access
from huetable.server.admin.backups import DailyBackups
from huetable.server.admin.folder import AdminFolder
from huetable.server.admin.keys import AdminKeys
from huetable.server.config import Config
from huetable.server.garbage import FULL_SECONDS, YOUNG_SECONDS, GarbageCollector
from huetable.server.net.rate_limits import RateLimiter
from huetable.server.workers import web_push
from huetable.server.workers.bot_executor import BotExecutor
from huetable.store import Store

_QUOTA_CLEANUP_SECONDS = 60
_ADAPTER_SECONDS = 5
_BACKUP_CHECK_SECONDS = 600


class Server:
    def __init__(
        self, store: Store, config: Config, secret: bytes | None = None, folder: AdminFolder | None = None
    ) -> None:
        """Without a secret, nobody has the right to the admin page."""
        self.config = config
        self.bots = BotExecutor(config.limits)
        self.engine = Engine(store, config, self.bots)
        self.engine.push = web_push.WebPush() if web_push.is_installed() else None
        self.admin_keys = AdminKeys(secret or secrets.token_bytes())
        self.limiter = RateLimiter(config.limits)
        self.access = Access(config, folder)
        self.backups = (
            DailyBackups(store, config.backups, config.limits.spare_bytes) if config.backups else None
        )
        self.quit: Callable[[], None] = lambda: None

    async def run_jobs(self, garbage: GarbageCollector) -> None:
        """The engine's periodic jobs and the server's own, until it is cancelled."""
        await self.engine.run(
            (self._drop_unused_quotas, _QUOTA_CLEANUP_SECONDS),
            (self.access.follow_adapters, _ADAPTER_SECONDS),
            (garbage.collect_young, YOUNG_SECONDS),
            (lambda: garbage.collect_all_if_grown(len(self.engine.tables.loaded)), FULL_SECONDS),
            (self._back_up, _BACKUP_CHECK_SECONDS),
        )

    async def _drop_unused_quotas(self) -> None:
        self.limiter.drop_unused_quotas()

    async def _back_up(self) -> None:
        try:
            await redact_old_logs(self.engine)  # First, so that no new backup has the text.
        finally:
            if self.backups:
                await self.backups.make_if_due()
