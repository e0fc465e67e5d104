"""Each game's presenter, by the game's name."""

from collections.abc import Mapping

from huetable.terminal import color_code, color_nobility
from huetable.terminal.presenter import Presenter

PRESENTERS: Mapping[str, Presenter] = {"color-code": color_code, "color-nobility": color_nobility}
