"""A request, the call of its endpoint, and the response."""

import zlib
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from typing import TypeVar

import msgspec
from msgspec import Struct

from huetable.engine.config import Limits
from huetable.engine.error_log import log_error
from huetable.engine.invitations import Addresses, invitation_to
from huetable.engine.limits import Quota, over_limit
from huetable.engine.protocol.decoding import decoded, encode
from huetable.engine.protocol.messages import Invitation, Refused, Token
from huetable.engine.services import Services
from huetable.profiles.aliases import profile_of
from huetable.profiles.keys import token_of
from huetable.store import Documents, StoreError
from huetable.tables.refusal import Refusal, require
from huetable.words.lists import UnreadableList

T = TypeVar("T")

GZIP = zlib.MAX_WBITS | 16

_STATUS = {
    "wrong-origin": 403,
    "not-yours": 403,
    "key-ended": 403,
    "let-in-by-host": 403,
    "locked": 403,
    "removed": 403,
    "admin-only": 403,
    "password-needed": 403,
    "wrong-password": 403,
    "no-such-day": 404,
    "no-such-challenge": 404,
    "no-such-table": 404,
    "no-such-game": 404,
    "not-now": 409,
    "too-large": 413,
    "table-too-large": 413,
    "too-fast": 429,
    "too-many-tables": 429,
    "too-many-profiles": 429,
    "too-many-wrong-codes": 429,
    "too-many-wrong-passwords": 429,
    "table-damaged": 500,
    "server-error": 500,
    "not-saved": 503,
    "disk-full": 507,
}


class Request(Struct, frozen=True):
    method: str
    path: str
    """Below api/, such as "tables/BCDFG"."""
    query: Mapping[str, str] = {}
    token: str | None = None
    """What the sender gives as the bearer token."""
    body: bytes | AsyncIterator[bytes] = b""
    addresses: Addresses = Addresses()
    kept_key: str | None = None
    """What an earlier response asked to keep."""


class Response(Struct, frozen=True):
    status: int
    content: bytes | AsyncIterator[bytes] = b""
    """Only a server's own endpoints stream it."""
    media_type: str = "application/json"
    filename: str | None = None
    is_gzipped: bool = False
    keep_key: str | None = None
    """A key to keep where the page's scripts cannot lose it. A server sets a cookie."""

    @property
    def body(self) -> bytes:
        assert isinstance(self.content, bytes)
        return zlib.decompress(self.content, GZIP) if self.is_gzipped else self.content


class BrokenBody(Exception):
    """A streamed body has broken off or stalled."""


class Call:
    """A request as its endpoint sees it."""

    def __init__(self, request: Request, params: Mapping[str, str], quota: Quota, limits: Limits) -> None:
        """`params` are the named parts of the path."""
        self.request = request
        self.params = params
        self.query = request.query
        self.quota = quota
        self.key = well_formed_key(request.token)
        self.token: str | None = None
        """What the key stands for. It is never sent back: it may be a key that has ended."""
        self.profile: str | None = None
        """The id of the sender's profile, which may not exist."""
        self._limits = limits

    def required_token(self) -> str:
        if self.token is None:
            raise Refusal("not-yours")
        return self.token

    def seat(self, seats: int) -> int:
        """The seat that the path names."""
        require((seat := self.params["seat"]) in map(str, range(seats)), "no-such-person")
        return int(seat)

    async def json(self, kind: type[T]) -> T:
        """For a body that is no larger than a message on a connection."""
        if len(body := await self.body(self._limits.message_bytes)) > self._limits.message_bytes:
            raise over_limit(self._limits, "message-bytes", "too-large")
        return decoded(msgspec.json.Decoder(kind), body)

    async def whole_body(self, limit: int, *, charged: bool = False) -> bytes:
        require(len(body := await self.body(limit, charged=charged)) <= limit, "too-large", limit=limit)
        return body

    async def body(self, limit: int, *, charged: bool = False) -> bytes:
        """All of it, or as soon as it proves longer than `limit`, what has arrived.

        A `charged` one counts as stored while it arrives, so that one address cannot fill the memory.
        """
        if isinstance(source := self.request.body, bytes):
            return source
        body = bytearray()
        while len(body) <= limit and (chunk := await anext(source, b"")):
            body += chunk
            if charged:
                self.quota.take_stored_bytes(len(chunk))
        return bytes(body)


Endpoint = Callable[[Services, Call], Awaitable[object]]
"""Returns a Response, or a value to send as JSON. It may raise Refusal."""

Endpoints = Mapping[str, Endpoint]
"""By method and path below api/, such as "GET info"."""


async def respond(
    name: str, endpoint: Callable[[T, Call], Awaitable[object]], services: T, call: Call, documents: Documents
) -> Response:
    """Refuses a key that has ended, and otherwise calls the endpoint. Raises only BrokenBody."""
    try:
        call.token = call.key and await token_of(documents, call.key)
        call.profile = call.token and await profile_of(documents, call.token)
        answer = await endpoint(services, call)
    except (Refusal, UnreadableList) as refusal:
        answer = Refused(None, refusal.code, refusal.params)
    except StoreError:
        answer = Refused(None, "not-saved", {})
    except BrokenBody:
        raise
    except Exception as error:  # Whoever catches it next would log its message, which could quote a hand.
        log_error(f"{name} failed", error)
        answer = Refused(None, "server-error", {})
    return answer if isinstance(answer, Response) else json_response(answer)


def json_response(answer: object) -> Response:
    return Response(_STATUS.get(answer.code, 400) if isinstance(answer, Refused) else 200, encode(answer))


def well_formed_key(given: str | None) -> str | None:
    try:
        key: str = msgspec.convert(given, Token)
    except msgspec.ValidationError:
        return None
    return key


async def link_to(target: str, services: Services, call: Call) -> Invitation:
    """A link that other devices can open. `target` is relative to the page, which ?page= names."""
    asked, public, lan = call.request.addresses
    return await services.short_work.run(invitation_to, target, call.query.get("page", asked), public, lan)
