"""The ratings of Color Nobility's bots, against which people are rated.

    python benchmarks/anchors.py [--deals N] [--jobs N]

A level plays with one easy and one medium bot, and the seats rotate over each deal. A difference of 400
points stands for odds of ten to one that one bot ends with a lower penalty than the other.
"""

import argparse
import os
from math import copysign, inf, log10

from huetable.bots.arena import Contest, play_contest
from huetable.bots.arena_results import Estimate, Played
from huetable.bots.entrants import Entrant

SEED = 2026
TABLES = {"tricky": (1000, ("easy", "tricky")), "hard": (240, ("hard",))}
"""For each third bot, the deals that gave today's ratings, and the levels that are rated at its table."""
MEDIUM = 1500


def share_ahead(level: str, games: list[Played]) -> float:
    """How often `level` beat medium in the games of one deal. A tie counts half."""
    penalties = [dict(zip(game.names, game.summary["penalties"], strict=True)) for game in games]
    scores = [(each[level] < each["medium"]) + (each[level] == each["medium"]) / 2 for each in penalties]
    return sum(scores) / len(scores)


def rating(share: float) -> float:
    if not 0 < share < 1:  # After few deals, an interval can reach that far.
        return copysign(inf, share - 0.5)
    return round(MEDIUM + 400 * log10(share / (1 - share)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, help="at each table")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    arguments = parser.parse_args()
    for third, (usual, rated) in TABLES.items():
        count = arguments.deals or usual
        print(f"{count} deals in every rotation; medium is {MEDIUM}")
        lineup = tuple(map(Entrant, ("easy", "medium", third)))
        deals = list(play_contest(Contest("color-nobility", lineup, count, SEED), arguments.jobs))
        for level in rated:
            share = Estimate.of([share_ahead(level, games) for games in deals])
            low, high = (rating(share.mean + sign * (share.margin or 0)) for sign in (-1, 1))
            print(f"{level}: ahead in {share.mean:.1%}, rating {rating(share.mean)} (95%: {low} to {high})")


if __name__ == "__main__":
    main()
