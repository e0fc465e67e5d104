"""The round on the table: its words, their special tiles, and what there is to choose from."""

from collections import Counter

from rich import box
from rich.columns import Columns
from rich.console import Group
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from huetable.games.color_code import ColorFilter, FiftyFifty, Insider, Special, View
from huetable.games.color_code.moves import Tile
from huetable.terminal import paint
from huetable.terminal.presenter import Lines

TILE_NAMES: dict[Tile, str] = {"insider": "insider", "color-filter": "filter", "fifty-fifty": "50/50"}


def position(view: View) -> Lines:
    if view.phase == "add-color":
        yield "A level is complete, so the team may bring in another color."
        yield paint.chips(view.extra_colors)
        return
    yield _words(view)
    yield Columns(map(paint.chip, view.colors), padding=(0, 1))
    yield ""
    coder = paint.name(view.players, view.coder)
    if view.phase == "code":
        yield Text.assemble(coder, ": give each word a different color.")
        if left := Counter(TILE_NAMES[tile] for tile in view.specials_left):
            tiles = ", ".join(f"{tile} ×{count}" for tile, count in left.items())
            yield paint.quiet(f"Special tiles left: {tiles}. Type help to use one.")
    else:
        yield Text.assemble("Which colors did ", coder, " choose?")
        if view.bonus_left:
            yield paint.quiet(f'Bonus tiles left: {view.bonus_left}. Type "blue!" to double a match.')


def special_tile(view: View, special: Special) -> Text:
    match special:
        case Insider(player=player):
            return Text.assemble("Insider: ", paint.name(view.players, player))
        case ColorFilter(color=color):
            return Text.assemble("No word is ", paint.chip(color))
        case FiftyFifty():
            return Text("50/50: two tries")


def _words(view: View) -> Table:
    row = Table.grid(padding=(0, 1))
    cards = []
    for index, word in enumerate(view.words):
        row.add_column(width=24)
        face = Text.assemble(paint.typed(word), justify="center", overflow="fold")
        tiles = [special_tile(view, special) for special in view.specials if special.word == index]
        notes = [Text.assemble(tile, justify="center") for tile in tiles]
        cards.append(Group(Panel(face, box.ROUNDED, padding=1), *notes))
    row.add_row(*cards)
    return row
