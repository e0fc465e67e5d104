"""A challenge that travels in its link, and the answer that comes back the same way.

An answer's link holds the challenge too. So it can go to the whole chat: it joins the maker's ranking, and
lets the others guess.
"""

from collections.abc import Callable
from hashlib import sha256
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.json import encode
from msgspec.structs import replace

from huetable.games.colors import Color
from huetable.profiles.documents import Kind, retrying
from huetable.profiles.links import pack, unpack
from huetable.profiles.profile import PROFILE, Quota
from huetable.puzzles.challenges import ID_LENGTH, Challenge, Try, checked_name
from huetable.puzzles.guessing import WORDS, CodedWord, Guesses, all_words, check_rounds, with_round
from huetable.store import Document, Documents
from huetable.tables.color_code.limits import STORY_LENGTH
from huetable.tables.model.avatars import HumanAvatar
from huetable.tables.model.typed_text import within_limit
from huetable.tables.refusal import Refusal, require

TRIES_KEPT = 500
"""In one profile. The oldest makes room for a new one."""

LINK_TRY = Kind("challenge-link-try", Try, root=PROFILE, most=TRIES_KEPT)
"""Under the guesser's profile. Its key follows from all of the challenge, so no link can pose as another."""

_Id = Annotated[str, Meta(pattern=rf"^[0-9A-Za-z]{{1,{ID_LENGTH}}}\Z")]
_WordId = Annotated[str, Meta(pattern=r"^[\w-]{1,60}\Z")]
_NINE = Meta(min_length=WORDS, max_length=WORDS)


class LinkAnswer(Struct, frozen=True, array_like=True):
    guesser: _Id
    """Differs from challenge to challenge, and tells nothing of the profile."""
    name: str
    avatar: HumanAvatar
    guesses: Annotated[Guesses, _NINE]


class ChallengeLink(Struct, frozen=True, array_like=True):
    id: _Id
    name: str
    avatar: HumanAvatar
    words: Annotated[tuple[tuple[_WordId, Color, str], ...], _NINE]
    """Each with its color and the reason."""
    answer: LinkAnswer | None = None

    @property
    def code(self) -> tuple[CodedWord, ...]:
        known = all_words()  # A link of another version may have other words. Their ids are readable.
        return tuple(
            CodedWord(id, known[id].text if id in known else id.replace("-", " ").capitalize(), color, why)
            for id, color, why in self.words
        )

    @property
    def key(self) -> str:
        return sha256(encode(replace(self, answer=None))).hexdigest()[:32]


def packed_challenge(id: str, challenge: Challenge) -> str:
    words = tuple((word.id, word.color, word.why) for word in challenge.code)
    return pack(ChallengeLink(id, challenge.name, challenge.avatar, words))


def packed_answer(link: ChallengeLink, profile: str, attempt: Try) -> str:
    guesser = sha256(f"guesser {profile} {link.id}".encode()).hexdigest()[:10]
    return pack(replace(link, answer=LinkAnswer(guesser, attempt.name, attempt.avatar, attempt.guesses)))


def unpacked_challenge(text: str) -> ChallengeLink:
    """Checked like what people type and choose here. Raises Refusal."""
    link = unpack(text, ChallengeLink)
    try:
        check_rounds([color for _, color, _ in link.words])
        require(len({id for id, _, _ in link.words}) == WORDS, "link-damaged")
        words = [
            (id, color, within_limit(why, STORY_LENGTH, "link-damaged")) for id, color, why in link.words
        ]
        if answer := link.answer:
            check_rounds(answer.guesses)
            answer = replace(answer, name=checked_name(answer.name))
        return replace(link, name=checked_name(link.name), words=tuple(words), answer=answer)
    except Refusal:
        raise Refusal("link-damaged") from None


async def try_at(documents: Documents, link: ChallengeLink, profile: str | None) -> Try | None:
    return await LINK_TRY.find(documents, profile, link.key)


async def guess_at(
    documents: Documents,
    link: ChallengeLink,
    profile: str,
    quota: Quota,
    *,
    guesser: Try,
    round: int,
    colors: Guesses,
) -> None:
    """`guesser` gives the name and avatar, which the first round fixes."""

    def change(before: Try) -> Try:
        after = replace(before, guesses=with_round(before.guesses, round, colors))
        quota.take_stored_bytes(len(encode(after)))
        return after

    await _store(documents, LINK_TRY.new(profile, guesser, key=link.key, rank=documents.clock.now()), change)


async def copy_try(documents: Documents, document: Document, profile: str) -> None:
    """Into another profile. Of two tries, the one that got further stands."""
    other = LINK_TRY.value(document)
    new = LINK_TRY.new(profile, other, key=document.key, rank=document.rank)
    await _store(documents, new, lambda own: max(own, other, key=lambda each: len(each.guesses)))


async def _store(documents: Documents, new: Document, change: Callable[[Try], Try]) -> None:
    """Changes the stored try of that name, or else `new`."""

    async def attempt() -> None:
        document = await documents.get(*new[:3]) or new
        changed = LINK_TRY.changed(document, change(LINK_TRY.value(document)))
        kept = [] if document.version else await documents.highest(new.parent, LINK_TRY.name, TRIES_KEPT)
        await documents.write([changed], kept[TRIES_KEPT - 1 :])

    await retrying(attempt)
