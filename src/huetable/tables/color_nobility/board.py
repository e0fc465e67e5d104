"""Color Nobility as it is sent to a screen."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from huetable.games.color_nobility.cards import SUITS, Hand, Ranking, Suit, cards_in, swapped
from huetable.games.color_nobility.moves import Move, Phase, Play, Swap
from huetable.games.color_nobility.score import Outcome, cost, penalty
from huetable.games.color_nobility.setup import Options
from huetable.games.color_nobility.view import View
from huetable.tables.model.game_types import Board, Secrets

_COSTS = tuple(cost(suit, SUITS) for suit in SUITS)
_CACHED_HANDS = 4096


class Charge(Struct, frozen=True):
    """One term of a penalty: `count` cards of a suit, at `cost` each."""

    color: Suit
    count: int
    cost: int


class ScoreSheet(Struct, frozen=True):
    """A finished deal. Charges and penalties go by seat."""

    out: int
    charges: tuple[tuple[Charge, ...], ...]
    penalties: tuple[int, ...]


class NobilityBoard(
    Struct, Board, frozen=True, kw_only=True, tag_field="game", tag="color-nobility", gc=False
):
    """In an intermission it shows the deal just finished, with the phase "over"."""

    options: Options
    phase: Phase
    ranking: Ranking
    costs: tuple[int, ...]
    """The penalty for each place in the ranking."""
    hand_sizes: tuple[int, ...]
    trick: tuple[Move, ...]
    """The plays and passes since the last swap."""
    top: Play | None
    unbeatable: bool
    """The strongest suit is on top, so the table passes for everyone."""
    passed: tuple[int, ...]
    swap: Swap | None
    """The swap that opened this trick."""
    sheets: tuple[ScoreSheet, ...]
    totals: tuple[int, ...]
    winners: tuple[int, ...]


class SwapPreview(Struct, frozen=True):
    """What a swap would do to the ranking, and to the penalty for this seat's hand."""

    swap: Swap
    ranking: Ranking
    penalty_before: int
    penalty_after: int


class NobilitySecrets(Struct, Secrets, frozen=True, tag_field="game", tag="color-nobility", gc=False):
    cards: tuple[tuple[Suit, int], ...]
    """The hand, the strongest suit first. Empty in an intermission."""
    moves: tuple[Move, ...]
    """The legal moves. Empty unless it is this seat's turn."""
    swap_previews: tuple[SwapPreview, ...]
    """One for each swap among the moves."""


def board_of(view: View, intermission: bool) -> NobilityBoard:
    outcomes, ended = view.outcomes, intermission or view.to_move is None
    earlier = outcomes[:-1] if ended else outcomes
    swap, trick = _last_trick(view.moves, earlier[-1].moves if earlier else 0)
    board = NobilityBoard(
        options=view.options,
        phase=view.phase,
        ranking=view.ranking,
        costs=_COSTS,
        hand_sizes=view.hand_sizes,
        trick=trick,
        top=view.top,
        unbeatable=view.forced_pass() is not None,
        passed=view.passed,
        swap=swap,
        sheets=tuple(map(_sheet, outcomes)) if outcomes else (),
        totals=view.penalties,
        winners=view.winners if ended else (),
    )
    if not ended:
        return board
    ranking, hand_sizes = outcomes[-1].ranking, tuple(map(sum, outcomes[-1].hands))
    top = trick[-1] if isinstance(trick[-1], Play) else view.top
    return replace(board, phase="over", ranking=ranking, hand_sizes=hand_sizes, top=top, unbeatable=False)


def secrets_of(view: View, intermission: bool) -> NobilitySecrets:
    if intermission or view.hand is None:
        return NobilitySecrets((), (), ())
    cards, moves = secrets_while_waiting(view.hand, view.ranking).cards, tuple(view.legal_moves())
    previews = _previews(moves, view.hand, view.ranking) if view.phase == "swap" else ()
    return NobilitySecrets(cards, moves, previews)


@lru_cache(maxsize=_CACHED_HANDS)  # Most moves leave most hands as they were.
def secrets_while_waiting(hand: Hand, ranking: Ranking) -> NobilitySecrets:
    return NobilitySecrets(tuple(cards_in(hand, ranking).items()), (), ())


def _previews(moves: tuple[Move, ...], hand: Hand, ranking: Ranking) -> tuple[SwapPreview, ...]:
    now = penalty(hand, ranking)
    after = [(move, swapped(ranking, move.colors)) for move in moves if isinstance(move, Swap)]
    return tuple([SwapPreview(swap, new, now, penalty(hand, new)) for swap, new in after])


def _last_trick(moves: tuple[Move, ...], start: int) -> tuple[Swap | None, tuple[Move, ...]]:
    for index in range(len(moves) - 1, start - 1, -1):
        if type(move := moves[index]) is Swap:
            return move, moves[index + 1 :]
    return None, moves[start:]


def _sheet(outcome: Outcome) -> ScoreSheet:
    ranking = outcome.ranking
    charges = tuple(
        tuple(Charge(suit, count, cost(suit, ranking)) for suit, count in cards_in(hand, ranking).items())
        for hand in outcome.hands
    )
    return ScoreSheet(outcome.out, charges, outcome.penalties)
