"""Small games laid out by hand, and their moves as a record holds them."""

from huetable.games.color_code.setup import word_count

RANKING = ["purple", "yellow", "red", "blue", "green", "orange", "pink"]
NAMES = ["Ann", "Ben", "Cem"]


def nobility_record(*moves, hands=None, **options):
    hands = hands or [{"blue": 2, "red": 1}, {"yellow": 2, "blue": 2, "pink": 2}, {"green": 3, "purple": 1}]
    return {
        "format": 1,
        "game": "color-nobility",
        "players": list(NAMES),
        "options": options,
        "setup": {"deals": [{"ranking": list(RANKING), "hands": hands}]},
        "moves": list(moves),
    }


def code_record(*moves, players=NAMES, **options):
    words = ["Surfing", "Music", "Magic", *(f"Word {n}" for n in range(3, word_count(len(players))))]
    return {
        "format": 1,
        "game": "color-code",
        "players": list(players),
        "options": options,
        "setup": {"words": words},
        "moves": list(moves),
    }


def play(seat, count, color):
    return {"seat": seat, "type": "play", "color": color, "count": count}


def passes(*seats):
    return [{"seat": seat, "type": "pass"} for seat in seats]


def swap(seat, *colors):
    return {"seat": seat, "type": "swap", "colors": list(colors)}


def code(seat, colors, *specials):
    return {"seat": seat, "type": "code", "colors": colors.split(), "specials": list(specials)}


def guess(seat, colors, bonus=()):
    tiles = [word.split("/") for word in colors.split()]
    return {"seat": seat, "type": "guess", "colors": tiles, "bonus": list(bonus)}


def pick(seat, color):
    return {"seat": seat, "type": "add-color", "color": color}


def insider(word, player):
    return {"word": word, "tile": "insider", "player": player}


def color_filter(word, color):
    return {"word": word, "tile": "color-filter", "color": color}


def fifty(word):
    return {"word": word, "tile": "fifty-fifty"}
