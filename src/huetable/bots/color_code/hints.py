"""The partner's move as advice to a person."""

from huetable.bots.base import Hint
from huetable.bots.color_code.partner import Partner
from huetable.games.color_code import AddColor, Code, View
from huetable.games.color_code.suggestion import Sureness

_SURENESS: dict[Sureness, str] = {
    "sure": "Sure about {word}.",
    "likely": "Fairly sure about {word}.",
    "unsure": "Unsure about {word}.",
    "guessing": "Only guessing at {word}.",
}


def hint(view: View) -> Hint:
    """What the partner would do in the seat to move, and why."""
    partner = Partner(0)
    move = partner.choose(view)
    if isinstance(move, AddColor):
        reason = f"Of the colors left, the words so far called most for {move.color}."
        return Hint(move, reason, "missed-color", {"color": str(move.color)})
    if isinstance(move, Code):
        reason = "These colors are among the easiest for your team to find."
        if move.specials:
            reason += f" Special tiles help with {' and '.join(view.words[s.word] for s in move.specials)}."
        return Hint(move, reason, "findable-code")
    sureness = zip(view.words, partner.suggest(view).sureness, strict=True)
    return Hint(move, " ".join(_SURENESS[level].format(word=word) for word, level in sureness), "best-guess")
