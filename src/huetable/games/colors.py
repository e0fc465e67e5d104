"""The eleven colors that the games draw on."""

from typing import Literal, get_args

Color = Literal[
    "red", "yellow", "green", "blue", "brown", "white", "gray", "black", "pink", "purple", "orange"
]

COLORS: tuple[Color, ...] = get_args(Color)
