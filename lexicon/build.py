"""Rebuild the shipped table from `labels.csv`: uv run --group lexicon python lexicon/build.py"""

import codecs
from pathlib import Path

import numpy as np
from labels import Matrix, completed, read_labels, stated_shares
from neighbors import embed, similarities, vocabulary, vote

from huetable.words.associations_spelling import forms, singulars
from huetable.words.associations_table import FILE_NAME, Entry, pack

HERE = Path(__file__).parent
TARGET = HERE.parent / "src" / "huetable" / "words" / FILE_NAME
NEIGHBORS = 12
"""How many are kept for each word, to tell which words are related."""


def left_out() -> set[str]:
    lines = (HERE / "left_out.txt").read_text(encoding="utf-8").splitlines()
    return {codecs.decode(line, "rot13") for line in lines if line and not line.startswith("#")}


def words_to_infer(labelled: set[str]) -> list[str]:
    """Plurals of known words need no line, since a look-up tries the singular."""
    unwanted = left_out()
    words = [word for word in vocabulary() if word not in labelled and unwanted.isdisjoint(forms(word))]
    known = labelled.union(words)
    return [word for word in words if known.isdisjoint(singulars(word))]


def entry(word: str, shares: Matrix, similarity: Matrix) -> Entry:
    nearest = np.argpartition(-similarity, NEIGHBORS)[:NEIGHBORS]
    weights = tuple(max(1, round(100 * float(share))) for share in shares)
    return Entry(word, weights, tuple(sorted(map(int, nearest))))


def main() -> None:
    labels = read_labels()
    labelled = [label.word for label in labels]
    inferred = words_to_infer(set(labelled))
    print(f"Embedding {len(labelled)} labelled words and {len(inferred)} others")
    anchors = embed(labelled)
    stated = stated_shares(labels)
    votes = completed(stated)

    among = similarities(anchors, anchors)
    others = np.where(np.eye(len(labels), dtype=bool), -np.inf, among)
    shares = completed(stated, vote(others, votes))
    # Neighbors fill in what a label leaves open, but never overturn its first color.
    shares[np.arange(len(labels)), stated.argmax(axis=1)] = shares.max(axis=1) + 0.02
    labelled_entries = list(map(entry, labelled, shares, among))
    toward = similarities(embed(inferred), anchors)
    inferred_entries = list(map(entry, inferred, vote(toward, votes), toward))

    size = TARGET.write_bytes(pack(labelled_entries, inferred_entries))
    print(f"Wrote {len(labelled) + len(inferred)} words in {size} bytes to {TARGET}")


if __name__ == "__main__":
    main()
