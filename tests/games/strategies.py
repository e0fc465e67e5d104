"""Random games of every kind, and the parts that moves are made of."""

from random import Random

from hypothesis import strategies as st

from huetable.games.color_nobility import SUITS
from huetable.games.colors import COLORS
from huetable.games.registry import GAMES

WORDS = [f"word {number}" for number in range(40)]
LONGEST_GAME = 10_000

rngs = st.integers(0, 2**32).map(Random)


def _code_options(players):
    options = st.fixed_dictionaries(
        {
            "special_tiles": st.booleans(),
            "bonus_tiles": st.booleans(),
            "colorful_bustle": st.booleans(),
            "first": st.integers(0, players - 1),
            "first_master": st.none() | st.integers(0, players - 1) if players >= 7 else st.none(),
        }
    )
    return options.filter(lambda chosen: chosen["first"] != chosen["first_master"])


def _nobility_options(players):
    return st.fixed_dictionaries(
        {
            "deals": st.sampled_from([1, 1, 1, 2, 2, 3]) | st.integers(1, 10),
            "copies": st.integers(5, 12),
            "pass_is_final": st.booleans(),
            "first": st.integers(0, players - 1),
        }
    )


OPTIONS = {"color-code": _code_options, "color-nobility": _nobility_options}


@st.composite
def histories(draw, name):
    """Every moment of one random game, played for as long as it lasts."""
    players = draw(st.sampled_from(GAMES[name].player_counts))
    rng = draw(rngs)
    history = [GAMES[name].new(players, rng, WORDS, **draw(OPTIONS[name](players)))]
    while history[-1].to_move is not None and len(history) < LONGEST_GAME:
        history.append(history[-1].play(history[-1].random_move(rng)))
    return history


def nobility_attempts(game, rng):
    """Every move that could be tried, legal or not."""
    for seat in range(len(game.players)):
        yield {"seat": seat, "type": "pass"}
        for color in SUITS:
            for count in range(-1, game.options.copies + 1):
                yield {"seat": seat, "type": "play", "color": color, "count": count}
            for other in SUITS:
                yield {"seat": seat, "type": "swap", "colors": [color, other]}


def code_attempts(game, rng):
    """Moves that are mostly near a legal one."""
    view = game.view()

    def color():
        return rng.choice(view.colors if rng.random() < 0.9 else COLORS)

    def word():
        return rng.randrange(len(view.words)) if view.words and rng.random() < 0.9 else rng.choice([-1, 3])

    def special():
        return {"word": word()} | rng.choice(
            [
                {"tile": "insider", "player": rng.randint(-1, len(game.players))},
                {"tile": "color-filter", "color": color()},
                {"tile": "fifty-fifty"},
            ]
        )

    for _ in range(150):
        seat = game.to_move if game.to_move is not None and rng.random() < 0.9 else 0
        words = range(len(view.words) if rng.random() < 0.9 else rng.randint(0, 4))
        extras = range(rng.choice([0, 0, 1, 1, 2, 3]))
        specials = [special() for _ in extras]
        tiles = [[color() for _ in range(rng.choice([0, 1, 1, 1, 1, 1, 1, 2, 2, 3]))] for _ in words]
        yield {"seat": seat, "type": "code", "colors": [color() for _ in words], "specials": specials}
        yield {"seat": seat, "type": "guess", "colors": tiles, "bonus": [word() for _ in extras]}
    for pick in (*COLORS, None):
        yield {"seat": view.master, "type": "add-color", "color": pick}


ATTEMPTS = {"color-code": code_attempts, "color-nobility": nobility_attempts}
