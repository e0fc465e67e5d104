"""Reading what clients send."""

from typing import Any, TypeVar

import msgspec

from huetable.tables.refusal import Refusal

T = TypeVar("T")

_PROBLEM_LENGTH = 200


class _Identified(msgspec.Struct):
    id: str


def decoded(decoder: "msgspec.json.Decoder[T]", data: str | bytes) -> T:
    try:
        return decoder.decode(data)
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise Refusal("malformed", problem=str(error)[:_PROBLEM_LENGTH]) from None
    except RecursionError:
        raise Refusal("malformed", problem="Nested too deeply") from None


_identified: "msgspec.json.Decoder[Any]" = msgspec.json.Decoder(_Identified)


def id_in(data: str | bytes) -> str | None:
    """The id of a command that is refused unread, so that its sender does not wait for ever."""
    try:
        return str(decoded(_identified, data).id[:64])
    except Refusal:
        return None
