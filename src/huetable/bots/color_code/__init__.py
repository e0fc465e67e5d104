"""A computer partner for Color Code."""

from huetable.bots.color_code.hints import hint
from huetable.bots.color_code.partner import Partner

__all__ = ["Partner", "hint"]
