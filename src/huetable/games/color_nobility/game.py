"""A match of Color Nobility, move by move."""

# ruff: noqa: RUF005 (adding tuples copies them once, and unpacking twice)

from collections.abc import Mapping, Sequence
from math import floor
from random import Random
from typing import Any, Self

from msgspec.structs import replace

from huetable.games.color_nobility.cards import SUIT_INDEX, Hand, Ranking, hand_of
from huetable.games.color_nobility.moves import READY_MADE, REASONS, Move, Pass, Phase, Play, Swap, moves_for
from huetable.games.color_nobility.score import Outcome, penalty
from huetable.games.color_nobility.setup import (
    PLAYER_COUNTS,
    Options,
    Setup,
    read_options,
    read_setup,
    shuffle_deal,
)
from huetable.games.color_nobility.view import View
from huetable.games.game import Game
from huetable.games.record import Record

_WELL_FORMED = frozenset(map(id, READY_MADE))
"""Moves that need no validation. By id, since a malformed move can equal one: True == 1."""
_SHARED = {move: move for move in READY_MADE}


class ColorNobility(Game[Move, View], frozen=True):
    name = "color-nobility"
    title = "Color Nobility"
    player_counts = PLAYER_COUNTS
    _move_type = Move
    _reasons = REASONS

    options: Options
    setup: Setup
    ranking: Ranking
    hands: tuple[Hand, ...]
    phase: Phase = "lead"
    top: Play | None = None
    passed: tuple[int, ...] = ()
    outcomes: tuple[Outcome, ...] = ()

    def play(self, move: Move | Mapping[str, Any]) -> Self:
        checked: Any = move
        if id(move) not in _WELL_FORMED or checked.seat != self.to_move:
            checked = self._checked(move)
        kind = type(checked)  # `isinstance` and `match` are five times slower on a struct.
        if kind is Pass:
            return self._after_pass(checked)
        if kind is Play:
            return self._after_play(checked)
        return self._after_swap(checked)

    def legal_moves(self) -> list[Move]:
        if self.to_move is None:
            return []
        return moves_for(self.to_move, self.phase, self.hands[self.to_move], self.ranking, self.top)

    def random_move(self, rng: Random) -> Move:
        seat = self.to_move
        if seat is None:
            raise self._illegal("game-over")
        moves = moves_for(seat, self.phase, self.hands[seat], self.ranking, self.top)
        return moves[floor(rng.random() * len(moves))]  # As `Random.choices` does: `choice` is slower.

    def summary(self) -> dict[str, Any]:
        view = self.view()
        return {
            "finished": self.to_move is None,
            "to_move": self.to_move,
            "ranking": list(self.ranking),
            "penalties": list(view.penalties),
            "winners": list(view.winners),
        }

    @classmethod
    def _shuffled(
        cls, players: tuple[str, ...], options: Mapping[str, Any], rng: Random, words: Sequence[str]
    ) -> Self:
        chosen = read_options(options, players)
        deals = tuple(shuffle_deal(len(players), chosen.copies, rng) for _ in range(chosen.deals))
        return cls.dealt(players, chosen, Setup(deals))

    @classmethod
    def _opening(cls, record: Record) -> Self:
        options = read_options(record.options, record.players)
        return cls.dealt(record.players, options, read_setup(record.setup, len(record.players), options))

    @classmethod
    def dealt(
        cls,
        players: tuple[str, ...],
        options: Options,
        setup: Setup,
        moves: tuple[Move, ...] = (),
        outcomes: tuple[Outcome, ...] = (),
    ) -> Self:
        """The start of the deal that follows `outcomes`. The setup is not validated."""
        deal = setup.deals[len(outcomes)]
        leader = (options.first + len(outcomes)) % len(players)
        hands = tuple(map(hand_of, deal.hands))
        return cls(players, options, setup, moves, leader, deal.ranking, hands, outcomes=outcomes)

    def _read(self, move: object) -> Move:
        """Gives the ready-made move, which takes no memory and is not validated again."""
        parsed: Move = super()._read(move)
        return _SHARED.get(parsed, parsed)

    def _view(self, seat: int | None) -> View:
        return View(
            seat=seat,
            players=self.players,
            options=self.options,
            to_move=self.to_move,
            phase=self.phase,
            ranking=self.ranking,
            hand=None if seat is None else self.hands[seat],
            hand_sizes=tuple(map(sum, self.hands)),
            top=self.top,
            passed=self.passed,
            moves=self.moves,
            outcomes=self.outcomes,
        )

    def _after_pass(self, move: Pass) -> Self:
        if self.phase == "swap":
            raise self._illegal("must-swap")
        if self.top is None:
            raise self._illegal("must-lead")
        moves, passed, players = self.moves + (move,), self.passed + (move.seat,), len(self.players)
        if len(passed) == players:
            return replace(
                self, moves=moves, passed=passed, to_move=(self.top.seat + 1) % players, phase="swap"
            )
        to_move = (move.seat + 1) % players
        while to_move in passed:
            to_move = (to_move + 1) % players
        return replace(self, moves=moves, passed=passed, to_move=to_move)

    def _after_play(self, play: Play) -> Self:
        seat, color, count = play.seat, play.color, play.count
        if self.phase == "swap":
            raise self._illegal("must-swap")
        if count < 1:
            raise self._illegal("no-cards")
        if (top := self.top) is not None:
            if color == top.color:
                raise self._illegal("same-suit", color=color)
            if self.ranking.index(color) > self.ranking.index(top.color):
                raise self._illegal("weaker-suit", color=color, other=top.color)
            if count != top.count:
                raise self._illegal("wrong-count", count=top.count)
        hand, suit = list(self.hands[seat]), SUIT_INDEX[color]
        if hand[suit] < count:
            raise self._illegal("not-in-hand", count=count, color=color)

        hand[suit] -= count
        hands = list(self.hands)
        hands[seat] = tuple(hand)
        passed = self.passed if self.options.pass_is_final else ()
        to_move = (seat + 1) % len(hands)
        while to_move in passed:
            to_move = (to_move + 1) % len(hands)
        game = replace(
            self,
            moves=self.moves + (play,),
            to_move=to_move,
            hands=tuple(hands),
            phase="follow",
            top=play,
            passed=passed,
        )
        return game if hand[suit] or any(hand) else game._after_going_out(seat)

    def _after_swap(self, swap: Swap) -> Self:
        if self.phase != "swap":
            raise self._illegal("no-swap-now")
        one, other = swap.colors
        suits = list(self.ranking)
        here, there = suits.index(one), suits.index(other)
        if abs(here - there) not in (1, len(suits) - 1):
            raise self._illegal("not-neighbors", color=one, other=other)
        suits[here], suits[there] = other, one
        moves = self.moves + (swap,)
        return replace(self, moves=moves, ranking=tuple(suits), phase="lead", top=None, passed=())

    def _after_going_out(self, seat: int) -> Self:
        penalties = tuple([penalty(hand, self.ranking) for hand in self.hands])
        outcomes = (*self.outcomes, Outcome(seat, self.ranking, self.hands, penalties, len(self.moves)))
        if len(outcomes) < self.options.deals:
            return self.dealt(self.players, self.options, self.setup, self.moves, outcomes)
        return replace(self, to_move=None, phase="over", outcomes=outcomes)
