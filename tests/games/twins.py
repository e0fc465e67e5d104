"""Twins: games that differ from a given one only in what one seat may not know."""

from collections import Counter

import huetable
from huetable.games.color_code import ColorFilter
from huetable.games.color_nobility import SUITS, Play
from huetable.games.color_nobility.cards import cards_in


def code_twin(game, seat, rng):
    """Other words to come and, unless `seat` laid it, another code."""
    record, view = game.record(), game.view()
    shown = sum(len(past.words) for past in view.rounds) + len(view.words)
    words = record["setup"]["words"]
    words[shown:] = [f"other {word}" for word in words[shown:]]
    if view.phase == "guess" and seat != view.coder:
        filtered = [special.color for special in view.specials if isinstance(special, ColorFilter)]
        free = [color for color in view.colors if color not in filtered]
        record["moves"][-1]["colors"] = rng.sample(free, len(view.words))
    return huetable.from_record(record)


def nobility_twin(game, seat, rng):
    """Other deals to come, and the unseen cards of this one shuffled among the hands and those aside."""
    record, view = game.record(), game.view()
    if game.to_move is None:
        return huetable.from_record(record)
    deal, *later = record["setup"]["deals"][len(view.outcomes) :]
    for future in later:
        rng.shuffle(future["ranking"])
        rng.shuffle(future["hands"])
    seen = [Counter() for _ in game.players]
    for move in view.deal_moves:
        if isinstance(move, Play):
            seen[move.seat][move.color] += move.count
    if seat is not None:
        seen[seat].update(cards_in(game.hands[seat]))
    unseen = list((Counter(SUITS * (game.options.copies - 1)) - sum(seen, Counter())).elements())
    rng.shuffle(unseen)
    for other, cards in enumerate(seen):
        if other != seat:
            cards.update(unseen.pop() for _ in range(view.hand_sizes[other]))
    deal["hands"] = [dict(cards) for cards in seen]
    return huetable.from_record(record)


TWINS = {"color-code": code_twin, "color-nobility": nobility_twin}
