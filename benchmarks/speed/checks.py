"""That every server plays the library's game, and keeps hands secret. A race is worth nothing otherwise."""

import json
import subprocess
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.speed.clients import PLAYERS, NobilityTable
from benchmarks.speed.nobility import number_of
from huetable.games.color_nobility import SUITS, ColorNobility

_NAMES = [f"Player {seat + 1}" for seat in range(PLAYERS)]


class Mismatch(Exception):
    pass


def check_rules(deals: int) -> int:
    """Replays the library's seeded games through rules.cjs. Gives the number of moves."""
    records, expected = zip(*map(_random_game, range(deals)), strict=True)
    script = Path(__file__).with_name("nobility") / "replay.cjs"
    replayed = json.loads(subprocess.check_output(["node", script], input=json.dumps(records), text=True))
    for seed, (theirs, ours) in enumerate(zip(replayed, expected, strict=True)):
        if theirs != ours:
            raise Mismatch(f"rules.cjs differs from the library on the deal with seed {seed}")
    return sum(len(record["moves"]) for record in records)


def _random_game(seed: int) -> tuple[dict[str, Any], dict[str, Any]]:
    """What replay.cjs reads, and what it must write."""
    rng = Random(seed)
    game = ColorNobility.new(_NAMES, rng, first=seed % PLAYERS)
    opening = {"ranking": list(map(SUITS.index, game.ranking)), "hands": game.hands, "first": game.to_move}
    moves, steps = [], []
    while game.to_move is not None:
        steps.append([game.to_move, [number_of(move, game.ranking) for move in game.legal_moves()]])
        move = game.random_move(rng)
        moves.append(number_of(move, game.ranking))
        game = game.play(move)
    ending = {"ranking": list(map(SUITS.index, game.ranking)), "penalties": list(game.view().penalties)}
    return opening | {"moves": moves}, ending | {"steps": steps, "over": True}


async def check_views(table: NobilityTable, deals: int) -> None:
    """Plays on a real server, beside the library. A seat must be sent its own view, and no other's hand."""
    received = [bytearray() for _ in range(PLAYERS)]
    table.on_message = lambda seat, data: received[seat].extend(data)
    await table.open()
    for _ in range(deals):
        await table.prepare()
        game = _dealt(table)
        hands: list[set[bytes]] = [set() for _ in range(PLAYERS)]
        while game.to_move is not None:
            for seat in range(PLAYERS):
                seen, view = table.seen(seat), game.view(seat)
                if (seen.ranking, seen.cards, seen.moves) != (view.ranking, view.cards, view.legal_moves()):
                    raise Mismatch(f"Seat {seat} was sent {seen}, where the library has {view}")
                hands[seat].add(seen.hand_bytes)
            before_last_move = [bytes(data) for data in received]  # The end of a deal shows every hand.
            await table.move()
            game = game.play(game.legal_moves()[table.chosen])
        for seat, data in enumerate(before_last_move):
            if {hand for hand in set().union(*hands) if hand in data} != hands[seat]:
                raise Mismatch(f"The hands in seat {seat}'s messages are not exactly its own")
            received[seat].clear()
    table.close()


def _dealt(table: NobilityTable) -> ColorNobility:
    """The game that the four seats were sent between them."""
    seats = [table.seen(seat) for seat in range(PLAYERS)]
    first = next(seat for seat, seen in enumerate(seats) if seen.moves)
    setup = {"deals": [{"ranking": seats[0].ranking, "hands": [seen.cards for seen in seats]}]}
    record = {"format": 1, "game": ColorNobility.name, "players": _NAMES, "setup": setup}
    return ColorNobility.from_record(record | {"options": {"first": first}})
