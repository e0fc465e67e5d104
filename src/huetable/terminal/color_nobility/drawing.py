"""The table as one player sees it: the others, the ranking, and the hand beneath it."""

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from huetable.games.color_nobility import Play, Suit, Swap, View
from huetable.games.color_nobility.score import cost
from huetable.terminal import paint
from huetable.terminal.presenter import Lines


def position(view: View) -> Lines:
    yield _seats(view)
    yield ""
    yield paint.quiet(f"The ranking, strongest first{', and your cards' if view.cards else ''}:")
    playable = {move.color for move in view.legal_moves() if isinstance(move, Play)}
    yield Columns([_rank(view, suit, suit in playable) for suit in view.ranking], width=paint.CARD_WIDTH)
    yield ""


def _seats(view: View) -> RenderableType:
    latest: dict[int, Play] = {}
    for move in view.deal_moves:
        if isinstance(move, Swap):
            latest.clear()
        elif isinstance(move, Play):
            latest[move.seat] = move
    table = Table.grid(padding=(0, 2))
    for seat, size in enumerate(view.hand_sizes):
        trick = [paint.cards(play.color, play.count)] if (play := latest.get(seat)) else []
        if seat in view.passed:
            trick.append(paint.quiet("passed"))
        table.add_row(
            Text.assemble("› " if seat == view.to_move else "  ", paint.name(view.players, seat)),
            Text(paint.counted(size, "card"), justify="right"),
            paint.quiet("▮" * size),
            *([paint.quiet(f"penalty {view.penalties[seat]}")] if view.outcomes else []),
            Text(" ").join(trick),
        )
    return table


def _rank(view: View, suit: Suit, playable: bool) -> RenderableType:
    parts: list[RenderableType] = [
        paint.chip(suit, paint.CARD_WIDTH),
        paint.quiet(f"costs {cost(suit, view.ranking)}".center(paint.CARD_WIDTH)),
    ]
    if count := view.cards.get(suit):
        parts.append(paint.card(suit, count))
    if playable and view.top:
        parts.append(Text("↑ beats it", "bold"))
    return Group(*parts)
