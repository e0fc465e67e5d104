"""How often the first color of `associate` is the one that people chose.

    python benchmarks/associations.py PATH

PATH is a test set whose lines begin with a word, a tab and a color. Other lines are skipped. Only totals are
printed, so that nobody can fit the labels to the misses.
"""

import argparse
import csv
from pathlib import Path
from statistics import NormalDist

from huetable.games.colors import COLORS
from huetable.words.associations import Source, associate, look_up

GROUPS: dict[Source, str] = {
    "labelled": "labelled",
    "inferred": "by neighbors or parts",
    "unknown": "unknown",
}


def wilson(hits: int, count: int) -> tuple[float, float]:
    z = NormalDist().inv_cdf(0.975)
    center = (hits + z**2 / 2) / (count + z**2)
    spread = z * (hits * (count - hits) / count + z**2 / 4) ** 0.5 / (count + z**2)
    return max(0.0, center - spread), center + spread


def matches(word: str, color: str) -> bool:
    shares = associate(word)
    return look_up(word).source != "unknown" and max(shares, key=shares.__getitem__) == color


def report(name: str, hits: list[bool]) -> None:
    line = f"{name:22} {len(hits):4} words"
    if hits:
        low, high = wilson(sum(hits), len(hits))
        line += f"  {sum(hits) / len(hits):6.1%}  (95%: {low:.1%} to {high:.1%})"
    print(line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path)
    with parser.parse_args().path.open(encoding="utf-8", newline="") as file:
        cases = [(row[0], row[1]) for row in csv.reader(file, delimiter="\t") if row[1:] and row[1] in COLORS]
    report("all", [matches(word, color) for word, color in cases])
    for source, name in GROUPS.items():
        report(name, [matches(word, color) for word, color in cases if look_up(word).source == source])


if __name__ == "__main__":
    main()
