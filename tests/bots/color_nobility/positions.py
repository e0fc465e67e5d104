"""Games to try the bots on."""

from random import Random

from huetable.games.color_nobility import SUITS, ColorNobility


def random_game(seed, players=4, **options):
    """Every moment of a game of random moves."""
    rng = Random(seed)
    games = [ColorNobility.new(players, rng, **options)]
    while games[-1].to_move is not None:
        games.append(games[-1].play(rng.choice(games[-1].legal_moves())))
    return games


def puzzle(*hands, moves=(), earlier=(), **options):
    """A deal ranked purple, yellow, red, blue, green, orange, pink. `earlier` are the deals before it."""
    deals = [{"ranking": SUITS, "hands": deal} for deal in (*earlier, hands)]
    return ColorNobility.from_record(
        {
            "format": 1,
            "game": "color-nobility",
            "players": [f"P{seat}" for seat in range(len(hands))],
            "options": {"deals": len(deals), **options},
            "setup": {"deals": deals},
            "moves": moves,
        }
    )


def mover(game):
    return game.view(game.to_move)
