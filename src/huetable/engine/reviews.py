"""Reviews of finished games, each computed once."""

import asyncio
from contextlib import suppress
from typing import Any

import msgspec

from huetable.engine.bot_runner import BotRunner
from huetable.games.game import Game
from huetable.profiles.games import REVIEW
from huetable.store import Conflict
from huetable.store.documents import Documents


class Reviews:
    def __init__(self, documents: Documents, bots: BotRunner) -> None:
        self._documents = documents
        self._bots = bots
        self._running: dict[tuple[str, int], asyncio.Task[object]] = {}

    async def of(self, game_id: str, game: Game[Any, Any], seat: int) -> object:
        """All who ask for the same review wait for the same work, which goes on if they leave."""
        if (task := self._running.get((game_id, seat))) is None:
            task = self._running[game_id, seat] = asyncio.create_task(self._find_or_make(game_id, game, seat))
            task.add_done_callback(lambda _: self._running.pop((game_id, seat)))
        return await asyncio.shield(task)

    async def _find_or_make(self, game_id: str, game: Game[Any, Any], seat: int) -> object:
        if stored := await self._documents.get(game_id, REVIEW.name, str(seat)):
            return msgspec.Raw(stored.data)
        review = await self._bots.review(game, seat)
        with suppress(Conflict):  # Its game is not stored, or another server was first.
            await self._documents.write([REVIEW.new(game_id, review, key=str(seat))])
        return review
