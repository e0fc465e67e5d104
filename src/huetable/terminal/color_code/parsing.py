"""Typed codes and guesses: one word's color at a time, or the whole round on one line."""

import re
from dataclasses import dataclass, field
from functools import partial

from rich.text import Text

from huetable.games.color_code import (
    AddColor,
    Code,
    ColorFilter,
    FiftyFifty,
    Guess,
    Insider,
    Move,
    Special,
    View,
)
from huetable.games.color_code.faults import REASONS, faults
from huetable.games.colors import Color
from huetable.terminal import paint
from huetable.terminal.phrases import ParseError, read_color, words_in
from huetable.terminal.presenter import Ask
from huetable.text import comparison_key, tidy

PHRASES = (
    ("blue", "a color for the word that is asked"),
    ("blue, red, gray", "all of the round's words at once"),
    ("back", "change the word before"),
    ("blue 50/50", "Coder: let the team try two colors on this word"),
    ("blue filter red", "Coder: show that no word is red"),
    ("blue insider Ann", "Coder: this color comes from something you share with Ann"),
    ("blue/green", "team: two colors on a 50/50"),
    ("blue!", 'team: add a bonus tile, so that a match counts twice; or "blue bonus"'),
)

_TOKEN = re.compile(r"(?:50|fifty)(?:\W?(?:50|fifty))?|[^\W\d_]+|\d+|[^\s,;.:()'\"-]")


@dataclass
class _Entry:
    """What was typed for one word."""

    colors: list[Color]
    specials: list[Special] = field(default_factory=list)
    bonus: bool = False


def read_move(view: View, ask: Ask) -> Move:
    if view.phase == "add-color":
        return ask(Text('Name a color, or "none"'), partial(_read_pick, view))
    entries: list[_Entry] = []
    while len(entries) < len(view.words):
        entries = ask(paint.typed(view.words[len(entries)]), partial(_extend, view, entries))
    return _move(view, entries)


def format_move(view: View, move: Move) -> str:
    match move:
        case Code():
            tiles = {special.word: f" {_format_special(view, special)}" for special in move.specials}
            return ", ".join(color + tiles.get(word, "") for word, color in enumerate(move.colors))
        case Guess():
            words = enumerate(move.colors)
            return ", ".join("/".join(colors) + "!" * (word in move.bonus) for word, colors in words)
        case AddColor():
            return move.color or "none"


def _format_special(view: View, special: Special) -> str:
    match special:
        case Insider(player=player):
            return f"insider {tidy(view.players[player])}"
        case ColorFilter(color=color):
            return f"filter {color}"
        case FiftyFifty():
            return "50/50"


def _read_pick(view: View, line: str) -> AddColor:
    words = [word for word in words_in(line) if word != "add"]
    if len(words) != 1:
        raise ParseError(f'Name {", ".join(view.extra_colors)} or "none".')
    declined = words[0] in ("none", "no", "n", "pass", "skip")
    return AddColor(view.master, None if declined else read_color(words[0], view.extra_colors))


def _extend(view: View, entries: list[_Entry], line: str) -> list[_Entry]:
    """The entries after one more line, refused at once if they cannot become a legal move."""
    if comparison_key(line) in ("back", "undo"):
        return entries[:-1]
    added = _read_entries(view, line, len(entries))
    remaining = len(view.words) - len(entries)
    if len(added) == 2 != remaining and view.slots(len(entries)) == 2:
        added = [_Entry(added[0].colors + added[1].colors, bonus=added[0].bonus or added[1].bonus)]
    if len(added) not in (1, remaining):
        whole = f", or one for each of the {remaining} words" if remaining > 1 else ""
        raise ParseError(f"Name one color{whole}.")
    for reason, params in faults(view, _move(view, entries + added)):
        if reason != "color-for-each-word":
            raise ParseError(f"Not allowed: {REASONS[reason].format(**params)}.")
    return entries + added


def _read_entries(view: View, line: str, first_word: int) -> list[_Entry]:
    tokens = [token for token in _tokens(line) if token not in ("and", "with", "color")]
    entries: list[_Entry] = []
    while tokens:
        token = tokens.pop(0)
        word = first_word + len(entries) - 1
        if not entries:
            entries.append(_Entry([read_color(token, view.colors)]))
        elif token in ("/", "or"):
            entries[-1].colors.append(_next_color(view, tokens, token))
        elif token in ("!", "+", "bonus"):
            entries[-1].bonus = True
        elif token.startswith(("50", "fifty")):
            entries[-1].specials.append(FiftyFifty(word))
        elif token == "filter":
            entries[-1].specials.append(ColorFilter(word, _next_color(view, tokens, token)))
        elif token == "insider":
            entries[-1].specials.append(Insider(word, _next_player(view, tokens)))
        else:
            entries.append(_Entry([read_color(token, view.colors)]))
    return entries


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(comparison_key(text))


def _next_color(view: View, tokens: list[str], after: str) -> Color:
    if not tokens:
        raise ParseError(f'A color must follow "{after}".')
    return read_color(tokens.pop(0), view.colors)


def _next_player(view: View, tokens: list[str]) -> int:
    """Take a teammate's name from `tokens`: the longest that fits, or else its first letters."""
    names = {seat: _tokens(name) for seat, name in enumerate(view.players) if seat != view.coder}
    whole = [seat for seat, name in names.items() if name and tokens[: len(name)] == name]
    if whole:
        seat = max(whole, key=lambda seat: len(names[seat]))
        del tokens[: len(names[seat])]
        return seat
    start = tokens.pop(0) if tokens else ""
    fitting = [seat for seat, name in names.items() if any(part.startswith(start) for part in name)]
    if len(fitting) != 1:
        choices = ", ".join(tidy(view.players[seat]) for seat in names)
        raise ParseError(f'After "insider", name one of: {choices}.')
    return fitting[0]


def _move(view: View, entries: list[_Entry]) -> Move:
    specials = tuple(special for entry in entries for special in entry.specials)
    bonus = tuple(word for word, entry in enumerate(entries) if entry.bonus)
    if view.phase == "guess":
        if specials:
            raise ParseError("Only the Coder places special tiles.")
        return Guess(view.master, tuple(tuple(entry.colors) for entry in entries), bonus)
    if bonus:
        raise ParseError("Only the team places bonus tiles.")
    if any(len(entry.colors) > 1 for entry in entries):
        raise ParseError('A code gives a word one color. To let the team try two, add "50/50".')
    return Code(view.coder, tuple(entry.colors[0] for entry in entries), specials)
