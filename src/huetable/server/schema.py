"""Prints the protocol as JSON Schema. The page's TypeScript types are generated from it."""

import json
from typing import Any

import msgspec

from huetable.bots.registry import AnyHintCode
from huetable.games.registry import AnyBoard, AnyChoices, AnyMove, AnyReason, AnySecrets
from huetable.server import protocol
from huetable.tables.commands import Command
from huetable.tables.feed import Emoji, NoticeCode
from huetable.tables.refusal import RefusalCode
from huetable.words.lists.reading import ListErrorCode, Reading

_UNIONS: dict[str, Any] = {
    "Command": Command,
    "ServerMessage": protocol.ServerMessage,
    "AnyBoard": AnyBoard,
    "AnyChoices": AnyChoices,
    "AnyHintCode": AnyHintCode,
    "AnyMove": AnyMove,
    "AnyReason": AnyReason,
    "AnySecrets": AnySecrets,
    "Emoji": Emoji,
    "ListErrorCode": ListErrorCode,
    "NoticeCode": NoticeCode,
    "RefusalCode": RefusalCode,
}
_STRUCTS = (protocol.Hello, protocol.Ping, protocol.NewTable, Reading, *protocol.ANSWERS)


def schema() -> dict[str, Any]:
    schemas, components = msgspec.json.schema_components([*_UNIONS.values(), *_STRUCTS])
    return {"$defs": components | dict(zip(_UNIONS, schemas, strict=False))}


if __name__ == "__main__":
    print(json.dumps(schema()))
